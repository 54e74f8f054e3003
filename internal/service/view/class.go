package view

import (
	"cmp"
	"slices"

	"github.com/autrait/autrait/internal/club/class"
	"github.com/autrait/autrait/internal/learn/lessons"
	"github.com/autrait/autrait/internal/learn/progress"
	"github.com/autrait/autrait/internal/learn/puzzles"
	"github.com/autrait/autrait/internal/study/tactics"
	"github.com/autrait/autrait/internal/wire"
)

// OfferedWork lists what a teacher can set.
func (v View) OfferedWork() (offered []wire.ClassWork) {
	for _, lesson := range lessons.All() {
		offered = append(offered, v.Work(class.Work{Lesson: lesson.ID}))
	}
	for _, theme := range tactics.AllThemes() {
		offered = append(offered, v.Work(class.Work{Theme: string(theme)}))
	}
	return offered
}

// lessonNamed returns an empty lesson for one that the course no longer has.
func lessonNamed(id string) *lessons.Lesson {
	return cmp.Or(lessons.Named(id), &lessons.Lesson{ID: id})
}

// Work presents what was set.
func (v View) Work(work class.Work) wire.ClassWork {
	if work.Theme != "" {
		return wire.ClassWork{WorkKey: wire.WorkKey{Theme: work.Theme}, Title: v.SetTitle(work.Theme), Goal: work.Puzzles}
	}
	lesson, lang := lessonNamed(work.Lesson), v.words.Lang()
	return wire.ClassWork{WorkKey: wire.WorkKey{Lesson: work.Lesson}, Title: lesson.Title(lang), Course: lesson.Course.Title(lang), Goal: len(lesson.Exercises)}
}

// WorkDone says how far a pupil is with each piece of work.
func WorkDone(set []class.Work, made progress.Progress) []wire.WorkDone {
	done := make([]wire.WorkDone, len(set))
	for i, work := range set {
		if work.Theme != "" {
			tally := puzzles.TallySince(made.Puzzles, tactics.Theme(work.Theme), work.Set, work.Puzzles)
			done[i] = wire.WorkDone{Done: tally.Tried, Wrong: tally.Tried - tally.Clean}
		}
		for _, exercise := range lessonNamed(work.Lesson).Exercises {
			key := work.Lesson + "/" + exercise.ID
			if slices.Contains(made.Solved, key) {
				done[i].Done++
			}
			done[i].Wrong += min(1, made.Misses[key])
		}
	}
	return done
}

// Troubles lists the lessons and themes in which a pupil has gone wrong, those with the most wrong answers first.
func (v View) Troubles(made progress.Progress) []wire.Trouble {
	troubles := []wire.Trouble{}
	for _, lesson := range lessons.All() {
		trouble := wire.Trouble{WorkKey: wire.WorkKey{Lesson: lesson.ID}, Title: lesson.Title(v.words.Lang())}
		for i, exercise := range lesson.Exercises {
			key := lesson.ID + "/" + exercise.ID
			solved, misses := slices.Contains(made.Solved, key), made.Misses[key]
			if solved || misses > 0 {
				trouble.Tried++
			}
			if misses > 0 {
				trouble.Exercises = append(trouble.Exercises, wire.MissedExercise{Number: i + 1, Question: exercise.Question(v.words.Lang()), Misses: misses, Solved: solved})
			}
		}
		if trouble.Wrong = len(trouble.Exercises); trouble.Wrong > 0 {
			troubles = append(troubles, trouble)
		}
	}
	tallies := puzzles.ProgressOf(made.Puzzles).ByTheme
	for _, theme := range tactics.AllThemes() {
		if tally := tallies[theme]; tally.Clean < tally.Tried {
			troubles = append(troubles, wire.Trouble{WorkKey: wire.WorkKey{Theme: string(theme)}, Title: theme.Name(v.words.Lang()), Wrong: tally.Tried - tally.Clean, Tried: tally.Tried})
		}
	}
	slices.SortStableFunc(troubles, func(a, b wire.Trouble) int { return b.Wrong - a.Wrong })
	return troubles
}
