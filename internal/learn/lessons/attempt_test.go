package lessons

import (
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
)

func begin(t *testing.T, name string, words narrate.Narrator) Attempt {
	t.Helper()
	lesson, id, _ := strings.Cut(name, "/")
	exercise, ok := Find(lesson, id)
	if !ok {
		t.Fatalf("there is no exercise %s", name)
	}
	return exercise.Begin(words)
}

func exerciseNames() (names []string) {
	for _, lesson := range Course() {
		for _, exercise := range lesson.Exercises {
			names = append(names, lesson.ID+"/"+exercise.ID)
		}
	}
	return names
}

// follow takes steps that must be right.
func follow(t *testing.T, a Attempt, steps []string) Attempt {
	t.Helper()
	for _, step := range steps {
		var feedback Feedback
		if a, feedback = a.Try(step); !feedback.Right {
			t.Fatalf("%q is refused: %s", step, feedback.Text)
		}
		t.Logf("%s: %s", step, feedback.Text)
		checkWorded(t, feedback.Text)
	}
	return a
}

// With -v, this prints the whole dialogue of the course, for proofreading.
func TestEveryExerciseIsSolvedAndFailed(t *testing.T) {
	data, err := os.ReadFile("testdata/answers.txt")
	if err != nil {
		t.Fatal(err)
	}
	var covered []string
	for line := range strings.Lines(string(data)) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		fields := strings.Split(line, " | ")
		name, right, wrong := fields[0], strings.Fields(fields[1]), strings.Fields(fields[2])
		covered = append(covered, name)
		for _, lang := range i18n.Langs() {
			t.Run(name+"/"+lang.String(), func(t *testing.T) {
				start := begin(t, name, narrate.New(lang).WithNotation(chess.English))
				t.Log(start.Scene().Question.Text)
				if !follow(t, start, right).Scene().Solved {
					t.Errorf("%v does not solve it", right)
				}
				before := follow(t, start, wrong[:len(wrong)-1])
				after, feedback := before.Try(wrong[len(wrong)-1])
				t.Logf("not %v: %s", wrong, feedback.Text)
				if feedback.Right || !reflect.DeepEqual(before.Scene(), withoutPenalty(after).Scene()) {
					t.Errorf("%v is accepted, or changes the board", wrong)
				}
				if feedback.Text == start.say("wrong.unreadable") {
					t.Errorf("%v is no answer at all", wrong)
				}
			})
		}
	}
	if !slices.Equal(covered, exerciseNames()) {
		t.Errorf("answers.txt must list every exercise, in order: %v", exerciseNames())
	}
}

func withoutPenalty(a Attempt) Attempt {
	a.penalisedClock = clock.Clock{}
	return a
}

// A learner tries every step in every state, and goes on with a right one at random.
func TestEveryStepIsExplainedAndNoneLeadsToADeadEnd(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, name := range exerciseNames() {
		for _, lang := range i18n.Langs() {
			a := begin(t, name, narrate.New(lang))
			for !a.Scene().Solved {
				next := rightSteps(t, a)
				if len(next) == 0 || a.steps > 20 {
					t.Fatalf("%s cannot be finished from %s", name, a.Scene().FEN)
				}
				hint, _ := a.Hint()
				if !slices.Contains(next, hint.ID) {
					t.Fatalf("%s: the hint %q is none of %v", name, hint.ID, next)
				}
				a, _ = a.Try(next[random.IntN(len(next))])
			}
			if hint, ok := a.Hint(); ok {
				t.Errorf("%s is solved, yet hints at %v", name, hint)
			}
		}
	}
}

func rightSteps(t *testing.T, a Attempt) (steps []string) {
	t.Helper()
	checkWorded(t, a.Scene().Question.Text, a.Scene().Spoken)
	for _, option := range a.candidates() {
		next, feedback := a.Try(option.ID)
		checkWorded(t, option.Text, feedback.Text)
		if next.steps > a.steps {
			steps = append(steps, option.ID)
		}
	}
	slices.Sort(steps)
	return steps
}

func TestExactlyTheRightAnswersAreAccepted(t *testing.T) {
	for name, want := range map[string]string{
		"board/army":             "b1 g1",
		"pieces/journey":         "b1c3 b1d2",
		"promotion/careful":      "c7c8r",
		"castling/which":         "e1c1",
		"check/give":             "a1e1 f1b5",
		"check/three":            "c2b4 d1d2 e1e2 e1f1",
		"mate/finish":            "g1g7 g1g8 g1h1 g1h2",
		"en-passant/mate":        "f5g6",
		"touch-move/knight":      "b1a3 b1c3",
		"touch-move/castle":      "e1g1",
		"irregularities/replace": "b1c3 b1d2",
		"dead-position/close":    "h3h4",
		"flag-fall/safe":         "d1h5",
	} {
		got := rightSteps(t, begin(t, name, narrate.New(i18n.English)))
		if !slices.Equal(got, strings.Fields(want)) {
			t.Errorf("%s accepts %v, want %s", name, got, want)
		}
	}
}

func TestAnAnswerCountsOnce(t *testing.T) {
	for name, steps := range map[string][2]string{
		"pieces/rook":  {"a2", "a2"},
		"check/knight": {"g2f3", "gxf3"},
		"check/three":  {"e1e2", "e1f1"},
	} {
		a := follow(t, begin(t, name, narrate.New(i18n.English)), steps[:1])
		if _, feedback := a.Try(steps[1]); feedback.Right {
			t.Errorf("%s accepts %s after %s", name, steps[1], steps[0])
		}
	}
}

func TestMovesAreWrittenInTheLearnersLetters(t *testing.T) {
	a := begin(t, "notation/write", narrate.New(i18n.French))
	for text, want := range map[string]bool{"Fb5": true, "Ff1-b5": true, "♗b5": true, "Bb5": false, "b5": false, "f1b5": false, "fb5": false} {
		if _, feedback := a.Try(text); feedback.Right != want {
			t.Errorf("%s: right is %v: %s", text, feedback.Right, feedback.Text)
		}
	}
}

func TestCastlingIsWrittenWithItsOwnSign(t *testing.T) {
	a := begin(t, "notation/castle", narrate.New(i18n.English))
	for text, want := range map[string]bool{"0-0-0": true, "O-O-O": true, "e1c1": false, "Kc1": false} {
		if _, feedback := a.Try(text); feedback.Right != want {
			t.Errorf("%s: right is %v: %s", text, feedback.Right, feedback.Text)
		}
	}
}

func TestAnAnswerThatRestsOnAMateShowsIt(t *testing.T) {
	for name, want := range map[string]bool{
		"dead-position/pawn": true, "flag-fall/pawn": true, "flag-fall/knight": true,
		"dead-position/wall": false, "flag-fall/bare": false, "resign-and-offer/resigns": false, "mate/scholar": false,
	} {
		a := begin(t, name, narrate.New(i18n.English))
		for _, option := range a.Scene().Options {
			_, feedback := a.Try(option.ID)
			if got := feedback.Mate != nil; got != want {
				t.Fatalf("%s, %s: a mate is shown: %v", name, option.ID, got)
			}
			if !want {
				continue
			}
			if pos, err := chess.ParseFEN(feedback.Mate.FEN); err != nil || !pos.InCheck() || len(pos.LegalMoves()) > 0 {
				t.Errorf("%s: %s is no mate (%v)", name, feedback.Mate.FEN, err)
			}
		}
	}
}

func TestAnIllegalTryIsDrawn(t *testing.T) {
	_, feedback := begin(t, "castling/which", narrate.New(i18n.English)).Try("e1g1")
	threat := narrate.Arrow{From: chess.G8, To: chess.G1, Kind: narrate.ThreatArrow}
	if feedback.Article != "3.8.2.2" || !slices.Contains(feedback.Arrows, threat) {
		t.Errorf("got %+v, want article 3.8.2.2 and the rook's attack on g1", feedback)
	}
}

func FuzzTry(f *testing.F) {
	names := exerciseNames()
	for _, e := range laterExercises() {
		names = append(names, e.Name())
	}
	for i := range names {
		f.Add(uint(i), "e4,e2e4,next,wait x,touch z9,claim-draw,press,resign,,\xff")
	}
	f.Fuzz(func(t *testing.T, index uint, steps string) {
		a := begin(t, names[index%uint(len(names))], narrate.New(i18n.French))
		for step := range strings.SplitSeq(steps, ",") {
			var feedback Feedback
			if a, feedback = a.Try(step); feedback.Text == "" || a.Scene().FEN == "" {
				t.Fatalf("%q gets no reply, or leaves no board", step)
			}
		}
	})
}
