package postgres

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/store/sqlstore"
)

// maxReadings bounds the logs in one query.
const maxReadings = 512

// A reading is a request for the records of a log after some seq.
type reading struct {
	store.Head
	records []store.Record
	done    chan error
}

// Read implements [store.Store]. With the players on two nodes every move is also read once,
// so requests for the end of a log that come together share one query.
func (s *Store) Read(ctx context.Context, key string, after int) ([]store.Record, error) {
	if after == 0 || s.Format == 1 {
		return s.Records(ctx, `SELECT seq, at, command_id, body FROM records WHERE log_id = $1 AND seq > $2 ORDER BY seq`, key, after)
	}
	r := &reading{Head: store.Head{Key: key, Seq: after}, done: make(chan error, 1)}
	select {
	case s.readings <- r:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	select {
	case err := <-r.done:
		return r.records, err
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-s.closing:
		return nil, sqlstore.ErrClosed
	}
}

func (s *Store) serveReadings() {
	for {
		select {
		case <-s.closing:
			return
		case first := <-s.readings:
			batch := []*reading{first}
			for len(batch) < maxReadings && len(s.readings) > 0 {
				batch = append(batch, <-s.readings)
			}
			err := s.readAll(batch)
			for _, r := range batch {
				r.done <- err
			}
		}
	}
}

func (s *Store) readAll(batch []*reading) error {
	// The inner ORDER BY keeps the planner to one index look-up for each log.
	const query = `SELECT wanted.n, e.seq, e.at, e.command_id, e.body
		FROM unnest($1::text[], $2::integer[]) WITH ORDINALITY AS wanted (key, after, n),
		LATERAL (SELECT * FROM records WHERE log_id = wanted.key AND seq > wanted.after ORDER BY seq) AS e
		ORDER BY wanted.n, e.seq`
	keys, afters := make([]string, len(batch)), make([]int, len(batch))
	for i, r := range batch {
		keys[i], afters[i] = r.Key, r.Seq
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	rows, _ := s.urgent.Query(ctx, query, keys, afters) // ForEachRow returns any error
	var n, at int64
	var record store.Record
	_, err := pgx.ForEachRow(rows, []any{&n, &record.Seq, &at, &record.CommandID, &record.Body}, func() error {
		record.At = time.UnixMilli(at)
		batch[n-1].records = append(batch[n-1].records, record)
		return nil
	})
	return err
}
