package puzzles

import (
	"strings"
	"testing"

	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/study/tactics"
)

func TestTheBuiltInSetIsLargeVariedAndMostlyEasy(t *testing.T) {
	counts, ids, easy := map[tactics.Theme]int{}, map[string]bool{}, 0
	for _, p := range BuiltIn() {
		for _, theme := range p.Themes {
			counts[theme]++
		}
		if ids[p.ID] = true; p.Rating < 1200 {
			easy++
		}
	}
	if total := len(BuiltIn()); total < 2000 || len(ids) != total || 3*easy < 2*total {
		t.Errorf("%d puzzles, %d different, %d easy", total, len(ids), easy)
	}
	for _, theme := range tactics.AllThemes() {
		if counts[theme] < 50 {
			t.Errorf("%d puzzles of %s", counts[theme], theme)
		}
	}
}

func TestEveryBuiltInPuzzleIsSolvedByItsAnswer(t *testing.T) {
	for i, p := range BuiltIn() {
		a, feedback := p.Begin(narrate.New(i18n.Langs()[i%2])), Feedback{}
		for turn := 1; turn < len(p.Moves); turn += 2 {
			_, hint := a.Hint()
			a, feedback = a.Try(p.UCI()[turn])
			checkWorded(t, p, a.Question().Text, hint.Text, feedback.Text)
		}
		if !a.Solved() || a.Failed() || feedback.Text == a.say("solved") {
			t.Errorf("%s %v ends with %+v", p.Start.FEN(), p.UCI(), feedback)
		}
	}
}

func TestWrongMovesAreRefuted(t *testing.T) {
	for i := 0; i < len(BuiltIn()); i += 23 {
		p := BuiltIn()[i]
		pos := p.Position()
		m := pos.LegalMoves()[i%pos.CountLegalMoves()]
		if m == p.Moves[1] || pos.PlayUnchecked(m).IsCheckmate() {
			continue
		}
		_, feedback := p.Begin(narrate.New(i18n.Langs()[i%2])).Try(pos.UCI(m))
		if feedback.Verdict != Wrong || len(feedback.Line) < 2 && pos.PlayUnchecked(m).HasLegalMove() {
			t.Errorf("%s, %v: %+v", pos.FEN(), m, feedback)
		}
		checkLegal(t, pos, feedback.Line)
		checkWorded(t, p, feedback.Text)
	}
}

func checkWorded(t *testing.T, p Puzzle, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if text == "" || strings.Contains(text, "puzzles.") || strings.Contains(text, "tactics.") || strings.Contains(text, "<no value>") {
			t.Fatalf("%s %v: %q", p.Start.FEN(), p.UCI(), text)
		}
	}
}
