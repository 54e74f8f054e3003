package canmate

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/autrait/autrait/chess"
)

var effort = flag.Int("effort", 1, "multiply the samples of the property tests by this")

func mustParse(t testing.TB, fen string) chess.Position {
	t.Helper()
	pos, err := chess.ParseFEN960(fen)
	if err != nil {
		t.Fatal(err)
	}
	return pos
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func pick[T any](rng *rand.Rand, among []T) T { return among[rng.IntN(len(among))] }

// A sketch is a board being filled at random.
type sketch struct {
	rng   *rand.Rand
	board [64]chess.Piece
}

func (s *sketch) put(c chess.Color, role chess.Role, at chess.Square) {
	if at != chess.NoSquare && s.board[at] == chess.NoPiece && (role != chess.Pawn || !backRanks.Has(at)) {
		s.board[at] = chess.NewPiece(c, role)
	}
}

func (s *sketch) scatter(c chess.Color, role chess.Role, within squares) {
	s.put(c, role, pick(s.rng, within.Squares()))
}

func (s *sketch) color() chess.Color { return chess.Color(s.rng.IntN(2)) }

// compose draws boards until one is a valid position.
func compose(rng *rand.Rand, choose func(*sketch)) chess.Position {
	for {
		s := sketch{rng: rng}
		choose(&s)
		// Every rook at home claims the right to castle; those with none lose it.
		setup := chess.Setup{Board: s.board, Turn: s.color(), Variant: chess.Chess960}
		for at := range backRanks.All() {
			if s.board[at].Role() == chess.Rook {
				setup.CastlingRooks |= at.Set()
			}
		}
		if pos, err := setup.Position(); err == nil {
			return pos
		}
	}
}

// wall draws a chain of jammed pawns across the board, with some flaws, and a
// few other pieces.
func wall(s *sketch) {
	rank := 1 + s.rng.IntN(5)
	for file := s.rng.IntN(2); file < 8; file++ {
		gap := s.rng.IntN(8) / 7 * s.rng.IntN(3)
		s.put(chess.White, chess.Pawn, chess.NewSquare(file, rank-gap))
		s.put(chess.Black, chess.Pawn, chess.NewSquare(file, rank+1))
		if s.rng.IntN(2) == 0 {
			file++
		} else {
			rank = max(1, min(5, rank+2*s.rng.IntN(2)-1))
		}
	}
	s.scatter(chess.White, chess.King, 0xffffff)
	s.scatter(chess.Black, chess.King, 0xffffff<<40)
	for range s.rng.IntN(4) {
		s.scatter(s.color(), pick(s.rng, []chess.Role{chess.Pawn, chess.Pawn, chess.Bishop, chess.Bishop, chess.Bishop, chess.Knight, chess.Rook}), chess.AllSquares)
	}
}

// cage shuts each king in behind jammed pawns, with other pieces thrown in.
func cage(s *sketch) {
	for _, c := range bothSides {
		home, step := 7*int(c), 1-2*int(c)
		s.scatter(c, chess.King, chess.RankSet(home))
		for file := s.rng.IntN(2); file < 8; file += 1 + min(1, s.rng.IntN(5)) {
			s.put(c, chess.Pawn, chess.NewSquare(file, home+step))
			s.put(c.Other(), chess.Pawn, chess.NewSquare(file, home+2*step))
		}
		for range s.rng.IntN(3) {
			s.scatter(s.color(), pick(s.rng, []chess.Role{chess.Bishop, chess.Bishop, chess.Bishop, chess.Knight, chess.Rook}), chess.RankSet(home))
		}
	}
}

// crowdedCorner crowds a few pieces of any kind into a corner, where checks, forced
// captures and stalemates abound.
func crowdedCorner(s *sketch) {
	const corner squares = 0x0f0f0f0f
	s.scatter(chess.White, chess.King, corner)
	s.scatter(chess.Black, chess.King, corner)
	for range 1 + s.rng.IntN(4) {
		s.scatter(s.color(), chess.Pawn+chess.Role(s.rng.IntN(5)), corner)
	}
}

// ending draws what the end of a real game leaves: a few pieces, mostly minor,
// and a few pawns, many of them face to face.
func ending(s *sketch) {
	for _, c := range bothSides {
		s.scatter(c, chess.King, chess.AllSquares)
		for range s.rng.IntN(2) + s.rng.IntN(3)/2 {
			s.scatter(c, pick(s.rng, []chess.Role{chess.Knight, chess.Knight, chess.Bishop, chess.Bishop, chess.Rook, chess.Queen}), chess.AllSquares)
		}
		for range s.rng.IntN(3) {
			s.scatter(c, chess.Pawn, chess.AllSquares)
		}
	}
	for range s.rng.IntN(2) * s.rng.IntN(6) {
		file, rank := s.rng.IntN(8), 1+s.rng.IntN(5)
		s.put(chess.White, chess.Pawn, chess.NewSquare(file, rank))
		s.put(chess.Black, chess.Pawn, chess.NewSquare(file, rank+1))
	}
}

var families = []struct {
	name   string
	choose func(*sketch)
}{{"wall", wall}, {"cage", cage}, {"scrum", crowdedCorner}}

// roots returns n positions to walk from, and the chosen cases several times over.
func roots(t testing.TB, rng *rand.Rand, n int) (positions []chess.Position) {
	for range n {
		positions = append(positions, compose(rng, pick(rng, families).choose))
	}
	for _, c := range slices.Repeat(cases, 10) {
		positions = append(positions, mustParse(t, c.fen))
	}
	return positions
}

// walk returns pos and the positions of a random series of moves from it.
func walk(rng *rand.Rand, pos chess.Position, plies int) []chess.Position {
	positions := []chess.Position{pos}
	for range plies {
		moves := pos.LegalMoves()
		if len(moves) == 0 {
			break
		}
		pos = pos.PlayUnchecked(pick(rng, moves))
		positions = append(positions, pos)
	}
	return positions
}

// replay returns the positions along a line, and fails unless it is legal and
// ends in a mate by side.
func replay(t testing.TB, pos chess.Position, side chess.Color, line []chess.Move) []chess.Position {
	t.Helper()
	positions := []chess.Position{pos}
	for _, m := range line {
		var err error
		if pos, err = pos.Play(m); err != nil {
			t.Fatalf("%s, %v: line %v: %v", positions[0].FEN(), side, line, err)
		}
		positions = append(positions, pos)
	}
	if !pos.IsCheckmate() || pos.Turn() == side {
		t.Fatalf("%s, %v: line %v is not that side's mate", positions[0].FEN(), side, line)
	}
	return positions
}
