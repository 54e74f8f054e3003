package tui

import (
	"bufio"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
)

// converse plays a script whose lines are separated by commas.
func converse(t *testing.T, options Options, script string) string {
	t.Helper()
	var out strings.Builder
	if err := Dialogue(t.Context(), options, strings.NewReader(strings.ReplaceAll(script, ",", "\r\n")), &out, true); err != nil {
		t.Error(err)
	}
	return out.String()
}

func wantInOrder(t *testing.T, text string, parts ...string) {
	t.Helper()
	rest := text
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("no %q where it belongs in:\n%s", part, text)
		}
	}
}

const shuffle = "Nf3,Nf6,Ng1,Ng8,"

func TestDialogue(t *testing.T) {
	tournament := setup{rules: arbiter.Tournament}
	for name, c := range map[string]struct {
		setup  setup
		script string
		want   []string // the last is the result
	}{
		"mate":       {script: "\ufeff1. f3,,# a comment,1… e7e5,2 . g4,2...Qh4#,a3", want: []string{"queen h4, checkmate", "Checkmate", "0-1\n", "over", "0-1"}},
		"unfinished": {script: "e4,quit,e5", want: []string{"pawn e4 (1. e4)\n", "*"}},
		"refusal": {setup{fen: "r3k3/8/8/8/6b1/8/8/R3K3 w Q - 0 1"}, "O-O-O",
			[]string{"bishop on g4", "d1", "Article 3.8.2.2", "lesson “Castling”", "*"}},
		"lesson":   {script: "e2e5,lesson,lesson 7,lesson nonsense", want: []string{"\nThe pawn\n", "\nCastling\n", "no lesson “nonsense”", "18.", "*"}},
		"surprise": {script: "e4,a6,e5,d5,exd6 e.p.", want: []string{"En passant: ", "*"}},
		"French": {setup{lang: i18n.French}, "Cf3,Nf6,Rf1,noirs abandonner",
			[]string{"\nBlancs", "cavalier f3", "(1... Cf6)", "roi", "Les Noirs abandonnent", "1-0"}},
		"draw": {script: "e4,e5,accept,draw,no,black draw,YES", want: []string{"no request", "White offers", "Black declines", "White accepts", "1/2-1/2"}},
		"phrases": {script: "e4,e5,take back,e6,offer,Offer a draw,accept takeback,refuser la nulle,claim draw,noirs proposer nulle,accept draw",
			want: []string{"taken back", "neither a move", "White offers", "no request", "Black declines", "No draw can be claimed", "Black offers", "1/2-1/2"}},
		"a draw before the press": {setup{rules: arbiter.Tournament, clock: "90+0", manualPress: true}, "e4,press,e5,draw,draw",
			[]string{"Black offers", "White accepts", "1/2-1/2"}},
		"reprendre during a pause": {setup{lang: i18n.French, clock: "90+0"}, "e4,e5,pause,reprendre,continuer,coups",
			[]string{"continuer", "1. e4 e5\n", "*"}},
		"a lesson's diagram": {script: "lesson check", want: []string{"like the knight here", "White: king", "exercises", "*"}},
		"API words":          {script: "e4,offer-takeback,accept-takeback,move d4,d5,offer-draw,accept-draw", want: []string{"White asks", "taken back", "1. d4", "1/2-1/2"}},
		"takeback":           {script: "e4,e5,undo,moves", want: []string{"Black's last move is taken back", "1. e4\n", "*"}},
		"claim":              {script: shuffle + "Nf3,Nf6,Ng1,claim Ng8", want: []string{"Type “claim Ng8”", "three times", "1/2-1/2"}},
		"abort":              {script: "abort", want: []string{"called off", "*"}},
		"touch-move":         {tournament, "adjust b1,touch G1,e4,legal,Nf3", []string{"j'adoube", "touches", "must move", "must move", "not shown", "knight f3", "*"}},
		"penalties":          {tournament, "hello,e2e5,e4,e5,Ke3", []string{"neither a move", "Illegal move by White", "second illegal move", "0-1"}},
		"press": {setup{rules: arbiter.Tournament, clock: "90+0", manualPress: true}, "e4,press,press",
			[]string{"White presses", "Black pressed the clock without moving", "2 minutes", "*"}},
		"pause":    {setup{clock: "90+0"}, "e4,e5,pause,Nf3,resume,time", []string{"paused", "resume the game first", "running again", "Black 1:30:00", "*"}},
		"rematch":  {script: "resign,rematch,d4,moves", want: []string{"0-1\n", "Two players", "1. d4\n", "*"}},
		"reading":  {script: "legal g1,flip,position,fen,pgn", want: []string{"Nf3, Nh3", "1  R N B K Q", "h g f", "White to move", "w KQkq", `[Result "*"]`, "*"}},
		"computer": {setup{computer: 1}, "a3,h3,hint,undo,black resign,resign", []string{"1... ", "2... ", "Try ", "with the reply", "cannot act", "0-1"}},
		"computer and press": {setup{computer: 1, clock: "90+0", manualPress: true}, "a3,press,h3",
			[]string{"1... ", "2. h3", "*"}},
		"misuse": {script: "resign now,touch,touch e2,\x1b[2J," + strings.Repeat("x", 100_000) + ",e4",
			want: []string{"not carried out", "needs a square", "without touch-move", "\ufffd[2J", "neither a move", "1. e4", "*"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			out := converse(t, c.setup.options(t), c.script)
			wantInOrder(t, out, c.want...)
			if result := c.want[len(c.want)-1]; !strings.HasSuffix(out, "\n"+result+"\n") || strings.Contains(out, "\x1b") {
				t.Errorf("does not end in %s, or has an escape:\n%s", result, out)
			}
		})
	}
}

func TestAFlagFallsWhileNothingIsTyped(t *testing.T) {
	options := setup{rules: arbiter.Tournament, clock: "0.2s+0"}.options(t)
	in, typing := io.Pipe()
	reading, out := io.Pipe()
	go func() { out.CloseWithError(Dialogue(t.Context(), options, in, out, false)) }()
	var said strings.Builder
	for lines := bufio.NewScanner(reading); lines.Scan(); {
		said.WriteString(lines.Text() + "\n")
		if lines.Text() == "0-1" {
			typing.Close()
		}
	}
	wantInOrder(t, said.String(), "White has run out of time", "0-1")
}

func TestTwoScriptsPlayOnAServer(t *testing.T) {
	white, black := servedGame(t)
	var outs [2]string
	var players sync.WaitGroup
	// White's last move waits for Black's, and so sees the end.
	players.Go(func() { outs[0] = converse(t, white, "f3,g4,a3") })
	players.Go(func() { outs[1] = converse(t, black, "e7e4,e5,Qh4,pgn") })
	players.Wait()
	wantInOrder(t, outs[0], "You play White", "queen h4", "0-1")
	wantInOrder(t, outs[1], "You play Black. Opponent: Ada", "cannot go to e4", "0-1", "%clk")
}

func TestSaveReplacesNoFile(t *testing.T) {
	file := filepath.Join(t.TempDir(), "my game.pgn")
	wantInOrder(t, converse(t, setup{}.options(t), "e4,save "+file+",e5,save "+file), "is written", "already exists")
	if text, _ := os.ReadFile(file); !strings.Contains(string(text), "1. e4 *") {
		t.Errorf("the file holds %q", text)
	}
}

func TestSaveKnowsTheHomeFolder(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	wantInOrder(t, converse(t, setup{}.options(t), "e4,save ~/game.pgn"), "is written to "+filepath.Join(home, "game.pgn"))
}

func TestNoVerbIsAMoveOrAnotherVerb(t *testing.T) {
	meanings := map[string]verb{}
	for _, lang := range i18n.Langs() {
		for _, v := range append(append(slices.Clone(particles), gameVerbs...), otherVerbs...) {
			for _, word := range v.spellings(lang) {
				if earlier, taken := meanings[fold(word)]; taken && earlier != v || strings.HasPrefix(word, "terminal.") {
					t.Errorf("%q is %s, and %s", word, earlier, v)
				}
				meanings[fold(word)] = v
				if _, err := chess.Start().ParseMove(word, chess.English); !strings.Contains(err.Error(), string(chess.Unreadable)) {
					t.Errorf("%q reads as a move: %v", word, err)
				}
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, line := range []string{"black resign", "j’adoube g1", "12... Nf6", "leçon  7"} {
		f.Add(line)
	}
	s := &session{Options: Options{Words: narrate.New(i18n.French), AlsoEnglish: true}, vocabulary: vocabularyFor(i18n.French)}
	var v View
	v.Start.FEN = chess.Start().FEN()
	f.Fuzz(func(t *testing.T, line string) {
		o := s.parse(line)
		if o.verb == "" || !strings.HasSuffix(strings.TrimSpace(line), o.argument) {
			t.Errorf("%q reads as %+v", line, o)
		}
		if text, err := s.moveText(o.argument, v); err != nil && text != "" {
			t.Errorf("%q is both refused and sent as %q", line, text)
		}
	})
}
