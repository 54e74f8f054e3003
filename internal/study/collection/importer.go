package collection

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"math"
	"slices"

	"github.com/autrait/autrait/internal/store"
)

// ErrFull says that a collection has as many games as it may.
var ErrFull = errors.New("the collection is full")

// An Importer adds games to a collection, a block at a time. What an interrupted import has
// written stays, and is skipped when it is run again.
type Importer struct {
	// Added counts the games that are in the store, and Duplicates those that were there before.
	Added, Duplicates int

	store  store.Store
	header header
	room   int
	done   func()

	known   []*layer
	seen    idSet
	waiting []Game
	size    int
}

// Import begins an import into the collection of a view's first owner, which may hold up to limit
// imported games. It skips any game that the view has. It waits for the owner's other imports, until they are closed.
func (c *Collections) Import(ctx context.Context, v View, limit int) (*Importer, error) {
	turn := &c.cacheOf(v.Owners[0]).importing
	turn.Lock()
	im := &Importer{store: c.Store, done: turn.Unlock, header: header{Owner: v.Owners[0], Import: store.Now().UnixMilli()}}
	err := retry(ctx, func() (err error) {
		im.known, err = c.layers(ctx, v, idsPart)
		return err
	})
	if err != nil {
		turn.Unlock()
		return nil, err
	}
	own := im.known[1]
	if im.room = limit - own.games; own.games > 0 {
		im.header.Import = max(im.header.Import, own.blocks[len(own.blocks)-1].Import+1)
	}
	for _, b := range im.known[0].blocks {
		for i := range b.singles {
			im.seen.add(b.singles[i].fingerprint)
		}
	}
	return im, nil
}

// Stamp tells this import from the owner's others.
func (im *Importer) Stamp() int64 { return im.header.Import }

// Add takes in a game, unless it is a duplicate.
func (im *Importer) Add(g Game) error {
	if slices.ContainsFunc(im.known, func(l *layer) bool { return l.ids.has(g.id) }) || !im.seen.add(g.id) {
		im.Duplicates++
		return nil
	}
	if im.Added+len(im.waiting) >= im.room {
		return ErrFull
	}
	im.waiting, im.size = append(im.waiting, g), im.size+len(g.line)+len(g.text)
	for _, tag := range g.tags {
		im.size += len(tag.Name) + len(tag.Value)
	}
	if len(im.waiting) == blockGames || im.size >= blockBytes {
		return im.flush()
	}
	return nil
}

func (im *Importer) flush() error {
	if len(im.waiting) == 0 {
		return nil
	}
	err, count := im.store.Write(newBlock(im.waiting, im.header)), len(im.waiting)
	clear(im.waiting)
	im.waiting, im.size = im.waiting[:0], 0
	im.header.Number++
	switch err {
	case nil:
		im.Added += count
	case store.ErrConflict:
		im.Duplicates += count
	default:
		return store.Unavailable(err)
	}
	return nil
}

// Close writes the last games. It must be called once.
func (im *Importer) Close() error {
	defer im.done()
	return im.flush()
}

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
