package collection

import (
	"cmp"
	"context"
	"errors"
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
	// writing tells the outcome of the block that is being written, and written its number of games.
	writing chan error
	written int
}

// Import begins an import into the collection of a view's first owner, which may hold up to limit
// imported games. It skips any game that the view has. It waits for the owner's other imports, until they are closed.
func (c *Collections) Import(ctx context.Context, v View, limit int) (*Importer, error) {
	turn := &c.importing[int(hashID([]byte(v.Owners[0]))%ID(len(c.importing)))]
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
	if im.Added+im.written+len(im.waiting) >= im.room {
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

// flush starts to write the games that wait, while the next are read.
func (im *Importer) flush() error {
	games, h := im.waiting, im.header
	im.waiting, im.size = make([]Game, 0, len(games)), 0
	if err := im.await(); err != nil || len(games) == 0 {
		return err
	}
	writing := make(chan error, 1)
	go func() { writing <- im.store.Write(newBlock(games, h)) }()
	im.writing, im.written = writing, len(games)
	im.header.Number++
	return nil
}

func (im *Importer) await() error {
	if im.writing == nil {
		return nil
	}
	err, count := <-im.writing, im.written
	im.writing, im.written = nil, 0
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
	return cmp.Or(im.flush(), im.await())
}
