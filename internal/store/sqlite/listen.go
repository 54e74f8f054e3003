package sqlite

import (
	"context"
	"time"

	"github.com/autrait/autrait/internal/store"
)

// pollInterval is the longest that a move takes to be noticed by another process on the same file.
const pollInterval = 40 * time.Millisecond

// Listen implements [store.Store] by following the end of the records table.
func (s *Store) Listen(ctx context.Context, hear func(store.Head)) {
	ticker := time.NewTicker(pollInterval)
	defer ticker.Stop()
	position := int64(-1)
	for {
		// A bus may lose hints, so an error only means trying again.
		if position < 0 {
			_ = s.Reader.QueryRowContext(ctx, `SELECT coalesce(max(position), 0) FROM records`).Scan(&position)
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

// A span is the records after one position, up to and including another.
type span struct{ after, last int64 }

// join adds a span that follows on from s. Otherwise it takes the place of s.
func (s span) join(next span) span {
	if s.last == next.after {
		next.after = s.after
	}
	return next
}

// follow announces the records after a position, and returns the position that it reached.
func (s *Store) follow(ctx context.Context, position int64, hear func(store.Head)) int64 {
	if own := s.own.Load(); own != nil && own.after <= position {
		position = max(position, own.last)
	}
	rows, err := s.Frequent.QueryContext(ctx, `SELECT position, log_id, seq FROM records WHERE position > ? ORDER BY position`, position)
	if err != nil {
		return position
	}
	defer rows.Close()
	var head store.Head
	for rows.Next() && rows.Scan(&position, &head.Key, &head.Seq) == nil {
		hear(head)
	}
	return position
}
