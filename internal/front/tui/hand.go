package tui

import (
	"slices"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/wire"
)

// A hand moves pieces by the cursor keys or the mouse. It judges nothing: any
// square may be tried, and the arbiter says why not.
type hand struct {
	cursor    chess.Square
	held      chess.Square
	promoting chess.Square // where the held pawn is going, while a piece is being chosen
	choice    int          // in promotions
	dragging  bool         // the button that picked the piece up is still down
}

var (
	emptyHand  = hand{cursor: chess.NoSquare, held: chess.NoSquare, promoting: chess.NoSquare}
	promotions = []chess.Role{chess.Queen, chess.Rook, chess.Bishop, chess.Knight}
)

func (h *hand) release() {
	cursor := h.cursor
	*h = emptyHand
	h.cursor = cursor
}

// step moves the cursor. The first step only shows it, in front of the player's king.
func (m *screen) step(columns, rows int) {
	viewpoint := m.viewpoint()
	if m.hand.cursor == chess.NoSquare {
		m.hand.cursor = chess.E2
		if viewpoint.blackBelow {
			m.hand.cursor = chess.E7
		}
		return
	}
	column, row := viewpoint.place(m.hand.cursor)
	m.hand.cursor = viewpoint.at(min(max(column+columns, 0), 7), min(max(row+rows, 0), 7))
}

// choose picks the piece on a square up, or puts the held one down there.
func (m *screen) choose(square chess.Square) {
	if m.back > 0 {
		m.browse(m.back)
		return
	}
	pos, from := m.shown.position(), m.hand.held
	own := pos.ByColor(pos.Turn()).Has(square)
	castling, castles := m.castlingTo(square)
	m.hand.release()
	switch {
	case castles:
		m.putDown(castling)
	case from == square:
	case from == chess.NoSquare || own:
		m.pickUp(square, own)
	case slices.Contains(m.shown.Legal, from.String()+square.String()+"q"):
		m.hand.held, m.hand.promoting = from, square
	default:
		m.putDown(from.String() + square.String())
	}
}

// pickUp touches a piece, where that counts. Only the mover's own stays in hand.
func (m *screen) pickUp(square chess.Square, own bool) {
	if !m.shown.can(wire.Move) || !m.shown.position().Occupied().Has(square) {
		return
	}
	switch {
	case m.hasBegun(adjustVerb):
		m.write(" " + square.String())
		m.enter()
		return
	case m.shown.Settings.TouchMove && !m.hasBegun(claimVerb):
		m.submit(string(wire.Touch) + " " + square.String())
	default:
		m.notes = nil
	}
	if own {
		m.hand.held = square
	}
}

// putDown plays a move, or declares it if a claim has been begun.
func (m *screen) putDown(uci string) {
	if m.hasBegun(claimVerb) {
		m.write(" " + uci)
		m.enter()
	} else {
		m.submit(uci)
	}
}

// hasBegun reports whether the typed line is that verb, still without its argument.
// The board then supplies it: a touch would bind the piece that was to be adjusted,
// and forfeit the claim that was to be made.
func (m *screen) hasBegun(v verb) bool {
	o := m.parse(string(m.typed))
	return o.verb == v && o.argument == ""
}

// castlingTo finds the castling that taking the held king to a square asks for: onto
// its rook, or to its last square where no plain step goes there.
func (m *screen) castlingTo(square chess.Square) (uci string, found bool) {
	from, to := m.hand.held.String(), square.String()
	for _, c := range m.shown.Castlings {
		if c.King == from && (c.Rook == to || c.KingTo == to && to != from && !slices.Contains(m.shown.Legal, from+to)) {
			return c.UCI, true
		}
	}
	return "", false
}

func (m *screen) promote(role chess.Role) {
	m.putDown(m.hand.held.String() + m.hand.promoting.String() + chess.NewPiece(chess.Black, role).String())
	m.hand.release()
}

// targets lists where the held piece may go, if the rules let a board show it.
func (m *screen) targets() []string {
	var squares []string
	for _, move := range m.shown.Legal {
		if to, ok := strings.CutPrefix(move, m.hand.held.String()); ok && m.shown.Settings.ShowLegal && len(to) >= 2 {
			squares = append(squares, to[:2])
		}
	}
	return squares
}
