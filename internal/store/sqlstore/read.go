package sqlstore

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/autrait/autrait/internal/store"
)

// SummaryColumns are columns of the logs table, in the order of SummaryValues.
const SummaryColumns = "id, seq, updated_at, ended_at, deadline, awaits_computer, summary, service, created_at, kind"

// SummaryValues returns a row of the logs table. The first eight values are those that can change.
func SummaryValues(s *store.Summary) []any {
	var body any
	if s.Body != nil {
		body = string(s.Body)
	}
	return []any{
		s.Key, s.Seq, Millis(s.Updated), Millis(s.Ended), Millis(s.Deadline), s.AwaitsComputer, body,
		s.Service, Millis(s.Created), string(store.KindOf(s.Key)),
	}
}

func scanSummary(rows *sql.Rows) (s store.Summary, err error) {
	var kind sql.RawBytes
	err = rows.Scan(&s.Key, &s.Seq, instant{&s.Updated}, instant{&s.Ended}, instant{&s.Deadline}, &s.AwaitsComputer, &s.Body,
		&s.Service, instant{&s.Created}, &kind)
	return s, err
}

func scanRecord(rows *sql.Rows) (r store.Record, err error) {
	err = rows.Scan(&r.Seq, instant{&r.At}, &r.CommandID, &r.Body)
	return r, err
}

func scanHead(rows *sql.Rows) (h store.Head, err error) {
	err = rows.Scan(&h.Key, &h.Seq)
	return h, err
}

// Records runs a fixed query whose columns are seq, at, command_id and body.
func (db DB) Records(ctx context.Context, query string, args ...any) ([]store.Record, error) {
	records, err := collect(ctx, db.Frequent, scanRecord, db.Query(query), args...)
	return records, db.Explain(err)
}

// Heads implements [store.Store].
func (db DB) Heads(ctx context.Context, keys []string) ([]store.Head, error) {
	return rowsOf(ctx, db, keys, "id, seq", scanHead)
}

// Summaries implements [store.Store].
func (db DB) Summaries(ctx context.Context, keys []string) ([]store.Summary, error) {
	return rowsOf(ctx, db, keys, SummaryColumns, scanSummary)
}

// rowsOf reads some columns of these logs.
func rowsOf[T any](ctx context.Context, db DB, keys []string, columns string, scan func(*sql.Rows) (T, error)) (all []T, err error) {
	const keysPerQuery = 100
	for chunk := range slices.Chunk(keys, keysPerQuery) {
		var args arguments
		places := make([]string, len(chunk))
		for i, key := range chunk {
			places[i] = args.add(key)
		}
		query := `SELECT ` + columns + ` FROM logs WHERE id IN (` + strings.Join(places, ",") + `)`
		found, err := collect(ctx, db.Reader, scan, db.Query(query), args...)
		if err != nil {
			return nil, db.Explain(err)
		}
		all = append(all, found...)
	}
	return all, nil
}

// arguments are those of a query that is being put together.
type arguments []any

// add returns the placeholder of one more argument.
func (a *arguments) add(value any) string {
	*a = append(*a, value)
	return fmt.Sprint("$", len(*a))
}

// Within a kind, each order has an index, so a page costs the same wherever it starts.
var orders = map[store.Order]struct{ only, after, by string }{
	store.ByKey:      {`true`, ``, `id`},
	store.Oldest:     {`true`, `(created_at, id) >`, `created_at, id`},
	store.Newest:     {`true`, `(created_at, id) <`, `created_at DESC, id DESC`},
	store.NewestOpen: {`ended_at IS NULL`, `(created_at, id) <`, `created_at DESC, id DESC`},
	store.LastEnded:  {`ended_at IS NOT NULL`, `(ended_at, id) <`, `ended_at DESC, id DESC`},
}

// List implements [store.Store].
func (db DB) List(ctx context.Context, q store.Query) ([]store.Summary, error) {
	var args arguments
	order, from := orders[q.Order], `logs`
	where := order.only
	if q.Term != "" {
		// CROSS JOIN makes SQLite begin with the term, which finds far fewer rows than the kind.
		from, where = `terms CROSS JOIN logs`, where+` AND id = log_id AND term = `+args.add(q.Term)
	}
	if q.Kind != "" {
		where += ` AND kind = ` + args.add(string(q.Kind))
	}
	if q.Unindexed {
		where += ` AND summary IS NULL`
	}
	if q.Order == store.ByKey {
		where += ` AND id > ` + args.add(q.After.Key)
	} else if !q.After.At.IsZero() {
		where += ` AND ` + order.after + ` (` + args.add(Millis(q.After.At)) + `, ` + args.add(q.After.Key) + `)`
	}
	query := `SELECT ` + SummaryColumns + ` FROM ` + from + ` WHERE ` + where + ` ORDER BY ` + order.by + ` LIMIT ` + args.add(q.Limit)
	summaries, err := collect(ctx, db.Reader, scanSummary, db.Query(query), args...)
	return summaries, db.Explain(err)
}

const clocksRunning = `SELECT EXISTS (SELECT 1 FROM logs WHERE service = $1 AND deadline IS NOT NULL)`

// Agenda implements [store.Store].
func (db DB) Agenda(ctx context.Context, service string, deadlineBy, computerSince time.Time) (agenda store.Agenda, err error) {
	const (
		deadlines = `SELECT id, seq FROM logs WHERE service = $1 AND deadline <= $2 ORDER BY deadline LIMIT 1000`
		computer  = `SELECT id, seq FROM logs WHERE service = $1 AND awaits_computer AND updated_at <= $2 ORDER BY updated_at LIMIT 1000`
	)
	if err = db.Reader.QueryRowContext(ctx, db.Query(clocksRunning), service).Scan(&agenda.ClocksRunning); err != nil {
		return agenda, err
	}
	if agenda.Deadlines, err = collect(ctx, db.Frequent, scanHead, db.Query(deadlines), service, Millis(deadlineBy)); err != nil {
		return agenda, err
	}
	agenda.Computer, err = collect(ctx, db.Frequent, scanHead, db.Query(computer), service, Millis(computerSince))
	return agenda, err
}
