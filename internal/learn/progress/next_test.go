package progress

import (
	"slices"
	"testing"
	"time"

	"github.com/autrait/autrait/internal/learn/lessons"
	"github.com/autrait/autrait/internal/learn/puzzles"
	"github.com/autrait/autrait/internal/study/tactics"
)

var noon = time.Date(2030, 3, 1, 12, 0, 0, 0, time.UTC)

func (p *Progress) finish(lesson *lessons.Lesson) {
	for _, e := range lesson.Exercises {
		p.Solve(e.Name(), 0)
	}
}

func (p *Progress) try(puzzle puzzles.Puzzle, clean bool) {
	p.Puzzles = append(p.Puzzles, puzzles.Result{Puzzle: puzzle.ID, Rating: puzzle.Rating, Themes: puzzle.Themes, Clean: clean, At: noon})
}

func TestDoingWhatComesNextLeadsFromTheRookToAMateInThree(t *testing.T) {
	var p Progress
	var done []string
	for step := p.Next(noon); step.Reason != More && len(done) < 200; step = p.Next(noon) {
		switch {
		case step.Lesson != nil:
			p.finish(step.Lesson)
			done = append(done, step.Lesson.ID)
		case step.Reason == Daily:
			for _, daily := range puzzles.Daily(p.Set(), p.Puzzles, noon) {
				p.try(daily.Puzzle, true)
			}
			done = append(done, "daily")
		default:
			next, _ := puzzles.ProgressOf(p.Puzzles).Next(p.Set(), step.Theme, noon)
			p.try(next, true)
			done = append(done, string(step.Theme))
		}
	}
	if done[0] != "first-rook" || done[len(done)-1] != "daily" {
		t.Errorf("got %v", done)
	}
	for _, lesson := range lessons.All() {
		if !slices.Contains(done, lesson.ID) {
			t.Errorf("%s never comes", lesson.ID)
		}
		for _, theme := range lesson.Themes { // a puzzle counts for each of its themes
			if solved := puzzles.ProgressOf(p.Puzzles).ByTheme[theme].Clean; solved < practised {
				t.Errorf("%d puzzles of %s", solved, theme)
			}
		}
	}
}

func TestWhoeverSkipsTheFirstStepsIsNotSentBack(t *testing.T) {
	var p Progress
	for _, lesson := range lessons.Course() {
		p.finish(lesson)
	}
	if step := p.Next(noon); step.Lesson != lessons.PlayWell.Lessons()[0] {
		t.Errorf("got %+v", step)
	}
}

func TestAMissedPuzzleComesFirstTheNextDay(t *testing.T) {
	var p Progress
	p.try(puzzles.BuiltIn()[0], false)
	if today, tomorrow := p.Next(noon), p.Next(noon.AddDate(0, 0, 1)); today.Reason != Advance || tomorrow.Reason != Daily {
		t.Errorf("got %+v, then %+v", today, tomorrow)
	}
}

func TestEveryThemeHasALessonThatLeadsToIt(t *testing.T) {
	for _, theme := range tactics.AllThemes() {
		if lesson := LessonFor(theme); !slices.Contains(lesson.Themes, theme) {
			t.Errorf("%s: %s", theme, lesson.ID)
		}
	}
}
