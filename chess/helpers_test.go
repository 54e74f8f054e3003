package chess_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/autrait/autrait/chess"
)

// mustFEN takes an empty text for the starting position.
func mustFEN(t testing.TB, fen string) chess.Position {
	t.Helper()
	if fen == "" {
		return chess.Start()
	}
	pos, err := chess.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return pos
}

func mustLine(t testing.TB, fen, moves string) *chess.Line {
	t.Helper()
	line := chess.NewLine(mustFEN(t, fen))
	for text := range strings.FieldsSeq(moves) {
		m, err := line.ParseMove(text, chess.English)
		if err == nil {
			err = line.Play(m)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return line
}

func refusalOf(t testing.TB, err error) *chess.MoveError {
	t.Helper()
	refusal, ok := errors.AsType[*chess.MoveError](err)
	if !ok {
		t.Fatalf("got %v, want a MoveError", err)
	}
	return refusal
}

// randomPositions returns the positions of some seeded random games, half of them Chess960.
func randomPositions(games int) []chess.Position {
	random := rand.New(rand.NewPCG(1, 2))
	var positions []chess.Position
	for game := range games {
		pos := chess.Start()
		if game%2 == 1 {
			pos, _ = chess.Start960(random.IntN(960))
		}
		for range 160 {
			positions = append(positions, pos)
			moves := pos.LegalMoves()
			if len(moves) == 0 {
				break
			}
			m := moves[random.IntN(len(moves))]
			if m.Role() == chess.King || m.Role() == chess.Rook {
				m = moves[random.IntN(len(moves))] // so that castling rights last longer
			}
			pos = pos.PlayUnchecked(m)
		}
	}
	return positions
}
