package arbiter_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/canmate"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
)

// visible is all that a game shows of itself.
func visible(g *arbiter.Game) string {
	ruling, _ := g.Ruling()
	binding, _ := g.Binding()
	deadline, _ := g.Deadline()
	parts := []any{
		g.Position(), g.Ply(), fmt.Sprint(g.Line().Moves()), g.Started(), ruling, g.Clock(), deadline.UnixMilli(), g.Times(),
		sideOrNone(g.DrawOffer()), sideOrNone(g.TakebackOffer()), sideOrNone(g.PauseOffer()),
		g.Touched(), binding, len(g.AllowedMoves()), g.Incidents(),
	}
	for _, side := range []chess.Color{chess.White, chess.Black} {
		parts = append(parts, g.Commands(side), g.Claims(side), g.MustPress(side), g.IllegalMoves(side))
	}
	text, err := json.Marshal(parts)
	if err != nil {
		panic(err)
	}
	return string(text)
}

func throughJSON[T any](t *testing.T, value T) T {
	t.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	var read T
	if err := json.Unmarshal(text, &read); err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return read
}

func checkReplay(t *testing.T, game *arbiter.Game, log []arbiter.Event) {
	t.Helper()
	replayed := arbiter.New(throughJSON(t, game.Config()))
	if replayed.Config() != game.Config() {
		t.Fatalf("config read back as %+v", replayed.Config())
	}
	replayed.SetSolver(func(chess.Position, chess.Color) canmate.Answer { panic("a replay must not judge") })
	for _, event := range throughJSON(t, log) {
		if err := replayed.Apply(event); err != nil {
			t.Fatal(err)
		}
	}
	if got, want := visible(replayed), visible(game); got != want {
		t.Fatalf("replayed:\n%s\nplayed:\n%s", got, want)
	}
}

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

func randomConfig(t *testing.T, r *rand.Rand, rules arbiter.Rules) arbiter.Config {
	rules.TouchMove = rules.TouchMove || r.IntN(3) == 0
	rules.ManualPress = r.IntN(3) == 0
	control, err := clock.Parse(pick(r, "", "20s+0", "1+2", "30sd1", "30sb2", "3/20s+1,2/10s+0"))
	if err != nil {
		t.Fatal(err)
	}
	shuffled, _ := chess.Start960(r.IntN(960))
	start := pick(r, chess.Start(), shuffled,
		position(t, "r3k2r/1P6/8/3pP3/8/8/6p1/R3K2R b KQkq - 90 60", false),
		position(t, "k7/8/1K6/8/8/8/8/7R w - - 95 120", false),
		position(t, "7k/5p2/5Pp1/6P1/8/p7/P7/K6B w - - 0 1", false))
	return arbiter.Config{Rules: rules, Start: start, Control: control, OneScreen: r.IntN(4) == 0, Practice: r.IntN(8) == 0}
}

var everyCommand = []arbiter.CommandType{
	arbiter.Move, arbiter.Touch, arbiter.Adjust, arbiter.Press, arbiter.OfferDraw, arbiter.DeclineDraw, arbiter.ClaimDraw,
	arbiter.OfferTakeback, arbiter.AcceptTakeback, arbiter.DeclineTakeback,
	arbiter.OfferPause, arbiter.AcceptPause, arbiter.DeclinePause, arbiter.Resume, arbiter.Start, arbiter.Tick, arbiter.Outage,
	arbiter.AcceptDraw, arbiter.Resign, arbiter.Abort, arbiter.Abandon,
}

func randomCommand(r *rand.Rand, g *arbiter.Game) arbiter.Command {
	pos := g.Position()
	cmd := arbiter.Command{
		Type: pick(r, everyCommand[:len(everyCommand)-4]...), Side: pick(r, chess.White, chess.Black),
		Square: pick(r, pos.Occupied().Squares()...),
		Lag:    time.Duration(r.IntN(2e9) - 1e9), Duration: time.Duration(r.IntN(3e9)),
	}
	if legal := pos.LegalMoves(); len(legal) > 0 {
		move := pick(r, legal...)
		cmd.Move = pick(r, "", pos.SAN(move), pos.UCI(move)[:4], move.From().String()+cmd.Square.String())
	}
	switch allowed := g.AllowedMoves(); {
	case r.IntN(40) == 0:
		cmd.Type = pick(r, everyCommand...)
	case r.IntN(20) == 0:
		cmd.Ply = new(g.Ply() - r.IntN(2))
	case r.IntN(3) == 0 && len(allowed) > 0:
		cmd.Type, cmd.Side, cmd.Move = arbiter.Move, pos.Turn(), pos.UCI(pick(r, allowed[:min(len(allowed), 1+r.IntN(30))]...))
	}
	return cmd
}

// TestRandomGames sends random commands under each rule set.
func TestRandomGames(t *testing.T) {
	for _, rules := range arbiter.RuleSets() {
		t.Run(rules.Name, func(t *testing.T) {
			endings := map[arbiter.Ending]bool{}
			for seed := range uint64(120) {
				r := rand.New(rand.NewPCG(seed, 1))
				lg := &loggedGame{game: arbiter.New(randomConfig(t, r, rules)), now: noon}
				lg.game.SetSolver(canmate.Quick)
				for afterEnd, n := 0, 0; afterEnd < 15 && n < 150; n++ {
					lg.now = lg.now.Add(time.Duration(r.IntN(1e9)))
					if err := checkCommand(lg, randomCommand(r, lg.game)); err != nil {
						t.Fatalf("seed %d, command %d: %v", seed, n, err)
					}
					if lg.game.Over() {
						afterEnd++
					}
				}
				checkReplay(t, lg.game, lg.log)
				ruling, _ := lg.game.Ruling()
				endings[ruling.Ending] = true
			}
			if len(endings) < 6 {
				t.Errorf("the games reach too few endings: %v", endings)
			}
		})
	}
}

func checkCommand(lg *loggedGame, cmd arbiter.Command) error {
	before, shown := lg.game, visible(lg.game)
	lg.game = before.Clone()
	events, refused := before.Decide(cmd, lg.now)
	if err := lg.do(cmd); (err == nil) != (refused == nil) {
		return fmt.Errorf("%+v: Decide gave %v, and Do %w", cmd, refused, err)
	}
	refusal, _ := errors.AsType[*arbiter.Refusal](refused)
	overdue := len(events) > 0 && events[0].Type == arbiter.Ended
	listed := slices.Contains(before.Commands(cmd.Side), cmd.Type)
	earlyOffer := cmd.Type == arbiter.OfferDraw && before.Ply() < 2
	switch {
	case visible(before) != shown:
		return fmt.Errorf("%+v changed the game that it was only judged in, or cloned from", cmd)
	case refusal != nil && len(events) > 0 && !overdue:
		return fmt.Errorf("%+v was refused with events %+v", cmd, events)
	case before.Over() && !before.Config().Practice && (len(events) > 0 || visible(lg.game) != shown):
		return fmt.Errorf("%+v changed a finished game", cmd)
	case listed && refusal != nil && refusal.Reason == arbiter.NotAllowed && !overdue:
		return fmt.Errorf("%+v was listed, and then %w", cmd, refusal)
	case !listed && !earlyOffer && cmd.Type.IsPlayer() && refusal == nil && len(events) > 0 && !overdue && !before.Config().Rules.AutomaticDraws:
		return fmt.Errorf("%+v was not listed, and gave %+v", cmd, events)
	}
	return checkInvariants(lg.game, lg.now)
}

func checkInvariants(g *arbiter.Game, now time.Time) error {
	side, running := g.Clock().Running()
	turn := g.Position().Turn()
	switch {
	case g.Over() && running:
		return errors.New("the clock runs after the end")
	case running && chess.Color(side) != turn && !g.MustPress(chess.Color(side)):
		return fmt.Errorf("%v's clock runs, with no move to make or complete", side)
	case g.Over() || g.Clock().Paused() || g.Clock().Flagged(now) || len(g.Touched()) == 0:
		return nil
	case len(g.AllowedMoves()) == 0:
		return errors.New("touch-move leaves no move")
	}
	allowed := g.AllowedMoves()
	for _, move := range g.Position().LegalMoves() {
		_, err := g.Decide(arbiter.Command{Type: arbiter.Move, Side: turn, Move: g.Position().UCI(move)}, now)
		if (err == nil) != slices.Contains(allowed, move) {
			return fmt.Errorf("%v: allowed moves are %v, but the answer is %v", move, allowed, err)
		}
	}
	return nil
}
