package collection

import (
	"cmp"
	"context"
	"encoding/json"
	"math"

	"github.com/autrait/autrait/internal/store"
)

// Move gives one owner's games to another, under the same ids. If it is interrupted, it can be run again.
func (c *Collections) Move(ctx context.Context, from, to Owner) error {
	return retry(ctx, func() error {
		loose, imported, err := c.refresh(ctx, from, nil, idsPart)
		if err != nil {
			return err
		}
		for _, b := range imported.blocks {
			if err := c.moveBlock(ctx, b, to); err != nil {
				return err
			}
		}
		for _, b := range loose.blocks {
			for _, id := range b.ids {
				if err := c.moveSaved(ctx, id, from, to); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

func (c *Collections) moveBlock(ctx context.Context, b *block, to Owner) error {
	gameAt, err := b.games(ctx, c.Store)
	if err != nil {
		return err
	}
	im, err := c.Import(ctx, View{Owners: []Owner{to}}, math.MaxInt)
	if err != nil {
		return err
	}
	im.header.Import, im.header.Number = b.Import, b.Number
	for i := 0; i < b.Games && err == nil; i++ {
		err = im.Add(gameAt(i))
	}
	if err = cmp.Or(err, im.Close()); err != nil {
		return err
	}
	return store.Delete(ctx, c.Store, b.Key)
}

// moveSaved keeps the game's version, so that a board that is open on it goes on saving.
// If the new owner has another text under that id, both are kept.
func (c *Collections) moveSaved(ctx context.Context, id ID, from, to Owner) error {
	key := savedKey(from, id)
	records, err := c.Store.Read(ctx, key, 0)
	if err != nil {
		return store.Unavailable(err)
	} else if len(records) == 0 {
		return nil
	}
	last := &records[len(records)-1]
	moved, err := readVersion(key, *last)
	for err == nil {
		var theirs store.Summary
		var text string
		if theirs, text, err = c.latest(ctx, savedKey(to, id)); err != nil || text == moved.PGN {
			break
		}
		if theirs.Seq > 0 {
			id = hashID([]byte(id.String() + moved.PGN))
			continue
		}
		last.Body, _ = json.Marshal(version{to, id.String(), moved.PGN}) // it holds only text
		change, _ := WholeSaved(savedKey(to, id), records)
		if failure := c.Store.Write(change); failure != nil && failure != store.ErrConflict {
			err = store.Unavailable(failure)
		}
	}
	if err != nil {
		return err
	}
	if err := c.Store.Write(store.Change{Summary: store.Summary{Head: store.Head{Key: key, Seq: last.Seq}}, Delete: true}); err == store.ErrConflict {
		return errChanged
	} else if err != nil {
		return store.Unavailable(err)
	}
	return nil
}
