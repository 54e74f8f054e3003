package kingless

import (
	"hash/fnv"

	"github.com/autrait/autrait/chess"
)

// A Game is won by getting a pawn to the last rank where it cannot be taken at once, or by
// leaving the opponent with no man or no move.
type Game struct {
	Board
	Turn chess.Color
}

// An Ending is how a game was won. Its text ends the key of its sentence.
type Ending string

// The endings.
const (
	NotOver  Ending = ""
	Arrived  Ending = "arrived"
	AllTaken Ending = "all-taken"
	Stuck    Ending = "stuck"
)

// Outcome returns who has won, and how.
func (g *Game) Outcome() (winner chess.Color, how Ending) {
	for s := range (g.occupied() & (chess.RankSet(0) | chess.RankSet(7))).All() {
		if side := g.men[s].Color(); g.hasArrived(s) && (side == g.Turn || g.takers(s, 0) == 0) {
			return side, Arrived
		}
	}
	if g.sides[g.Turn] == 0 {
		return g.Turn.Other(), AllTaken
	}
	for s := range g.sides[g.Turn].All() {
		if g.reach(s, 0) != 0 {
			return g.Turn, NotOver
		}
	}
	return g.Turn.Other(), Stuck
}

// Moves lists those of the side to move.
func (g *Game) Moves() []Move { return g.moves(g.Turn, 0) }

// Try returns the game after a move, or else its fault and the squares that cause it.
func (g Game) Try(m Move) (Game, Fault, chess.SquareSet) {
	if fault, squares := g.check(g.Turn, m, 0); fault != NoFault {
		return g, fault, squares
	}
	return g.after(m), NoFault, 0
}

func (g Game) after(m Move) Game {
	g.play(m)
	g.Turn = g.Turn.Other()
	return g
}

// The plies that each looks ahead. The computer sees a man left to be taken, and no trap.
const (
	ComputerDepth = 2
	HintDepth     = 6
)

const won = 100_000

// Choose returns the best move at that depth, in a game that is not over. It is always the
// same for the same game, and among equals looks random.
func (g Game) Choose(depth int) (best Move) {
	moves, most, dice := g.Moves(), -2*won, fnv.New32a()
	dice.Write([]byte(g.String()))
	for i := range moves {
		m := moves[(i+int(dice.Sum32()>>8))%len(moves)]
		if score := -g.after(m).search(depth-1, -2*won, -most); score > most {
			best, most = m, score
		}
	}
	return best
}

// search is alpha-beta, which past its depth follows only captures.
func (g Game) search(depth, alpha, beta int) int {
	if winner, how := g.Outcome(); how != NotOver && winner == g.Turn {
		return won + depth
	} else if how != NotOver {
		return -won - depth
	}
	mine, theirs := g.sides[g.Turn], g.sides[g.Turn.Other()]
	passes := []chess.SquareSet{theirs, ^theirs}
	if depth <= 0 {
		alpha, passes = max(alpha, g.worth(mine)-g.worth(theirs)), passes[:1]
	}
	for _, targets := range passes {
		for from := range mine.All() {
			for to := range (g.reach(from, 0) & targets).All() {
				if alpha >= beta {
					return alpha
				}
				alpha = max(alpha, -g.after(Move{from, to}).search(depth-1, -beta, -alpha))
			}
		}
	}
	return alpha
}

// worth counts a pawn for more the further it has gone.
func (g *Game) worth(men chess.SquareSet) (sum int) {
	for s := range men.All() {
		gone := s.Rank() - 1
		if g.men[s].Color() == chess.Black {
			gone = 6 - s.Rank()
		}
		if sum += 100; g.men[s].Role() == chess.Pawn {
			sum += 3 * gone * gone
		}
	}
	return sum
}
