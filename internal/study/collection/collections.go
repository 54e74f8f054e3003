package collection

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/autrait/autrait/internal/store"
)

// An Owner has a collection. It is also the term of the collection's logs.
type Owner string

// Shared owns the games that everyone who uses the store can search.
const Shared Owner = "collection:shared"

// OfPerson returns the owner that a person is.
func OfPerson(id string) Owner { return Owner(store.PersonTerm(id)) }

// OfVisitor returns the owner that is whoever knows a secret.
func OfVisitor(secret string) Owner { return Owner("collection:" + store.DigestOf(secret)[:32]) }

// A View is the games that someone sees. Where two have one id, the earlier hides the later.
type View struct {
	// Owners begin with whoever looks.
	Owners []Owner
	// Played come after the first owner's saved games, and before their imported ones.
	Played []Played
}

// A Played is a game that is kept outside any collection.
type Played struct {
	ID      ID
	At      time.Time
	Version string // changes whenever its text does
	PGN     func(context.Context) (string, error)
}

// An Origin says how a game came to be in a view.
type Origin string

// The origins.
const (
	FromBoard  Origin = "saved"
	FromPlay   Origin = "played"
	FromImport Origin = "imported"
	FromShared Origin = "shared"
)

// keptFor is how long a collection stays in memory after its last use.
const keptFor = 15 * time.Minute

// Collections are those of one store. They are safe for concurrent use, and several processes may share the store.
type Collections struct {
	Store store.Store
	// Skip, if set, is told of each damaged log, whose games are left out. Otherwise damage is an error.
	Skip func(error)

	mu     sync.Mutex
	caches map[Owner]*cache
	// importing has a lock for each owner, which few others share.
	importing [64]sync.Mutex
}

// A cache holds what has been read of a collection. Each use checks it against the store's summaries.
type cache struct {
	expiry *time.Timer

	mu       sync.Mutex
	imported *layer
	loose    *layer
}

// A layer is some blocks, in the order in which they were added. It does not change.
type layer struct {
	blocks []*block
	ids    idSet
	games  int
	// repeats marks the second copy of a game, as after two backups have been restored.
	repeats map[*block][]bool
}

func newLayer(blocks []*block) *layer {
	l := &layer{blocks: blocks, repeats: map[*block][]bool{}}
	for _, b := range blocks {
		l.games += b.Games
	}
	l.ids.reserve(l.games)
	for _, b := range blocks {
		for i, id := range b.ids {
			if !l.ids.add(id) {
				if l.repeats[b] == nil {
					l.repeats[b] = make([]bool, b.Games)
				}
				l.repeats[b][i] = true
			}
		}
	}
	return l
}

func (c *Collections) cacheOf(owner Owner) *cache {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.caches == nil {
		c.caches = map[Owner]*cache{}
	}
	if c.caches[owner] == nil {
		c.caches[owner] = &cache{imported: new(layer), loose: new(layer), expiry: time.AfterFunc(keptFor, func() { c.forget(owner) })}
	}
	c.caches[owner].expiry.Reset(keptFor)
	return c.caches[owner]
}

func (c *Collections) forget(owner Owner) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if kept := c.caches[owner]; kept != nil {
		kept.expiry.Stop()
		delete(c.caches, owner)
	}
}

// tolerate returns nil for damage that is to be skipped.
func (c *Collections) tolerate(err error) error {
	if _, damaged := errors.AsType[*store.DamageError](err); damaged && c.Skip != nil {
		c.Skip(err)
		return nil
	}
	return err
}

// inParallel calls work for each number below count, on every core.
func inParallel(ctx context.Context, count int, work func(i int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	jobs := min(runtime.GOMAXPROCS(0), count)
	for job := range jobs {
		group.Go(func() (err error) {
			for i := job; i < count && err == nil; i += jobs {
				err = cmp.Or(work(i), ctx.Err())
			}
			return err
		})
	}
	return group.Wait()
}

// retry runs again whatever has met a block that another writer was changing.
func retry(ctx context.Context, attempt func() error) error {
	const attempts = 20
	err := errChanged
	for i := 0; i < attempts && err == errChanged; i++ {
		err = attempt()
		err = cmp.Or(ctx.Err(), err)
	}
	return err
}

// layers returns those of a view, each owner's single games and then their blocks, with the parts from one on.
func (c *Collections) layers(ctx context.Context, v View, from part) (layers []*layer, _ error) {
	for i, owner := range v.Owners {
		if i > 0 {
			v.Played = nil
		}
		loose, imported, err := c.refresh(ctx, owner, v.Played, from)
		if err != nil {
			return nil, err
		}
		layers = append(layers, loose, imported)
	}
	return layers, nil
}

func (c *Collections) refresh(ctx context.Context, owner Owner, played []Played, from part) (loose, imported *layer, err error) {
	kept := c.cacheOf(owner)
	kept.mu.Lock()
	defer kept.mu.Unlock()
	if loose, err = c.refreshSingles(ctx, owner, kept.loose, played); err == nil {
		imported, err = c.refreshBlocks(ctx, owner, kept.imported, from)
	}
	if err == nil {
		kept.loose, kept.imported = loose, imported
	}
	if kept.loose.games+kept.imported.games == 0 {
		c.forget(owner) // any visitor can be a new owner
	}
	return loose, imported, err
}

// list returns the summaries of an owner's logs of one kind.
func (c *Collections) list(ctx context.Context, kind store.Kind, owner Owner) ([]store.Summary, error) {
	const all = 1 << 30 // a page of a term costs as much as the whole
	summaries, err := c.Store.List(ctx, store.Query{Kind: kind, Term: string(owner), Limit: all})
	if err != nil {
		return nil, store.Unavailable(err)
	}
	return summaries, nil
}

func (c *Collections) refreshBlocks(ctx context.Context, owner Owner, old *layer, from part) (*layer, error) {
	summaries, err := c.list(ctx, BlockKind, owner)
	if err != nil {
		return nil, err
	}
	known := make(map[store.Head]*block, len(old.blocks))
	for _, b := range old.blocks {
		known[b.Head] = b
	}
	blocks := make([]*block, len(summaries))
	err = inParallel(ctx, len(blocks), func(i int) (err error) {
		summary := &summaries[i]
		b := known[summary.Head]
		if b == nil || !b.created.Equal(summary.Created) {
			b = &block{Head: summary.Head, created: summary.Created}
			b.header, err = readHeader(b.Head, summary.Body)
		}
		if err == nil {
			_, err = b.load(ctx, c.Store, from)
		}
		if err == nil {
			blocks[i] = b
		}
		return c.tolerate(err)
	})
	if err != nil {
		return nil, err
	}
	blocks = slices.DeleteFunc(blocks, func(b *block) bool { return b == nil })
	slices.SortStableFunc(blocks, func(a, b *block) int { return cmp.Or(cmp.Compare(a.Import, b.Import), a.Number-b.Number) })
	if slices.Equal(blocks, old.blocks) {
		return old, nil
	}
	return newLayer(blocks), nil
}

func (b *block) origin(i int) Origin {
	switch {
	case b.singles != nil:
		return b.singles[i].origin
	case b.Owner == Shared:
		return FromShared
	}
	return FromImport
}

// Everything returns the view of all the collections in the store.
func (c *Collections) Everything(ctx context.Context) (View, error) {
	owners := map[Owner]bool{}
	for _, kind := range []store.Kind{SavedKind, BlockKind} {
		for summary, err := range store.All(ctx, c.Store, store.Query{Kind: kind}) {
			if err != nil {
				return View{}, err
			}
			var body struct{ Owner Owner }
			if json.Unmarshal(summary.Body, &body) == nil {
				owners[body.Owner] = true
			}
		}
	}
	delete(owners, Shared)
	return View{Owners: append(slices.Sorted(maps.Keys(owners)), Shared)}, nil
}
