package event

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"slices"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/tournament"
)

// The errors of [Events], besides a [*Refusal] and a [*tournament.Error].
var (
	ErrNotFound   = errors.New("no such event")
	ErrNotArbiter = errors.New("only the event's arbiters can change it")
)

// A Refusal says why a change was not made. Player and Other, if set, are named in its sentence.
type Refusal struct {
	Key           string
	Pairs         []any
	Player, Other int
}

func (r *Refusal) Error() string { return i18n.English.T(r.Key, r.Pairs...) }

func refuse(key string, pairs ...any) *Refusal { return &Refusal{Key: key, Pairs: pairs} }

// A Change decides what to add to an event. It may be asked again, when another arbiter gets there first.
type Change func(*Event) ([]entry, error)

// mostKept is how many events stay in memory.
const mostKept = 32

// Events are those of one store. Every device in the hall asks for the event again and again, and each result adds
// to its log. So the last reading of each is kept, and only what was added since is replayed.
type Events struct {
	Store store.Store

	reading sync.Mutex // so that a crowd replays a log once
	making  sync.Once
	cache   *lru.Cache[string, *store.Log[Event]]
}

// kept makes the cache on first use: the static site starts its service before this package's code has arrived.
func (es *Events) kept() *lru.Cache[string, *store.Log[Event]] {
	es.making.Do(func() {
		es.cache, _ = lru.New[string, *store.Log[Event]](mostKept) // The size is positive.
	})
	return es.cache
}

// logs goes on from the last readings.
func (es *Events) logs() store.Logs[Event, entry] {
	resuming := logs
	resuming.Earlier = func(id string) *store.Log[Event] {
		if last, found := es.kept().Get(id); found {
			return &store.Log[Event]{ID: id, State: last.State.clone(), Records: slices.Clip(last.Records)}
		}
		return nil
	}
	return resuming
}

// keep takes what a reading or a change of a log has returned.
func (es *Events) keep(log *store.Log[Event], err error) (*Event, error) {
	e, err := present(log, err)
	if err == nil {
		es.kept().Add(e.ID, log)
	}
	return e, err
}

// Find returns an event as it stands.
func (es *Events) Find(ctx context.Context, id string) (*Event, error) {
	if !store.IsID(id) {
		return nil, ErrNotFound
	}
	heads, err := es.Store.Heads(ctx, []string{Kind.Key(id)})
	if err != nil {
		return nil, store.Unavailable(err)
	} else if len(heads) == 0 {
		es.kept().Remove(id)
		return nil, ErrNotFound
	}
	es.reading.Lock()
	defer es.reading.Unlock()
	if last, found := es.kept().Get(id); found && last.State.Seq >= heads[0].Seq {
		return &last.State, nil
	}
	return es.keep(es.logs().Load(ctx, es.Store, id))
}

func present(log *store.Log[Event], err error) (*Event, error) {
	if err == store.ErrNoLog || err == nil && len(log.Records) == 0 {
		return nil, ErrNotFound
	} else if err != nil {
		return nil, err
	}
	log.State.ID = log.ID
	return &log.State, nil
}

// Create stores a new event, and draws its lots. Asking again with the same random retry key gives the same event.
func (es *Events) Create(ctx context.Context, organiser, retryKey string, s Settings) (*Event, error) {
	return es.create(ctx, organiser, retryKey, Origin{}, s, nil)
}

func (es *Events) create(ctx context.Context, organiser, retryKey string, origin Origin, s Settings, more []entry) (*Event, error) {
	if err := s.check(); err != nil {
		return nil, err
	}
	if origin.Secret = rand.Text(); origin.InitialColor == "" {
		origin.InitialColor = []tournament.Color{tournament.White, tournament.Black}[origin.lots("color").IntN(2)]
	}
	first := []entry{{Kind: created, Origin: &origin, Settings: &s}, Staff{Organiser: organiser, Arbiters: []string{organiser}, Invitation: rand.Text()}.entry()}
	return present(logs.Update(ctx, es.Store, store.IDFor(organiser, retryKey), created, func(*store.Log[Event]) ([]entry, error) {
		return append(first, more...), nil
	}))
}

// Apply makes a change, once for each command id that is not empty. It checks nobody's rights: see [By].
func (es *Events) Apply(ctx context.Context, id, commandID string, change Change) (*Event, error) {
	return es.keep(es.logs().Update(ctx, es.Store, id, commandID, func(log *store.Log[Event]) ([]entry, error) {
		e, err := present(log, nil)
		if err != nil {
			return nil, err
		}
		return change(e)
	}))
}

// Try returns the event as a change would leave it, and stores nothing.
func (es *Events) Try(ctx context.Context, id string, change Change) (*Event, error) {
	e, err := present(es.logs().Load(ctx, es.Store, id))
	if err != nil {
		return nil, err
	}
	entries, err := change(e)
	for i := 0; err == nil && i < len(entries); i++ {
		err = e.apply(entries[i], store.Now())
	}
	return e, err
}

// Delete removes an event's log.
func (es *Events) Delete(ctx context.Context, id string) error {
	defer es.kept().Remove(id)
	return store.Delete(ctx, es.Store, Kind.Key(id))
}

// List returns the latest events of a person, as arbiter or player, or of everyone if person is empty.
func (es *Events) List(ctx context.Context, person string, limit int) (list []Summary, err error) {
	rows, err := es.Store.List(ctx, store.LatestWith(person, Kind, limit))
	if err != nil {
		return nil, store.Unavailable(err)
	}
	for _, row := range rows {
		if summary := (Summary{ID: store.IDOf(row.Key), Created: row.Created}); json.Unmarshal(row.Body, &summary) == nil {
			list = append(list, summary)
		}
	}
	return list, nil
}
