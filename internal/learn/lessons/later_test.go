package lessons

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/study/tactics"
)

// laterExercises are those of every course but the rules.
func laterExercises() (all []*Exercise) {
	for _, lesson := range All() {
		if lesson.Course != Rules {
			all = append(all, lesson.Exercises...)
		}
	}
	return all
}

// With -v, this prints the dialogue, for proofreading.
func TestHintsSolveEveryExerciseInPar(t *testing.T) {
	for i, e := range laterExercises() {
		t.Run(e.Name(), func(t *testing.T) {
			a := e.Begin(narrate.New(i18n.Langs()[i%2]))
			checkWorded(t, a.Scene().Question.Text, a.Scene().Spoken)
			for hint, ok := a.Hint(); ok && a.steps < 40; hint, ok = a.Hint() {
				checkWorded(t, hint.Text)
				a = follow(t, a, []string{hint.ID})
			}
			if scene := a.Scene(); !scene.Solved || a.steps == 0 || scene.Earned != 0 && scene.Earned != MostStars {
				t.Errorf("after %d steps: %+v", a.steps, scene)
			}
		})
	}
}

func TestEveryFirstStepIsExplained(t *testing.T) {
	for i, e := range laterExercises() {
		a := e.Begin(narrate.New(i18n.Langs()[(i+1)%2]))
		steps := a.Scene().Legal
		if steps == nil {
			for _, option := range a.candidates() {
				steps = append(steps, option.ID)
			}
		}
		wrong := 0
		for _, step := range steps {
			_, feedback := a.Try(step)
			if checkWorded(t, feedback.Text); !feedback.Right {
				wrong++
			}
			// "You have better" must not be said of a move that wins as much, only later.
			if m, err := a.position().ParseUCI(step); e.Goal == "gain" && err == nil && !feedback.Right &&
				tactics.Outcome(a.position(), tactics.LineAfter(a.position(), m)) >= e.Pawns {
				t.Errorf("%s: %s wins too: %s", e.Name(), step, feedback.Text)
			}
		}
		if wrong == 0 && e.lesson.Course == PlayWell && e.Kind != "ending" {
			t.Errorf("%s has no wrong answer", e.Name())
		}
	}
}

func TestFirstStepsNeverSayVous(t *testing.T) {
	formal := regexp.MustCompile(`(?i)\b(vous|votre|vos|\w+ez)\b`)
	for _, lesson := range FirstSteps.Lessons() {
		for _, e := range lesson.Exercises {
			a := e.Begin(narrate.New(i18n.French))
			hint, _ := a.Hint()
			texts := []string{a.Scene().Question.Text, hint.Text}
			for _, step := range a.Scene().Legal {
				// From the same square, a step to a corner is most often against the rules.
				for _, try := range []string{step, step[:2] + "h8"} {
					_, feedback := a.Try(try)
					texts = append(texts, feedback.Text)
				}
			}
			for _, text := range texts {
				if formal.MatchString(text) {
					t.Errorf("%s: %s", e.Name(), text)
				}
			}
		}
	}
}

func TestAWanderingChildCanStillFinish(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, e := range laterExercises() {
		for a, tries := e.Begin(english), 0; e.Kind == "task" && tries < 15 && !a.solved; tries++ {
			legal := a.Scene().Legal
			a, _ = a.Try(legal[random.IntN(len(legal))])
			if _, possible := a.task.Solve(); !possible {
				t.Fatalf("%s cannot be finished from %s", e.Name(), a.Scene().FEN)
			}
		}
	}
}

func TestStarsFollowTheLengthOfTheWay(t *testing.T) {
	for steps, want := range map[string]int{"e2e7": 3, "e2e3 e3e7": 2, "e2e3 e3e4 e4e5 e5e7": 1} {
		if got := follow(t, begin(t, "first-rook/one", english), strings.Fields(steps)).Scene().Earned; got != want {
			t.Errorf("%s earns %d", steps, got)
		}
	}
}

func TestALittleGameCanBeLostOrPlayedByTwo(t *testing.T) {
	a := begin(t, "mini-games/rook", english)
	for i := 0; !a.lost && i < 30; i++ {
		a = follow(t, a, []string{[]string{"h1h8", "h8g8", "g8h8"}[min(i, 2-i%2)]})
	}
	if _, hinted := a.Hint(); !a.Scene().Lost || a.solved || hinted {
		t.Errorf("a rook that does nothing: %+v", a.Scene())
	}
	two := follow(t, begin(t, "mini-games/war", english), []string{twoPlayers, "e2e4", "d7d5", "e4d5"})
	if fen := two.Scene().FEN; fen != "8/ppp1pppp/8/3P4/8/8/PPPP1PPP/8 b" {
		t.Errorf("got %s", fen)
	}
}

func TestASlowerWinIsCountedAndAllowed(t *testing.T) {
	a, feedback := begin(t, "lone-queen/centre", english).Try("d1a1")
	if !feedback.Right || !strings.Contains(feedback.Text, "mate in 7; after your move, it takes") || a.wasted == 0 {
		t.Errorf("got %+v", feedback)
	}
}

func TestTheFiftyMoveRuleEndsAnEnding(t *testing.T) {
	late := *begin(t, "lone-rook/centre", english).Exercise
	late.FEN, _ = chess.ParseFEN("8/8/8/4k3/8/8/8/R3K3 w - - 98 50")
	late.start = late.setUp
	if a, feedback := late.Begin(english).Try("a1a4"); !a.Scene().Lost || feedback.Lesson != "fifty-moves" {
		t.Errorf("got %+v", feedback)
	}
}
