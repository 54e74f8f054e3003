package live

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"strconv"
	"strings"
	"sync"
	"time"
)

// Game returns a game as it stands now, whichever node wrote to it last.
func (h *Hub) Game(ctx context.Context, id string) (*Snapshot, error) {
	s, err := h.withTable(ctx, id, func(t *table) error { return h.refresh(ctx, t) })
	if err != nil {
		return nil, err
	}
	return s, nil
}

// Games returns up to MaxPage games, in the order given. Unknown and damaged ones are left out.
// Listing a game does not wait for it.
func (h *Hub) Games(ctx context.Context, ids []string) ([]*Snapshot, error) {
	if len(ids) > MaxPage {
		return nil, badRequest("at most %d games at a time", MaxPage)
	}
	games := make([]*Snapshot, 0, len(ids))
	for _, id := range ids {
		s, err := h.peek(ctx, id)
		if errors.Is(err, ErrUnavailable) {
			return nil, err
		}
		if err == nil {
			games = append(games, s)
		}
	}
	return games, nil
}

// peek reads a game as it is stored, without taking its table.
func (h *Hub) peek(ctx context.Context, id string) (*Snapshot, error) {
	if !isGameID(id) {
		return nil, ErrNotFound
	}
	if t := h.tables.find(id); t != nil {
		return load(ctx, h.store, id, t.snapshot.Load().detached())
	}
	s, err := load(ctx, h.store, id, h.listed.get(id).detached())
	if err == nil {
		h.listed.put(s)
	}
	return s, err
}

// listed keeps a few games that were only looked at, so that a list
// that many people ask for, again and again, is not replayed each time.
type listed struct {
	mu    sync.Mutex
	games map[string]*Snapshot
}

func (l *listed) get(id string) *Snapshot {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.games[id]
}

func (l *listed) put(s *Snapshot) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.games == nil || len(l.games) >= 3*MaxPage {
		l.games = map[string]*Snapshot{}
	}
	l.games[s.ID] = s
}

func (l *listed) clear() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.games = nil
}

// A Query asks for a page of games, the latest first.
type Query struct {
	Finished bool   // finished games, by when they ended; otherwise those in play, by when they were created
	After    string // the Next of the page before
	Limit    int    // 20 by default, and at most MaxPage
}

// A Page is part of a list of games.
type Page struct {
	Games []*Snapshot
	Next  string // empty on the last page
}

// List returns a page of games.
func (h *Hub) List(ctx context.Context, query Query) (page Page, err error) {
	shelf, limit := InPlay, min(query.Limit, MaxPage)
	if query.Finished {
		shelf = Finished
	}
	if limit <= 0 {
		limit = 20
	}
	after, err := parseCursor(query.After)
	if err != nil {
		return Page{}, err
	}
	standings, err := h.store.List(ctx, shelf, after, limit+1)
	if err != nil {
		return Page{}, unavailable(err)
	}
	if len(standings) > limit {
		standings = standings[:limit]
		last := shelf.CursorOf(standings[limit-1])
		page.Next = fmt.Sprintf("%d.%s", last.At.UnixMilli(), last.Game)
	}
	ids := make([]string, len(standings))
	for i, standing := range standings {
		ids[i] = standing.Game
	}
	page.Games, err = h.Games(ctx, ids)
	return page, err
}

func parseCursor(text string) (Cursor, error) {
	if text == "" {
		return Cursor{}, nil
	}
	at, game, _ := strings.Cut(text, ".")
	ms, err := strconv.ParseInt(at, 10, 64)
	if err != nil || !isGameID(game) {
		return Cursor{}, badRequest("the cursor is not one that a page gave")
	}
	return Cursor{time.UnixMilli(ms), game}, nil
}

// Active yields the games in play that have changed since a time. It replays no other game,
// however many were left unfinished. Damaged ones are left out, and an error ends the sequence.
func (h *Hub) Active(ctx context.Context, since time.Time) iter.Seq2[*Snapshot, error] {
	return func(yield func(*Snapshot, error) bool) {
		for standing, err := range InPlay.standings(ctx, h.store) {
			if err != nil {
				yield(nil, unavailable(err))
				return
			}
			if standing.Updated.Before(since) {
				continue
			}
			s, err := h.peekAt(ctx, standing.Head)
			if errors.Is(err, ErrUnavailable) {
				yield(nil, err)
				return
			}
			if err == nil && !yield(s, nil) {
				return
			}
		}
	}
}

// peekAt is peek, and spares the store if the game is in memory as far as its head.
func (h *Hub) peekAt(ctx context.Context, head Head) (*Snapshot, error) {
	if t := h.tables.find(head.Game); t != nil && t.seq() >= head.Seq {
		return t.snapshot.Load(), nil
	}
	return h.peek(ctx, head.Game)
}

// Standings yields every game's standing in a store, oldest first. An error ends the sequence.
func Standings(ctx context.Context, store Store) iter.Seq2[Standing, error] {
	return Archive.standings(ctx, store)
}

func (s Shelf) standings(ctx context.Context, store Store) iter.Seq2[Standing, error] {
	return func(yield func(Standing, error) bool) {
		for after := (Cursor{}); ; {
			page, err := store.List(ctx, s, after, MaxPage)
			if err != nil {
				yield(Standing{}, err)
				return
			}
			if len(page) == 0 {
				return
			}
			for _, standing := range page {
				if !yield(standing, nil) {
					return
				}
			}
			after = s.CursorOf(page[len(page)-1])
		}
	}
}

// Load reads a game straight from a store, with no hub: it rules on nothing and writes nothing.
func Load(ctx context.Context, store Store, id string) (*Snapshot, error) {
	return load(ctx, store, id, nil)
}
