package canmate

import "github.com/autrait/autrait/chess"

// A post is a place in a mating net: a piece, and where it has to stand.
type post struct {
	piece  chess.Piece
	square chess.Square
}

// A weaver looks for mating nets within a reach: a square for the losing king,
// a piece that checks it there, and for each flight square a piece that attacks
// or fills it. A piece has one post at most.
//
// Only fixed pieces cut lines of attack, so every mate that can arise contains
// such a net. With no net, there is no mate.
type weaver struct {
	reach
	winner chess.Color
	// attackers and blockers are the units of the winner, king last, and of the loser.
	attackers, blockers []unit
	// attackable holds all that the winner's units other than the king may attack.
	attackable squares
	// walls holds the fixed pieces, apart from the losing king.
	walls squares

	// The net being woven: the losing king, the checking piece, then the others.
	posts []post
	taken squares // the squares of posts
	used  squares // the homes of the units on them
	// steps is the work left. When it runs out, weaving stops as if a net were found.
	steps int
	// judge prices posts and nets. Without one, any net will do.
	judge *planner
}

const weavingSteps = 2000

// locked reports whether side can never mate, whatever the order of moves.
// If so, w.fixed and w.steady hold the pieces that bar the way.
func (w *weaver) locked(pos *chess.Position, side chess.Color) bool {
	return w.compute(pos, true) && !w.hasNet(side)
}

// hasNet reports whether a mate by side may fit within the computed reach.
func (w *weaver) hasNet(side chess.Color) bool {
	w.muster(side)
	w.steps, w.judge = weavingSteps, nil
	for king := range w.checkable().All() {
		if w.weave(king) {
			return true
		}
	}
	return false
}

// muster lists the units of both sides.
func (w *weaver) muster(winner chess.Color) {
	w.winner = winner
	w.walls = w.fixed &^ w.pos.King(winner.Other()).Set()
	w.blockers = w.appendUnits(w.blockers[:0], winner.Other())
	w.attackers = w.appendUnits(w.attackers[:0], winner)

	var regions [chess.King]squares
	for i := range w.attackers {
		for role := range regions {
			regions[role] |= w.attackers[i].as[role]
		}
	}
	w.attackable = pawnCaptures(winner, regions[chess.Pawn])
	for role := chess.Knight; role < chess.King; role++ {
		w.attackable |= step(role, regions[role])
	}
	king := unit{home: w.pos.King(winner), role: chess.King, anywhere: w.sides[winner].roles[chess.King]}
	king.as[chess.King] = king.anywhere
	w.attackers = append(w.attackers, king)
}

// checkable returns the squares on which a move may put the losing king in check.
func (w *weaver) checkable() squares {
	return w.sides[w.winner.Other()].roles[chess.King] & w.attackable
}

// flights returns the squares around the losing king that no fixed piece denies it.
func (w *weaver) flights(king chess.Square) squares {
	return chess.KingAttacks(king) &^ w.walls &^ w.guarded(w.winner)
}

// weave reports whether the search for a net around king came to a stop.
func (w *weaver) weave(king chess.Square) bool {
	flights := w.flights(king)
	if !w.mayCover(king, flights) {
		return false
	}
	w.posts = append(w.posts[:0], post{chess.NewPiece(w.winner.Other(), chess.King), king})
	w.taken, w.used = king.Set(), 0
	return w.attack(king, flights, w.attackers[:len(w.attackers)-1])
}

// mayCover is a quick count: for some place of the winning king, are there as
// many blockers at hand as flights that nothing attacks?
func (w *weaver) mayCover(king chess.Square, flights squares) bool {
	flights &^= w.attackable
	fillable, blockers := squares(0), 0
	for i := range w.blockers {
		if w.blockers[i].anywhere&flights != 0 {
			fillable |= w.blockers[i].anywhere
			blockers++
		}
	}
	near := chess.KingAttacks(king) | king.Set()
	for helper := range (w.sides[w.winner].roles[chess.King] &^ near & step(chess.King, flights)).All() {
		if left := flights &^ chess.KingAttacks(helper); left&^fillable == 0 && left.Count() <= blockers {
			return true
		}
	}
	return flights&^fillable == 0 && flights.Count() <= blockers
}

// cover tries every way to deny the losing king its remaining flights.
func (w *weaver) cover(flights squares) bool {
	if w.steps--; w.steps < 0 {
		return true
	}
	if flights == 0 {
		return w.judge == nil || w.judge.consider(w)
	}
	// Squares that only a king or a blocker can deny have the fewest options.
	flight := flights.First()
	if hard := flights &^ w.attackable; hard != 0 {
		flight = hard.First()
	}
	return w.fill(flight, flights) || w.attack(flight, flights, w.attackers)
}

// fill tries each of the loser's free units on a flight square.
func (w *weaver) fill(flight chess.Square, flights squares) bool {
	if w.taken.Has(flight) {
		return false
	}
	var tried *unit
	for i := range w.blockers {
		u := &w.blockers[i]
		if w.used.Has(u.home) || !u.anywhere.Has(flight) || w.judge == nil && u.twin(tried) {
			continue
		}
		tried = u
		for role := chess.Pawn; role < chess.King; role++ {
			if !u.as[role].Has(flight) {
				continue
			}
			if w.place(u, post{chess.NewPiece(w.winner.Other(), role), flight}, flights&^flight.Set()) {
				return true
			}
			if w.judge == nil {
				break // the role of a blocker matters only to a judge
			}
		}
	}
	return false
}

// attack tries each free unit on each square from which it attacks target.
func (w *weaver) attack(target chess.Square, flights squares, units []unit) bool {
	var tried *unit
	for i := range units {
		u := &units[i]
		if w.used.Has(u.home) || w.judge == nil && u.twin(tried) {
			continue
		}
		tried = u
		for role := chess.King; role >= chess.Pawn; role-- {
			if u.as[role] == 0 {
				continue
			}
			piece := chess.NewPiece(w.winner, role)
			from := chess.NewPiece(w.winner.Other(), role).Attacks(target, w.walls) & u.as[role] &^ w.taken
			if role == chess.King {
				from &^= chess.KingAttacks(w.posts[0].square)
			}
			for square := range from.All() {
				if w.place(u, post{piece, square}, flights&^piece.Attacks(square, w.walls)) {
					return true
				}
			}
		}
	}
	return false
}

// place adds a post to the net, goes on weaving, and takes the post back.
func (w *weaver) place(u *unit, p post, flights squares) bool {
	if w.judge != nil && !w.judge.admit(w, u, p) {
		return false
	}
	w.posts = append(w.posts, p)
	w.taken ^= p.square.Set()
	w.used ^= u.home.Set()
	stop := w.cover(flights)
	w.used ^= u.home.Set()
	w.taken ^= p.square.Set()
	w.posts = w.posts[:len(w.posts)-1]
	return stop
}

// twin reports whether u can do just what other can, so that trying both is idle.
func (u *unit) twin(other *unit) bool { return other != nil && u.as == other.as }
