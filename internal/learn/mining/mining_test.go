package mining

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/autrait/autrait/engine"
	"github.com/autrait/autrait/pgn"
)

func mine(ctx context.Context, t *testing.T, fen, moves string) (string, error) {
	t.Helper()
	if fen != "" {
		moves = "[FEN \"" + fen + "\"]\n\n" + moves
	}
	game, err := pgn.NewReader(strings.NewReader(moves)).Read()
	if err != nil {
		t.Fatal(err)
	}
	line, _ := game.MainLine()
	found, err := Miner{Search: engine.New(engine.Options{HashMB: 1}).Search, Nodes: 20_000}.Mine(ctx, line)
	var text string
	for _, p := range found {
		text += fmt.Sprintln(p.UCI()[:2], len(p.Moves), p.Themes)
	}
	return strings.TrimSpace(text), err
}

func TestMine(t *testing.T) {
	for _, c := range []struct{ name, fen, moves, want string }{
		{"a mate", "", "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#", "[g8f6 h5f7] 2 [mateIn1]"},
		{"a hanging queen", "", "d3 e6 a3 Qg5", "[d8g5 c1g5] 2 [hangingPiece]"},
		{"a fork, and not its end again", "2r3k1/pp3pp1/7p/3N4/8/7P/PP3PP1/6K1 b - - 0 1", "a6 Ne7+ Kf8 Nxc8", "[a7a6 d5e7] 4 [fork]"},
		{"a chance missed twice", "", "d3 e6 a3 Qg5 a4 a6", "[d8g5 c1g5] 2 [hangingPiece]"},
		{"a mere recapture", "", "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6", ""},
		{"two ways to take", "", "e4 e5 Nf3 Nc6 d3 Qg5", ""},
		{"a mate when anything wins", "6k1/p4ppp/8/8/8/8/P4PPP/3R2K1 b - - 0 1", "a6", ""},
		{"castling that a diagram hides", "", "d3 e6 Kd2 a6 Ke1 Qg5", ""},
	} {
		if got, err := mine(t.Context(), t, c.fen, c.moves); got != c.want || err != nil {
			t.Errorf("%s: got %q, %v, want %q", c.name, got, err, c.want)
		}
	}
}

func TestMiningStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := mine(ctx, t, "", "e4 e5"); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}
