package canmate

import "github.com/autrait/autrait/chess"

// The functions of this file move every square of a set by one step at once.

type squares = chess.SquareSet

const (
	westEdge  squares = 0x0101010101010101
	eastEdge          = westEdge << 7
	backRanks squares = 0xff000000000000ff
)

var bothSides = [2]chess.Color{chess.White, chess.Black}

func sideways(s squares) squares { return s&^westEdge>>1 | s&^eastEdge<<1 }

func upOrDown(s squares) squares { return s<<8 | s>>8 }

func forward(c chess.Color, s squares) squares {
	if c == chess.White {
		return s << 8
	}
	return s >> 8
}

func pawnCaptures(c chess.Color, s squares) squares { return sideways(forward(c, s)) }

// ahead returns the squares in front of s on their files, as c sees it.
func ahead(c chess.Color, s squares) squares {
	if c == chess.White {
		s |= s << 8
		s |= s << 16
		return (s | s<<32) << 8
	}
	s |= s >> 8
	s |= s >> 16
	return (s | s>>32) >> 8
}

// step returns where the shortest move of a piece other than a pawn leads.
// A longer move of a bishop, rook or queen is a series of these.
func step(role chess.Role, s squares) squares {
	beside := sideways(s)
	switch role {
	case chess.Knight:
		twoFiles := s&^(westEdge|westEdge<<1)>>2 | s&^(eastEdge|eastEdge>>1)<<2
		return beside<<16 | beside>>16 | upOrDown(twoFiles)
	case chess.Bishop:
		return upOrDown(beside)
	case chess.Rook:
		return beside | upOrDown(s)
	}
	return beside | upOrDown(s|beside)
}

// flood returns from and all that a piece can reach from there over open squares.
func flood(role chess.Role, from, open squares) squares {
	for {
		next := from | step(role, from)&open
		if next == from {
			return from
		}
		from = next
	}
}

// kingSteps[a][b] is the number of moves a king needs on an empty board.
var kingSteps = func() (values [64][64]int8) {
	for a := range chess.NoSquare {
		for b := range chess.NoSquare {
			files, ranks := a.File()-b.File(), a.Rank()-b.Rank()
			values[a][b] = int8(max(files, -files, ranks, -ranks))
		}
	}
	return values
}()

func distance(a, b chess.Square) int { return int(kingSteps[a&63][b&63]) }

// retreat returns how much further from target a move takes its piece.
func retreat(m chess.Move, target chess.Square) int {
	return distance(target, m.To()) - distance(target, m.From())
}
