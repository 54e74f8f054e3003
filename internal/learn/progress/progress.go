// Package progress keeps what each person has learned, in a log under the person's id.
package progress

import (
	"context"
	"fmt"
	"slices"
	"time"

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
}

// An entry's JSON is the stored format.
type entry struct {
	Kind     string `json:"kind"`
	Exercise string `json:"exercise,omitempty"`
}

const solved = "solved"

var logs = store.Logs[Progress, entry]{Kind: Kind, Apply: (*Progress).apply, Index: index}

// Whole is the [store.Indexer] of progress.
var Whole = logs.Whole

func (p *Progress) apply(e entry, _ time.Time) error {
	if e.Kind == missed {
		p.countMiss(e.Exercise)
		return nil
	}
	if e.Kind != solved {
		return fmt.Errorf("an entry of kind %q is unknown", e.Kind)
	}
	if !slices.Contains(p.Solved, e.Exercise) {
		p.Solved = append(p.Solved, e.Exercise)
	}
	return nil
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

// Solve notes exercises as solved. One that already was counts once.
func Solve(ctx context.Context, db store.Store, person string, exercises ...string) error {
	_, err := logs.Update(ctx, db, person, "", func(log *store.Log[Progress]) (added []entry, _ error) {
		for _, exercise := range exercises {
			if e := (entry{solved, exercise}); !slices.Contains(log.State.Solved, exercise) && !slices.Contains(added, e) {
				added = append(added, e)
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
