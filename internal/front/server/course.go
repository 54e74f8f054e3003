package server

import (
	"net/http"

	"github.com/autrait/autrait/internal/learn/lessons"
	"github.com/autrait/autrait/internal/service/view"
	"github.com/autrait/autrait/internal/wire"
)

func (s *Server) course(r *request) (wire.Course, error) {
	return r.view.Course(lessons.Course()), nil
}

// exercise rebuilds a learner's attempt from its right steps, and judges one more.
func (s *Server) exercise(r *request, in wire.Attempt) (wire.Exercise, error) {
	exercise, ok := lessons.Find(r.PathValue("lesson"), r.PathValue("exercise"))
	if !ok {
		return wire.Exercise{}, refuse(http.StatusNotFound, "not-found", "lessons.error.no-exercise")
	}
	// The lessons teach the piece letters of their language, whatever letters were asked for.
	attempt := exercise.Begin(r.words)
	for i, step := range in.Steps {
		var feedback lessons.Feedback
		if attempt, feedback = attempt.Try(step); !feedback.Right {
			return wire.Exercise{}, badRequest("lessons.error.steps", "Number", i+1)
		}
	}
	var judged *wire.Feedback
	if in.Step != "" {
		var feedback lessons.Feedback
		attempt, feedback = attempt.Try(in.Step)
		judged = view.Feedback(feedback)
	}
	out := view.Exercise(attempt.Scene())
	out.Feedback = judged
	if in.Hint {
		if hint, ok := attempt.Hint(); ok {
			out.Hint = new(wire.ExerciseOption(hint))
		}
	}
	return out, nil
}
