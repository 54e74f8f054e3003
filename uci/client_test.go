package uci

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/autrait/autrait/chess"
)

const engineFlag = "-be-an-engine"

// TestMain lets the test program stand in for an engine.
func TestMain(m *testing.M) {
	switch {
	case len(os.Args) != 3 || os.Args[1] != engineFlag:
		m.Run()
	case os.Args[2] == "stub":
		if err := Serve(context.Background(), os.Stdin, os.Stdout, new(stub)); err != nil {
			os.Exit(1)
		}
	default:
		misbehave(os.Args[2])
	}
}

// misbehave gives reply to every "go", or does what reply says.
func misbehave(reply string) {
	for lines := bufio.NewScanner(os.Stdin); lines.Scan() && reply != "leave"; {
		switch command, _, _ := strings.Cut(lines.Text(), " "); {
		case reply == "mute":
		case command == "uci":
			fmt.Print("A banner\r\n\r\nuciok\r\n")
		case command == "isready":
			fmt.Println("readyok")
		case command == "go" && reply == "crash":
			os.Exit(3)
		case command == "go" && reply == "hang":
			time.Sleep(time.Hour)
		case command == "go":
			fmt.Println(reply)
		}
	}
}

func start(t *testing.T, behaviour string) *Client {
	t.Helper()
	c, err := Start(t.Context(), os.Args[0], engineFlag, behaviour)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { c.Close() })
	return c
}

func TestClientLearnsTheOptions(t *testing.T) {
	c := start(t, "stub")
	for _, want := range new(stub).Describe().Options {
		if got, _ := c.Option(strings.ToUpper(want.Name)); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
	if err := errors.Join(c.SetOption(t.Context(), "Move Overhead", "50"), c.NewGame(t.Context())); err != nil || c.Name() != "Stub 1" {
		t.Errorf("%q: %v", c.Name(), err)
	}
	for name, value := range map[string]string{"Move Overhead": "500", "Colour": "red", "Book File": "a\nquit"} {
		if c.SetOption(t.Context(), name, value) == nil {
			t.Errorf("%s took %q", name, value)
		}
	}
}

func TestClientSwitchesVariants(t *testing.T) {
	c := start(t, "stub")
	for _, fen := range []string{"4k3/8/8/8/8/8/8/5K1R w H - 0 1", "4k3/8/8/8/8/8/8/4K2R w K - 0 1"} {
		pos, err := chess.ParseFEN(fen)
		if err != nil {
			t.Fatal(err)
		}
		castle, err := pos.ParseSAN("O-O", chess.English)
		if err != nil {
			t.Fatal(err)
		}
		var heard []Info
		limits := Limits{Depth: 1, Moves: []chess.Move{castle}}
		result, err := c.Search(t.Context(), chess.NewLine(pos), limits, func(info Info) { heard = append(heard, info) })
		want := []Info{{Depth: 1, Rank: 1, Centipawns: -7, Nodes: 20, Moves: limits.Moves}}
		if err != nil || result.Move != castle || !reflect.DeepEqual(heard, want) {
			t.Errorf("%s: got %v, %v after %+v", fen, result.Move, err, heard)
		}
	}
}

func TestClientStopsTheSearchWithItsContext(t *testing.T) {
	c := start(t, "stub")
	for range 2 {
		ctx, cancel := context.WithCancel(t.Context())
		result, err := c.Search(ctx, chess.NewLine(chess.Start()), Limits{}, func(Info) { cancel() })
		if cancel(); err != nil || result.Move.IsZero() {
			t.Fatalf("got %v, %v", result.Move, err)
		}
	}
}

func TestClientReportsFailures(t *testing.T) {
	for reply, want := range map[string]error{
		"crash": ErrEngineDied, "hang": ErrEngineDied,
		"bestmove e2e5": ErrBadReply, "bestmove (none)": ErrBadReply, "bestmove 0000": ErrBadReply, "bestmove": ErrBadReply,
	} {
		t.Run(reply, func(t *testing.T) {
			t.Parallel()
			c := start(t, reply)
			limits := Limits{Depth: 1}
			if reply == "hang" {
				c.patience, limits = 500*time.Millisecond, Limits{MoveTime: time.Millisecond}
			}
			_, err := c.Search(t.Context(), chess.NewLine(chess.Start()), limits, nil)
			if again := c.NewGame(t.Context()); !errors.Is(err, want) || !errors.Is(again, want) {
				t.Errorf("got %v, then %v; want %v", err, again, want)
			}
			select {
			case <-c.process.exited:
			default:
				t.Error("the process is still there")
			}
		})
	}
}

func TestClientForgivesABadPonderMove(t *testing.T) {
	result, err := start(t, "bestmove e2e4 ponder e2e4").Search(t.Context(), chess.NewLine(chess.Start()), Limits{Depth: 1}, nil)
	if err != nil || result.Move.String() != "e2e4" || !result.Ponder.IsZero() {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestCloseEndsASearch(t *testing.T) {
	c := start(t, "info depth 1 score cp 0 pv e2e4")
	_, err := c.Search(t.Context(), chess.NewLine(chess.Start()), Limits{}, func(Info) { go c.Close() })
	if !errors.Is(err, ErrEngineDied) {
		t.Errorf("got %v", err)
	}
}

func TestStartFails(t *testing.T) {
	if _, err := Start(t.Context(), t.TempDir()+"/absent"); err == nil {
		t.Error("a missing program started")
	}
	if _, err := Start(t.Context(), os.Args[0], engineFlag, "leave"); !errors.Is(err, ErrEngineDied) {
		t.Errorf("a program that exits: got %v", err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if _, err := Start(ctx, os.Args[0], engineFlag, "mute"); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("a program that says nothing: got %v", err)
	}
}

func FuzzEngineOutput(f *testing.F) {
	f.Add("depth 3 score mate -2 nodes 5 pv e2e4 e7e5 e1e3")
	f.Add("name Style type combo default Solid var Solid var Very wild")
	f.Fuzz(func(t *testing.T, text string) {
		words := strings.Fields(text)
		if option, ok := parseOption(words); ok && option.Name == "" {
			t.Errorf("%q gave an option with no name", text)
		}
		if info, ok := parseInfo(words, chess.Start()); ok && len(strings.Fields(spell(chess.Start(), info.Moves))) != len(info.Moves) {
			t.Errorf("%q gave an illegal variation", text)
		}
	})
}
