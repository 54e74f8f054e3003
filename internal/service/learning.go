package service

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/autrait/autrait/internal/learn/lessons"
	"github.com/autrait/autrait/internal/learn/progress"
	"github.com/autrait/autrait/internal/learn/puzzles"
	"github.com/autrait/autrait/internal/study/tactics"
	"github.com/autrait/autrait/internal/wire"
)

// maxProgress is the size of the largest body that holds a visitor's progress.
const maxProgress = 256 << 10

// localTime is now, for someone so many minutes east of UTC.
func localTime(offset int) time.Time {
	return time.Now().Truncate(time.Second).In(time.FixedZone("", 60*min(max(offset, -14*60), 14*60)))
}

// readProgress leaves out whatever a browser has kept that makes no sense.
func readProgress(kept wire.Progress) (made progress.Progress) {
	for _, name := range kept.Solved {
		lesson, exercise, _ := strings.Cut(name, "/")
		if _, exists := lessons.Find(lesson, exercise); exists {
			made.Solve(name, min(kept.Stars[name], lessons.MostStars))
		}
	}
	for _, line := range kept.Puzzles {
		at, err := time.Parse(time.RFC3339, line.At)
		result := puzzles.Result{Puzzle: line.Puzzle, Rating: min(max(line.Rating, 0), 4095), Clean: line.Clean, At: at, Own: (*puzzles.Source)(line.Own)}
		for _, theme := range tactics.AllThemes() {
			if slices.Contains(line.Themes, string(theme)) {
				result.Themes = append(result.Themes, theme)
			}
		}
		if err == nil {
			made.Puzzles = append(made.Puzzles, result)
		}
	}
	return made
}

func (s *Service) progressOf(ctx context.Context, c Caller, learner wire.Learner) (progress.Progress, error) {
	person, err := s.visitorOrPerson(ctx, c)
	switch {
	case err == nil && person.ID != "":
		return progress.Of(ctx, s.Store, person.ID)
	case err == nil && learner.Visitor != nil:
		return readProgress(*learner.Visitor), nil
	}
	return progress.Progress{}, err
}

// keepProgress stores what a person has just done. A visitor's browser keeps theirs.
func (s *Service) keepProgress(ctx context.Context, c Caller, made progress.Progress) error {
	person, err := s.visitorOrPerson(ctx, c)
	if err != nil || person.ID == "" {
		return err
	}
	return progress.Add(ctx, s.Store, person.ID, made)
}

func (s *Service) learning(ctx context.Context, c Caller, learner wire.Learner) (wire.Learning, error) {
	made, err := s.progressOf(ctx, c, learner)
	if err != nil {
		return wire.Learning{}, err
	}
	now, out := localTime(learner.UTCOffset), c.view().Learning(puzzles.ProgressOf(made.Puzzles))
	out.Next, out.Mistakes = c.view().NextStep(made.Next(now)), len(puzzles.Mistakes(made.Puzzles))
	for _, p := range puzzles.Daily(made.Set(), made.Puzzles, now) {
		if out.DailyTotal++; p.Tried {
			out.DailyDone++
		}
	}
	return out, nil
}

func (s *Service) myProgress(ctx context.Context, c Caller, _ none) (wire.Progress, error) {
	person, err := s.person(ctx, c)
	if err != nil {
		return wire.Progress{}, err
	}
	made, err := progress.Of(ctx, s.Store, person.ID)
	return wire.Progress{Solved: append([]string{}, made.Solved...), Stars: made.Stars}, err
}

func (s *Service) forgetProgress(ctx context.Context, c Caller, _ none) (wire.Done, error) {
	person, err := s.person(ctx, c)
	if err != nil {
		return wire.Done{}, err
	}
	return wire.Done{}, progress.Forget(ctx, s.Store, person.ID)
}
