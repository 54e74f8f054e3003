package postgres

import (
	"cmp"
	"context"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/store/sqlstore"
)

// A change is one statement. Its first part, "log", writes the summary ($1 to $10) and yields a row only if
// the log ended where it was expected ($11). The other parts do nothing without that row.
const (
	summaryValues = `$1::text, $2::integer, $3::bigint, $4::bigint, $5::bigint, $6::boolean, $7::text, $8::text, $9::bigint, $10::text`

	createLog = `WITH log AS (INSERT INTO logs (` + sqlstore.SummaryColumns + `) SELECT ` + summaryValues + `
		WHERE $11::integer = 0 ON CONFLICT DO NOTHING RETURNING id)`
	// A sequel is created if its parent's log has the very record ($17 to $19) that names it.
	createSequel = `WITH log AS (INSERT INTO logs (` + sqlstore.SummaryColumns + `) SELECT ` + summaryValues + `
		FROM records WHERE $11::integer = 0 AND log_id = $17 AND seq = $18 AND body = $19 ON CONFLICT DO NOTHING RETURNING id)`
	extendLog = `WITH log AS (UPDATE logs SET (` + sqlstore.SummaryColumns + `) = (` + summaryValues + `)
		WHERE id = $1 AND seq = $11 RETURNING id)`

	// The records are $12 to $15. One that is there already is being amended.
	writeRecords = `, written AS (INSERT INTO records (log_id, seq, at, command_id, body)
		SELECT id, r.* FROM log, unnest($12::integer[], $13::bigint[], $14::text[], $15::text[]) AS r
		ON CONFLICT (log_id, seq) DO UPDATE SET body = excluded.body)`
	writeTerms = `, dropped AS (DELETE FROM terms USING log WHERE log_id = id AND term <> ALL ($16::text[])),
		added AS (INSERT INTO terms (log_id, term) SELECT id, unnest($16) FROM log ON CONFLICT DO NOTHING)`
	report = ` SELECT FROM log`

	deleteLog = `WITH log AS (DELETE FROM logs WHERE id = $1 AND seq = $2 RETURNING id),
		gone AS (DELETE FROM records USING log WHERE log_id = id), dropped AS (DELETE FROM terms USING log WHERE log_id = id)` + report
)

// commit stores a batch in one transaction and one round trip.
func (s *Store) commit(writes []*sqlstore.Write) error {
	// Nodes lock rows in the same order, and so cannot deadlock.
	slices.SortStableFunc(writes, func(a, b *sqlstore.Write) int { return cmp.Compare(a.Summary.Key, b.Summary.Key) })
	var batch pgx.Batch
	var hints []store.Head
	for _, write := range writes {
		statement, values := statementOf(&write.Change)
		batch.Queue(statement, values...).Exec(func(tag pgconn.CommandTag) error {
			if write.Conflict = tag.RowsAffected() == 0; !write.Conflict && len(write.Records) > 0 {
				hints = append(hints, write.Summary.Head)
			}
			return nil
		})
		if sequel := write.Sequel; sequel != nil {
			parent := write.Records[len(write.Records)-1]
			batch.Queue(createSequel+writeRecords+writeTerms+report,
				append(valuesOf(sequel), sequel.Terms, write.Summary.Key, parent.Seq, string(parent.Body))...)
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

func statementOf(change *store.Change) (statement string, values []any) {
	switch {
	case change.Delete:
		return deleteLog, []any{change.Summary.Key, change.Base()}
	case change.Base() == 0:
		return createLog + writeRecords + writeTerms + report, append(valuesOf(change), change.Terms)
	case change.Terms != nil:
		return extendLog + writeRecords + writeTerms + report, append(valuesOf(change), change.Terms)
	}
	return extendLog + writeRecords + report, valuesOf(change)
}

// valuesOf returns $1 to $15.
func valuesOf(change *store.Change) []any {
	var seqs, times []int64
	var commands, bodies []string
	for _, r := range slices.Concat(change.Amended, change.Records) {
		seqs, times = append(seqs, int64(r.Seq)), append(times, r.At.UnixMilli())
		commands, bodies = append(commands, r.CommandID), append(bodies, string(r.Body))
	}
	return append(sqlstore.SummaryValues(&change.Summary), change.Base(), seqs, times, commands, bodies)
}

// Scrub implements [store.Store]. It is left to PostgreSQL's own vacuum.
func (s *Store) Scrub(context.Context) error { return nil }
