package server

import (
	"net/http"
	"strings"
	"testing"

	"github.com/autrait/autrait/internal/wire"
)

func TestEveryExerciseOfTheCourseIsSolvedByItsHints(t *testing.T) {
	s := newSite(t, Options{})
	course := decoded[wire.Course](s.call("GET /api/lessons?lang=fr", nil))
	if len(course.Lessons) != 18 || course.Lessons[6].Title != "Le roque" || len(course.Lessons[6].Points[2].Items) != 5 {
		t.Fatalf("want 18 lessons in French, the seventh with the five conditions of castling: %+v", course)
	}
	for _, lesson := range course.Lessons {
		for _, id := range lesson.Exercises {
			target := "POST /api/lessons/" + lesson.ID + "/" + id + "?lang=fr"
			attempt := wire.Attempt{Hint: true}
			exercise := decoded[wire.Exercise](s.call(target, attempt))
			for exercise.Hint != nil {
				attempt.Step = exercise.Hint.ID
				if exercise = decoded[wire.Exercise](s.call(target, attempt)); !exercise.Feedback.Right {
					t.Fatalf("%s refuses its own hint: %+v", target, attempt)
				}
				attempt.Steps = append(attempt.Steps, attempt.Step)
			}
			if !exercise.Solved {
				t.Errorf("%s has no hint left, and is not solved", target)
			}
		}
	}
}

func TestAWrongStepIsJudgedNotRefused(t *testing.T) {
	s := newSite(t, Options{})
	exercise := decoded[wire.Exercise](s.call("POST /api/lessons/pawn/start", wire.Attempt{Steps: []string{"e3"}, Step: "e5"}))
	if exercise.Feedback.Right || exercise.Solved || len(exercise.Found) != 1 || exercise.Wanted != 2 {
		t.Errorf("got %+v, want one square found of two, and e5 turned down", exercise)
	}
}

func TestAnAttemptCannotSkipItsSteps(t *testing.T) {
	s := newSite(t, Options{})
	s.call("POST /api/lessons/pawn/none", nil).refused(http.StatusNotFound, "not-found")
	refusal := s.call("POST /api/lessons/pawn/start", wire.Attempt{Steps: []string{"e3", "e3"}}).refused(http.StatusBadRequest, "bad-request")
	if !strings.Contains(refusal.Text, "Step 2") {
		t.Errorf("%q does not name the step", refusal.Text)
	}
}

func TestChess960ArraysGoByNumber(t *testing.T) {
	s := newSite(t, Options{})
	if start := decoded[wire.Start](s.call("GET /api/chess960/0", nil)); !strings.HasPrefix(start.FEN, "bbqnnrkr/") {
		t.Errorf("array 0 is %s", start.FEN)
	}
	for _, number := range []string{"960", "-1", "x"} {
		if refusal := s.call("GET /api/chess960/"+number, nil).refused(http.StatusBadRequest, "bad-request"); !strings.Contains(refusal.Text, number) {
			t.Errorf("%q does not name %s", refusal.Text, number)
		}
	}
}
