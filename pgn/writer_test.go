package pgn

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/autrait/autrait/chess"
)

func TestExportFormat(t *testing.T) {
	game := readText(t, `[WhiteElo "2000"][white "Anne"][Annotator "A"][Annotator "B"][fen "4k3/8/8/8/8/8/8/R3K3 w Q -"]
		1. O-O-O {`+strings.Repeat("word ", 12)+`[%clk 0:04:58]} Ke7 1-0`)[0]
	const want = `[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "Anne"]
[Black "?"]
[Result "1-0"]
[Annotator "A"]
[AnnotatorB "B"]
[FEN "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1"]
[SetUp "1"]
[WhiteElo "2000"]

1. O-O-O {word word word word word word word word word word word word
 [%clk 0:04:58]} 1... Ke7 1-0

`
	if got := game.String(); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestTextStaysText(t *testing.T) {
	game := readText(t, "1. e4")[0]
	game.Tags.Set("White", "a\"]\n[Result \"1-0\\\x1b")
	game.Main.Nodes[0].Comments = []string{"x} e5 {\x00y\r\n\n[Event \"z\"]\n%{"}
	games := readText(t, game.String())
	if len(games) != 1 || len(games[0].Main.Nodes) != 1 || games[0].Result() != "*" {
		t.Fatalf("got %v", games)
	}
	if got := games[0].Tags.Get("White"); got != `a"] [Result "1-0\ ` {
		t.Errorf("tag %q", got)
	}
	if got := games[0].Main.Nodes[0].Comments; !slices.Equal(got, []string{"x｝ e5 { y\n\n [Event \"z\"]\n %{"}) {
		t.Errorf("comments %q", got)
	}
}

func TestWriterRefusesWhatIsNoGame(t *testing.T) {
	e4 := readText(t, "1. e4")[0].Main.Nodes[0].Move
	for name, game := range map[string]*Game{
		"no start":     {},
		"illegal move": {Start: chess.Start(), Main: NewVariation(e4, e4)},
		"tag name":     {Start: chess.Start(), Tags: Tags{{`a "b"] [c`, ""}}},
	} {
		var out strings.Builder
		if err := NewWriter(&out).Write(game); err == nil || out.Len() > 0 {
			t.Errorf("%s: wrote %q, error %v", name, out.String(), err)
		}
	}
}

func TestChess960SurvivesARoundTrip(t *testing.T) {
	for _, n := range []int{0, 518, 959} {
		start, err := chess.Start960(n)
		if err != nil {
			t.Fatal(err)
		}
		if got := readText(t, NewGame(chess.NewLine(start)).String())[0].Start; got != start {
			t.Errorf("position %d came back as %v", n, got)
		}
	}
}

func TestMainLineStopsAtANullMove(t *testing.T) {
	line, err := readText(t, "1. e4 -- 2. d4")[0].MainLine()
	if line.Len() != 1 || !errors.Is(err, ErrNullMove) {
		t.Errorf("got %d plies, %v", line.Len(), err)
	}
}

func TestCommands(t *testing.T) {
	node := Node{Comments: []string{"good", "[%evaluation x] [%eval\n-0.5] [%clk 1:02:03.4]"}}
	if got, _ := node.Command("eval"); got != "-0.5" {
		t.Errorf("eval %q", got)
	}
	if got, _ := node.Clock(); got != time.Hour+2*time.Minute+3400*time.Millisecond {
		t.Errorf("clock %v", got)
	}
	node.SetClock(61250 * time.Millisecond)
	node.SetCommand("csl", "Ge4")
	if want := []string{"[%csl Ge4] good", "[%evaluation x] [%eval\n-0.5] [%clk 0:01:01.2]"}; !slices.Equal(node.Comments, want) {
		t.Errorf("comments %q", node.Comments)
	}
	if _, ok := (&Node{Comments: []string{"[%clk 1h:2:3]"}}).Clock(); ok {
		t.Error("read a clock that is none")
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

func TestWriteErrorIsReturned(t *testing.T) {
	if err := NewWriter(fullDisk{}).Write(&Game{Start: chess.Start()}); err != io.ErrShortWrite {
		t.Errorf("got %v", err)
	}
}
