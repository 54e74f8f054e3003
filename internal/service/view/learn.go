package view

import (
	"math"
	"time"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/learn/lessons"
	"github.com/autrait/autrait/internal/learn/progress"
	"github.com/autrait/autrait/internal/learn/puzzles"
	"github.com/autrait/autrait/internal/study/tactics"
	"github.com/autrait/autrait/internal/wire"
)

// The sets of puzzles that are no theme.
const (
	Mixed    = "mixed"
	Daily    = "daily"
	Mistakes = "mistakes"
)

// Courses words every course, but for the exercises.
func (v View) Courses() (out wire.Courses) {
	for _, course := range lessons.Courses() {
		out.Courses = append(out.Courses, wire.CourseOutline{
			ID: string(course), Title: course.Title(v.words.Lang()), Summary: course.Summary(v.words.Lang()), Lessons: v.Course(course.Lessons()).Lessons,
		})
	}
	return out
}

func (v View) theme(theme tactics.Theme) wire.Theme {
	return wire.Theme{ID: string(theme), Name: theme.Name(v.words.Lang())}
}

// SetTitle names a set of puzzles, or a theme.
func (v View) SetTitle(set string) string {
	if set == Mixed || set == Daily || set == Mistakes {
		return v.words.Lang().T("puzzles.set." + set)
	}
	return tactics.Theme(set).Name(v.words.Lang())
}

// NextStep words what to do now.
func (v View) NextStep(step progress.Step) wire.NextStep {
	out := wire.NextStep{Why: v.words.Lang().T("puzzles.next." + string(step.Reason))}
	if step.Lesson != nil {
		out.Lesson, out.Title = step.Lesson.ID, step.Lesson.Title(v.words.Lang())
		return out
	}
	out.Set = map[progress.Reason]string{progress.Practise: string(step.Theme), progress.Mend: Mistakes, progress.Daily: Daily, progress.More: Mixed}[step.Reason]
	out.Title = v.SetTitle(out.Set)
	return out
}

// Learning words the tallies of a history of puzzles.
func (v View) Learning(made puzzles.Progress) wire.Learning {
	out := wire.Learning{Tried: made.ByTheme[""].Tried, Clean: made.ByTheme[""].Clean}
	if out.Tried > 0 {
		out.Rating = max(1, int(math.Round(made.Rating)))
	}
	weakest, _ := made.Weakest()
	for _, theme := range tactics.AllThemes() {
		tally, lesson := made.ByTheme[theme], progress.LessonFor(theme)
		row := wire.ThemeTally{Theme: v.theme(theme), Tried: tally.Tried, Clean: tally.Clean, Lesson: lesson.ID, LessonTitle: lesson.Title(v.words.Lang())}
		if out.Themes = append(out.Themes, row); theme == weakest {
			out.Weakest = &row
		}
	}
	return out
}

// Listed converts puzzles to do. It never returns nil.
func Listed(list ...puzzles.Puzzle) []wire.ListedPuzzle {
	out := make([]wire.ListedPuzzle, len(list))
	for i, p := range list {
		out[i].Puzzle = wire.Puzzle(p.Source())
	}
	return out
}

// PuzzleResult converts a line of a history.
func PuzzleResult(result puzzles.Result) wire.PuzzleResult {
	out := wire.PuzzleResult{Puzzle: result.Puzzle, Rating: result.Rating, Clean: result.Clean, At: result.At.Format(time.RFC3339), Own: (*wire.Puzzle)(result.Own)}
	for _, theme := range result.Themes {
		out.Themes = append(out.Themes, string(theme))
	}
	return out
}

// Puzzle shows an attempt as an exercise.
func (v View) Puzzle(attempt puzzles.Attempt) wire.Exercise {
	game := attempt.Game()
	pos, last := game.Position(), game.Move(game.Len()-1)
	out := wire.Exercise{
		Explanation: Explanation(attempt.Question()), FEN: pos.FEN(), View: Side(game.At(1).Turn()), Last: last.String(), Check: Check(pos),
		Spoken: v.words.Position(pos) + " " + v.words.Lang().T("lessons.spoken.last", "From", last.From(), "To", last.To()),
		Input:  wire.InputMove, Options: []wire.ExerciseOption{}, Found: []wire.ExerciseOption{}, Solved: attempt.Solved(),
	}
	for _, m := range pos.LegalMoves() {
		out.Legal = append(out.Legal, m.String())
	}
	return out
}

// PuzzleFeedback converts the verdict on a move made in pos.
func PuzzleFeedback(pos chess.Position, feedback puzzles.Feedback) *wire.Feedback {
	right, shown := feedback.Verdict == puzzles.Right || feedback.Verdict == puzzles.Solved, feedback.Line
	if right {
		shown = shown[:len(shown)-1] // the last is on the board
	}
	return Feedback(lessons.Feedback{Right: right, Explanation: feedback.Explanation, Frames: lessons.FramesOf(pos, shown)})
}
