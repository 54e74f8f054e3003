package review

import (
	"slices"

	"github.com/autrait/autrait/chess"
)

// worth is in pawns, as people count.
var worth = [...]int{chess.Pawn: 1, chess.Knight: 3, chess.Bishop: 3, chess.Rook: 5, chess.Queen: 9, chess.King: 0}

const (
	longestExchange = 8  // plies that a sentence may ask its reader to follow
	trustedPlies    = 12 // of an engine's line
)

// An exchange is the material that one side comes out ahead by, in a line.
type exchange struct {
	line       []chess.Move // up to the last move that changes the material
	pawns      int          // the gain; 0 if the line shows none
	won, given []chess.Role // largest first, less those that cancel out
	promotes   bool         // the gain is mostly a promotion
	final      int          // the first mover's gain over all that is trusted of the line
}

// settle finds an early calm point of line at which a side is ahead, if it is
// still about as far ahead at the last. That side is the first mover if sign is 1,
// and the opponent if it is -1.
func settle(pos chess.Position, line []chess.Move, sign int) exchange {
	var first exchange
	var taken [2][]chess.Role // by the first mover, then by the opponent
	var balance, promoted, final, length int
	for i, m := range line[:min(len(line), trustedPlies)] {
		victim, _ := pos.Captured(m)
		if direction := 1 - 2*(i%2); changesMaterial(pos, m) {
			promotion := max(worth[m.Promotion()]-1, 0)
			balance, promoted, length = balance+direction*(worth[victim.Role()]+promotion), promoted+direction*promotion, i+1
		}
		if victim != chess.NoPiece {
			taken[i%2] = append(taken[i%2], victim.Role())
		}
		if pos = pos.PlayUnchecked(m); !isCalm(pos, line[i+1:]) {
			continue
		}
		final = balance
		if gain := sign * balance; first.yieldsTo(gain, length) {
			winner := (1 - sign) / 2
			first = exchange{line: line[:length], pawns: gain, promotes: sign*promoted > 0}
			first.won, first.given = cancel(taken[winner], taken[1-winner])
			if promoted*sign < 0 {
				first = exchange{} // no short sentence would be the whole truth
			}
		}
	}
	if sign*final < first.pawns-first.pawns/3 {
		first = exchange{}
	}
	first.final = final
	return first
}

// yieldsTo reports whether a later count of the material is the one to tell:
// it is much larger, or corrects e. A mere pawn must be won at once.
func (e exchange) yieldsTo(gain, length int) bool {
	if gain == 1 {
		return e.pawns == 0 && length <= longestExchange/2
	}
	return gain > 1 && length <= longestExchange && (gain > e.pawns+1 || gain < e.pawns-1)
}

func changesMaterial(pos chess.Position, m chess.Move) bool {
	victim, _ := pos.Captured(m)
	return victim != chess.NoPiece || m.Promotion() != chess.NoRole
}

// isCalm reports whether the count of material means something in pos: nobody
// is in check, and the next move of the line neither takes nor checks.
func isCalm(pos chess.Position, rest []chess.Move) bool {
	if pos.InCheck() {
		return false
	}
	return len(rest) == 0 || !changesMaterial(pos, rest[0]) && !pos.PlayUnchecked(rest[0]).InCheck()
}

// cancel removes even trades from what each side took: like for like first,
// then bishop for knight.
func cancel(won, given []chess.Role) (netWon, netGiven []chess.Role) {
	won, given = slices.Clone(won), slices.Clone(given)
	for _, exact := range []bool{true, false} {
		won = slices.DeleteFunc(won, func(role chess.Role) bool {
			i := slices.IndexFunc(given, func(other chess.Role) bool { return other == role || !exact && worth[other] == worth[role] })
			if i >= 0 {
				given = slices.Delete(given, i, i+1)
			}
			return i >= 0
		})
	}
	largestFirst := func(a, b chess.Role) int { return int(b) - int(a) }
	slices.SortFunc(won, largestFirst)
	slices.SortFunc(given, largestFirst)
	return won, given
}
