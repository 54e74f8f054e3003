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
	survey  survey
	hunt    hunt
	siege   siege
	rooms   [][2]int
	scout   chess.Position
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

var surveyRooms = [][2]int{{2, 2}, {10, 10}, {65, 2}}

func (s *solver) solve() {
	s.hunt = hunt{s.side, (*[20]int)(W[:])}
	s.siege.hunt = hunt{s.side, (*[20]int)(W[40:])}
	s.rooms = surveyRooms
	w := &s.search.locksmith
	strong := s.root.ByColor(s.side)&^s.root.ByRole(chess.King)&^s.root.ByRole(chess.Knight)&^s.root.ByRole(chess.Bishop) != 0
	if strong && s.try(attempt{guide: &s.hunt, nodes: W[32], restless: W[30], haste: W[34]}) {
		return
	}
	if w.locked(&s.root, s.side) {
		s.answer.Verdict, s.answer.Proof = No, w.proof()
		return
	}
	sg := func(nodes, k int) bool {
		return s.try(attempt{guide: &s.siege, nodes: nodes, prune: true, restless: W[36], byStructure: k&1 == 1, byKing: k&2 != 0, haste: W[37]})
	}
	_ = s.plans(&s.root, 1, 500, 0) || s.surveys(1000) || sg(1000, 0) || s.plans(&s.root, 3, 1000, 1) || sg(4000, 1) ||
		s.surveys(16000) || s.plans(s.sample(2), 2, 4000, 2) || sg(16000, 3) || s.plans(s.sample(3), 2, 8000, 1) ||
		s.surveys(64000) || sg(300000, 0) || s.surveys(maxOutlines) ||
		s.plans(s.sample(2), 2, 32000, 2) || s.plans(&s.root, 4, 32000, 3) ||
		s.try(attempt{guide: &s.hunt, nodes: 64000, prune: true, restless: 16, byStructure: true}) || sg(maxNodes, 3)
}

func (s *solver) sample(k int32) *chess.Position {
	s.scout = s.search.tree.at((s.search.tree.size - 1) / k).pos
	return &s.scout
}

func (s *solver) plans(from *chess.Position, count, nodes, round int) bool {
	plans := s.planner.draw(from, s.side, 4*min(round, 1), W[33]<<min(round, 2))
	for _, p := range plans[:min(len(plans), count)] {
		s.march.follow(p, &s.planner.routes, s.side)
		if s.try(attempt{guide: &s.march, nodes: nodes, prune: round > 1, restless: W[31] << (round & 1), byKing: round > 1, haste: W[35]}) {
			return true
		}
	}
	return false
}

func (s *solver) surveys(nodes int) bool {
	for ; len(s.rooms) > 0; s.rooms = s.rooms[1:] {
		a := s.survey.run(&s.root, s.side, s.rooms[0], min(nodes, s.budget-s.answer.Nodes))
		s.answer.Nodes += a.Nodes
		if a.Verdict == No {
			s.answer.Verdict, s.answer.Proof = No, Proof{Kind: Exhausted, Squares: jammedPawns(&s.root)}
			return true
		}
		if !s.survey.doubt {
			break
		}
	}
	return false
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
