package canmate

import (
	"slices"

	"github.com/autrait/autrait/chess"
)

const (
	detourNodes  = 3000   // positions looked at from one point of a line
	shortenNodes = 30_000 // and from all of them
)

// Shorten takes the detours out of a mating line, such as that of an [Answer],
// for a person to read or play through. The line must be legal from pos.
//
// The result is a mate by the same side, and is never longer, but is not always
// the shortest. It takes a few milliseconds, which is far more than most
// calls of [Solve]. The same arguments always give the same line.
func Shorten(pos chess.Position, line []chess.Move) []chess.Move {
	line = slices.Clone(line)
	var s shortener
	for from := 0; from < len(line)-2 && s.nodes < shortenNodes; from++ {
		if from%3 == 0 {
			line = append(line[:from], s.shorten(pos, line[from:])...)
			if len(s.waypoints) < detourNodes {
				break // that search saw all that a later one could
			}
		}
		pos = pos.PlayUnchecked(line[from])
	}
	return line
}

// A shortener searches breadth first, but lets each kind of piece go only to the
// squares that it uses in the line. That leaves few enough moves to see far.
type shortener struct {
	waypoints []waypoint
	seen      map[uint64]bool
	nodes     int
}

// A waypoint is a position, and the way to it.
type waypoint struct {
	pos           chess.Position
	move          chess.Move
	parent, plies int
}

// shorten returns the best way from pos to a mate, or to a later position of line and on from there.
func (s *shortener) shorten(pos chess.Position, line []chess.Move) []chess.Move {
	var used [2][chess.King + 1]chess.SquareSet
	left := map[uint64]int{} // the plies from each position of line to its end
	end := pos
	for ply, m := range line {
		left[end.Hash()] = len(line) - ply
		used[end.Turn()][m.Role()] |= m.From().Set() | m.To().Set()
		end = end.PlayUnchecked(m)
	}

	best, bestLeft := 0, len(line)
	s.waypoints, s.seen = append(s.waypoints[:0], waypoint{pos: pos}), map[uint64]bool{pos.Hash(): true}
	var moves []chess.Move
	for i := 0; i < len(s.waypoints) && s.waypoints[i].plies < s.waypoints[best].plies+bestLeft; i++ {
		at := s.waypoints[i]
		rest, onLine := left[at.pos.Hash()]
		mated := at.pos.Turn() == end.Turn() && at.pos.IsCheckmate()
		if (onLine || mated) && at.plies+rest < s.waypoints[best].plies+bestLeft {
			best, bestLeft = i, rest
		}
		if len(s.waypoints) >= detourNodes {
			continue
		}
		moves = at.pos.AppendLegalMoves(moves[:0])
		for _, m := range moves {
			if used[at.pos.Turn()][m.Role()].Has(m.To()) {
				s.visit(waypoint{at.pos.PlayUnchecked(m), m, i, at.plies + 1})
			}
		}
	}
	s.nodes += len(s.waypoints)
	return append(s.pathTo(best), line[len(line)-bestLeft:]...)
}

func (s *shortener) visit(next waypoint) {
	if key := next.pos.Hash(); !s.seen[key] {
		s.seen[key], s.waypoints = true, append(s.waypoints, next)
	}
}

func (s *shortener) pathTo(i int) []chess.Move {
	path := make([]chess.Move, s.waypoints[i].plies)
	for ; i > 0; i = s.waypoints[i].parent {
		path[s.waypoints[i].plies-1] = s.waypoints[i].move
	}
	return path
}
