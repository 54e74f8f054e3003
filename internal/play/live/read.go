package live

import (
	"context"

	"github.com/autrait/autrait/internal/store"
)

// Game returns a game as it stands now, whichever node wrote to it last.
func (h *Hub) Game(ctx context.Context, id string) (*Snapshot, error) {
	s, err := h.withGame(ctx, id, func(g *loadedGame) error { return h.refresh(ctx, g) })
	if err != nil {
		return nil, err
	}
	return s, nil
}

// Peek returns a game as it is stored. It neither waits for a command under way nor keeps the game in memory.
func (h *Hub) Peek(ctx context.Context, id string) (*Snapshot, error) {
	if !store.IsID(id) {
		return nil, ErrNotFound
	}
	var known *Snapshot
	if g := h.games.find(id); g != nil && !g.deleted.Load() {
		known = g.snapshot.Load().detached()
	}
	return load(ctx, h.db, id, known)
}
