package tui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/front/client"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/learn/lessons"
	"github.com/autrait/autrait/internal/wire"
)

// A Tutor sets lessons and puzzles as a dialogue of plain lines.
type Tutor struct {
	// Client acts for the person who learns.
	Client *client.Client
	Words  narrate.Narrator
	// InWords describes boards, and draws none.
	InWords bool
	Out     io.Writer

	lines  <-chan input
	broken error // the first failure to write
}

// The words that are no answer. The catalogue has their spellings, as for a game's.
const (
	skipVerb    verb = "skip"
	restartVerb verb = "restart"
)

var tutorVerbs = []verb{hintVerb, skipVerb, restartVerb, positionVerb, quitVerb}

// Teach sets a lesson or a set of puzzles, or with neither whatever comes next, until that is
// done, the input ends or it says to quit.
func (t *Tutor) Teach(ctx context.Context, step wire.NextStep, in io.Reader) (err error) {
	reading, stop := context.WithCancel(ctx)
	defer stop()
	t.lines = readLines(reading, in)
	if step == (wire.NextStep{}) {
		step, err = t.next(ctx)
	}
	if err == nil && step.Lesson != "" {
		err = t.lesson(ctx, lessons.Named(step.Lesson))
	} else if err == nil {
		err = t.puzzles(ctx, step.Set)
	}
	if err == nil {
		if step, err = t.next(ctx); err == nil {
			name := cmp.Or(step.Lesson, "--puzzles "+step.Set)
			t.say("", t.Words.Lang().T("learn.next", "Why", step.Why, "Title", step.Title, "Name", name))
		}
	}
	if errors.Is(err, io.EOF) || ctx.Err() != nil {
		err = nil
	}
	return errors.Join(err, t.broken)
}

func (t *Tutor) say(lines ...string) {
	for _, line := range lines {
		if _, err := fmt.Fprintln(t.Out, i18n.Printable(line)); t.broken == nil {
			t.broken = err
		}
	}
}

func here() wire.Learner {
	_, seconds := time.Now().Zone()
	return wire.Learner{UTCOffset: seconds / 60}
}

func (t *Tutor) next(ctx context.Context) (wire.NextStep, error) {
	learning, err := client.Call[wire.Learning](ctx, t.Client, "learning", client.Request{Body: here()})
	return learning.Next, err
}

func (t *Tutor) explainVerbs() {
	var words []string
	for _, v := range tutorVerbs {
		words = append(words, v.in(t.Words.Lang()))
	}
	t.say("", t.Words.Lang().T("learn.how", "Words", t.Words.Lang().Choice(words)))
}

// lesson skips the exercises that are solved, unless all are.
func (t *Tutor) lesson(ctx context.Context, lesson *lessons.Lesson) error {
	made, err := client.Call[wire.Progress](ctx, t.Client, "myProgress", client.Request{})
	if err != nil {
		return err
	}
	lang := t.Words.Lang()
	t.say(lesson.Title(lang))
	for _, point := range lesson.Points {
		paragraph, items := point.Explain(lang)
		t.say("", paragraph.Text)
		for _, item := range items {
			t.say("- " + item)
		}
		t.say(illustration(t.Words, point, t.InWords)...)
	}
	t.explainVerbs()
	isNew := func(e *lessons.Exercise) bool { return !slices.Contains(made.Solved, e.Name()) }
	for i, exercise := range lesson.Exercises {
		if !isNew(exercise) && slices.ContainsFunc(lesson.Exercises, isNew) {
			continue
		}
		t.say("", lang.T("page-course.exercise-of", "Number", i+1, "Total", len(lesson.Exercises)))
		params := map[string]string{"lesson": lesson.ID, "exercise": exercise.ID}
		err := t.work(ctx, func(a wire.PuzzleAttempt) (wire.Exercise, error) {
			return client.Call[wire.Exercise](ctx, t.Client, "exercise", client.Request{Params: params, Body: a.Attempt})
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// puzzles goes through a list once, and through a theme without end.
func (t *Tutor) puzzles(ctx context.Context, set string) error {
	for number, endless := 0, true; endless; {
		list, err := client.Call[wire.PuzzleList](ctx, t.Client, "choosePuzzles", client.Request{Body: wire.PuzzleChoice{Learner: here(), Set: set}})
		if err != nil {
			return err
		}
		if number == 0 {
			t.say(list.Title)
			t.explainVerbs()
		}
		endless = set != "daily" && set != "mistakes"
		left := slices.DeleteFunc(list.Puzzles, func(p wire.ListedPuzzle) bool { return p.Tried })
		if len(left) == 0 {
			t.say(t.Words.Lang().T("learn.none-left"))
			return nil
		}
		for _, listed := range left {
			number++
			t.say("", t.Words.Lang().T("page-course.exercise", "Number", number))
			var last wire.Exercise
			judge := func(a wire.PuzzleAttempt) (_ wire.Exercise, err error) {
				a.Puzzle, a.UTCOffset = listed.Puzzle, here().UTCOffset
				last, err = client.Call[wire.Exercise](ctx, t.Client, "tryPuzzle", client.Request{Body: a})
				return last, err
			}
			// A skipped puzzle counts as missed, as with a hint, so that another comes.
			if err = t.work(ctx, judge); err == nil && !last.Solved && !last.Failed {
				_, err = judge(wire.PuzzleAttempt{Attempt: wire.Attempt{Hint: true}})
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// work returns when an exercise is solved or skipped, and io.EOF when the learner has done.
func (t *Tutor) work(ctx context.Context, judge func(wire.PuzzleAttempt) (wire.Exercise, error)) error {
	var attempt wire.PuzzleAttempt
	for {
		exercise, err := judge(attempt)
		if err != nil {
			return err
		}
		t.report(exercise)
		if exercise.Solved {
			return nil
		}
		if exercise.Feedback != nil && exercise.Feedback.Right {
			attempt.Steps, attempt.Hints = append(attempt.Steps, attempt.Step), 0
		} else if attempt.Hint {
			attempt.Hints++
		}
		attempt.Step, attempt.Hint, attempt.Failed = "", false, exercise.Failed
		switch line, word, err := t.read(ctx, exercise); {
		case err != nil || word == skipVerb:
			return err
		case word == restartVerb:
			attempt.Steps = nil
		case word == hintVerb:
			attempt.Hint = true
		default:
			attempt.Step = stepOf(line, exercise)
		}
	}
}

// read returns the next line that is an answer, or a word that changes something.
func (t *Tutor) read(ctx context.Context, exercise wire.Exercise) (string, verb, error) {
	for t.broken == nil {
		var in input
		select {
		case in = <-t.lines:
		case <-ctx.Done():
			return "", "", ctx.Err()
		}
		switch word := tutorVerb(in.line); {
		case in.err != nil:
			return "", "", in.err
		case word == quitVerb:
			return "", "", io.EOF
		case word == positionVerb:
			t.say(exercise.Spoken)
		case in.line != "":
			return in.line, word, nil
		}
	}
	return "", "", io.EOF
}

func tutorVerb(line string) verb {
	for _, v := range tutorVerbs {
		for _, lang := range i18n.Langs() {
			if slices.ContainsFunc(v.spellings(lang), func(spelling string) bool { return fold(spelling) == fold(line) }) {
				return v
			}
		}
	}
	return ""
}

// optionLetter names an option. Numbers would not do, since some answers are numbers.
func optionLetter(i int) string { return string(rune('A' + i)) }

// stepOf reads an option's letter or text, and squares as people type them.
func stepOf(line string, exercise wire.Exercise) string {
	for i, option := range exercise.Options {
		if strings.EqualFold(line, optionLetter(i)) || fold(line) == fold(option.Text) {
			return option.ID
		}
	}
	if exercise.Kingless || exercise.Input == wire.InputSquare {
		return strings.NewReplacer(" ", "", "-", "", "x", "").Replace(strings.ToLower(line))
	}
	return line
}

// report gives the verdict on a step, and then the exercise if that has changed.
func (t *Tutor) report(exercise wire.Exercise) {
	lang, feedback := t.Words.Lang(), exercise.Feedback
	switch {
	case exercise.Advice != "":
		t.say(exercise.Advice)
	case exercise.Solved:
		t.say(strings.TrimSpace(lang.T("page-course.right") + " " + feedback.Text + " " + strings.Repeat("★", exercise.Earned)))
	case exercise.Lost:
		t.say(feedback.Text, lang.T("learn.lost", "Word", restartVerb.in(lang)))
	case feedback == nil:
		t.set(exercise)
	case feedback.Right && (exercise.Wanted == 0 || exercise.Hand != ""):
		t.say(feedback.Text)
		t.set(exercise)
	default:
		t.say(feedback.Text)
	}
}

func (t *Tutor) set(exercise wire.Exercise) {
	lang := t.Words.Lang()
	if board, err := boardOf(exercise.FEN); err != nil || t.InWords {
		t.say(exercise.Spoken)
	} else {
		signs := map[string]string{}
		for sign, squares := range map[string][]string{"*": slices.Concat(exercise.Squares, exercise.Stars), "#": exercise.Walls} {
			for _, square := range squares {
				signs[square] = sign
			}
		}
		t.say(diagram(t.Words.Notation(), board, viewpoint{exercise.View == wire.Black}, signs)...)
		for _, arrow := range exercise.Arrows {
			t.say("   " + arrow.From + "→" + arrow.To)
		}
	}
	if c := exercise.Clocks; c != nil {
		t.say(lang.T("terminal.times", "White", clockFace(time.Duration(c.WhiteMS)*time.Millisecond), "Black", clockFace(time.Duration(c.BlackMS)*time.Millisecond)))
	}
	t.say(strings.TrimSpace(exercise.Text + " " + exercise.Note))
	if exercise.Hand != "" {
		role := chess.Pawn + chess.Role(strings.Index("PNBRQK", strings.ToUpper(exercise.Hand)))
		side := map[bool]string{true: "white", false: "black"}[exercise.Hand == strings.ToUpper(exercise.Hand)]
		t.say(lang.T("page-course.place", "Piece", i18n.Capitalize(lang.T("words."+side+"."+role.String()))))
	}
	if exercise.Kingless && exercise.Last == "" {
		t.say(lang.T("learn.two-squares"))
	}
	for i, option := range exercise.Options {
		t.say("  " + optionLetter(i) + ". " + option.Text)
	}
}
