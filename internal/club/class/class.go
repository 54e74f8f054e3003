// Package class keeps a teacher's class: its pupils, who are people, the work that is set, and its rounds of games.
// The log holds no pupil's name, and what a pupil has done stays in their own logs.
package class

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/autrait/autrait/internal/store"
)

// Kind is that of a class's log.
const Kind store.Kind = "class"

// The limits of a class.
const (
	MaxPupils  = 200
	MaxWork    = 100
	MaxEntries = 20_000
)

// The errors of [Classes].
var (
	ErrNotFound   = errors.New("no such class")
	ErrNotTeacher = errors.New("only the class's teacher can do that")
	ErrFull       = errors.New("the class has too many pupils")
	ErrMuchWork   = errors.New("the class has too much work")
	ErrTooLong    = errors.New("the class has been changed too often")
	ErrTooFew     = errors.New("a round needs two pupils")
)

// A Class is the state of a class's log.
type Class struct {
	ID   string
	Name string
	// Teacher is empty if that person was deleted.
	Teacher string
	// Secret is random. The pupils' people are derived from it.
	Secret string
	Pupils []string
	Work   []Work
	Rounds []Round

	entries int
}

// Work is a lesson to finish, or a number of puzzles of a theme to try. Its JSON is stored.
type Work struct {
	Lesson  string `json:"lesson,omitempty"`
	Theme   string `json:"theme,omitempty"`
	Puzzles int    `json:"puzzles,omitempty"`
	// Set is when it was set. Only the puzzles that were tried since then count.
	Set time.Time `json:"-"`
}

func (w Work) isAbout(other Work) bool { return w.Lesson == other.Lesson && w.Theme == other.Theme }

// An entry's JSON is the stored format.
type entry struct {
	Kind   string   `json:"kind"`
	Name   string   `json:"name,omitempty"`
	Secret string   `json:"secret,omitempty"`
	Person string   `json:"person,omitempty"`
	Pupils []string `json:"pupils,omitempty"`
	Work   Work     `json:"work,omitzero"`
	Round  Round    `json:"round,omitzero"`

	gone string // the person whom the earlier entries are to lose
}

// The kinds of entry.
const (
	created   = "created"
	renamed   = "renamed"
	takenOver = "taken-over"
	joined    = "joined"
	left      = "left"
	workSet   = "work-set"
	workUnset = "work-unset"
	paired    = "paired"
)

var logs = store.Logs[Class, entry]{Kind: Kind, Apply: (*Class).apply, Index: index, Erase: erase}

func erase(added entry) func(*entry) bool {
	if added.Kind == renamed {
		return func(earlier *entry) (erased bool) {
			erased, earlier.Name = earlier.Name != "", ""
			return erased
		}
	} else if added.gone == "" {
		return nil
	}
	return func(earlier *entry) (erased bool) {
		ids := append(earlier.Round.pupils(), &earlier.Person)
		for i := range earlier.Pupils {
			ids = append(ids, &earlier.Pupils[i])
		}
		for _, id := range ids {
			if *id == added.gone {
				*id, erased = "", true
			}
		}
		return erased
	}
}

// Whole is the [store.Indexer] of classes.
var Whole = logs.Whole

func (c *Class) apply(e entry, at time.Time) error {
	c.entries++
	switch e.Kind {
	case created:
		c.Name, c.Teacher, c.Secret = e.Name, e.Person, e.Secret
	case renamed:
		c.Name = e.Name
	case takenOver:
		c.Teacher = e.Person
	case joined:
		c.Pupils = append(c.Pupils, e.Pupils...)
	case left: // the entry has who remains
		c.Teacher, c.Pupils = e.Person, e.Pupils
		c.forgetFormerPupils()
	case workSet, workUnset:
		if c.Work, e.Work.Set = slices.DeleteFunc(c.Work, e.Work.isAbout), at; e.Kind == workSet {
			c.Work = append(c.Work, e.Work)
		}
	case paired:
		e.Round.Paired = at
		c.Rounds = append(c.Rounds, e.Round)
	default:
		return fmt.Errorf("an entry of kind %q is unknown", e.Kind)
	}
	return nil
}

// A Summary is what a list shows of a class. Its JSON is the body of the class's row in the index.
type Summary struct {
	ID      string `json:"-"`
	Name    string `json:"name"`
	Teacher string `json:"teacher"`
	Pupils  int    `json:"pupils"`
	// Last is the latest round, so that a pupil's device finds its game without a replay.
	Last   Round     `json:"last,omitzero"`
	Paired time.Time `json:"paired,omitzero"`
}

// Term finds the log of one class.
func Term(id string) string { return "class:" + id }

func index(id string, c *Class) (summary any, terms []string) {
	terms = []string{Term(id)}
	if c.Teacher != "" {
		terms = append(terms, store.PersonTerm(c.Teacher))
	}
	for _, person := range slices.Compact(slices.Sorted(slices.Values(append([]string{c.Teacher}, c.Pupils...)))) {
		if person != "" {
			terms = append(terms, store.MemberTerm(person))
		}
	}
	return Summary{Name: c.Name, Teacher: c.Teacher, Pupils: len(c.Pupils), Last: c.Last(), Paired: c.Last().Paired.UTC()}, terms
}

// Classes are those of one store.
type Classes struct{ Store store.Store }

func present(log *store.Log[Class], err error) (*Class, error) {
	if err == store.ErrNoLog || err == nil && len(log.Records) == 0 {
		return nil, ErrNotFound
	} else if err != nil {
		return nil, err
	}
	log.State.ID = log.ID
	return &log.State, nil
}

// Find returns a class as it stands.
func (cs Classes) Find(ctx context.Context, id string) (*Class, error) {
	return present(logs.Load(ctx, cs.Store, id))
}

// List returns the latest classes of a person, as teacher or pupil, or of everyone if person is empty.
func (cs Classes) List(ctx context.Context, person string, limit int) (list []Summary, err error) {
	rows, err := cs.Store.List(ctx, store.LatestWith(person, Kind, limit))
	if err != nil {
		return nil, store.Unavailable(err)
	}
	for _, row := range rows {
		if summary := (Summary{ID: store.IDOf(row.Key)}); json.Unmarshal(row.Body, &summary) == nil {
			list = append(list, summary)
		}
	}
	return list, nil
}
