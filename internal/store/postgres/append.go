package postgres

import (
	"cmp"
	"context"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/store/sqlstore"
)

// Each statement writes the standing, and adds the record only if that found the log where it was expected.
// $1 to $5 are the record, and the rest is the standing after its id and seq.
const (
	addRecord = ` INSERT INTO events (` + sqlstore.EventColumns + `) SELECT id, seq, $3, $4, $5 FROM game`

	createGame = `WITH game AS (INSERT INTO games (` + sqlstore.GameColumns + `) VALUES ($1, $2, $6, $7, $8, $9, $10, $11)
		ON CONFLICT DO NOTHING RETURNING id, seq)` + addRecord

	extendGame = `WITH game AS (UPDATE games SET seq = $2, updated_at = $6, ended_at = $7, deadline = $8, awaits_computer = $9
		WHERE id = $1 AND seq = $2::integer - 1 RETURNING id, seq)` + addRecord

	// A sequel is created if its parent's log has the very record ($12 to $14) that names it.
	createSequel = `WITH game AS (INSERT INTO games (` + sqlstore.GameColumns + `) SELECT $1, $2, $6, $7, $8, $9, $10, $11
		FROM events WHERE game_id = $12 AND seq = $13 AND body = $14 ON CONFLICT DO NOTHING RETURNING id, seq)` + addRecord
)

// commit stores a batch in one transaction and one round trip.
func (s *Store) commit(writes []*sqlstore.Write) error {
	// Nodes lock rows in the same order, and so cannot deadlock.
	slices.SortStableFunc(writes, func(a, b *sqlstore.Write) int { return cmp.Compare(a.Standing.Game, b.Standing.Game) })
	var batch pgx.Batch
	var hints []live.Head
	for _, write := range writes {
		statement, values := createGame, valuesOf(write.Change)
		if write.Record.Seq > 1 {
			statement, values = extendGame, values[:9]
		}
		batch.Queue(statement, values...).Exec(func(tag pgconn.CommandTag) error {
			if write.Conflict = tag.RowsAffected() == 0; !write.Conflict {
				hints = append(hints, write.Standing.Head)
			}
			return nil
		})
		if write.Sequel != nil {
			batch.Queue(createSequel, append(valuesOf(*write.Sequel), write.Standing.Game, write.Record.Seq, string(write.Record.Body))...)
		}
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	if err := s.urgent.SendBatch(ctx, &batch).Close(); err != nil {
		s.urgent.Reset() // if the server restarted, the idle connections are dead too
		return explain(err)
	}
	select {
	case s.hints <- hints:
	default: // hints may be lost; moves may not wait
	}
	return nil
}

func valuesOf(change live.Change) []any {
	return append(sqlstore.EventValues(change.Standing.Game, change.Record), sqlstore.GameValues(change.Standing)[2:]...)
}
