package canmate

import "github.com/autrait/autrait/chess"

// This file decides whether pieces confined to given regions can be arranged into
// a mate. Such an arrangement is called a net.

// A post is a place in a mating net: a piece, and where it has to stand.
type post struct {
	piece  chess.Piece
	square chess.Square
}

// A unit is a piece that may take up a post, with all that it may become.
type unit struct {
	home chess.Square
	role chess.Role
	// as holds the squares on which it may stand, in each role.
	as [chess.King + 1]squares
	// anywhere is the union of as.
	anywhere squares
}

// A netFinder looks for mating nets around the losing king: a unit that checks it,
// and for each flight square a unit that attacks or fills it. A unit has one
// post at most.
//
// Only walls cut lines of attack, and no defence is considered, so every mate
// contains such a net. With no net, there is no mate.
type netFinder struct {
	winner chess.Color
	// walls holds the pieces that are certainly there, apart from the losing king.
	walls squares
	// units holds each side's units, of which a side has at most 64.
	units [2][]unit
	// attackable holds all that the winner's units other than the king may
	// attack, and helper the squares on which that king may stand.
	attackable, helper squares

	// The net being built: the losing king, the checking piece, then the others.
	posts []post
	taken squares   // the squares of posts
	used  [2]uint64 // a bit for each unit that has a post
	// steps is the work left. When it runs out, the search stops as if a net were found.
	steps int
	// planner prices posts and sees every net. Without one, the search stops at the first.
	planner *planner
}

const netSteps = 2000

func (w *netFinder) begin(winner chess.Color, walls squares) {
	w.winner, w.walls, w.attackable, w.helper = winner, walls, 0, 0
	w.units[chess.White], w.units[chess.Black] = w.units[chess.White][:0], w.units[chess.Black][:0]
	w.steps, w.planner = netSteps, nil
}

func (w *netFinder) addUnit(c chess.Color, u unit) {
	w.units[c] = append(w.units[c], u)
	if c != w.winner {
		return
	}
	w.helper |= u.as[chess.King]
	w.attackable |= pawnCaptures(c, u.as[chess.Pawn])
	for role := chess.Knight; role < chess.King; role++ {
		if u.as[role] != 0 {
			w.attackable |= step(role, u.as[role])
		}
	}
}

// find reports whether the search for a net, with a check from one of origins,
// came to a stop.
func (w *netFinder) find(king chess.Square, flights, origins squares) bool {
	return w.open(king, flights) && w.attack(king, flights, origins)
}

// findInCheck is find for a king that is in check already.
func (w *netFinder) findInCheck(king chess.Square, flights squares) bool {
	return w.open(king, flights) && w.cover(flights)
}

// open starts a net, and makes a quick count: for some place of the winning
// king, are there as many blockers at hand as flights that nothing attacks?
func (w *netFinder) open(king chess.Square, flights squares) bool {
	loser := w.winner.Other()
	w.posts = append(w.posts[:0], post{chess.NewPiece(loser, chess.King), king})
	w.taken, w.used = king.Set(), [2]uint64{}

	flights &^= w.attackable
	fillable, blockers := squares(0), 0
	for i := range w.units[loser] {
		if region := w.units[loser][i].anywhere; region&flights != 0 {
			fillable |= region
			blockers++
		}
	}
	for helper := range (w.helper &^ chess.KingAttacks(king) &^ king.Set() & step(chess.King, flights)).All() {
		if left := flights &^ chess.KingAttacks(helper); left&^fillable == 0 && left.Count() <= blockers {
			return true
		}
	}
	return flights&^fillable == 0 && flights.Count() <= blockers
}

// cover tries every way to deny the losing king its remaining flights.
func (w *netFinder) cover(flights squares) bool {
	if w.steps--; w.steps < 0 {
		return true
	}
	if flights == 0 {
		if w.planner != nil {
			w.planner.consider(w)
		}
		return w.planner == nil
	}
	// Squares that only a king or a blocker can deny have the fewest options.
	flight := flights.First()
	if hard := flights &^ w.attackable; hard != 0 {
		flight = hard.First()
	}
	return w.fill(flight, flights) || w.attack(flight, flights, chess.AllSquares)
}

// fill tries each of the loser's free units on a flight square.
func (w *netFinder) fill(flight chess.Square, flights squares) bool {
	if w.taken.Has(flight) {
		return false
	}
	var tried *unit
	loser := w.winner.Other()
	for i := range w.units[loser] {
		u := &w.units[loser][i]
		if w.used[loser]>>i&1 != 0 || !u.anywhere.Has(flight) || w.planner == nil && u.twin(tried) {
			continue
		}
		tried = u
		for role := chess.Pawn; role < chess.King; role++ {
			if !u.as[role].Has(flight) {
				continue
			}
			if w.place(i, post{chess.NewPiece(loser, role), flight}, flights&^flight.Set()) {
				return true
			}
			if w.planner == nil {
				break // the role of a blocker matters only to a planner
			}
		}
	}
	return false
}

// attack tries each free unit on each of origins from which it attacks target.
func (w *netFinder) attack(target chess.Square, flights, origins squares) bool {
	var tried *unit
	for i := range w.units[w.winner] {
		u := &w.units[w.winner][i]
		if w.used[w.winner]>>i&1 != 0 || w.planner == nil && u.twin(tried) {
			continue
		}
		tried = u
		for role := chess.King; role >= chess.Pawn; role-- {
			if u.as[role] == 0 {
				continue
			}
			piece := chess.NewPiece(w.winner, role)
			from := chess.NewPiece(w.winner.Other(), role).Attacks(target, w.walls) & u.as[role] & origins &^ w.taken
			if role == chess.King {
				from &^= chess.KingAttacks(w.posts[0].square)
			}
			for square := range from.All() {
				if w.place(i, post{piece, square}, flights&^piece.Attacks(square, w.walls)) {
					return true
				}
			}
		}
	}
	return false
}

// place adds a post to the net, goes on with it, and takes the post back.
func (w *netFinder) place(unit int, p post, flights squares) bool {
	c := p.piece.Color()
	if w.planner != nil && !w.planner.admit(w, &w.units[c][unit], p) {
		return false
	}
	w.posts = append(w.posts, p)
	w.taken ^= p.square.Set()
	w.used[c] ^= 1 << unit
	stop := w.cover(flights)
	w.used[c] ^= 1 << unit
	w.taken ^= p.square.Set()
	w.posts = w.posts[:len(w.posts)-1]
	return stop
}

// twin reports whether u can do just what other can, so that trying both is idle.
func (u *unit) twin(other *unit) bool { return other != nil && u.as == other.as }
