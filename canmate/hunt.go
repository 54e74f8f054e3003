package canmate

import "github.com/autrait/autrait/chess"

var W = [100]int{0: 1, 1: 3, 2: 4, 3: 3, 4: 1, 5: 16, 6: 30, 7: 20, 8: 3, 9: 3, 10: 3, 11: 2, 12: 0, 13: 3,
	20: 25, 21: 5, 22: 9, 23: 40, 24: 10, 25: 7, 26: 4, 27: 7, 28: 2, 29: 4, 30: 2, 31: 4, 32: 600, 33: 200, 34: 0, 35: 1, 36: 12,
	40: 4, 41: 2, 42: 2, 43: 3, 44: 1, 45: 2, 46: 30, 47: 20, 48: 1, 49: 2, 50: 4, 51: 2, 52: 0, 53: 1,
	60: 3, 61: 8, 62: 2, 63: 2, 64: 2, 65: 10,
}

// A hunt is the guide for open play: get a queen, and close in on the king.
type hunt struct {
	winner chess.Color
	w      *[20]int
}

// inland[s] grows with the distance of s from the edges and the corners.
var inland = func() (table [64]int8) {
	for s := range chess.NoSquare {
		file, rank := min(s.File(), 7-s.File()), min(s.Rank(), 7-s.Rank())
		table[s] = int8(2*min(file, rank) + min(max(file, rank), 1))
	}
	return table
}()

func (g *hunt) rate(pos *chess.Position, moves []chess.Move, changes []int) int {
	W := g.w
	us, them := g.winner, g.winner.Other()
	ours, theirs := pos.ByColor(us), pos.ByColor(them)
	king, ourKing := pos.King(them), pos.King(us)
	near := &kingSteps[king&63]
	pawns := pos.ByRole(chess.Pawn)
	occupied := pos.Occupied() &^ king.Set()

	attacked := pawnCaptures(us, pawns&ours) | chess.KingAttacks(ourKing)
	total := W[1]*int(inland[king&63]) + W[2]*int(near[ourKing&63]) + W[8]*(theirs&^pawns).Count()
	pull := [8]int{chess.Knight: W[13], chess.Bishop: W[13], chess.Rook: W[4], chess.Queen: W[4], chess.King: W[2]}
	roles := [...]squares{chess.Knight: pos.ByRole(chess.Knight), pos.ByRole(chess.Bishop), pos.ByRole(chess.Rook), pos.ByRole(chess.Queen)}
	for role := chess.Knight; role <= chess.Queen; role++ {
		for s := range (roles[role] & ours).All() {
			attacked |= chess.NewPiece(us, role).Attacks(s, occupied)
			total += pull[role] * (int(near[s&63]) - 7)
		}
	}
	total += W[0] * (chess.KingAttacks(king) &^ attacked &^ theirs).Count()

	leader, runner := ours&pos.ByRole(chess.Queen), squares(0)
	if leader == 0 {
		leader = ours & pos.ByRole(chess.Rook)
		var way int
		runner, way = bestRunner(pos, us)
		total += W[7] + W[5]*way
		if leader == 0 {
			total += W[6]
		}
	}
	lead := king
	if leader != 0 {
		lead = leader.First()
		total += W[3] * int(near[lead&63])
	}

	if pos.Turn() == us {
		for i, m := range moves {
			from, to := m.From(), m.To()
			change := pull[m.Role()] * int(near[to]-near[from])
			switch {
			case from == lead:
				change += W[3] * int(near[to]-near[from])
			case m.Promotion() == chess.Queen:
				change -= W[7]
			case runner.Has(from) && m.Promotion() == chess.NoRole:
				change -= W[5]
			}
			if theirs.Has(to) {
				change -= W[9]
			}
			changes[i] = change
		}
		return total + 100
	}
	for i, m := range moves {
		from, to := m.From(), m.To()
		change := 0
		if m.Role() == chess.King {
			change = W[1]*int(inland[to]-inland[from]) + W[2]*int(kingSteps[ourKing&63][to]-kingSteps[ourKing&63][from]) + W[12]
			if leader != 0 {
				change += W[14] * int(kingSteps[lead&63][to]-kingSteps[lead&63][from])
			}
		} else if attacked.Has(to) {
			change -= W[11]
		}
		if ours.Has(to) {
			change += W[10]
			if (leader | runner).Has(to) {
				change += W[6]
			}
		}
		if m.Promotion() != chess.NoRole {
			change += W[8]
		}
		changes[i] = change
	}
	return total + 100
}

// bestRunner returns the pawn of c that looks nearest to promotion, and how far it is.
func bestRunner(pos *chess.Position, c chess.Color) (runner squares, way int) {
	way = 12
	for s := range pos.Pieces(c, chess.Pawn).All() {
		path := ahead(c, s.Set())
		if d := path.Count() + (path & pos.Occupied()).Count() + 2*(path&pos.ByRole(chess.Pawn)).Count(); d < way {
			runner, way = s.Set(), d
		}
	}
	return runner, way
}
