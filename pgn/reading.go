package pgn

import "github.com/autrait/autrait/chess"

// A manner is how a record is taken, beside the language of its letters. Nearly
// every game is read in the zero manner.
type manner struct {
	cells    []cell // in columns: the parts of the movetext, in the order of play
	anyCase  bool
	chess960 bool

	tokenByToken bool // without readPlainMoves, for the test that holds it to the full reader
}

// A reading is one attempt to read a record, in one language.
type reading struct {
	lexer
	manner manner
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

	toldResult string // by the words that end the game
	toldSurely bool   // they do not rest on whose turn it was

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

// afresh returns a new reading of the record, which has read the header.
func (r *reading) afresh(m manner) *reading {
	other := new(reading)
	other.reset(r.record)
	other.manner = m
	other.header()
	return other
}

// again reads the record afresh in another language.
func (r *reading) again(notation chess.Notation) *reading {
	other := r.afresh(r.manner)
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
func (r *reading) refuse(limit Limit) {
	if !r.refused {
		fault := r.fault(ErrTooLarge, "")
		fault.Limit = limit
		r.game.Errors = append(r.game.Errors, fault)
	}
	r.refused, r.pos, r.cells = true, len(r.src), nil
}
