package progress

import (
	"slices"
	"strings"
	"time"

	"github.com/autrait/autrait/internal/learn/lessons"
	"github.com/autrait/autrait/internal/learn/puzzles"
	"github.com/autrait/autrait/internal/study/tactics"
)

// A Step is one thing to do.
type Step struct {
	Reason Reason
	Lesson *lessons.Lesson // to work on; if nil, the step is puzzles
	Theme  tactics.Theme   // of those puzzles, or empty
}

// A Reason is why a step comes next. Its text ends the key of its sentence.
type Reason string

// The reasons.
const (
	Begin    Reason = "begin"
	Resume   Reason = "resume"
	Advance  Reason = "advance"
	Practise Reason = "practise" // the theme of a finished lesson
	Mend     Reason = "mend"     // the mistakes of one's games
	Daily    Reason = "daily"
	More     Reason = "more"
)

// practised is how many of a theme's puzzles are to be solved before going on.
const practised = 3

// path is the order of the lessons. The rules that only a club needs wait until the end.
func path() []*lessons.Lesson {
	rules := lessons.Rules.Lessons()
	enough := slices.Index(rules, lessons.Named("mate")) + 1
	return slices.Concat(lessons.FirstSteps.Lessons(), rules[:enough], lessons.PlayWell.Lessons(), lessons.Endings.Lessons(), rules[enough:])
}

func (p Progress) finished(lesson *lessons.Lesson) bool {
	return !slices.ContainsFunc(lesson.Exercises, func(e *lessons.Exercise) bool { return !slices.Contains(p.Solved, e.Name()) })
}

// Set returns the puzzles to choose from: the built-in ones, and those that the history holds.
func (p Progress) Set() []puzzles.Puzzle {
	return slices.Concat(puzzles.BuiltIn(), puzzles.Own(p.Puzzles))
}

// Next returns the one thing to do now. The path is taken up from the lesson last worked on, so
// that nobody is sent back to what they chose to skip until the rest is done.
func (p Progress) Next(now time.Time) Step {
	ahead, skipped := path(), []*lessons.Lesson(nil)
	if len(p.Solved) > 0 {
		id, _, _ := strings.Cut(p.Solved[len(p.Solved)-1], "/")
		latest := max(0, slices.Index(ahead, lessons.Named(id)))
		if skipped, ahead = ahead[:latest], ahead[latest:]; !p.finished(ahead[0]) {
			return Step{Reason: Resume, Lesson: ahead[0]}
		}
	} else if len(p.Puzzles) > 0 {
		ahead = ahead[slices.Index(ahead, lessons.PlayWell.Lessons()[0]):]
	} else {
		return Step{Reason: Begin, Lesson: ahead[0]}
	}
	set, made := p.Set(), puzzles.ProgressOf(p.Puzzles)
	dailyLeft := slices.ContainsFunc(puzzles.Daily(set, p.Puzzles, now), func(d puzzles.DailyPuzzle) bool { return !d.Tried })
	for _, theme := range ahead[0].Themes {
		if p.finished(ahead[0]) && made.ByTheme[theme].Clean < practised {
			return Step{Reason: Practise, Theme: theme}
		}
	}
	switch {
	case len(puzzles.Mistakes(p.Puzzles)) > 0 && p.Puzzles[len(p.Puzzles)-1].IsMistake():
		return Step{Reason: Mend}
	case dailyLeft && len(made.Due(set, now)) > 0:
		return Step{Reason: Daily}
	}
	for _, lesson := range slices.Concat(ahead, skipped) {
		if !p.finished(lesson) && (lesson.Course != lessons.FirstSteps || ahead[0].Course == lessons.FirstSteps) {
			return Step{Reason: Advance, Lesson: lesson}
		}
	}
	if dailyLeft {
		return Step{Reason: Daily}
	}
	return Step{Reason: More}
}

// LessonFor returns the lesson that teaches a theme.
func LessonFor(theme tactics.Theme) *lessons.Lesson {
	if theme == tactics.HangingPiece { // several lead to it
		return lessons.Named("hanging")
	}
	all := lessons.All()
	return all[slices.IndexFunc(all, func(l *lessons.Lesson) bool { return slices.Contains(l.Themes, theme) })]
}
