package sqlite

import (
	"context"
	"slices"

	"github.com/autrait/autrait/internal/play/live"
)

// Read implements [live.Store] by following a game's chain of events back from its last.
// Where the chain is broken, the record has no body, so that the game is seen to be damaged.
func (s *Store) Read(ctx context.Context, game string, after int) ([]live.Record, error) {
	// The first row stands for the event that is yet to come, and is skipped.
	const query = `WITH RECURSIVE log (seq, at, command_id, body, previous) AS (
			SELECT seq + 1, NULL, NULL, NULL, coalesce(latest, 0) FROM games WHERE id = ?1
			UNION ALL
			SELECT log.seq - 1, e.at, e.command_id, e.body, e.previous
			FROM log LEFT JOIN events AS e ON e.position = log.previous AND e.game_id = ?1 AND e.seq = log.seq - 1
			WHERE log.seq - 1 > ?2 AND log.previous IS NOT NULL
			LIMIT -1 OFFSET 1)
		SELECT seq, at, coalesce(command_id, ''), body FROM log`
	records, err := s.Records(ctx, query, game, after)
	slices.Reverse(records)
	return records, err
}
