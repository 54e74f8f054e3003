package canmate

import "github.com/autrait/autrait/chess"

// This file runs the full test: it gives each method its turn until one decides.
//
// A No comes from one of five provers, which must be sound: lacksMaterial, the
// glance, the locksmith, the survey, and a search that runs out of positions. A
// Yes comes only from a search that has played the mate. Everything else (guides,
// plans, routes, signs) only orders or spares work, and may be tuned freely.
//
// The table in docs/canmate.md maps these names to the steps of the method.

// DefaultBudget is a budget that decides all but the rarest composed positions,
// and takes a few seconds to spend in full. Most positions from real games need
// under a hundred nodes.
const DefaultBudget = 2_000_000

// Solve says whether side can still mate from pos, by any series of legal
// moves. The budget is the number of positions that it may look at, beyond what
// [Quick] does. The same arguments always give the same answer, and a larger
// budget changes only an Unknown.
//
// One call uses at most about 120 MB whatever the budget, so Solve may give up
// before a very large one is spent.
func Solve(pos chess.Position, side chess.Color, budget int) Answer {
	if answer := Quick(pos, side); answer.Verdict != Unknown || budget <= 0 {
		return answer
	}
	s := takeSolver()
	defer s.release()
	s.root, s.side, s.budget, s.answer, s.rooms = pos, side, budget, Answer{}, rooms
	s.hunt.aim(side)
	s.siege.aim(side)
	s.solve()
	return s.answer
}

// A solver holds the tables of one query. They grow with need and are reused.
type solver struct {
	search  search
	survey  survey
	planner planner
	hunt    hunt
	siege   siege
	march   march

	root   chess.Position
	side   chess.Color
	budget int
	answer Answer
	// rooms lists the surveys that have not yet failed for good.
	rooms []room
	// vantage is the position that plans are drawn from.
	vantage chess.Position
}

// solve gives each method its turn, with more nodes each time round. No method
// suits all positions, and one that suits usually succeeds early. Each step
// reports whether the query is over: decided, or out of budget.
func (s *solver) solve() bool {
	return s.tryHunt() ||
		s.tryLock() ||
		s.tryPlans(planning{count: 1}, attempt{nodes: 500, boredom: 4}) ||
		s.trySurveys(1000) ||
		s.trySiege(attempt{nodes: 1000}) ||
		s.tryPlans(planning{count: 3, wide: true}, attempt{nodes: 1000, boredom: 8}) ||
		s.trySiege(attempt{nodes: 4000, byPawns: true}) ||
		s.tryPlans(planning{count: 2, wide: true, ahead: true}, attempt{nodes: 4000, boredom: 4, byKing: true, prune: true}) ||
		s.tryPlans(planning{count: 6, wide: true}, attempt{nodes: 2000, boredom: 4}) ||
		s.trySurveys(32_000) ||
		s.trySiege(attempt{nodes: 16_000, byPawns: true, byKing: true}) ||
		s.tryPlans(planning{count: 2, wide: true, ahead: true}, attempt{nodes: 8000, boredom: 8}) ||
		s.trySiege(attempt{nodes: 300_000}) ||
		s.trySurveys(maxOutlines) ||
		s.tryPlans(planning{count: 4, wide: true}, attempt{nodes: 32_000, boredom: 8, byKing: true, prune: true}) ||
		s.try(attempt{guide: &s.hunt, nodes: 64_000, boredom: 16, byPawns: true, prune: true}) ||
		s.trySiege(attempt{nodes: maxNodes, byPawns: true, byKing: true}) ||
		s.tryPlans(planning{count: 32, wide: true, ahead: true}, attempt{nodes: 128_000, boredom: 4, byKing: true, prune: true})
}

// tryHunt settles nearly every position in which the side has, or may get, a
// queen or a rook.
func (s *solver) tryHunt() bool {
	strong := s.root.ByRole(chess.Queen) | s.root.ByRole(chess.Rook) | s.root.ByRole(chess.Pawn)
	return strong&s.root.ByColor(s.side) != 0 && s.try(attempt{guide: &s.hunt, nodes: 600, boredom: 2})
}

func (s *solver) tryLock() bool {
	locksmith := &s.search.locksmith
	if !locksmith.locked(&s.root, s.side) {
		return false
	}
	s.answer.Verdict, s.answer.Proof = No, locksmith.proof()
	return true
}

func (s *solver) trySiege(a attempt) bool {
	a.guide, a.boredom, a.prune = &s.siege, 12, true
	return s.try(a)
}

// A planning says which plans to march for.
type planning struct {
	count int
	// wide looks harder, and beyond the nearest plan.
	wide bool
	// ahead draws them from a position of the last search, in case the root
	// misleads: a piece that it counts on may be about to be taken.
	ahead bool
}

func (s *solver) tryPlans(p planning, a attempt) bool {
	if s.vantage = s.root; p.ahead {
		s.vantage = s.search.tree.at(s.search.tree.size / 2).pos
	}
	a.guide = &s.march
	plans := s.planner.draw(&s.vantage, s.side, p.wide)
	for _, plan := range plans[:min(len(plans), p.count)] {
		s.march.follow(plan, &s.planner.routes, s.side)
		if s.try(a) {
			return true
		}
	}
	return false
}

// trySurveys moves on to a finer survey only when the last has failed for good:
// where a coarse one runs out of nodes, so would a finer.
func (s *solver) trySurveys(nodes int) bool {
	for ; len(s.rooms) > 0; s.rooms = s.rooms[1:] {
		if s.record(s.survey.run(&s.root, s.side, s.rooms[0], min(nodes, s.left()))) {
			return true
		}
		if !s.survey.doubt {
			break
		}
	}
	return false
}

func (s *solver) try(a attempt) bool {
	return s.record(s.search.run(&s.root, s.side, a, s.left()))
}

func (s *solver) left() int { return s.budget - s.answer.Nodes }

// record takes in the result of a search or a survey, and reports whether the query is over.
func (s *solver) record(result Answer) bool {
	result.Nodes += s.answer.Nodes
	if result.Verdict == No {
		result.Proof = Proof{Kind: Exhausted, Squares: jammedPawns(&s.root)}
	}
	s.answer = result
	return result.Verdict != Unknown || result.Nodes >= s.budget
}
