package service

import (
	"context"

	"github.com/autrait/autrait/internal/learn/lessons"
	"github.com/autrait/autrait/internal/learn/progress"
	"github.com/autrait/autrait/internal/service/view"
	"github.com/autrait/autrait/internal/wire"
)

func (s *Service) course(_ context.Context, c Caller, _ none) (wire.Course, error) {
	return c.view().Course(lessons.Course()), nil
}

func (s *Service) courses(_ context.Context, c Caller, _ none) (wire.Courses, error) {
	return c.view().Courses(), nil
}

type exerciseRequest struct {
	Lesson   string `param:"lesson"`
	Exercise string `param:"exercise"`
	Body     wire.Attempt
}

// exercise rebuilds a learner's attempt from its right steps, and judges one more. A person's success or miss is stored.
func (s *Service) exercise(ctx context.Context, c Caller, in exerciseRequest) (out wire.Exercise, err error) {
	exercise, ok := lessons.Find(in.Lesson, in.Exercise)
	if !ok {
		return out, refuse(NotFound, "not-found", "lessons.error.no-exercise")
	}
	if err := c.turn.take(ctx, false); err != nil { // a search judges some steps
		return out, err
	}
	// The lessons teach the piece letters of their language, whatever letters were asked for.
	attempt := exercise.Begin(c.words())
	var feedback lessons.Feedback
	for i, step := range in.Body.Steps {
		if attempt, feedback = attempt.Try(step); !feedback.Right {
			return out, Malformed("lessons.error.steps", "Number", i+1)
		}
	}
	var judged *wire.Feedback
	if in.Body.Step != "" {
		attempt, feedback = attempt.Try(in.Body.Step)
		judged = view.Feedback(feedback)
	}
	out = view.Exercise(attempt.Scene())
	if out.Feedback = judged; in.Body.Hint {
		if hint, ok := attempt.Hint(); ok {
			out.Hint, out.Advice = new(wire.ExerciseOption(hint)), c.Lang.T("lessons.hint", "Step", hint.Text)
		}
	}
	wrong := judged != nil && !feedback.Right
	if !out.Solved && !wrong {
		return out, nil
	}
	if wrong {
		return out, s.keepMiss(ctx, c, exercise)
	}
	var made progress.Progress
	made.Solve(exercise.Name(), out.Earned)
	return out, s.keepProgress(ctx, c, made)
}

func (s *Service) keepMiss(ctx context.Context, c Caller, exercise *lessons.Exercise) error {
	person, err := s.visitorOrPerson(ctx, c)
	if err != nil || person.ID == "" {
		return err
	}
	return progress.Miss(ctx, s.Store, person.ID, exercise.Name())
}
