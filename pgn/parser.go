package pgn

import (
	"slices"

	"github.com/autrait/autrait/chess"
)

// A Parser turns records into games. The zero Parser is ready for use. It is not
// safe for concurrent use.
//
// A game is read in the language in which all its moves are legal. If several
// fit and disagree, that of the file's earlier games wins, then English; failing
// both, the game has the error [ErrAmbiguousNotation]. If none fits, the game is
// read in the language that goes furthest.
type Parser struct {
	// Notations lists the languages that piece letters may be in. If it is empty,
	// they may be in any.
	Notations []chess.Notation

	// ReuseGame lets each game share memory with the one before, which is then no
	// longer valid. Reading then allocates almost nothing.
	ReuseGame bool

	// History is what the games so far have shown of the file's language. Parse
	// updates it. Copy it to a Parser that takes over from this one, and zero it
	// for a new file.
	History History

	first reading // the first language tried, which is nearly always the right one
}

// Parse reads the game of a record. If it has faults, Parse returns what could
// be read together with the first of them, a [*ParseError].
func (p *Parser) Parse(record Record) (*Game, error) {
	if !p.ReuseGame {
		p.first = reading{}
	}
	r := &p.first
	r.reset(record)
	if r.header() {
		r = p.settleManner(p.unpunctuated(p.settleNotation(r)))
		p.History.learn(r.letters.sameIn(r.game.Notation))
	} else {
		r.game.Notation = p.History.tiers(p.allowed())[0].first()
	}
	game := &r.game
	if !p.ReuseGame {
		own := r.game
		game = &own
	}
	if len(game.Errors) > 0 {
		return game, game.Errors[0]
	}
	return game, nil
}

func (p *Parser) allowed() notationSet {
	if len(p.Notations) == 0 {
		return allNotations
	}
	var set notationSet
	for _, n := range p.Notations {
		set |= setOf(n)
	}
	return set
}

// settleManner tries the other manners on a game that went wrong, where its text calls
// for them, and returns the reading to keep.
func (p *Parser) settleManner(best *reading) *reading {
	if best.refused || len(best.game.Errors) == 0 && !best.misnumbered {
		return best
	}
	m := best.manner
	if m.cells = cellsInOrder(best.game.movetext); m.cells != nil {
		best = p.settleNotation(best.afresh(m))
	}
	if !best.fits() && ignoresCase(best.game.WrittenMoves()) {
		m.anyCase = true
		best = p.settleNotation(best.afresh(m))
	}
	if !best.fits() && best.mayBeChess960() {
		m.chess960 = true
		if other := p.settleNotation(best.afresh(m)); other.moves > best.moves {
			best = other
		}
	}
	return best
}

// settleNotation reads the moves in each language in turn, from the likeliest,
// and returns the reading to keep. r has read the header.
func (p *Parser) settleNotation(r *reading) *reading {
	allowed := p.allowed()
	tiers := p.History.tiers(allowed)
	r.movetext(tiers[0].first())
	best := r
	for _, tier := range tiers {
		for notation := range tier.all() {
			if best.fits() || best.refused || notation == r.game.Notation {
				continue
			}
			if other := r.again(notation); other.readsFurtherThan(best) {
				best = other
			}
		}
		if best.fits() {
			p.weighRivals(best, tier, allowed)
			break
		}
	}
	return best
}

// weighRivals looks for another language, as likely as that of best, in which
// the game is legal too but is another game.
func (p *Parser) weighRivals(best *reading, tier, allowed notationSet) {
	english := best.game.Notation == chess.English
	if english && p.History.recent == 0 {
		tier = allowed
	}
	for notation := range (tier & best.letters.knownIn() &^ best.letters.sameIn(best.game.Notation)).all() {
		rival := best.again(notation)
		if !rival.fits() {
			continue
		}
		fault := firstDifference(best.game.Start, 0, &best.game.Main, &rival.game.Main)
		if fault == nil {
			continue
		}
		fault.Game = best.record.Number
		if english {
			fault.Err = ErrAssumedNotation
			best.game.Warnings = append(best.game.Warnings, fault)
			return
		}
		fault.Err = ErrAmbiguousNotation
		best.game.Errors = append(best.game.Errors, fault)
		if !fault.InVariation {
			best.game.Main.Nodes, best.game.End = best.game.Main.Nodes[:fault.Ply-1], fault.Position
		}
		best.letters = 0
		return
	}
}

// firstDifference finds where two complete readings of one text part ways.
func firstDifference(pos chess.Position, ply int, a, b *Variation) *ParseError {
	var inVariation *ParseError
	for i := range min(len(a.Nodes), len(b.Nodes)) {
		ours, theirs := &a.Nodes[i], &b.Nodes[i]
		if ours.Move != theirs.Move {
			return &ParseError{Line: ours.Line, Ply: ply + i + 1, Position: pos}
		}
		for j := 0; j < min(len(ours.Variations), len(theirs.Variations)) && inVariation == nil; j++ {
			if inVariation = firstDifference(pos, ply+i, &ours.Variations[j], &theirs.Variations[j]); inVariation != nil {
				inVariation.InVariation = true
			}
		}
		pos = ours.After(pos)
	}
	return inVariation
}

// fits reports whether every move was legal.
func (r *reading) fits() bool { return r.firstBadMove == 0 && !r.refused }

// readsFurtherThan compares the place of the first bad move, then the moves read,
// then the piece letters that mean something in the language.
func (r *reading) readsFurtherThan(other *reading) bool {
	if r.fits() {
		return true
	}
	return slices.Compare([]int{r.firstBadMove, r.moves, r.knownLetters}, []int{other.firstBadMove, other.moves, other.knownLetters}) > 0
}
