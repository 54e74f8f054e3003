package canmate

import "github.com/autrait/autrait/chess"

// This file runs the full test: it gives each method its turn until one decides.
//
// A No comes from one of five provers, which must be sound: lacksMaterial, the
// forcedProver, the lockProver, the outlineSearch, and a search that runs out of
// positions. A Yes comes only from a search that has played the mate. Guides, plans,
// routes and the signs of quick.go only order or spare work, and may be tuned freely.
//
// docs/canmate.md defines the terms that the files share.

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
	s.root, s.side, s.budget, s.answer, s.thresholds = pos, side, budget, Answer{}, thresholds
	s.openGuide.reset(side)
	s.blockedGuide.reset(side)
	s.solve()
	return s.answer
}

// A solver holds the working memory of one query. It grows with need and is reused.
type solver struct {
	search        search
	outlineSearch outlineSearch
	planner       planner
	openGuide     openGuide
	blockedGuide  blockedGuide
	planGuide     planGuide

	root   chess.Position
	side   chess.Color
	budget int
	answer Answer
	// thresholds lists those with which the outlineSearch may still find a proof.
	thresholds []threshold
	// planFrom is the position that plans are chosen from.
	planFrom chess.Position
}

// solve is the schedule. No method suits all positions, and one that suits usually
// succeeds early, so the methods take turns in rounds of growing size. An easy position
// then pays only for small attempts, and a hard one spends little on them beside the
// attempt that decides it.
//
// An attempt starts afresh, so one that comes again has another repeatCost or other
// flags, which send it along other moves. The sizes and the order were chosen on
// the positions of docs/performance.md. They bear on speed, and on which positions a
// budget decides; never on a verdict.
//
// Each step reports whether the query is over: decided, or out of budget.
func (s *solver) solve() bool {
	// Round 1, about a thousand positions: nearly all real games. The side mates with a
	// queen or a rook, or the pawns are locked, or the nearest mating net can be reached.
	return s.tryOpen() ||
		s.tryLock() ||
		s.tryPlans(planning{count: 1}, attempt{nodes: 500, repeatCost: 4}) ||

		// Round 2, up to 4,000 positions an attempt: blocked pawns that can be broken or
		// that lead to stalemate, and mates by a minor piece that need another net.
		s.tryOutlines(1000) ||
		s.tryBlocked(attempt{nodes: 1000}) ||
		s.tryPlans(planning{count: 3, wide: true}, attempt{nodes: 1000, repeatCost: 8}) ||
		s.tryBlocked(attempt{nodes: 4000, byPawns: true}) ||
		s.tryPlans(planning{count: 2, wide: true, ahead: true}, attempt{nodes: 4000, repeatCost: 4, byKing: true, prune: true}) ||
		s.tryPlans(planning{count: 6, wide: true}, attempt{nodes: 2000, repeatCost: 4}) ||

		// Round 3, up to 32,000: the same methods, for longer manoeuvres.
		s.tryOutlines(32_000) ||
		s.tryBlocked(attempt{nodes: 16_000, byPawns: true, byKing: true}) ||
		s.tryPlans(planning{count: 2, wide: true, ahead: true}, attempt{nodes: 8000, repeatCost: 8}) ||

		// Round 4, as far as memory allows: composed positions. The two methods that
		// can prove a No by listing everything come first.
		s.tryBlocked(attempt{nodes: 300_000}) ||
		s.tryOutlines(maxOutlines) ||
		s.tryPlans(planning{count: 4, wide: true}, attempt{nodes: 32_000, repeatCost: 8, byKing: true, prune: true}) ||
		s.try(attempt{guide: &s.openGuide, nodes: 64_000, repeatCost: 16, byPawns: true, prune: true}) ||
		s.tryBlocked(attempt{nodes: maxNodes, byPawns: true, byKing: true}) ||

		// What is left of the budget goes to the other nets, one after another.
		s.tryPlans(planning{count: 32, wide: true, ahead: true}, attempt{nodes: 128_000, repeatCost: 4, byKing: true, prune: true})
}

// tryOpen settles nearly every position in which the side has, or may get, a
// queen or a rook.
func (s *solver) tryOpen() bool {
	strong := s.root.ByRole(chess.Queen) | s.root.ByRole(chess.Rook) | s.root.ByRole(chess.Pawn)
	return strong&s.root.ByColor(s.side) != 0 && s.try(attempt{guide: &s.openGuide, nodes: 600, repeatCost: 2})
}

func (s *solver) tryLock() bool {
	lockProver := &s.search.lockProver
	if !lockProver.locked(&s.root, s.side) {
		return false
	}
	s.answer.Verdict, s.answer.Proof = No, lockProver.proof()
	return true
}

func (s *solver) tryBlocked(a attempt) bool {
	a.guide, a.repeatCost, a.prune = &s.blockedGuide, 12, true
	return s.try(a)
}

// A planning says which plans to try, each in a search of its own.
type planning struct {
	// count is how many, from the nearest.
	count int
	// wide looks harder, and beyond the nearest plan.
	wide bool
	// ahead takes them from a position of the last search, in case the root
	// misleads: a piece that it counts on may be about to be taken.
	ahead bool
}

func (s *solver) tryPlans(p planning, a attempt) bool {
	if s.planFrom = s.root; p.ahead {
		s.planFrom = s.search.tree.at(s.search.tree.size / 2).pos
	}
	a.guide = &s.planGuide
	plans := s.planner.choose(&s.planFrom, s.side, p.wide)
	for _, plan := range plans[:min(len(plans), p.count)] {
		s.planGuide.follow(plan, &s.planner.routes, s.side)
		if s.try(a) {
			return true
		}
	}
	return false
}

// tryOutlines tracks more pieces exactly only once a coarser search has met a possible
// mate. Where that one merely ran out of nodes, so would a finer.
func (s *solver) tryOutlines(nodes int) bool {
	for ; len(s.thresholds) > 0; s.thresholds = s.thresholds[1:] {
		if s.record(s.outlineSearch.run(&s.root, s.side, s.thresholds[0], min(nodes, s.left()))) {
			return true
		}
		if !s.outlineSearch.mayBeMate {
			break
		}
	}
	return false
}

func (s *solver) try(a attempt) bool {
	return s.record(s.search.run(&s.root, s.side, a, s.left()))
}

func (s *solver) left() int { return s.budget - s.answer.Nodes }

// record takes in the result of a search or an outlineSearch, and reports whether the query is over.
func (s *solver) record(result Answer) bool {
	result.Nodes += s.answer.Nodes
	if result.Verdict == No {
		result.Proof = Proof{Kind: Exhausted, Squares: jammedPawns(&s.root)}
	}
	s.answer = result
	return result.Verdict != Unknown || result.Nodes >= s.budget
}
