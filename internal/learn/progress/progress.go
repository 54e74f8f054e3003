// Package progress keeps what each person has learned, in a log under the person's id.
package progress

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/autrait/autrait/internal/learn/puzzles"
	"github.com/autrait/autrait/internal/store"
)

// Kind is that of a log of progress.
const Kind store.Kind = "progress"

// Progress is the state of one person's log.
type Progress struct {
	// Solved holds each solved exercise as "LESSON/EXERCISE", in the order solved.
	Solved []string
	// Misses counts the wrong answers to each exercise before it was solved.
	Misses map[string]int
	// Stars holds the most earned at each of those that give any.
	Stars map[string]int
	// Puzzles is their history, oldest first.
	Puzzles []puzzles.Result
}

// An entry's JSON is the stored format.
type entry struct {
	Kind     string          `json:"kind"`
	Exercise string          `json:"exercise,omitempty"`
	Stars    int             `json:"stars,omitempty"`
	Result   *puzzles.Result `json:"result,omitempty"`
}

const (
	solved = "solved"
	tried  = "puzzle"
)

var logs = store.Logs[Progress, entry]{Kind: Kind, Apply: (*Progress).apply, Index: index}

// Whole is the [store.Indexer] of progress.
var Whole = logs.Whole

func (p *Progress) apply(e entry, _ time.Time) error {
	switch {
	case e.Kind == solved:
		p.Solve(e.Exercise, e.Stars)
	case e.Kind == missed:
		p.countMiss(e.Exercise)
	case e.Kind == tried && e.Result != nil:
		p.Puzzles = append(p.Puzzles, *e.Result)
	default:
		return fmt.Errorf("an entry of kind %q is unknown", e.Kind)
	}
	return nil
}

// Solve notes an exercise as solved, with the stars earned or 0.
func (p *Progress) Solve(exercise string, stars int) {
	if !slices.Contains(p.Solved, exercise) {
		p.Solved = append(p.Solved, exercise)
	}
	if stars > p.Stars[exercise] {
		if p.Stars == nil {
			p.Stars = map[string]int{}
		}
		p.Stars[exercise] = stars
	}
}

// knows reports whether a result would add nothing: its puzzle has gone the same way that day.
func (p *Progress) knows(result puzzles.Result) bool {
	return slices.ContainsFunc(p.Puzzles, func(known puzzles.Result) bool {
		return known.Puzzle == result.Puzzle && known.Clean == result.Clean && known.At.Format(time.DateOnly) == result.At.Format(time.DateOnly)
	})
}

func index(person string, p *Progress) (summary any, terms []string) {
	return map[string]int{"solved": len(p.Solved)}, []string{store.PersonTerm(person)}
}

// Of returns a person's progress, which is empty if they have made none.
func Of(ctx context.Context, db store.Store, person string) (Progress, error) {
	log, err := logs.Load(ctx, db, person)
	if err == store.ErrNoLog {
		return Progress{}, nil
	} else if err != nil {
		return Progress{}, err
	}
	return log.State, nil
}

// Add joins more progress to a person's. What they already had counts once.
func Add(ctx context.Context, db store.Store, person string, more Progress) error {
	_, err := logs.Update(ctx, db, person, "", func(log *store.Log[Progress]) (added []entry, _ error) {
		for _, exercise := range more.Solved {
			if stars := more.Stars[exercise]; !slices.Contains(log.State.Solved, exercise) || stars > log.State.Stars[exercise] {
				added = append(added, entry{Kind: solved, Exercise: exercise, Stars: stars})
			}
		}
		for _, result := range more.Puzzles {
			if !log.State.knows(result) {
				added = append(added, entry{Kind: tried, Result: &result})
			}
		}
		return added, nil
	})
	return err
}

// Forget deletes a person's progress.
func Forget(ctx context.Context, db store.Store, person string) error {
	return store.Delete(ctx, db, Kind.Key(person))
}
