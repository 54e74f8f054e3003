package repair

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/pgn"
)

// How drafts are compared.
const (
	slipCost   = 4.0  // for each change: most moves are written right
	unreadCost = 0.25 // for each move that a draft does not reach
	margin     = 5.0  // a draft this much dearer than the best is not worth showing
	sureMargin = 2.0  // the best is then seven times as likely as the next
	maxChanges = 8
	maxRepairs = 5
)

// A search mends one sheet. It takes the most promising draft, and tries every change
// that gets it past its first illegal move, until no draft left can rival the best.
type search struct {
	start        chess.Position
	firstPly     int
	written      []pgn.WrittenMove
	notation     chess.Notation
	anyCase      bool
	numberOffset int
	budget       int

	habits habits
	open   []*draft // those that still have an illegal move
	firsts []*draft // those with one change
	best   float64  // the lowest cost of a draft that is legal to the end
}

// A word is a move of a draft.
type word struct {
	text     string
	number   int
	changed  bool // by an earlier change, so that no later one is to touch it
	supplied bool // it was missing, and so has no signs to judge
	signs    signs
}

// A change replaces some words of a draft.
type change struct {
	kind     Kind
	at, drop int
	put      []word
	cost     float64
}

// A draft is the sheet after some changes.
type draft struct {
	parent *draft
	change change // the last of them
	count  int    // of changes
	spent  float64
	tried  bool // further changes have been tried on it

	unread int     // the words from its first illegal one on
	cost   float64 // spent, and what its legal moves have against them
	// rank, for a draft with one change, is the lowest estimate of it or of a draft made from it.
	rank float64
}

// estimate is what the draft may cost once it is legal to the end.
func (d *draft) estimate() float64 {
	if d.unread == 0 {
		return d.cost
	}
	return d.cost + slipCost + nearSlip + unreadCost*float64(d.unread)
}

func (s *search) words(d *draft) []word {
	if d.parent == nil {
		return d.change.put
	}
	words, c := s.words(d.parent), d.change
	return slices.Concat(words[:c.at], c.put, words[c.at+c.drop:])
}

// run returns the repairs of a sheet whose first illegal move has this index.
func (s *search) run(fault int) []Repair {
	sheet := &draft{}
	for _, m := range s.written {
		text := strings.TrimRight(m.Text, "!?")
		sheet.change.put = append(sheet.change.put, word{text: text, number: m.Number, signs: signsOf(text)})
	}
	s.habits, s.best = habitsOf(sheet.change.put), 1e9
	if s.unreadable() > maxChanges {
		s.budget = min(s.budget, variationBudget) // it is no scoresheet with slips, or is in another language
	}
	x := s.examine(sheet)
	if x.fault != fault || fault == len(s.written) {
		return nil // the reader stopped for another reason than a move
	}
	for x.tryChanges(); s.budget > 0; {
		// A further change matters only if it can put the best draft in doubt.
		s.open = slices.DeleteFunc(s.open, func(d *draft) bool { return d.tried || d.cost+slipCost+formSlip > s.best+sureMargin })
		if len(s.open) == 0 {
			break
		}
		next := slices.MinFunc(s.open, func(a, b *draft) int { return cmp.Compare(a.estimate(), b.estimate()) })
		next.tried = true
		s.examine(next).tryChanges()
	}
	return s.repairs(x)
}

// unreadable counts the words that are no move in any position.
func (s *search) unreadable() (count int) {
	for _, m := range s.written {
		if _, err := s.start.ParseMove(m.Text, s.notation); errors.Is(err, chess.Unreadable) {
			count++
		}
	}
	return count
}

// add takes in a draft that gets further than its parent.
func (s *search) add(d *draft) {
	if d.unread == 0 {
		s.best = min(s.best, d.cost)
	} else if d.count < maxChanges {
		s.open = append(s.open, d)
	}
	first := d
	for first.count > 1 {
		first = first.parent
	}
	if first == d {
		d.rank, s.firsts = d.estimate(), append(s.firsts, d)
	}
	first.rank = min(first.rank, d.estimate())
}

// repairs returns the best first changes of the sheet that x has examined.
func (s *search) repairs(x *examination) (repairs []Repair) {
	// An unlikely change has to be vouched for by the moves that it makes legal.
	firsts := slices.DeleteFunc(s.firsts, func(d *draft) bool {
		gained := len(x.words) - max(x.fault+1, d.change.at+d.change.drop) - d.unread
		return d.change.cost > farSlip+float64(gained) && d.rank >= d.estimate()
	})
	slices.SortStableFunc(firsts, func(a, b *draft) int { return cmp.Compare(a.rank, b.rank) })
	for _, d := range firsts {
		if len(repairs) == maxRepairs || d.rank > firsts[0].rank+2*margin {
			break
		}
		repairs = append(repairs, s.describe(x, d))
	}
	if len(repairs) > 0 {
		repairs[0].Sure = len(firsts) == 1 || firsts[1].rank >= firsts[0].rank+sureMargin
	}
	return repairs
}
