package kingless

import (
	"slices"

	"github.com/autrait/autrait/chess"
)

// A Task has White move again and again, while Black stays still, until every target has been
// stopped on. No man may stop where it could be taken. A pawn that arrives becomes a queen.
// It is a comparable value.
type Task struct {
	Board
	// Targets are the stars, or the black men to take.
	Targets, Walls chess.SquareSet
}

// Done reports whether no target is left.
func (t Task) Done() bool { return t.Targets == 0 }

// Moves lists what White's men can do, safe or not.
func (t Task) Moves() []Move { return t.moves(chess.White, t.Walls) }

// Try returns the task after a move, or else its fault and the squares that cause it.
func (t Task) Try(m Move) (Task, Fault, chess.SquareSet) {
	if fault, squares := t.check(chess.White, m, t.Walls); fault != NoFault {
		return t, fault, squares
	}
	next := t.after(m)
	if takers := next.takers(m.To, t.Walls); takers != 0 {
		return t, Taken, takers
	}
	// Any other move can be played backwards.
	if t.men[m.From].Role() == chess.Pawn || t.men[m.To] != chess.NoPiece || t.takers(m.From, t.Walls) != 0 {
		if _, possible := next.Solve(); !possible {
			return t, DeadEnd, 0
		}
	}
	return next, NoFault, 0
}

func (t Task) after(m Move) Task {
	if t.play(m); t.hasArrived(m.To) {
		t.put(m.To, chess.NewPiece(chess.White, chess.Queen))
	}
	t.Targets &^= m.To.Set()
	return t
}

// Solve returns a shortest way to finish, by a breadth-first search.
func (t Task) Solve() (way []Move, possible bool) {
	type visit struct {
		Task
		from int
		by   Move
	}
	visits, seen := []visit{{Task: t}}, map[Task]bool{t: true}
	for i := 0; i < len(visits); i++ {
		here := visits[i].Task
		if here.Done() {
			for ; i > 0; i = visits[i].from {
				way = append(way, visits[i].by)
			}
			slices.Reverse(way)
			return way, true
		}
		for _, m := range here.Moves() {
			if next := here.after(m); !seen[next] && next.takers(m.To, t.Walls) == 0 {
				visits, seen[next] = append(visits, visit{next, i, m}), true
			}
		}
	}
	return nil, false
}
