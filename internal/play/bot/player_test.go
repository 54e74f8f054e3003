package bot

import (
	"context"
	"crypto/rand"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
	"github.com/autrait/autrait/engine"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/play/live/livetest"
)

// longWait only ends a test that would hang.
const longWait = 30 * time.Second

func start(t *testing.T, hub *live.Hub, options Options) *Player {
	player := New(hub, options)
	var running sync.WaitGroup
	running.Go(func() { player.Run(t.Context()) })
	t.Cleanup(running.Wait)
	return player
}

// A duel is a game in which the test plays White.
type duel struct {
	t   *testing.T
	hub *live.Hub
	live.Ticket
}

func newDuel(t *testing.T, hub *live.Hub, level int, rules arbiter.Rules, fen, control string) duel {
	t.Helper()
	config, err := arbiter.Config{Rules: rules}, error(nil)
	if fen != "" {
		if config.Start, err = chess.ParseFEN(fen); err != nil {
			t.Fatal(err)
		}
	}
	if config.Control, err = clock.Parse(control); err != nil {
		t.Fatal(err)
	}
	ticket, err := hub.Create(t.Context(), live.NewGame{Config: config, Seats: live.WhiteSeat, Players: [2]live.Player{chess.Black: {Computer: level}}})
	if err != nil {
		t.Fatal(err)
	}
	return duel{t, hub, ticket}
}

func (d duel) do(what arbiter.CommandType, move string) *live.Snapshot {
	d.t.Helper()
	s, err := d.hub.Do(d.t.Context(), d.ID, live.Holder{Token: d.Token}, live.Command{ID: rand.Text(), Play: arbiter.Command{Type: what, Move: move}})
	if err != nil {
		d.t.Fatal(err)
	}
	return s
}

// answered waits until the computer has nothing left to do.
func (d duel) answered() *arbiter.Game {
	d.t.Helper()
	ctx, cancel := context.WithTimeout(d.t.Context(), longWait)
	defer cancel()
	subscription, err := d.hub.Subscribe(ctx, d.ID, live.NoSeat)
	if err != nil {
		d.t.Fatal(err)
	}
	defer subscription.Close()
	for {
		update, err := subscription.Next(ctx)
		if err != nil {
			d.t.Fatalf("the computer does not answer: %v", err)
		}
		if !update.Snapshot.AwaitsComputer() {
			return update.Snapshot.Game
		}
	}
}

// script plays both sides in turn, with no Player running.
func (d duel) script(moves string) {
	d.t.Helper()
	for pair := range slices.Chunk(strings.Fields(moves), 2) {
		if s := d.do(arbiter.Move, pair[0]); len(pair) == 2 {
			if _, err := d.hub.DoAsComputer(d.t.Context(), s, arbiter.Command{Type: arbiter.Move, Move: pair[1]}); err != nil {
				d.t.Fatal(err)
			}
		}
	}
}

func endingOf(game *arbiter.Game) arbiter.Ending {
	ruling, _ := game.Ruling()
	return ruling.Ending
}

func TestEveryLevelRepliesUnderEveryRuleSet(t *testing.T) {
	hub := livetest.NewHub(t)
	start(t, hub, Options{})
	for level := 1; level <= engine.MaxLevel; level++ {
		rules := arbiter.RuleSets()[level%3]
		d := newDuel(t, hub, level, rules, "", []string{"20s+0", "2/5,5d1"}[level%2])
		d.do(arbiter.Move, "e4")
		if game := d.answered(); game.Ply() != 2 || game.Over() || game.IllegalMoves(chess.Black) > 0 {
			t.Errorf("level %d, %s: ply %d, %s", level, rules.Name, game.Ply(), game.Result())
		}
	}
}

func TestItPlaysAGameToMate(t *testing.T) {
	hub := livetest.NewHub(t)
	start(t, hub, Options{})
	d := newDuel(t, hub, engine.MaxLevel, arbiter.Friendly(), "rq2k3/8/8/8/8/8/8/4K3 b - - 0 1", "")
	game := d.answered()
	for ; !game.Over(); game = d.answered() {
		d.do(arbiter.Move, game.Position().UCI(game.AllowedMoves()[0]))
	}
	if game.Result() != arbiter.BlackWins {
		t.Errorf("the game ended by %s", endingOf(game))
	}
}

func TestItWaitsForThePressAndPressesItsOwnClock(t *testing.T) {
	hub, rules := livetest.NewHub(t), arbiter.Tournament()
	rules.ManualPress = true
	d := newDuel(t, hub, 1, rules, "", "10+0")
	if _, err := New(hub, Options{}).decide(t.Context(), d.do(arbiter.Move, "e4")); err != errNotYet {
		t.Errorf("before the press: %v", err)
	}
	start(t, hub, Options{})
	d.do(arbiter.Press, "")
	game := d.answered()
	if side, running := game.Clock().Running(); game.Ply() != 2 || !running || side != clock.White {
		t.Errorf("at ply %d the clock of %s runs", game.Ply(), side)
	}
}

func TestItAnswersADrawOfferByThePosition(t *testing.T) {
	for name, c := range map[string]struct {
		fen, moves string
		accepts    bool
	}{
		"a queen down":          {"4k3/pppp4/8/8/8/8/PPPP4/3QK3 w - - 0 1", "a3 a6", true},
		"a queen up":            {"3qk3/pppp4/8/8/8/8/PPPP4/4K3 w - - 0 1", "a3 a6", false},
		"a queen up, to move":   {"3qk3/pppp4/8/8/8/8/PPPP4/4K3 w - - 0 1", "a3 a6 b3", false},
		"a drawn ending":        {"r3k3/8/8/8/8/8/8/4K2R w - - 97 80", "Ke2 Ke7", true},
		"before it has a right": {"4k3/pppp4/8/8/8/8/PPPP4/3QK3 w - - 0 1", "", false},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDuel(t, livetest.NewHub(t), 1, arbiter.Friendly(), c.fen, "")
			d.script(c.moves)
			d.do(arbiter.OfferDraw, "")
			start(t, d.hub, Options{})
			if got := endingOf(d.answered()) == arbiter.Agreement; got != c.accepts {
				t.Errorf("accepted: %t", got)
			}
		})
	}
}

func TestALevelGameIsDrawnOnlyOnceItIsPlayedOut(t *testing.T) {
	const full, bare = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 ", "r3k3/8/8/8/8/8/8/4K2R w - - 0 "
	for _, c := range []struct {
		fen     string
		score   int
		accepts bool
	}{
		{full + "5", 0, false}, {full + "5", worseScore, true}, {full + "31", levelScore, true},
		{bare + "5", levelScore, true}, {bare + "31", levelScore + 1, false},
	} {
		pos, err := chess.ParseFEN(c.fen)
		if err != nil || acceptsDraw(c.score, pos) != c.accepts {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestItAnswersASecondOfferWithItsMove(t *testing.T) {
	// The computer is so far ahead that no move of its own makes a draw worth taking.
	d := newDuel(t, livetest.NewHub(t), 1, arbiter.Friendly(), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/4K3 w kq - 0 1", "")
	player := New(d.hub, Options{})
	d.script("a3 e5 a4")
	for _, want := range []arbiter.CommandType{arbiter.DeclineDraw, arbiter.Move, arbiter.DeclineDraw, arbiter.DeclineDraw} {
		s := d.do(arbiter.OfferDraw, "")
		command, err := player.decide(t.Context(), s)
		if err == nil {
			_, err = d.hub.DoAsComputer(t.Context(), s, command)
		}
		if err != nil || command.Type != want {
			t.Fatalf("got %s, %v; want %s", command.Type, err, want)
		}
	}
}

func TestItClaimsADrawUnlessItIsWinning(t *testing.T) {
	for name, c := range map[string]struct {
		fen, moves string
		want       arbiter.Ending
	}{
		"with a declared move": {"4k3/p7/8/8/8/8/P7/3QK3 w - - 0 1", "Ke2 Ke7 Ke1 Ke8 Ke2 Ke7 Ke1", arbiter.Threefold},
		"fifty moves":          {"4k3/p7/8/8/8/8/P7/3QK3 w - - 99 90", "Ke2", arbiter.FiftyMoves},
		"not when winning":     {"3qk3/p7/8/8/8/8/P7/4K3 w - - 0 1", "Ke2 Ke7 Ke1 Ke8 Ke2 Ke7 Ke1", ""},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDuel(t, livetest.NewHub(t), 3, arbiter.Tournament(), c.fen, "")
			d.script(c.moves)
			start(t, d.hub, Options{})
			if got := endingOf(d.answered()); got != c.want {
				t.Errorf("the ending is %q, want %q", got, c.want)
			}
		})
	}
}

func TestUndoAfterTheEndGivesTheMoveBack(t *testing.T) {
	d := newDuel(t, livetest.NewHub(t), engine.MaxLevel, arbiter.Friendly(), "", "")
	d.script("g4 e6 f3")
	start(t, d.hub, Options{})
	if got := endingOf(d.answered()); got != arbiter.Checkmate {
		t.Fatalf("the ending is %q", got)
	}
	d.do(arbiter.OfferTakeback, "")
	if game := d.answered(); game.Ply() != 2 || game.Over() {
		t.Fatalf("after the undo: ply %d, %s", game.Ply(), game.Result())
	}
	d.do(arbiter.Move, "Bg2")
	if got := d.answered().Ply(); got != 4 {
		t.Errorf("play goes on to ply %d", got)
	}
}

func TestAMoveThatIsTakenBackWhileItThinksIsNotAnswered(t *testing.T) {
	hub := livetest.NewHub(t)
	player := start(t, hub, Options{Pace: 200 * time.Millisecond})
	d := newDuel(t, hub, 1, arbiter.Friendly(), "", "")
	stale := d.do(arbiter.Move, "e4")
	d.do(arbiter.OfferTakeback, "")
	d.do(arbiter.Move, "d4")
	d.answered()
	player.act(t.Context(), stale)
	if game := d.answered(); game.Ply() != 2 || game.MoveAt(0).To() != chess.D4 {
		t.Errorf("the game is %v", game.Line().Moves())
	}
}

func TestItResumesAfterARestartAndMovesOnceOnTwoNodes(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.db")
	d := newDuel(t, livetest.OpenHub(t, path, live.Options{}), 2, arbiter.Friendly(), "", "")
	before := d.do(arbiter.Move, "e4")
	d.hub.Close()
	for range 2 {
		d.hub = livetest.OpenHub(t, path, live.Options{})
		start(t, d.hub, Options{})
	}
	d.answered()
	if after, err := d.hub.Game(t.Context(), d.ID); err != nil || after.Seq != before.Seq+1 {
		t.Errorf("got %+v, %v", after, err)
	}
}

func TestPeriodAt(t *testing.T) {
	for _, c := range []struct {
		control     string
		made, toGo  int
		wantedBonus time.Duration
	}{
		{"5+3", 70, 0, 3 * time.Second},
		{"40/90+30,30+10", 39, 1, 30 * time.Second},
		{"40/90+30,30+10", 40, 0, 10 * time.Second},
		{"40/90+1,20/30+2", 65, 15, 2 * time.Second},
	} {
		control, _ := clock.Parse(c.control)
		if period, toGo := periodAt(control.Periods(), c.made); toGo != c.toGo || period.Bonus != c.wantedBonus {
			t.Errorf("%s after %d moves: %d to go in %+v", c.control, c.made, toGo, period)
		}
	}
}
