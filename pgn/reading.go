package pgn

import "github.com/autrait/autrait/chess"

// A reading is one attempt to read a record, in one language.
type reading struct {
	lexer
	record Record
	game   Game

	// What the attempt has shown, for the choice of a language.
	letters      letterSet // of the legal moves
	knownLetters int       // moves, legal or not, whose letters the language has
	moves        int       // legal moves
	firstBadMove int       // the token count at the first fault in a move, or 0
	refused      bool      // past a limit, in any language

	tokens      int
	numberShift int  // from the position's move numbers to the text's
	numbered    bool // numberShift is settled
	misnumbered bool // and a warning has been given

	// Room that a reused game keeps.
	stack      []Node // the moves of the open variations, the main line first
	nodes      arena[Node]
	variations arena[Variation]
	comments   arena[string]
	nags       arena[NAG]
}

func (r *reading) reset(record Record) {
	*r = reading{
		lexer:      lexer{src: record.Text, line: record.Line},
		record:     record,
		game:       Game{Tags: r.game.Tags[:0], Start: chess.Start(), End: chess.Start()},
		stack:      r.stack[:0],
		nodes:      r.nodes[:0],
		variations: r.variations[:0],
		comments:   r.comments[:0],
		nags:       r.nags[:0],
	}
}

// again reads the record afresh in another language.
func (r *reading) again(notation chess.Notation) *reading {
	other := new(reading)
	other.reset(r.record)
	other.header()
	other.movetext(notation)
	return other
}

// fault returns an error at the current token.
func (r *reading) fault(cause error, token string) *ParseError {
	return &ParseError{Game: r.record.Number, Line: r.line, Token: excerpt(token), Err: cause}
}

func (r *reading) fail(fault *ParseError) {
	if len(r.game.Errors) < maxReports || fault.Ply > 0 && !fault.InVariation {
		r.game.Errors = append(r.game.Errors, fault)
	}
}

func (r *reading) warn(fault *ParseError) {
	if len(r.game.Warnings) < maxReports {
		r.game.Warnings = append(r.game.Warnings, fault)
	}
}

// refuse gives up on a game that is past a limit.
func (r *reading) refuse() {
	if !r.refused {
		r.game.Errors = append(r.game.Errors, r.fault(ErrTooLarge, ""))
	}
	r.refused, r.pos = true, len(r.src)
}
