package lessons

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
)

var english = narrate.New(i18n.English)

func TestLikelyWrongAnswersGetTheirTrueReason(t *testing.T) {
	data, err := os.ReadFile("testdata/reasons.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		fields := strings.Split(strings.TrimSpace(line), " | ")
		steps := strings.Fields(fields[1])
		_, feedback := follow(t, begin(t, fields[0], english), steps[:len(steps)-1]).Try(steps[len(steps)-1])
		if feedback.Right || !strings.Contains(feedback.Text, fields[2]) || len(fields) > 3 && feedback.Article != fields[3] {
			t.Errorf("%sgot %+v", line, feedback)
		}
	}
}

func TestEveryOwnReasonIsForAWrongOption(t *testing.T) {
	for key := range i18n.English.Messages("lessons.") {
		exercise, option, found := strings.Cut(strings.TrimPrefix(key, "lessons."), ".not.")
		if !found {
			continue
		}
		_, feedback := begin(t, strings.Replace(exercise, ".exercise.", "/", 1), english).Try(option)
		if feedback.Right || !strings.HasPrefix(feedback.Text, i18n.English.T(key)) {
			t.Errorf("%s is not given: %s", key, feedback.Text)
		}
	}
}

func TestTheBlockerOfACheckIsMarked(t *testing.T) {
	if _, feedback := begin(t, "check/who", english).Try("b5"); !slices.Equal(feedback.Squares, []chess.Square{chess.D7}) {
		t.Errorf("marks %v", feedback.Squares)
	}
}

func TestSignsThatTheLawsMakeOptionalAreNoSlips(t *testing.T) {
	for _, text := range []string{"exd5", "ed5", "e4xd5", "e4d5", "exd5!"} {
		if _, feedback := begin(t, "notation/capture", english).Try(text); !feedback.Right {
			t.Errorf("%s: %s", text, feedback.Text)
		}
	}
}

func TestPointingAtThePieceFirstIsNoMistake(t *testing.T) {
	a := follow(t, begin(t, "pawn/start", english), []string{"e2", "e3", "e2"})
	if hint, _ := a.Hint(); len(a.Scene().Found) != 1 || hint.ID != "e4" {
		t.Errorf("found %v, and hints at %v", a.Scene().Found, hint)
	}
}

func TestTheClockShowsAPenaltyUntilTheNextStep(t *testing.T) {
	left := func(a Attempt) time.Duration { return a.Scene().Clock.Left(clock.Black, a.Scene().Now) }
	penalised, _ := begin(t, "clock/press", english).Try("press")
	again, _ := penalised.Try("press")
	moved, _ := again.Try("e2e4")
	if left(penalised) != 6*time.Minute || left(again) != 6*time.Minute || left(moved) != 5*time.Minute {
		t.Errorf("Black has %v, %v, then %v", left(penalised), left(again), left(moved))
	}
	if told, _ := begin(t, "irregularities/first", english).Try("none"); left(told) != 92*time.Minute {
		t.Errorf("Black has %v", left(told))
	}
}

// Articles 9.2.1.1 and 9.3.1: a move that is played before it is written down loses the claim.
func TestTheLessonsOnClaimsSayToWriteTheMoveFirst(t *testing.T) {
	for lang, want := range map[i18n.Lang]string{i18n.English: "write it down", i18n.French: "écrivez-le"} {
		for _, point := range []string{"repetition.point.third", "fifty-moves.point.fifty"} {
			if text := lang.T("lessons." + point + ".text"); !strings.Contains(text, want) {
				t.Errorf("%s: %s", point, text)
			}
		}
	}
}
