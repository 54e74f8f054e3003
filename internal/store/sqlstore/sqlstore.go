// Package sqlstore is the part of a [store.Store] that SQLite and PostgreSQL have in common:
// the queries, the heartbeat, the version check and the queue for group commits.
package sqlstore

import (
	"context"
	"database/sql"
	"strings"
	"time"
)

// DB runs the shared statements on one database.
type DB struct {
	Reader, Writer *sql.DB
	// Frequent is Reader for a few fixed queries, which are worth keeping compiled.
	Frequent querier
	// Placeholder is the sign before a parameter's number: statements are written with "$".
	Placeholder string
	// Format is the version of the tables. It is below [Version] only in a database that is opened to be read.
	Format int
	// Explain adds to a failure the cause that a user can act on, if the database tells it.
	Explain func(error) error
}

// Ping reports whether the tables can be read.
func (db DB) Ping(ctx context.Context) error {
	var hasLogs bool
	return db.Reader.QueryRowContext(ctx, db.Query(`SELECT EXISTS (SELECT 1 FROM logs)`)).Scan(&hasLogs)
}

// format1 shows the tables of format 1 as those of today, so that reading a database never needs to change it.
const format1 = `WITH logs AS NOT MATERIALIZED (SELECT *, 'game' AS kind, CAST(NULL AS TEXT) AS summary FROM games),
	records AS NOT MATERIALIZED (SELECT *, game_id AS log_id FROM events),
	terms AS (SELECT '' AS term, '' AS log_id WHERE false) `

// Query returns a statement as this database takes it.
func (db DB) Query(statement string) string {
	if db.Format == 1 {
		statement = format1 + statement
	}
	return strings.ReplaceAll(statement, "$", db.Placeholder)
}

type querier interface {
	QueryContext(context.Context, string, ...any) (*sql.Rows, error)
}

// collect runs a query and turns each row into a value.
func collect[T any](ctx context.Context, q querier, scan func(*sql.Rows) (T, error), query string, args ...any) ([]T, error) {
	rows, err := q.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var values []T
	for rows.Next() {
		value, err := scan(rows)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, rows.Err()
}

// Millis returns a time as it is stored: Unix milliseconds, or NULL for the zero time.
func Millis(t time.Time) any {
	if t.IsZero() {
		return nil
	}
	return t.UnixMilli()
}

// instant scans what Millis stored.
type instant struct{ *time.Time }

func (i instant) Scan(value any) error {
	var ms sql.NullInt64
	err := ms.Scan(value)
	if ms.Valid {
		*i.Time = time.UnixMilli(ms.Int64)
	}
	return err
}
