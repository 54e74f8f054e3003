package worksheet

import (
	"slices"
	"strings"
	"testing"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/engine"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/learn/lessons"
	"github.com/autrait/autrait/internal/learn/puzzles"
	"github.com/autrait/autrait/internal/study/tactics"
)

var french = narrate.New(i18n.French)

func TestEveryLessonPrintsWithItsAnswers(t *testing.T) {
	for _, lesson := range lessons.All() {
		for i, item := range OfLesson(french, lesson) {
			t.Log(lesson.Exercises[i].Name(), item.Answer)
			if item.Question.Text == "" || len(item.Answer) < 3 != (lesson.ID == "mini-games") {
				t.Errorf("%s: %q, %q", lesson.Exercises[i].Name(), item.Question.Text, item.Answer)
			}
		}
	}
	if answer := OfLesson(french, lessons.Named("check"))[0].Answer; !strings.Contains(answer, "Fb5+") || !strings.Contains(answer, "Te1+") {
		t.Errorf("not every right answer is in %q", answer)
	}
}

func TestSheetsOfAThemeDifferAndGoFromEasyToHard(t *testing.T) {
	first, second, hard := Choose(tactics.MateIn1, 0, 12, 1), Choose(tactics.MateIn1, 0, 12, 2), Choose(tactics.MateIn1, 2, 12, 1)
	for i, p := range first {
		if _, twice := puzzles.Find(second, p.ID); twice || !p.Has(tactics.MateIn1) || p.Rating >= hard[0].Rating || p.ID != Choose(tactics.MateIn1, 0, 12, 1)[i].ID {
			t.Errorf("%s, rated %d, does not belong on the first sheet", p.ID, p.Rating)
		}
	}
	if len(first) != 12 || !slices.IsSortedFunc(first, func(a, b puzzles.Puzzle) int { return a.Rating - b.Rating }) {
		t.Errorf("got %v", first)
	}
}

const twoMates = "6k1/5ppp/8/8/8/8/8/R1Q1K3 w - -"

func TestATeachersPositions(t *testing.T) {
	positions, err := ReadPositions(french, "\ufeff"+twoMates+" 0 1\r\n\r\n  "+twoMates+` bm Kf2; id "x";`+"\r")
	if err != nil || len(positions) != 2 {
		t.Fatal(positions, err)
	}
	for i, wanted := range [][]string{{"Ta8#", "Dc8#"}, {"roi en e1 va en f2"}} {
		item, err := OfPosition(t.Context(), engine.New(engine.Options{HashMB: 1}).Search, french, positions[i])
		if err != nil || slices.ContainsFunc(wanted, func(move string) bool { return !strings.Contains(item.Answer, move) }) {
			t.Errorf("got %q, %v", item.Answer, err)
		}
	}
	for text, cause := range map[string]string{
		twoMates + "\n\n8/8 w":            "Line 3",
		twoMates + " bm Qh8;":             "not a legal move",
		"7k/5Q2/6K1/8/8/8/8/8 b - -":      "no move",
		strings.Repeat(twoMates+"\n", 49): "at most 48",
	} {
		if _, err := ReadPositions(narrate.New(i18n.English), text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func FuzzReadPositions(f *testing.F) {
	f.Add("6k1/5ppp/8/8/8/8/8/1R2K3 w - - bm Rb8#; id \"one\";\r\n\n4k3/8/8/8/8/8/8/R3K3 b - - 0 1")
	f.Add("7k/5Q2/6K1/8/8/8/8/8 b - - bm --;")
	f.Add("4k3/8/8/8/8/8/8/R3K3 w - - bm --;")
	f.Fuzz(func(t *testing.T, text string) {
		positions, _ := ReadPositions(french, text)
		for _, p := range positions {
			if !p.HasLegalMove() || slices.ContainsFunc(p.Best, func(m chess.Move) bool { return !p.IsLegal(m) }) {
				t.Errorf("%s cannot be answered by %v", p.FEN(), p.Best)
			}
		}
	})
}
