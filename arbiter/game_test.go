package arbiter_test

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/canmate"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
)

func played(t *testing.T, options string, steps ...string) *loggedGame {
	t.Helper()
	lg := newLoggedGame(t, options)
	lg.run(t, steps...)
	return lg
}

func (lg *loggedGame) run(t *testing.T, steps ...string) {
	t.Helper()
	for _, step := range steps {
		if err := lg.step(step); err != nil {
			t.Fatalf("%s: %v", step, err)
		}
	}
}

func TestAnUnprovenLossStands(t *testing.T) {
	lg := played(t, `{"rules": "tournament", "clock": "1+0"}`)
	lg.game.SetSolver(func(chess.Position, chess.Color) canmate.Answer { return canmate.Answer{} })
	lg.run(t, "wait 70", "= result 0-1")
	if ruling, _ := lg.game.Ruling(); !ruling.Unproven || ruling.MatingLine != nil {
		t.Errorf("ruling = %+v", ruling)
	}
}

func TestTheMatingLineMates(t *testing.T) {
	lg := played(t, `{"rules": "tournament", "clock": "1+0", "fen": "2n5/K1k5/P7/8/8/8/8/8 w - - 0 1"}`, "wait 70")
	ruling, _ := lg.game.Ruling()
	sequel := played(t, `{"fen": "`+lg.game.Position().FEN()+`"}`, "play "+strings.Join(ruling.MatingLine, " "))
	sequel.run(t, "= ending checkmate", "= result 0-1")
}

func TestFiftyMovesPointAtTheLastPawnMove(t *testing.T) {
	line := chess.NewLine(position(t, "k7/8/8/8/8/8/P7/K6R w - - 30 1", false))
	for _, text := range strings.Fields("Rh2 Kb8 a3" + strings.Repeat(" Ka8 Rh1 Kb8 Rh2", 25)) {
		move, err := line.ParseMove(text, chess.English)
		if err != nil || line.Play(move) != nil {
			t.Fatalf("%s: %v", text, err)
		}
	}
	if claims := arbiter.Arisen(line, 102); len(claims) != 1 {
		t.Errorf("one ply short: %+v", claims)
	}
	claims := arbiter.Arisen(line, 103)
	if len(claims) != 2 || claims[1].LastProgress != 3 || claims[1].QuietPlies != 100 {
		t.Errorf("claims = %+v", claims)
	}
	if _, over := arbiter.Judge(line, 18); over {
		t.Error("over before the fifth occurrence")
	}
	if ruling, _ := arbiter.Judge(line, 19); !slices.Equal(ruling.Repetitions, []int{3, 7, 11, 15, 19}) {
		t.Errorf("ruling = %+v", ruling)
	}
}

func TestAnAttemptKeepsItsFault(t *testing.T) {
	const fen = "4k3/8/8/b7/8/8/3N3P/4K3 w - - 0 1"
	lg := played(t, `{"rules": "tournament", "fen": "`+fen+`"}`, "white move Ne4")
	_, err := position(t, fen, false).ParseMove("Ne4", chess.English)
	want, _ := errors.AsType[*chess.MoveError](err)
	if got := throughJSON(t, lg.game.Incidents())[0].Attempt.MoveError(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// storedLog is the form that databases hold. It must be written, and read, for good.
const storedLog = `{"rules":{"name":"tournament","touch_move":true,"penalties":true,"resignation_may_draw":true,"clock_from_start":true},"fen":"7k/8/8/8/8/8/8/R3K3 w - - 0 1","clock":"5+3"}
{"type":"started","side":"white","ply":0,"clock":{"control":"5+3","left_ms":[300000,300000],"moves":[0,0],"lag_ms":[3000,3000],"turn":"white","since_ms":1748779200000}}
{"type":"touched","side":"white","ply":0,"square":"a1"}
{"type":"penalised","side":"white","ply":0,"attempt":{"fen":"7k/8/8/8/8/8/8/R3K3 w - - 0 1","text":"a1b2","reason":"wrong-shape","article":"3.3","piece":"R","from":"a1","to":"b2"},"penalty":{"offence":"illegal-move","article":"7.5.5","count":1,"seconds":60,"time_article":"B.3"},"clock":{"control":"5+3","left_ms":[300000,360000],"moves":[0,0],"lag_ms":[3000,3000],"turn":"white","since_ms":1748779200000}}
{"type":"moved","side":"white","ply":0,"move":"a1a2","clock":{"control":"5+3","left_ms":[293000,360000],"moves":[1,0],"lag_ms":[4000,3000],"turn":"black","since_ms":1748779210000}}
{"type":"ended","side":"white","ply":1,"ruling":{"ending":"resignation","result":"1/2-1/2","article":"5.1.2","side":"white","proof":{"kind":"material"}},"clock":{"control":"5+3","left_ms":[293000,360000],"moves":[1,0],"lag_ms":[4000,3000]}}
`

func TestStoredForm(t *testing.T) {
	// These rules were stored before a tournament's clock started with an increment.
	var config arbiter.Config
	if err := json.NewDecoder(strings.NewReader(storedLog)).Decode(&config); err != nil {
		t.Fatal(err)
	}
	lg := &loggedGame{game: arbiter.New(config), now: noon}
	lg.run(t, "start", "white move a1b2", "wait 10", "play Ra2", "white resign")
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	err := encoder.Encode(lg.game.Config())
	for _, event := range lg.log {
		err = errors.Join(err, encoder.Encode(event))
	}
	if err != nil || text.String() != storedLog {
		t.Errorf("error %v, log:\n%s", err, &text)
	}
}

func TestApplyRefusesWhatCannotBelong(t *testing.T) {
	game := arbiter.New(arbiter.Config{Rules: arbiter.Friendly()})
	before := visible(game)
	for _, event := range []arbiter.Event{
		{Type: "danced"},
		{Type: arbiter.Moved, Move: "e2e5"},
		{Type: arbiter.Moved, Move: "e2e4", Ply: 1},
		{Type: arbiter.Touched},
		{Type: arbiter.Touched, Square: new(chess.NoSquare)},
		{Type: arbiter.TakenBack, Plies: 1},
		{Type: arbiter.Penalised},
		{Type: arbiter.Ended},
		{Type: arbiter.Pressed, Side: 7},
	} {
		if err := game.Apply(event); err == nil || visible(game) != before {
			t.Errorf("%+v: error %v", event, err)
		}
	}
}

func FuzzApply(f *testing.F) {
	_, events, _ := strings.Cut(storedLog, "\n")
	f.Add(events)
	f.Fuzz(func(t *testing.T, log string) {
		game := played(t, `{"rules": "tournament", "clock": "5+3", "unseated": true, "fen": "7k/8/8/8/8/8/8/R3K3 w - - 0 1"}`).game
		for line := range strings.Lines(log) {
			var event arbiter.Event
			if json.Unmarshal([]byte(line), &event) != nil {
				continue
			}
			before := visible(game)
			if err := game.Apply(event); err != nil && visible(game) != before {
				t.Fatalf("%v, yet the game changed", err)
			}
		}
	})
}

func TestClonesGoTheirOwnWays(t *testing.T) {
	control, _ := clock.Parse("5+3")
	// play thinks for a time that depends on the move, so that each line has its own clock readings.
	play := func(g *arbiter.Game, steps ...string) *arbiter.Game {
		for _, step := range steps {
			cmd := arbiter.Command{Type: arbiter.Move, Side: g.Position().Turn(), Move: step}
			if step == "back" {
				cmd = arbiter.Command{Type: arbiter.OfferTakeback, Side: cmd.Side}
			}
			if _, err := g.Do(cmd, noon.Add(time.Duration(g.Ply()*10+int(step[0]-'a'))*time.Second)); err != nil {
				t.Errorf("%s in %v: %v", step, steps, err)
			}
		}
		return g
	}
	opened := func() *arbiter.Game {
		return play(arbiter.New(arbiter.Config{Rules: arbiter.Friendly(), Control: control, Practice: true}), "e3", "e6", "d3", "d6", "c3")
	}
	trunk := opened()
	branches := [][]string{{"a6", "a3"}, {"b6", "b3", "g6"}, {"back", "h6", "h3"}, {"f6", "back", "g3"}, {}}
	clones := make([]*arbiter.Game, len(branches))
	var playing sync.WaitGroup
	for i, steps := range branches {
		playing.Go(func() { clones[i] = play(trunk.Clone(), steps...) })
	}
	playing.Wait()
	play(trunk, "h5", "h4")
	for i, steps := range branches {
		if got, want := visible(clones[i]), visible(play(opened(), steps...)); got != want {
			t.Errorf("after %v a clone is\n%s\nwant\n%s", steps, got, want)
		}
	}
}

// BenchmarkMove measures what a server does for each move of a timed game.
func BenchmarkMove(b *testing.B) {
	moves := strings.Fields(`e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4 g8f6 e1g1 f8e7 f1e1 b7b5 a4b3 d7d6 c2c3 e8g8 h2h3 c6b8 d2d4 b8d7
		b1d2 c8b7 b3c2 f8e8 d2f1 e7f8 f1g3 g7g6 a2a4 c7c5 d4d5 c5c4 c1g5 h7h6 g5e3 d7c5 d1d2 h6h5 e3g5 f8e7`)
	control, _ := clock.Parse("5+3")
	fresh := arbiter.New(arbiter.Config{Rules: arbiter.Tournament(), Control: control})
	game := fresh
	b.ReportAllocs()
	for b.Loop() {
		if game.Ply() == len(moves) {
			game = fresh
		}
		game = game.Clone()
		if _, err := game.Do(arbiter.Command{Type: arbiter.Move, Side: game.Position().Turn(), Move: moves[game.Ply()]}, noon); err != nil {
			b.Fatal(err)
		}
	}
}
