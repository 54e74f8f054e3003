package repair

import (
	"slices"

	"github.com/autrait/autrait/chess"
)

// This file lists the changes that may get a draft past its first illegal move.

// The costs of the changes that are no misspelling. A missing move's includes the
// choice of one among some thirty.
const (
	signalCost      = 0.5
	repeatCost      = 2.0 // a move, or a pair, written twice
	swapCost        = 3.0
	missingCost     = 6.0
	extraCost       = 7.0
	missingPairCost = 10.0
)

// An examination holds a draft's replay up to its first illegal move.
type examination struct {
	*search
	draft   *draft
	words   []word
	cursors []cursor // before each word, up to and with the illegal one
	fault   int
}

func (s *search) examine(d *draft) *examination {
	x := &examination{search: s, draft: d, words: s.words(d)}
	c := cursor{pos: s.start, offset: s.numberOffset}
	for {
		x.cursors = append(x.cursors, c)
		if x.fault == len(x.words) || s.play(&c, x.words[x.fault:x.fault+1]) == 0 {
			return x
		}
		x.fault++
	}
}

// tryChanges goes from the likely changes to the unlikely, which a good draft then rules out.
func (x *examination) tryChanges() {
	x.trySignal()
	for _, try := range [...]func(int){x.tryNearSpellings, x.trySwaps, x.tryExtra, x.tryMissing, x.tryFarSpellings, x.tryMissingPair} {
		for at := x.fault; at >= 0 && x.budget > 0; at-- {
			if !x.words[at].changed {
				try(at)
			}
		}
	}
}

// affords reports whether a change of this cost can lead to a draft worth showing.
func (x *examination) affords(at int, cost float64) bool {
	allowed := x.best + margin
	if x.draft.count > 0 {
		allowed = x.best + sureMargin // only first changes are shown
	}
	return x.draft.spent+x.cursors[at].cost+slipCost+cost <= allowed
}

// try keeps a change if the draft then gets past its illegal move.
func (x *examination) try(c change) {
	cursor, rest := x.cursors[c.at], x.words[c.at+c.drop:]
	if x.play(&cursor, c.put) < len(c.put) {
		return
	}
	unread := len(rest) - x.play(&cursor, rest)
	if unread >= len(x.words)-x.fault {
		return
	}
	c.put = slices.Clone(c.put)
	spent := x.draft.spent + slipCost + c.cost
	if c.kind == Miswritten || c.kind == Missing {
		spent += x.oddness(x.cursors[c.at].pos, c.put)
	}
	x.add(&draft{parent: x.draft, change: c, count: x.draft.count + 1, spent: spent, unread: unread, cost: spent + cursor.cost})
}

func (x *examination) tryNearSpellings(at int) { x.trySpellings(at, 0, farSlip) }
func (x *examination) tryFarSpellings(at int)  { x.trySpellings(at, farSlip, otherMove) }

// trySpellings tries in place of a word the moves that cost more than least, and at most most.
func (x *examination) trySpellings(at int, least, most float64) {
	if !x.affords(at, max(least, formSlip)) {
		return
	}
	pos, w := &x.cursors[at].pos, x.words[at]
	read, _ := x.read(pos, w.text)
	written := bareMove(w.text)
	for _, move := range pos.LegalMoves() {
		x.budget--
		if cost := spellingCost(written, move, x.notation, x.anyCase); move != read && least < cost && cost <= most && x.affords(at, cost) {
			w.text, w.changed = pos.UCI(move), true
			x.try(change{Miswritten, at, 1, []word{w}, cost})
		}
	}
}

// trySwaps exchanges the two words of one move, then of the next as well, and so on.
func (x *examination) trySwaps(at int) {
	var put []word
	cursor := x.cursors[at]
	if x.words[at].number > cursor.pos.MoveNumber()+cursor.offset {
		return // the row before has a blank, so a move is missing
	}
	for i := at; i+1 < len(x.words) && x.affords(at, swapCost); i += 2 {
		first, second := x.words[i+1], x.words[i]
		first.number, second.number, first.changed, second.changed = second.number, first.number, true, true
		if put = append(put, first, second); x.play(&cursor, put[i-at:]) < 2 {
			return
		}
		if first.text != second.text { // or the same change would be listed twice
			x.try(change{Swapped, at, len(put), put, swapCost})
		} else if i == at {
			return
		}
	}
}

func (x *examination) tryExtra(at int) {
	for drop := 1; drop <= 2 && at+drop <= len(x.words); drop++ {
		same := func(from int) bool {
			return from >= 0 && from+drop <= len(x.words) &&
				slices.EqualFunc(x.words[from:from+drop], x.words[at:at+drop], func(a, b word) bool { return a.text == b.text })
		}
		cost := extraCost * float64(drop)
		if same(at - drop) {
			cost = repeatCost
		}
		// Of two copies the second is dropped.
		if !same(at+drop) && x.affords(at, cost) {
			x.try(change{Extra, at, drop, nil, cost})
		}
	}
}

func supplied(pos *chess.Position, move chess.Move) word {
	return word{text: pos.UCI(move), changed: true, supplied: true}
}

func (x *examination) tryMissing(at int) {
	if pos := &x.cursors[at].pos; x.affords(at, missingCost) {
		for _, move := range pos.LegalMoves() {
			x.try(change{Missing, at, 0, []word{supplied(pos, move)}, missingCost})
		}
	}
}

// tryMissingPair has a thousand pairs to try, so it looks only where a move number is
// skipped, and just before the illegal move.
func (x *examination) tryMissingPair(at int) {
	c := &x.cursors[at]
	skipped := x.words[at].number == c.pos.MoveNumber()+c.offset+1
	if !skipped && at < x.fault-1 || !x.affords(at, missingPairCost) {
		return
	}
	for _, move := range c.pos.LegalMoves() {
		next := c.pos.PlayUnchecked(move)
		for _, reply := range next.LegalMoves() {
			if x.budget > 0 {
				x.try(change{Missing, at, 0, []word{supplied(&c.pos, move), supplied(&next, reply)}, missingPairCost})
			}
		}
	}
}

var centre = chess.SetOf(chess.D4, chess.E4, chess.D5, chess.E5)

// trySignal drops the last moves if they bring the kings to the centre. That is how the
// result is given to an electronic board, which may record it as play.
func (x *examination) trySignal() {
	for at := len(x.words) - 1; at >= max(0, len(x.words)-2); at-- {
		to, ok := x.kingTarget(x.words[at].text)
		if !ok || !centre.Has(to) {
			return
		}
		if at > x.fault {
			continue
		}
		pos := &x.cursors[at].pos
		king := pos.King(pos.Turn())
		leaps := max(king.File()-to.File(), to.File()-king.File(), king.Rank()-to.Rank(), to.Rank()-king.Rank()) > 2
		if drop := len(x.words) - at; drop == 2 || leaps || centre.Has(pos.King(pos.Turn().Other())) {
			x.try(change{ResultSignal, at, drop, nil, signalCost})
		}
	}
}

// kingTarget returns the square of a word such as "Ke4".
func (s *search) kingTarget(text string) (chess.Square, bool) {
	bare := bareMove(text)
	if len(bare) != len("Ke4") || bare[0] != rune(s.notation.Letter(chess.King)[0]) {
		return chess.NoSquare, false
	}
	to, err := chess.ParseSquare(string(bare[1:]))
	return to, err == nil
}
