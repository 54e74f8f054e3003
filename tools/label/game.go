package main

import (
	"math/rand/v2"
	"slices"

	"github.com/autrait/autrait/chess"
)

const (
	standardStart = 518 // its number in Chess960

	clearLead      = 200 // centipawns
	decisiveScore  = 700 // held for decisivePlies, it ends a game
	decisivePlies  = 6
	longestShuffle = 24 // half-moves with no capture or pawn move
	longestGame    = 300

	// Most of a query's cost is the same for one move or several.
	bestMovesKept = 3
	movesInWalk   = 5
)

// A game is there to reach varied and plausible positions; its result is not used.
type game struct {
	line *chess.Line
	// In a generous game, the side that leads often moves at random. Shallow
	// searches would otherwise seldom reach a level ending.
	generous bool
	// In a careless game, no lead ends it and the side that trails often moves at random, as beginners do.
	careless bool
	lead     int // the size of the last score
	decided  int // half-moves in a row at a decisive score
	over     bool
}

// newGame opens with random moves. One game in eight is of Chess960.
func newGame(random *rand.Rand) *game {
	for {
		number := standardStart
		if random.IntN(8) == 0 {
			number = random.IntN(960)
		}
		pos, _ := chess.Start960(number) // the number is in range
		if pos = playAtRandom(pos, 3+random.IntN(7), random); pos.HasLegalMove() {
			kind := random.IntN(12)
			return &game{line: chess.NewLine(pos), generous: kind < 8, careless: kind == 8}
		}
	}
}

// advance plays the variation of a, the answer about the game's position, or now and then a random move.
func (g *game) advance(a answer, random *rand.Rand) {
	moves := a.variation
	repeated := len(g.line.Occurrences()) > 1
	if repeated || random.IntN(40) == 0 || (g.careless && a.score < 0 || g.generous && a.score > clearLead) && random.IntN(2) == 0 {
		moves = []chess.Move{randomMove(g.line.Position(), random)}
	}
	for _, m := range moves {
		_ = g.line.Play(m) // it was read or listed in this position
	}
	g.lead = max(a.score, -a.score)
	if g.decided++; g.lead < decisiveScore || g.careless {
		g.decided = 0
	}
	pos := g.line.Position()
	g.over = g.decided >= decisivePlies || g.line.Len() >= longestGame || pos.HalfMoveClock() >= longestShuffle ||
		pos.Occupied().Count() <= 3 || !pos.HasLegalMove()
}

// walk asks about a few random moves, up to five random half-moves away from pos. Most of
// what a search evaluates is like that, and these answers come far sooner than a move's.
func walk(pos chess.Position, random *rand.Rand) query {
	if next := playAtRandom(pos, random.IntN(6), random); next.HasLegalMove() {
		pos = next
	}
	q := query{pos: pos, depth: 1}
	for range movesInWalk {
		if m := randomMove(pos, random); !slices.Contains(q.only, m) {
			q.only = append(q.only, m)
		}
	}
	return q
}

func playAtRandom(pos chess.Position, plies int, random *rand.Rand) chess.Position {
	for ; plies > 0 && pos.HasLegalMove(); plies-- {
		pos = pos.PlayUnchecked(randomMove(pos, random))
	}
	return pos
}

// randomMove draws again, twice at most, when the move plainly gives its piece away.
func randomMove(pos chess.Position, random *rand.Rand) (m chess.Move) {
	moves := pos.AppendLegalMoves(make([]chess.Move, 0, 128))
	for range 3 {
		if m = moves[random.IntN(len(moves))]; exchange(pos, m) >= 0 {
			break
		}
	}
	return m
}
