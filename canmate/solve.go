package canmate

import (
	"sync"

	"github.com/autrait/autrait/chess"
)

// DefaultBudget is a budget that decides all but a few composed positions. A
// position from a real game takes about a hundred nodes.
const DefaultBudget = 3_000_000

// A solver holds the tables of one query. They grow with need and are reused.
type solver struct {
	glancer glance
	search  search
	planner planner
	hunt    hunt
	march   march

	root   chess.Position
	side   chess.Color
	budget int
	answer Answer
}

var solvers = sync.Pool{New: func() any { return new(solver) }}

// Solve says whether side can still mate from pos, by any series of legal
// moves. It looks at no more than budget positions beyond what [Quick] does,
// and the same arguments always give the same answer.
func Solve(pos chess.Position, side chess.Color, budget int) Answer {
	s := solvers.Get().(*solver)
	defer solvers.Put(s)
	if answer := s.glance(pos, side); answer.Verdict != Unknown {
		return answer
	}
	s.root, s.side, s.budget, s.answer = pos, side, budget, Answer{}
	s.solve()
	return s.answer
}

// Disprove reports whether side can be shown never to mate. It is for callers
// that need no mating line, and go through many positions: it runs [Solve] only
// where play looks forced or locked, and otherwise returns false at once.
func Disprove(pos chess.Position, side chess.Color, budget int) (Proof, bool) {
	if lively(&pos) && !lacksMaterial(&pos, side) {
		return Proof{}, false
	}
	answer := Solve(pos, side, budget)
	return answer.Proof, answer.Verdict == No
}

func (s *solver) solve() {
	s.hunt.winner = s.side
	w := &s.search.weaver
	strong := s.root.ByColor(s.side)&^s.root.ByRole(chess.King)&^s.root.ByRole(chess.Knight)&^s.root.ByRole(chess.Bishop) != 0
	if strong && s.try(attempt{guide: &s.hunt, nodes: W[32], restless: W[30]}) {
		return
	}
	if w.locked(&s.root, s.side) {
		s.answer.Verdict, s.answer.Proof = No, Proof{Kind: Locked, Squares: w.barrier()}
		return
	}
	for round, nodes := 0, 500; ; round, nodes = round+1, nodes*4 {
		plans := s.planner.draw(w, &s.root, s.side, 4*round, W[33]<<min(round, 5))
		for i, p := range plans[:min(len(plans), round+1, 3)] {
			w.compute(&s.root, false)
			s.march.follow(p, &s.planner.routes, s.side)
			if s.try(attempt{guide: &s.march, nodes: nodes >> min(i, 1), prune: round > 0, restless: W[31] << (round & 1), byKing: round > 1}) {
				return
			}
		}
		if s.try(attempt{guide: &s.hunt, nodes: nodes, prune: round > 0, restless: 4 * W[30]}) ||
			s.try(attempt{guide: &s.hunt, nodes: nodes, prune: true, restless: 4 * W[30], byStructure: true, byKing: round&1 == 1}) {
			return
		}
	}
}

// try runs one search within what is left of the budget, and reports whether
// the query is over.
func (s *solver) try(a attempt) bool {
	spent := s.answer.Nodes
	if a.nodes = min(a.nodes, s.budget-spent); a.nodes <= 0 {
		return true
	}
	s.answer = s.search.run(&s.root, s.side, a)
	s.answer.Nodes += spent
	if s.answer.Verdict == No {
		s.answer.Proof = Proof{Kind: Exhausted, Squares: jammedPawns(&s.root)}
	}
	return s.answer.Verdict != Unknown
}
