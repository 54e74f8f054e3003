package sqlite

import (
	"context"
	"slices"

	"github.com/autrait/autrait/internal/store"
)

// Read implements [store.Store] by following a log's chain of records back from its last.
// Where the chain is broken, the record has no body, so that the log is seen to be damaged.
func (s *Store) Read(ctx context.Context, key string, after int) ([]store.Record, error) {
	// The first row stands for the record that is yet to come, and is skipped.
	const query = `SELECT seq, at, coalesce(command_id, ''), body FROM (
		WITH RECURSIVE log (seq, at, command_id, body, previous) AS (
			SELECT seq + 1, NULL, NULL, NULL, coalesce(latest, 0) FROM logs WHERE id = $1
			UNION ALL
			SELECT log.seq - 1, r.at, r.command_id, r.body, r.previous
			FROM log LEFT JOIN records AS r ON r.position = log.previous AND r.log_id = $1 AND r.seq = log.seq - 1
			WHERE log.seq - 1 > $2 AND log.previous IS NOT NULL
			LIMIT -1 OFFSET 1)
		SELECT * FROM log)`
	records, err := s.Records(ctx, query, key, after)
	slices.Reverse(records)
	return records, err
}
