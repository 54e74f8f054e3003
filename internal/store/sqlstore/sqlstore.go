// Package sqlstore is the part of a [live.Store] that SQLite and PostgreSQL have in common:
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
	// Explain adds to a failed write the cause that a user can act on, if the database tells it.
	Explain func(error) error
}

// Ping reports whether the tables can be read.
func (db DB) Ping(ctx context.Context) error {
	var hasGames bool
	return db.Reader.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM games)`).Scan(&hasGames)
}

func (db DB) dialect(statement string) string {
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
