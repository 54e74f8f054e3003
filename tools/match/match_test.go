package main

import (
	"context"
	"io"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
	"github.com/autrait/autrait/uci"
)

// A faulty player is a novice that takes its time, or fails.
type faulty struct {
	player
	delay time.Duration
	err   error
}

func (f faulty) move(ctx context.Context, game *chess.Line, limits uci.Limits) (chess.Move, int, error) {
	time.Sleep(f.delay)
	m, _, _ := f.player.move(ctx, game, limits)
	return m, 0, f.err
}

func novices(boards int) (players [][2]player) {
	for range boards {
		players = append(players, [2]player{newPlayer("novice", 1), newPlayer("novice", 2)})
	}
	return players
}

func control(t *testing.T, text string) clock.Control {
	t.Helper()
	c, err := clock.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestFaultsLoseAndAreCounted(t *testing.T) {
	for want, bad := range map[fault]faulty{
		illegalMove: {err: uci.ErrBadReply}, crash: {err: uci.ErrEngineDied}, timeLoss: {delay: time.Minute},
	} {
		synctest.Test(t, func(t *testing.T) {
			bad.player = newPlayer("novice", 1)
			score, err := run(t.Context(), settings{games: 2, control: control(t, "3s+0.03")}, [][2]player{{newPlayer("novice", 2), bad}}, io.Discard)
			if err != nil || score.wins != 2 || score.faults[1][want] != 2 || len(score.faults[0]) != 0 {
				t.Errorf("%s: %v\n%s", want, err, score.report())
			}
		})
	}
}

func TestAPlayerMayHaveLimitsOfItsOwn(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the engine is a shell script")
	}
	const script = `#!/bin/sh
while read -r line; do
  case $line in
    uci) echo uciok ;;
    isready) echo readyok ;;
    "go "*"depth 3"*"nodes 7"*) echo bestmove e2e4 ;;
    go*) echo bestmove a2a3 ;;
  esac
done
`
	path := filepath.Join(t.TempDir(), "engine")
	if err := os.WriteFile(path, []byte(script), 0o700); err != nil {
		t.Fatal(err)
	}
	p := newPlayer(path+",depth=3,nodes=7", 1)
	defer p.close()
	if err := p.newGame(t.Context()); err != nil {
		t.Fatal(err)
	}
	if m, _, err := p.move(t.Context(), chess.NewLine(chess.Start()), uci.Limits{Nodes: 1000}); err != nil || m.String() != "e2e4" {
		t.Errorf("got %v, %v", m, err)
	}
}

func TestEachOpeningIsPlayedTwice(t *testing.T) {
	const opening = "4k3/pppp4/8/8/8/8/4PPPP/4K3 b - -"
	s := settings{games: 1, nodes: 1, openings: filepath.Join(t.TempDir(), "o.epd"), pgn: filepath.Join(t.TempDir(), "games.pgn")}
	if err := os.WriteFile(s.openings, []byte(opening+" id \"x\";\r\n\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	players := novices(1)
	if _, err := run(t.Context(), s, players, io.Discard); err != nil {
		t.Fatal(err)
	}
	if games, err := os.ReadFile(s.pgn); strings.Count(string(games), opening) != 2 {
		t.Errorf("%v\n%s", err, games)
	}
	s.games = 3
	if _, err := run(t.Context(), s, players, io.Discard); err == nil {
		t.Error("two pairs were played from one opening")
	}
}

func TestAMatchGoesOnFromItsResults(t *testing.T) {
	s := settings{games: 4, nodes: 1, results: filepath.Join(t.TempDir(), "results")}
	for _, s.games = range []int{4, 10, 10} {
		if score, err := run(t.Context(), s, novices(2), io.Discard); err != nil || score.wins+score.draws+score.losses != s.games {
			t.Fatalf("%d games: %v\n%s", s.games, err, score.report())
		}
	}
	if lines, err := os.ReadFile(s.results); strings.Count(string(lines), "\n") != 5 || strings.Count(string(lines), `"Opening":4`) != 1 {
		t.Errorf("%v\n%s", err, lines)
	}
	s.nodes++
	if _, err := run(t.Context(), s, novices(1), io.Discard); err == nil {
		t.Error("the results of another match were added")
	}
}

func TestSequentialTest(t *testing.T) {
	for want, score := range map[verdict]tally{
		gained:    {wins: 420, losses: 380, pairs: [5]int{0, 80, 200, 120, 0}, gain: 10},
		undecided: {wins: 406, losses: 394, pairs: [5]int{0, 94, 200, 106, 0}, gain: 10},
		notGained: {wins: 380, losses: 420, pairs: [5]int{0, 120, 200, 80, 0}, gain: 10},
	} {
		if got := score.verdict(); got != want {
			t.Errorf("got %s, want %s", score.summary(), want)
		}
	}
	if got := (tally{wins: 800, pairs: [5]int{4: 400}}).verdict(); got != undecided {
		t.Errorf("with no test, got %s", got)
	}
}

func TestAdjudication(t *testing.T) {
	level := make([]int, earliestDraw)
	for _, c := range []struct {
		scores []int
		want   arbiter.Result
	}{
		{level, arbiter.Draw},
		{level[1:], ""},
		{append(level, -700, -650, -900, -800), arbiter.BlackWins},
		{append(level, 700, 100, 900, 800), ""},
	} {
		if got, _ := adjudicate(c.scores); got != c.want {
			t.Errorf("%v: got %q, want %q", c.scores, got, c.want)
		}
	}
}

func TestErrorBars(t *testing.T) {
	// Pairs of 1, 1, 0.5 and 0.5: their variance is 1/12, and that of the mean 1/48.
	mean, margin := tally{wins: 6, losses: 2, pairs: [5]int{2: 2, 4: 2}}.score()
	if mean != 0.75 || math.Abs(margin-1.96/math.Sqrt(48)) > 1e-9 || math.Round(elo(mean)) != 191 {
		t.Errorf("%g ± %g, Elo %g", mean, margin, elo(mean))
	}
	if mean, margin = (tally{wins: 24, pairs: [5]int{4: 12}}).score(); mean != 1 || margin != 0.25 {
		t.Errorf("a clean sweep: %g ± %g", mean, margin)
	}
}

func TestMovesToGo(t *testing.T) {
	now := time.Now()
	c := clock.New(control(t, "2/1,3/1")).Start(clock.White, now)
	for move, want := range []int{2, 1, 3, 2, 1, 3} {
		if got := limitsOf(c, chess.White, 0, now).MovesToGo; got != want {
			t.Errorf("move %d: got %d, want %d", move+1, got, want)
		}
		c = c.Press(now).Press(now)
	}
}
