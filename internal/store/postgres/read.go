package postgres

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/store/sqlstore"
)

// maxReadings bounds the games in one query.
const maxReadings = 512

// A reading is a request for the records of a game after some seq.
type reading struct {
	live.Head
	records []live.Record
	done    chan error
}

// Read implements [live.Store]. With the players on two nodes every move is also read once,
// so requests for the end of a log that come together share one query.
func (s *Store) Read(ctx context.Context, game string, after int) ([]live.Record, error) {
	if after == 0 {
		return s.Records(ctx, `SELECT seq, at, command_id, body FROM events WHERE game_id = $1 ORDER BY seq`, game)
	}
	r := &reading{Head: live.Head{Game: game, Seq: after}, done: make(chan error, 1)}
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
	// The inner ORDER BY keeps the planner to one index look-up for each game.
	const query = `SELECT wanted.n, e.seq, e.at, e.command_id, e.body
		FROM unnest($1::text[], $2::integer[]) WITH ORDINALITY AS wanted (game, after, n),
		LATERAL (SELECT * FROM events WHERE game_id = wanted.game AND seq > wanted.after ORDER BY seq) AS e
		ORDER BY wanted.n, e.seq`
	games, afters := make([]string, len(batch)), make([]int, len(batch))
	for i, r := range batch {
		games[i], afters[i] = r.Game, r.Seq
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	rows, _ := s.urgent.Query(ctx, query, games, afters) // ForEachRow returns any error
	var n, at int64
	var record live.Record
	_, err := pgx.ForEachRow(rows, []any{&n, &record.Seq, &at, &record.CommandID, &record.Body}, func() error {
		record.At = time.UnixMilli(at)
		batch[n-1].records = append(batch[n-1].records, record)
		return nil
	})
	return err
}
