package repair

import (
	"strings"

	"github.com/autrait/autrait/chess"
)

// This file plays the words of a draft, and prices what is odd in the legal ones.
// The reader checks no sign, but an "x" on a move that takes nothing is a clue.

// The costs of a legal move whose signs do not fit it.
const (
	falseSign      = 4.0 // "x" with no capture, or "+" with no check
	omittedCapture = 3.0 // on a sheet that marks other captures
	omittedCheck   = 1.5 // on a sheet that marks other checks
	needlessOrigin = 2.5 // "Rad1", where only one rook can go there
	numberJump     = 3.0 // the move numbers fall out of step with the moves
)

// signs is what a word says beyond the move.
type signs struct {
	capture, check bool
	origin         bool // of a piece: a file or a rank, to tell it from another
}

func signsOf(text string) signs {
	bare := bareMove(text)
	return signs{
		capture: strings.ContainsAny(text, "xX:×"), check: strings.ContainsAny(text, "+#"),
		origin: len(bare) == len("Rad1") && isRank(bare[3]) && !isFile(bare[0]),
	}
}

// habits tells which signs a sheet uses at all.
type habits struct{ captures, checks bool }

func habitsOf(words []word) (h habits) {
	for _, w := range words {
		h.captures, h.checks = h.captures || w.signs.capture, h.checks || w.signs.check
	}
	return h
}

// A cursor is a point in the replay of a draft.
type cursor struct {
	pos    chess.Position
	cost   float64
	offset int // from the position's move number to the last one written
}

// read returns the move that a word stands for. The zero Move is a pass.
func (s *search) read(pos *chess.Position, text string) (move chess.Move, ok bool) {
	var err error
	switch s.budget--; {
	case text == "--":
		return move, !pos.InCheck()
	case s.anyCase:
		move, err = pos.ParseMove(text, s.notation)
	default:
		move, err = pos.ParseSAN(text, s.notation)
	}
	return move, err == nil
}

// play moves c over words as far as they are legal, and returns how many that is.
func (s *search) play(c *cursor, words []word) int {
	for i := range words {
		w := &words[i]
		move, ok := s.read(&c.pos, w.text)
		if !ok {
			return i
		}
		if offset := w.number - c.pos.MoveNumber(); w.number > 0 && offset != c.offset {
			c.cost, c.offset = c.cost+numberJump, offset
		}
		if move.IsZero() {
			c.pos, _ = c.pos.Pass()
			continue
		}
		victim, _ := c.pos.Captured(move)
		if w.signs.origin && !hasTwin(&c.pos, move) {
			c.cost += needlessOrigin
		}
		c.pos = c.pos.PlayUnchecked(move)
		if !w.supplied {
			c.cost += signCost(w.signs.capture, victim != chess.NoPiece, s.habits.captures, omittedCapture) +
				signCost(w.signs.check, c.pos.InCheck(), s.habits.checks, omittedCheck)
		}
	}
	return len(words)
}

func signCost(written, holds, usual bool, omitted float64) float64 {
	switch {
	case written && !holds:
		return falseSign
	case holds && !written && usual:
		return omitted
	}
	return 0
}

// hasTwin reports whether another piece of the same kind attacks the square that a move goes to.
func hasTwin(pos *chess.Position, move chess.Move) bool {
	return (pos.Attackers(move.To(), pos.Turn(), pos.Occupied()) & pos.ByRole(move.Role())).Count() > 1
}
