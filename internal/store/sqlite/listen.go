package sqlite

import (
	"context"
	"time"

	"github.com/autrait/autrait/internal/live"
)

// pollInterval is the longest that a move takes to be noticed by another process on the same file.
const pollInterval = 40 * time.Millisecond

// Listen implements [live.Bus] by following the end of the events table.
func (s *Store) Listen(ctx context.Context, hear func(live.Head)) {
	ticker := time.NewTicker(pollInterval)
	defer ticker.Stop()
	position := int64(-1)
	for {
		// A bus may lose hints, so an error only means trying again.
		if position < 0 {
			_ = s.Reader.QueryRowContext(ctx, `SELECT coalesce(max(position), 0) FROM events`).Scan(&position)
		} else {
			position = s.follow(ctx, position, hear)
		}
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
	}
}

// follow announces the events after a position, and returns the position that it reached.
func (s *Store) follow(ctx context.Context, position int64, hear func(live.Head)) int64 {
	rows, err := s.Reader.QueryContext(ctx, `SELECT position, game_id, seq FROM events WHERE position > ? ORDER BY position`, position)
	if err != nil {
		return position
	}
	defer rows.Close()
	var head live.Head
	for rows.Next() && rows.Scan(&position, &head.Game, &head.Seq) == nil {
		hear(head)
	}
	return position
}
