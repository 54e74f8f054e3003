package collection

import (
	"context"
	"slices"

	"github.com/autrait/autrait/internal/store"
)

// Delete erases games from the collections of some owners, both as they were imported and as they
// were saved, and returns how many it met.
func (c *Collections) Delete(ctx context.Context, owners []Owner, ids []ID) (deleted int, err error) {
	var doomed, met idSet
	for _, id := range ids {
		doomed.add(id)
	}
	err = retry(ctx, func() error {
		layers, err := c.layers(ctx, View{Owners: owners}, idsPart)
		if err != nil {
			return err
		}
		// The imported copy goes first, so that an interruption cannot bring it back from under the saved one.
		for _, l := range slices.Backward(layers) {
			for _, b := range l.blocks {
				if err := c.deleteIn(ctx, b, &doomed); err != nil {
					return err
				}
				for _, id := range b.ids {
					if doomed.has(id) && met.add(id) {
						deleted++
					}
				}
			}
		}
		return nil
	})
	if err == nil && deleted > 0 {
		err = c.Store.Scrub(ctx)
	}
	return deleted, err
}

func (c *Collections) deleteIn(ctx context.Context, b *block, doomed *idSet) error {
	var spared []int
	for i, id := range b.ids {
		if !doomed.has(id) {
			spared = append(spared, i)
		} else if b.singles != nil {
			if err := store.Delete(ctx, c.Store, savedKey(b.Owner, id)); err != nil {
				return err
			}
		}
	}
	if b.singles != nil || len(spared) == b.Games {
		return nil
	}
	var kept []Game
	if len(spared) > 0 {
		gameAt, err := b.games(ctx, c.Store)
		if err != nil {
			return err
		}
		for _, i := range spared {
			kept = append(kept, gameAt(i))
		}
	}
	if err := c.Store.Write(b.keepOnly(kept)); err == store.ErrConflict {
		return errChanged
	} else if err != nil {
		return store.Unavailable(err)
	}
	return nil
}

// IDs returns those of the games that were found.
func (f *Found) IDs() (ids []ID) {
	for n, hits := range f.hits {
		for _, h := range hits {
			ids = append(ids, f.blocks[n].ids[h.index])
		}
	}
	return ids
}

// CountFrom returns how many of the games that were found have one of these origins.
func (f *Found) CountFrom(origins ...Origin) (games int) {
	for n, hits := range f.hits {
		// The games of an imported block share their origin, and are counted at once.
		step := len(hits)
		if f.blocks[n].singles != nil {
			step = 1
		}
		for i := 0; i < len(hits); i += step {
			if slices.Contains(origins, f.blocks[n].origin(int(hits[i].index))) {
				games += step
			}
		}
	}
	return games
}
