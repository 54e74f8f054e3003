// Package lessons holds the courses and judges their exercises.
//
// A lesson is data: a file in courses/ gives its diagrams and exercises, and the
// catalogue its words. No file lists an answer. An exercise names a goal, and the
// rules, a search or a table decide whether a step meets it, so that every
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
	"github.com/autrait/autrait/internal/learn/kingless"
	"github.com/autrait/autrait/internal/study/tactics"
)

//go:embed courses
var files embed.FS

// A CourseID names a course, and its folder.
type CourseID string

// The courses.
const (
	FirstSteps CourseID = "first-steps"
	Rules      CourseID = "rules"
	PlayWell   CourseID = "play-well"
	Endings    CourseID = "endings"
)

// Courses lists them from the easiest.
func Courses() []CourseID { return []CourseID{FirstSteps, Rules, PlayWell, Endings} }

// prefixes begin the keys of each course's words.
var prefixes = map[CourseID]string{FirstSteps: "first-steps.", Rules: "lessons.", PlayWell: "play-well.", Endings: "endings."}

// Title names the course.
func (c CourseID) Title(lang i18n.Lang) string { return lang.T(prefixes[c] + "title") }

// Summary says who it is for.
func (c CourseID) Summary(lang i18n.Lang) string { return lang.T(prefixes[c] + "summary") }

// Lessons returns the course's, in the order in which they are taught.
func (c CourseID) Lessons() []*Lesson {
	return slices.DeleteFunc(slices.Clone(All()), func(l *Lesson) bool { return l.Course != c })
}

// A Lesson teaches one rule or idea. It is shared, and must not be changed.
type Lesson struct {
	ID        string      `json:"id"`
	Chapter   string      `json:"chapter"`
	Articles  []string    `json:"articles"`
	Points    []*Point    `json:"points"`
	Exercises []*Exercise `json:"exercises"`
	// Themes are those of the puzzles that it leads to.
	Themes []tactics.Theme `json:"themes"`
	Course CourseID        `json:"-"`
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

	// In place of a game, for a "task" or a "game".
	Board kingless.Board `json:"board"`
	Stars []chess.Square `json:"stars"`
	Walls []chess.Square `json:"walls"`

	Squares []chess.Square `json:"squares"` // to find or name; a piece to move, then its target
	Pieces  string         `json:"pieces"`  // to place, as FEN letters
	Subject string         `json:"subject"` // the move or command that the question is about
	Line    []string       `json:"line"`    // moves to step through
	Options []string       `json:"options"` // to choose from, where the goal has none of its own
	Within  int            `json:"within"`  // the moves that a route or a tactic may take, or that a draw is held for
	Pawns   int            `json:"pawns"`   // the material to win
	Article string         `json:"article"` // to cite, where the arbiter cannot know which rule is being asked about
	All     bool           `json:"all"`     // every move that meets the goal is wanted

	View    *chess.Color `json:"view"`    // the side at the bottom, if not the one to move
	Guided  bool         `json:"guided"`  // the board points out legal moves
	Record  bool         `json:"record"`  // the moves so far are listed
	Counter bool         `json:"counter"` // the fifty-move count is shown

	lesson *Lesson
	key    string
	start  func() gameState
}

// All returns the lessons of every course, in order. No two have the same id.
var All = sync.OnceValue(func() (all []*Lesson) {
	for _, course := range Courses() {
		names, _ := fs.Glob(files, "courses/"+string(course)+"/*.json") // The pattern is well formed.
		for _, name := range names {
			lesson, err := load(course, name)
			if err != nil {
				panic(fmt.Sprintf("lessons: %s: %v", name, err))
			}
			all = append(all, lesson)
		}
	}
	return all
})

// Course returns the lessons of the rules course.
func Course() []*Lesson { return Rules.Lessons() }

func load(course CourseID, name string) (*Lesson, error) {
	data, err := files.ReadFile(name)
	if err != nil {
		return nil, err
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	lesson := Lesson{Course: course}
	if err := decoder.Decode(&lesson); err != nil {
		return nil, err
	}
	for _, point := range lesson.Points {
		point.key = lesson.key() + ".point." + point.ID
	}
	for _, exercise := range lesson.Exercises {
		exercise.lesson, exercise.key = &lesson, lesson.key()+".exercise."+exercise.ID
		exercise.start = sync.OnceValue(exercise.setUp)
	}
	return &lesson, nil
}

// Named returns the lesson with that id, or nil.
func Named(id string) *Lesson {
	if i := slices.IndexFunc(All(), func(l *Lesson) bool { return l.ID == id }); i >= 0 {
		return All()[i]
	}
	return nil
}

// Find returns an exercise by the ids of its lesson and itself.
func Find(lesson, exercise string) (*Exercise, bool) {
	if l := Named(lesson); l != nil {
		if i := slices.IndexFunc(l.Exercises, func(e *Exercise) bool { return e.ID == exercise }); i >= 0 {
			return l.Exercises[i], true
		}
	}
	return nil, false
}

// Name is "LESSON/EXERCISE", under which progress is kept.
func (e *Exercise) Name() string { return e.lesson.ID + "/" + e.ID }

// Question is the exercise's own, or else the one that its lesson asks throughout.
func (e *Exercise) Question(lang i18n.Lang) string {
	if lang.Has(e.key + ".ask") {
		return lang.T(e.key + ".ask")
	}
	return lang.T(e.lesson.key() + ".ask")
}

func (l *Lesson) key() string { return prefixes[l.Course] + l.ID }

// Title names the lesson.
func (l *Lesson) Title(lang i18n.Lang) string { return lang.T(l.key() + ".title") }

// Summary says in a line what the lesson is about.
func (l *Lesson) Summary(lang i18n.Lang) string { return lang.T(l.key() + ".summary") }

// ChapterTitle names the group of lessons that this one belongs to, in a course that has groups.
func (l *Lesson) ChapterTitle(lang i18n.Lang) string {
	if l.Chapter == "" {
		return ""
	}
	return lang.T("lessons.chapter." + l.Chapter)
}
