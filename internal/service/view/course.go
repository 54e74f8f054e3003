package view

import (
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/learn/lessons"
	"github.com/autrait/autrait/internal/wire"
)

// Course words the lessons, but for their exercises.
func (v View) Course(course []*lessons.Lesson) wire.Course {
	var out wire.Course
	for _, lesson := range course {
		out.Lessons = append(out.Lessons, v.lesson(lesson))
	}
	return out
}

func (v View) lesson(lesson *lessons.Lesson) wire.Lesson {
	lang := v.words.Lang()
	out := wire.Lesson{
		ID:       lesson.ID,
		Title:    lesson.Title(lang),
		Summary:  lesson.Summary(lang),
		Chapter:  lesson.ChapterTitle(lang),
		Articles: append([]string{}, lesson.Articles...),
	}
	for _, theme := range lesson.Themes {
		out.Themes = append(out.Themes, v.theme(theme))
	}
	for _, point := range lesson.Points {
		paragraph, items := point.Explain(lang)
		out.Points = append(out.Points, wire.LessonPoint{
			Title:       point.Title(lang),
			Items:       items,
			FEN:         point.FEN,
			Clocks:      dials(point.Clock),
			Spoken:      point.Describe(lang),
			Explanation: Explanation(paragraph),
		})
	}
	for _, exercise := range lesson.Exercises {
		out.Exercises = append(out.Exercises, exercise.ID)
	}
	return out
}

func dials(d *lessons.Dials) *wire.Clocks {
	if d == nil {
		return nil
	}
	clocks := &wire.Clocks{WhiteMS: int64(d.White) * 1000, BlackMS: int64(d.Black) * 1000}
	if d.Running != nil {
		clocks.Running = new(Side(*d.Running))
	}
	return clocks
}

// Exercise converts what a learner is shown.
func Exercise(scene lessons.Scene) wire.Exercise {
	out := wire.Exercise{
		Explanation: Explanation(scene.Question),
		Note:        scene.Note,
		FEN:         scene.FEN,
		Spoken:      scene.Spoken,
		View:        Side(scene.View),
		Clocks:      Clocks(scene.Clock, scene.Now),
		Input:       wire.ExerciseInput(scene.Input),
		Options:     exerciseOptions(scene.Options),
		Found:       exerciseOptions(scene.Found),
		Wanted:      scene.Wanted,
		Solved:      scene.Solved,
		Last:        scene.Last,
		Legal:       scene.Legal,
		Kingless:    scene.Kingless,
		Stars:       Squares(scene.Stars.Squares()),
		Walls:       Squares(scene.Walls.Squares()),
		Lost:        scene.Lost,
		Earned:      scene.Earned,
	}
	if scene.Check != chess.NoSquare {
		out.Check = scene.Check.String()
	}
	if scene.Hand != chess.NoPiece {
		out.Hand = scene.Hand.String()
	}
	return out
}

func exerciseOptions(options []lessons.Option) []wire.ExerciseOption {
	out := make([]wire.ExerciseOption, len(options))
	for i, option := range options {
		out[i] = wire.ExerciseOption(option)
	}
	return out
}

// Feedback converts the verdict on a learner's step.
func Feedback(feedback lessons.Feedback) *wire.Feedback {
	out := &wire.Feedback{Right: feedback.Right, Explanation: Explanation(feedback.Explanation)}
	for _, frame := range feedback.Frames {
		shown := wire.Frame{FEN: frame.FEN, Last: frame.Last}
		if frame.Check != chess.NoSquare {
			shown.Check = frame.Check.String()
		}
		out.Frames = append(out.Frames, shown)
	}
	if mate := feedback.Mate; mate != nil {
		out.Mate = &wire.PossibleMate{FEN: mate.FEN, Check: mate.King.String(), Spoken: mate.Spoken}
	}
	return out
}
