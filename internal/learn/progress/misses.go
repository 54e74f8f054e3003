package progress

import (
	"context"
	"slices"

	"github.com/autrait/autrait/internal/store"
)

const missed = "missed"

// MostMisses is how many wrong answers to one exercise are counted.
const MostMisses = 9

// Miss notes a wrong answer to an exercise that is not solved yet, for a teacher to see.
func Miss(ctx context.Context, db store.Store, person, exercise string) error {
	_, err := logs.Update(ctx, db, person, "", func(log *store.Log[Progress]) ([]entry, error) {
		if log.State.Misses[exercise] >= MostMisses || slices.Contains(log.State.Solved, exercise) {
			return nil, nil
		}
		return []entry{{Kind: missed, Exercise: exercise}}, nil
	})
	return err
}

func (p *Progress) countMiss(exercise string) {
	if p.Misses == nil {
		p.Misses = map[string]int{}
	}
	p.Misses[exercise]++
}
