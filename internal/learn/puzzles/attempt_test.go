package puzzles

import (
	"strings"
	"testing"
	"time"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
)

var english = narrate.New(i18n.English)

func puzzle(t testing.TB, fen, moves string) Puzzle {
	t.Helper()
	p, err := layout{moves: 1, rating: -1}.puzzle([]string{fen, moves})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

const (
	twoMates   = "7k/5ppp/8/8/8/8/8/R1Q1K3 b - -|Kg8 Ra8"
	fork       = "2r3k1/p4pp1/7p/3N4/8/7P/P4PP1/6K1 b - -|a6 Ne7 Kf8 Nxc8"
	mateInTwo  = "2r3k1/p4ppp/8/8/8/8/3R1PPP/3R2K1 b - -|a6 Rd8 Rxd8 Rxd8"
	ladder     = "8/6k1/R7/8/8/8/8/1R2K3 b - -|Kh7 Rb7 Kh8 Ra8"
	lasker     = "rnbqk1nr/ppp2ppp/8/4P3/1BP5/8/PP3pPP/RN1QKBNR w KQkq -|Ke2 fxg1=N"
	twoPawns   = "8/2PP4/8/8/8/1k6/8/7K b - -|Ka3 c8=Q Kb4 Qc6"
	rookMove   = "6k1/8/8/8/8/8/K7/4R3 b - -|Kh8 Rg1"
	castling   = "6k1/8/8/8/8/8/8/4K2R b K -|Kf8 O-O"
	stalemates = "6k1/8/5K2/8/8/8/8/6Q1 b - -|Kh8 Qg7"
)

func begin(t testing.TB, text string) Attempt {
	fen, moves, _ := strings.Cut(text, "|")
	return puzzle(t, fen, moves).Begin(english)
}

func TestVerdicts(t *testing.T) {
	for _, c := range []struct {
		name, puzzle, steps string
		want                Verdict
		text                string
	}{
		{"a second mate", twoMates, "c1c8", Solved, "Qc8# is checkmate"},
		{"another mate in two", "7k/8/8/8/8/8/R7/1R2K3 b - -|Kg8 Rb7 Kh8 Ra8", "a2a7", Right, "The reply is king"},
		{"which goes on to its own end", "7k/8/8/8/8/8/R7/1R2K3 b - -|Kg8 Rb7 Kh8 Ra8", "a2a7 b1b8", Solved, "Ra7 forces mate in 2"},
		{"a slower mate", ladder, "b1b2", Wrong, "no mate on the next move"},
		{"underpromotion", lasker, "f2g1n", Solved, ""},
		{"a queen in its place", lasker, "f2g1q", Wrong, "queen takes d8"},
		{"no piece chosen", lasker, "f2g1", Refused, "must be promoted"},
		{"the wrong pawn", twoPawns, "d7d8q", Wrong, ""},
		{"a rook move that looks like castling", rookMove, "e1h1", Wrong, ""},
		{"castling by the king's square", castling, "e1g1", Solved, ""},
		{"castling by the rook's", castling, "e1h1", Solved, ""},
		{"stalemate", stalemates, "g1g6", Wrong, "stalemate"},
		{"only a check", stalemates, "g1h1", Wrong, "check, but not mate: there is the reply king g8"},
		{"no check", twoMates, "e1e2", Wrong, "does not attack the king"},
		{"an illegal move", fork, "d5d6", Refused, "a knight jumps in an L"},
		{"a piece left hanging", fork, "d5f6", Wrong, "This allows gxf6, which takes the knight on f6"},
		{"a mate allowed", mateInTwo, "d1c1", Wrong, "This allows mate in 2"},
		{"nothing won", fork, "a2a3", Wrong, "wins nothing at once"},
		{"the first move", fork, "d5e7", Right, "The reply is king f8"},
		{"the whole answer", fork, "d5e7 e7c8", Solved, "Ne7+ forks the rook on c8 and the king on g8"},
		{"a move too many", fork, "d5e7 e7c8 a2a3", Refused, "already solved"},
	} {
		a, feedback := begin(t, c.puzzle), Feedback{}
		var before chess.Position
		for step := range strings.FieldsSeq(c.steps) {
			before = a.Game().Position()
			a, feedback = a.Try(step)
		}
		if feedback.Verdict != c.want || !strings.Contains(feedback.Text, c.text) || a.Failed() != (c.want == Wrong) {
			t.Errorf("%s: %+v; failed: %v", c.name, feedback, a.Failed())
		}
		if c.want == Wrong && a.Game().Position() != before {
			t.Errorf("%s: the move stays on the board", c.name)
		}
		checkLegal(t, before, feedback.Line)
	}
}

func checkLegal(t *testing.T, pos chess.Position, line []chess.Move) {
	t.Helper()
	for _, m := range line {
		if !pos.IsLegal(m) {
			t.Fatalf("%v is illegal in %s", m, pos.FEN())
		}
		pos = pos.PlayUnchecked(m)
	}
}

func TestHintsComeInSteps(t *testing.T) {
	a := begin(t, fork)
	a, idea := a.Hint()
	a, piece := a.Hint()
	a, move := a.Hint()
	if !strings.Contains(idea.Text, "fork") || idea.Shown != "" || piece.Shown != "d5" || move.Shown != "d5e7" {
		t.Errorf("%+v, %+v, %+v", idea, piece, move)
	}
	a, _ = a.Try("Ne7")
	a, idea = a.Hint()
	if a, _ = a.Try("Nxc8"); idea.Text != "An enemy piece has no defender." || !a.Solved() || a.Result(time.Time{}).Clean {
		t.Errorf("%+v, then %+v", idea, a.Result(time.Time{}))
	}
	if _, idea = begin(t, mateInTwo).Hint(); !strings.Contains(idea.Text, "mate in two") || !strings.Contains(idea.Text, "back rank") {
		t.Error(idea.Text)
	}
}

func FuzzTry(f *testing.F) {
	f.Add(uint(0), "d5e7,,e7c8,Ne7,\xff")
	f.Add(uint(1), "d1c1,,,,d2d8,d1d8")
	f.Fuzz(func(t *testing.T, index uint, steps string) {
		a := begin(t, []string{fork, mateInTwo, ladder, lasker}[index%4])
		for step := range strings.SplitSeq(steps, ",") {
			var feedback Feedback
			if step == "" {
				var hint Hint
				a, hint = a.Hint()
				feedback.Text = hint.Text
			} else {
				a, feedback = a.Try(step)
			}
			if feedback.Text == "" {
				t.Fatalf("%q gets no reply", step)
			}
		}
	})
}
