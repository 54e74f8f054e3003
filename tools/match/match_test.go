package main

import (
	"context"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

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

func (f faulty) move(ctx context.Context, game *chess.Line, limits uci.Limits) (chess.Move, error) {
	time.Sleep(f.delay)
	m, _ := f.player.move(ctx, game, limits)
	return m, f.err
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
			score, err := run(t.Context(), settings{games: 2, control: control(t, "3s+0.03")}, [2]player{newPlayer("novice", 2), bad}, io.Discard)
			if err != nil || score.wins != 2 || score.faults[1][want] != 2 || len(score.faults[0]) != 0 {
				t.Errorf("%s: %v\n%s", want, err, score.report())
			}
		})
	}
}

func TestEachOpeningIsPlayedTwice(t *testing.T) {
	const opening = "4k3/pppp4/8/8/8/8/4PPPP/4K3 b - -"
	s := settings{games: 1, nodes: 1, openings: filepath.Join(t.TempDir(), "o.epd"), pgn: filepath.Join(t.TempDir(), "games.pgn")}
	if err := os.WriteFile(s.openings, []byte(opening+" id \"x\";\r\n\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	players := [2]player{newPlayer("novice", 1), newPlayer("novice", 2)}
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
