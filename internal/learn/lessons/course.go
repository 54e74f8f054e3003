// Package lessons holds the rules course and judges its exercises.
//
// A lesson is data: a file in course/ gives its diagrams and exercises, and the
// catalogue its words. No file lists an answer. An exercise names a goal, and the
// packages chess, arbiter and canmate decide whether a step meets it, so that every
// right answer is accepted and every wrong one has a reason.
//
// An [Attempt] is a value that goes from one right step to the next. A server can
// rebuild it from those steps, and so needs to remember nothing.
package lessons

import (
	"bytes"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
)

//go:embed course/*.json
var files embed.FS

// A Lesson teaches one rule. It is shared, and must not be changed.
type Lesson struct {
	ID        string      `json:"id"`
	Chapter   string      `json:"chapter"`
	Articles  []string    `json:"articles"`
	Points    []*Point    `json:"points"`
	Exercises []*Exercise `json:"exercises"`
}

// An Exercise is a task on the board. Its kind says which of the other fields count.
type Exercise struct {
	ID   string `json:"id"`
	Kind string `json:"kind"` // a key of kinds
	Goal string `json:"goal"` // what the kind asks for

	// The game, by default a friendly one from the starting position.
	FEN         chess.Position `json:"fen"`
	Rules       string         `json:"rules"`
	Clock       clock.Control  `json:"clock"`
	ManualPress bool           `json:"manual_press"`
	Script      []string       `json:"script"` // what has happened so far; see package script

	Squares []chess.Square `json:"squares"` // to find or name; a piece to move, then its target
	Pieces  string         `json:"pieces"`  // to place, as FEN letters
	Subject string         `json:"subject"` // the move or command that the question is about
	Line    []string       `json:"line"`    // moves to step through
	Options []string       `json:"options"` // to choose from, where the goal has none of its own
	Within  int            `json:"within"`  // the moves that a route may take
	Article string         `json:"article"` // to cite, where the arbiter cannot know which rule is being asked about
	All     bool           `json:"all"`     // every move that meets the goal is wanted

	View    *chess.Color `json:"view"`    // the side at the bottom, if not the one to move
	Guided  bool         `json:"guided"`  // the board points out legal moves
	Record  bool         `json:"record"`  // the moves so far are listed
	Counter bool         `json:"counter"` // the fifty-move count is shown

	key   string
	start func() gameState
}

// Course returns the lessons in the order in which they are taught.
var Course = sync.OnceValue(func() []*Lesson {
	names, _ := fs.Glob(files, "course/*.json") // The pattern is well formed.
	course := make([]*Lesson, len(names))
	for i, name := range names {
		lesson, err := load(name)
		if err != nil {
			panic(fmt.Sprintf("lessons: %s: %v", name, err))
		}
		course[i] = lesson
	}
	return course
})

func load(name string) (*Lesson, error) {
	data, err := files.ReadFile(name)
	if err != nil {
		return nil, err
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	var lesson Lesson
	if err := decoder.Decode(&lesson); err != nil {
		return nil, err
	}
	for _, point := range lesson.Points {
		point.key = lesson.key() + ".point." + point.ID
	}
	for _, exercise := range lesson.Exercises {
		exercise.key = lesson.key() + ".exercise." + exercise.ID
		exercise.start = sync.OnceValue(exercise.setUp)
	}
	return &lesson, nil
}

// Find returns an exercise by the ids of its lesson and itself.
func Find(lesson, exercise string) (*Exercise, bool) {
	i := slices.IndexFunc(Course(), func(l *Lesson) bool { return l.ID == lesson })
	if i < 0 {
		return nil, false
	}
	exercises := Course()[i].Exercises
	j := slices.IndexFunc(exercises, func(e *Exercise) bool { return e.ID == exercise })
	if j < 0 {
		return nil, false
	}
	return exercises[j], true
}

func (l *Lesson) key() string { return "lessons." + l.ID }

// Title names the lesson.
func (l *Lesson) Title(lang i18n.Lang) string { return lang.T(l.key() + ".title") }

// Summary says in a line what the lesson is about.
func (l *Lesson) Summary(lang i18n.Lang) string { return lang.T(l.key() + ".summary") }

// Question returns what the exercise asks.
func (e *Exercise) Question(lang i18n.Lang) string {
	return e.Begin(narrate.New(lang)).Scene().Question.Text
}

// ChapterTitle names the group of lessons that this one belongs to.
func (l *Lesson) ChapterTitle(lang i18n.Lang) string { return lang.T("lessons.chapter." + l.Chapter) }
