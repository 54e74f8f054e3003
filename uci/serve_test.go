package uci

import (
	"bufio"
	"context"
	"errors"
	"io"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"github.com/autrait/autrait/chess"
)

// A stub plays the last legal move, or the first one that it is offered. It
// thinks for the move time, if there is one, and notes what it is told.
type stub struct {
	told []string
}

func (*stub) Describe() Description {
	return Description{Name: "Stub 1", Author: "tests", Options: []Option{
		{Name: "Move Overhead", Type: Spin, Default: "10", Max: 100},
		{Name: "Style", Type: Combo, Default: "Solid", Choices: []string{"Solid", "Very wild"}},
		{Name: "Book File", Type: String},
		{Name: "Clear Hash", Type: Button},
	}}
}

func (s *stub) SetOption(name, value string) { s.told = append(s.told, name+"="+value) }
func (s *stub) NewGame()                     { s.told = append(s.told, "new game") }

func (s *stub) Search(ctx context.Context, game *chess.Line, request Request) (Result, error) {
	moves := game.Position().LegalMoves()
	best := append(request.Moves, moves[len(moves)-1])[0]
	request.Report(Info{Depth: 1, Centipawns: -7, Nodes: 20, Moves: []chess.Move{best}})
	select {
	case <-ctx.Done():
	case <-time.After(request.MoveTime):
	}
	return Result{Move: best}, nil
}

func serve(t testing.TB, searcher Searcher, input string) string {
	t.Helper()
	var out strings.Builder
	if err := Serve(context.Background(), strings.NewReader(input), &out, searcher); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestServeAnswers(t *testing.T) {
	const castling = "4k3/8/8/8/8/8/8/4K2R w K - 0 1"
	for _, c := range []struct{ name, input, want string }{
		{"introduction", "uci", "option name Style type combo default Solid var Solid var Very wild\n"},
		{"loose spacing", "\ufeff \tisready\r\n", "readyok\n"},
		{"unknown first word", "joho isready", "readyok\n"},
		{"unknown command", "xyzzy\x1b\nisready", `unknown command "xyzzy\x1b"` + "\nreadyok\n"},
		{"info", "go searchmoves e2e4 depth 1", "info depth 1 seldepth 0 multipv 1 score cp -7 nodes 20 nps 20000 hashfull 0 time 0 pv e2e4\nbestmove e2e4\n"},
		{"moves", "position startpos moves e2e4\ngo depth 1 searchmoves c7c5", "bestmove c7c5"},
		{"castling", "position fen " + castling + "\ngo depth 1 searchmoves e1g1", "bestmove e1g1"},
		{"castling in Chess960", "setoption name UCI_Chess960 value true\nposition fen " + castling + "\ngo depth 1 searchmoves e1h1", "bestmove e1h1"},
		{"an EPD line", `position fen 4k3/8/8/8/8/8/8/4K2R w K - bm O-O; id "one move";` + "\ngo depth 1 searchmoves e1g1", "bestmove e1g1"},
		{"a FEN from a web address", "position fen 4k3/8/8/8/8/8/8/4K2R_w_K_-_0_1 moves h1h2\ngo depth 1 searchmoves e8d8", "bestmove e8d8"},
		{"checkmate", "position startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 1", "info depth 0 score mate 0\nbestmove 0000\n"},
		{"illegal move", "position startpos moves e2e4 e2e4", `error: position: move 2, "e2e4"`},
		{"no search of a stale position", "position fen 8/8/8/8/8/8/8/8 w - -\ngo depth 1", "no valid position\nbestmove 0000\n"},
		{"no moves keyword", "position startpos e2e4\ngo depth 1", "bestmove 0000"},
		{"recovery", "position\nposition startpos\ngo depth 1 searchmoves d2d4", "bestmove d2d4"},
		{"value out of range", "setoption name move overhead value 101", "Move Overhead takes a number from 0 to 100"},
		{"unknown option", "setoption name Colour value red", `unknown option "Colour"`},
		{"huge line", "position startpos moves " + strings.Repeat("e2e4 ", longestLine/4) + "\ngo depth 1", "bestmove 0000"},
	} {
		if got := serve(t, new(stub), c.input); !strings.Contains(got, c.want) {
			t.Errorf("%s: got\n%s\nwant within it\n%s", c.name, got, c.want)
		}
	}
}

func TestServePassesOptionsOnInOrder(t *testing.T) {
	s := new(stub)
	serve(t, s, "setoption name style value VERY  wild\nsetoption name Ponder value true\nucinewgame\n"+
		"setoption name Style value timid\nsetoption name Book File value my book.bin\nsetoption name Clear Hash")
	if want := []string{"Style=Very wild", "new game", "Book File=my book.bin", "Clear Hash="}; !reflect.DeepEqual(s.told, want) {
		t.Errorf("got %q, want %q", s.told, want)
	}
}

func TestParseGo(t *testing.T) {
	const ms = time.Millisecond
	for _, c := range []struct {
		args   string
		want   order
		faulty bool
	}{
		{"", order{infinite: true}, false},
		{"infinite depth 3", order{infinite: true}, false},
		{"depth 3 nodes 40 mate 2 movetime 5", order{Limits: Limits{Depth: 3, Nodes: 40, Mate: 2, MoveTime: 5 * ms}}, false},
		{"ponder wtime 1 btime 2 winc 3 binc 4 movestogo 5", order{ponder: true, Limits: Limits{
			WhiteTime: ms, BlackTime: 2 * ms, WhiteIncrement: 3 * ms, BlackIncrement: 4 * ms, MovesToGo: 5}}, false},
		{"wtime -20 depth 0", order{Limits: Limits{WhiteTime: ms, Depth: 1}}, false},
		{"movetime 99999999999999999999", order{Limits: Limits{MoveTime: (1<<31 - 1) * ms}}, false},
		{"depth deep", order{Limits: Limits{MoveTime: time.Second}}, true},
		{"btime 5", order{Limits: Limits{BlackTime: 5 * ms, MoveTime: time.Second}}, true},
		{"quickly depth 2", order{Limits: Limits{Depth: 2}}, true},
		{"searchmoves e2e5 depth 2", order{Limits: Limits{Depth: 2}}, true},
	} {
		got, err := parseGo(strings.Fields(c.args), chess.Start())
		if !reflect.DeepEqual(got, c.want) || (err != nil) != c.faulty {
			t.Errorf("go %s: got %+v, %v", c.args, got, err)
		}
	}
}

// TestServeTiming runs dialogues on a fake clock. Each step is a command, or a
// pause, and the first words of the lines that must have come by its end.
func TestServeTiming(t *testing.T) {
	const pause = ""
	for name, steps := range map[string][][2]string{
		"stop":              {{"go movetime 5000", "info"}, {"isready", "readyok"}, {"stop", "bestmove"}, {"stop", ""}},
		"infinite":          {{"go infinite", "info"}, {pause, ""}, {"stop", "bestmove"}},
		"ponder hit":        {{"go ponder depth 1", "info"}, {pause, ""}, {"ponderhit", "bestmove"}, {"ponderhit", ""}},
		"ponder miss":       {{"go ponder movetime 5000", "info"}, {"stop", "bestmove"}},
		"queued commands":   {{"go movetime 5000", "info"}, {"ucinewgame", ""}, {"go depth 1", ""}, {"isready", "readyok"}, {pause, "bestmove info bestmove"}},
		"go after infinite": {{"go infinite", "info"}, {"go depth 1", "bestmove info bestmove"}},
		"quit":              {{"go movetime 5000", "info"}, {"quit", "bestmove"}},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				in, commands := io.Pipe()
				answers, out := io.Pipe()
				defer commands.Close()
				go func() { out.CloseWithError(Serve(context.Background(), in, out, new(stub))) }()
				heard := make(chan string, 100)
				go func() {
					for lines := bufio.NewScanner(answers); lines.Scan(); {
						heard <- strings.Fields(lines.Text())[0]
					}
				}()
				for _, step := range steps {
					if io.WriteString(commands, step[0]+"\n"); step[0] == pause {
						time.Sleep(time.Minute)
					}
					var got []string
					for synctest.Wait(); len(heard) > 0; {
						got = append(got, <-heard)
					}
					if strings.Join(got, " ") != step[1] {
						t.Errorf("after %q: got %q, want %q", step[0], got, step[1])
					}
				}
			})
		})
	}
}

func TestServeReportsBrokenStreams(t *testing.T) {
	broken := errors.New("broken")
	if err := Serve(t.Context(), iotest.ErrReader(broken), io.Discard, new(stub)); !errors.Is(err, broken) {
		t.Errorf("reading: got %v", err)
	}
	gone, out := io.Pipe()
	gone.CloseWithError(broken)
	if err := Serve(t.Context(), strings.NewReader("go infinite\n"), out, new(stub)); !errors.Is(err, broken) {
		t.Errorf("writing: got %v", err)
	}
}

func FuzzServe(f *testing.F) {
	f.Add("position startpos moves e2e4\ngo ponder wtime 1 searchmoves e7e5\nponderhit")
	f.Add("setoption name UCI_Chess960 value true\nposition fen 4k3/8/8/8/8/8/8/6KR w H - 0 1 moves g1h1\ngo")
	f.Fuzz(func(t *testing.T, input string) {
		if !strings.Contains(input, "quit") {
			if out := serve(t, new(stub), input+"\nstop\nisready\n"); !strings.Contains(out, "readyok\n") {
				t.Errorf("no answer after %q:\n%s", input, out)
			}
		}
	})
}
