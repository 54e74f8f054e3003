package class

import (
	"context"
	"crypto/rand"
	"slices"

	"github.com/autrait/autrait/internal/store"
)

// A Change decides what to add to a class.
type Change func(*Class) ([]entry, error)

// Create stores a new class. Asking again with the same random retry key gives the same class.
func (cs Classes) Create(ctx context.Context, teacher, retryKey, name string) (*Class, error) {
	return present(logs.Update(ctx, cs.Store, store.IDFor(teacher, retryKey), created, func(*store.Log[Class]) ([]entry, error) {
		return []entry{{Kind: created, Name: name, Person: teacher, Secret: rand.Text()}}, nil
	}))
}

// Apply makes a change, once for each command id that is not empty. It checks nobody's rights: see [By].
func (cs Classes) Apply(ctx context.Context, id, commandID string, change Change) (*Class, error) {
	return present(logs.Update(ctx, cs.Store, id, commandID, func(log *store.Log[Class]) ([]entry, error) {
		c, err := present(log, nil)
		if err != nil {
			return nil, err
		}
		return change(c)
	}))
}

// By lets only the teacher make a change.
func By(person string, change Change) Change {
	return func(c *Class) ([]entry, error) {
		if person != c.Teacher {
			return nil, ErrNotTeacher
		} else if c.entries >= MaxEntries {
			return nil, ErrTooLong
		}
		return change(c)
	}
}

func always(e entry) Change { return func(*Class) ([]entry, error) { return []entry{e}, nil } }

// Rename gives the class another name.
func Rename(name string) Change { return always(entry{Kind: renamed, Name: name}) }

// TakeOver makes a person the teacher, in the place of the one before.
func TakeOver(person string) Change { return always(entry{Kind: takenOver, Person: person}) }

// Forget erases a pupil or the teacher.
func Forget(person string) Change {
	return func(c *Class) ([]entry, error) {
		e := entry{Kind: left, Pupils: slices.DeleteFunc(slices.Clone(c.Pupils), func(id string) bool { return id == person }), gone: person}
		if c.Teacher != person {
			e.Person = c.Teacher
		}
		return []entry{e}, nil
	}
}

// Add takes in so many new pupils. Their people are made as part of the change, so a command that is sent again makes none.
func Add(count int, makePeople func() ([]string, error)) Change {
	return func(c *Class) ([]entry, error) {
		if len(c.Pupils)+count > MaxPupils {
			return nil, ErrFull
		}
		pupils, err := makePeople()
		return []entry{{Kind: joined, Pupils: pupils}}, err
	}
}

// Set sets some work. Setting a theme again starts its count afresh.
func Set(work Work) Change {
	return func(c *Class) ([]entry, error) {
		if len(c.Work) >= MaxWork && !slices.ContainsFunc(c.Work, work.isAbout) {
			return nil, ErrMuchWork
		}
		return []entry{{Kind: workSet, Work: work}}, nil
	}
}

// Unset takes some work off the grid.
func Unset(work Work) Change { return always(entry{Kind: workUnset, Work: work}) }
