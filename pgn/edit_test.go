package pgn

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/autrait/autrait/chess"
)

func movetextOf(g *Game) string {
	_, text, _ := strings.Cut(g.String(), "\n\n")
	return strings.Join(strings.Fields(text), " ")
}

// follow adds moves from c.
func follow(t *testing.T, c *Cursor, moves string) *Cursor {
	t.Helper()
	for _, text := range strings.Fields(moves) {
		move, err := c.Position().ParseMove(text, chess.English)
		if err == nil {
			c, err = c.Add(move)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return c
}

func TestEdits(t *testing.T) {
	promote, remove := func(c *Cursor) { c.Promote() }, func(c *Cursor) { c.Delete() }
	for _, c := range []struct {
		game, at string
		edit     func(*Cursor)
		want     string
	}{
		{"1. e4 e5 1-0", "e4 c5 Nf3", nil, "1. e4 e5 (1... c5 2. Nf3) 1-0"},
		{"1. e4 e5 1-0", "e4 e5", nil, "1. e4 e5 1-0"},
		{"1. e4 e5 1-0", "e4 e5 Nf3", nil, "1. e4 e5 2. Nf3 *"},
		{"1. f3 e5 *", "f3 e5 g4 Qh4", nil, "1. f3 e5 2. g4 Qh4# 0-1"},
		{`[FEN "7k/8/8/6Q1/8/8/8/K7 w - - 0 1"] *`, "Qg6", nil, "1. Qg6 1/2-1/2"},
		{`[FEN "4k3/8/8/8/8/8/4P3/4K3 b - - 0 45"] 45... Kd7 *`, "Ke7", nil, "45... Kd7 (45... Ke7) *"},
		{"1. e4 (1. d4 (1. c4) d5) e5 1-0", "c4", promote, "1. c4 (1. e4 e5) (1. d4 d5) *"},
		{"1. e4 e5 ({or} 1... c5 {sharp}) {see} 2. Nf3 1-0", "e4 c5", promote, "1. e4 {or} 1... c5 {sharp see} (1... e5 2. Nf3) *"},
		{"1. e4 (1. d4 d5 (1... Nf6 2. c4)) 1-0", "d4 Nf6 c4", promote, "1. e4 (1. d4 Nf6 (1... d5) 2. c4) 1-0"},
		{"1. e4 e5 1-0", "e4 e5", promote, "1. e4 e5 1-0"},
		{"1. f3 e5 2. g4 Qh4# 0-1", "f3 e5 g4 Qh4", remove, "1. f3 e5 2. g4 *"},
		{"1. e4 e5 (1... c5) (1... e6) 2. Nf3 1-0", "e4 c5", remove, "1. e4 e5 (1... e6) 2. Nf3 1-0"},
		{"1. e4 e5 (1... c5) (1... e6) 2. Nf3 1-0", "e4 e5", remove, "1. e4 c5 (1... e6) *"},
		{"1. e4 (1. d4 (1. c4) d5) 1-0", "d4", remove, "1. e4 (1. c4) 1-0"},
		{"{Start} 1. e4 (1. d4) 1-0", "", remove, "{Start} *"},
	} {
		game := readText(t, c.game)[0]
		if at := follow(t, game.Root(), c.at); c.edit != nil {
			c.edit(at)
		}
		if got := movetextOf(game); got != c.want {
			t.Errorf("%s at %q: got %s, want %s", c.game, c.at, got, c.want)
		}
	}
}

func TestTagsFollowTheMainLine(t *testing.T) {
	game := readText(t, `[Termination "time forfeit"] [PlyCount "2"] 1. e4 e5 1-0`)[0]
	if follow(t, game.Root(), "d4"); game.Tags.Get("Termination") == "" {
		t.Error("a variation changed how the game ended")
	}
	if follow(t, game.Root(), "e4 e5 Nf3"); game.Tags.Get("Termination") != "" || game.Tags.Get("PlyCount") != "3" {
		t.Errorf("got %v", game.Tags)
	}
}

func TestAddRefuses(t *testing.T) {
	game := readText(t, "1. e4 f5 2. Qh5+ *")[0]
	end := follow(t, game.Root(), "e4 f5 Qh5")
	if _, err := end.Add(chess.Move{}); err != ErrNullInCheck {
		t.Errorf("passing in check: %v", err)
	}
	if _, err := end.Add(end.Moves()[0]); !errors.As(err, new(*chess.MoveError)) {
		t.Errorf("an illegal move: %v", err)
	}
	end.Parent().Delete()
	if _, err := end.Add(end.Position().LegalMoves()[0]); err == nil || end.Node() != nil || end.Promote() || movetextOf(game) != "1. e4 *" {
		t.Errorf("a deleted cursor: %v, %v", err, game)
	}
}

func TestVariationsNestOnlyAsDeepAsTheyAreWritten(t *testing.T) {
	game := readText(t, "*")[0]
	var err error
	for c := game.Root(); err == nil; {
		c.Add(chess.Move{})
		c, err = c.AddVariation(chess.Move{})
	}
	if back := readText(t, game.String())[0]; err != ErrTooLarge || len(back.Errors) > 0 {
		t.Errorf("got %v, then %v", err, back.Errors)
	}
}

func TestWalkGoesInTheWrittenOrder(t *testing.T) {
	game := readText(t, "1. e4 (1. d4 (1. c4 c5) d5 (1... Nf6)) (1. e4 e6) e5 *")[0]
	var got []string
	for c := range game.Walk() {
		got = append(got, c.Parent().Position().SAN(c.Node().Move))
	}
	if want := strings.Fields("e4 d4 c4 c5 d5 Nf6 e4 e6 e5"); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

// The model is a set of lines. Each move gets a comment of its own, which must stay with it.
func TestRandomEditsKeepEveryLineAndCursor(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 30 {
		game := readText(t, "*")[0]
		kept := map[*Cursor]string{}
		cursors := []*Cursor{game.Root()}
		for step := range 80 {
			switch c := cursors[random.IntN(len(cursors))]; {
			case random.IntN(12) == 0 && c.Parent() != nil:
				c.Delete()
				cursors = slices.DeleteFunc(cursors, func(other *Cursor) bool {
					return other.Ply() >= c.Ply() && slices.Equal(other.Moves()[:c.Ply()], c.Moves())
				})
			case random.IntN(4) == 0:
				c.Promote()
			default:
				moves := c.Position().LegalMoves()
				if added, _ := c.Add(moves[random.IntN(min(len(moves), 4))]); added.Node().Comments == nil {
					kept[added] = strconv.Itoa(step)
					added.Node().Comments, cursors = []string{kept[added]}, append(cursors, added)
				}
			}
		}
		for _, c := range cursors[1:] {
			if node := c.Node(); node == nil || !slices.Equal(node.Comments, []string{kept[c]}) {
				t.Fatalf("the move with comment %s is now %v in %v", kept[c], node, game)
			}
		}
		back := readText(t, game.String())[0]
		if count := len(slices.Collect(back.Walk())); count != len(cursors)-1 || back.End != game.End || len(back.Errors) > 0 {
			t.Fatalf("%d moves for %d in %v", count, len(cursors)-1, game)
		}
	}
}
