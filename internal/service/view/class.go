package view

import (
	"slices"

	"github.com/autrait/autrait/internal/club/class"
	"github.com/autrait/autrait/internal/learn/lessons"
	"github.com/autrait/autrait/internal/learn/progress"
	"github.com/autrait/autrait/internal/wire"
)

// OfferedWork lists what a teacher can set.
func (v View) OfferedWork() (offered []wire.ClassWork) {
	for _, lesson := range lessons.Course() {
		offered = append(offered, v.Work(class.Work{Lesson: lesson.ID}))
	}
	return offered
}

// lessonNamed returns an empty lesson for one that the course no longer has.
func lessonNamed(id string) *lessons.Lesson {
	if i := slices.IndexFunc(lessons.Course(), func(l *lessons.Lesson) bool { return l.ID == id }); i >= 0 {
		return lessons.Course()[i]
	}
	return &lessons.Lesson{ID: id}
}

// Work presents what was set.
func (v View) Work(work class.Work) wire.ClassWork {
	lesson := lessonNamed(work.Lesson)
	return wire.ClassWork{WorkKey: wire.WorkKey{Lesson: work.Lesson}, Title: lesson.Title(v.words.Lang()), Goal: len(lesson.Exercises)}
}

// WorkDone says how far a pupil is with each piece of work.
func WorkDone(set []class.Work, made progress.Progress) []wire.WorkDone {
	done := make([]wire.WorkDone, len(set))
	for i, work := range set {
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
	for _, lesson := range lessons.Course() {
		trouble := wire.Trouble{WorkKey: wire.WorkKey{Lesson: lesson.ID}, Title: lesson.Title(v.words.Lang())}
		for _, exercise := range lesson.Exercises {
			key := lesson.ID + "/" + exercise.ID
			solved, misses := slices.Contains(made.Solved, key), made.Misses[key]
			if solved || misses > 0 {
				trouble.Tried++
			}
			if misses > 0 {
				trouble.Exercises = append(trouble.Exercises, wire.MissedExercise{Question: exercise.Question(v.words.Lang()), Misses: misses, Solved: solved})
			}
		}
		if trouble.Wrong = len(trouble.Exercises); trouble.Wrong > 0 {
			troubles = append(troubles, trouble)
		}
	}
	slices.SortStableFunc(troubles, func(a, b wire.Trouble) int { return b.Wrong - a.Wrong })
	return troubles
}
