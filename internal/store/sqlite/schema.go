package sqlite

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/ncruces/go-sqlite3"
	"github.com/pressly/goose/v3"

	"github.com/autrait/autrait/internal/store/sqlstore"
)

//go:embed migrations
var migrations embed.FS

// formatOf returns the version of an autrait database, or 0 for an empty one.
func formatOf(ctx context.Context, db *sql.DB) (version int, err error) {
	const query = `SELECT count(*), count(*) FILTER (WHERE name = ?1) FROM sqlite_schema`
	var objects, ours int
	if err := db.QueryRowContext(ctx, query, sqlstore.VersionTable).Scan(&objects, &ours); err != nil || objects == 0 {
		return 0, err
	}
	if ours == 0 {
		return 0, sqlstore.ErrForeign
	}
	err = db.QueryRowContext(ctx, sqlstore.VersionQuery).Scan(&version)
	return version, err
}

// upgrade brings the file to the latest format. SQLite has no lock that spans transactions, so of two
// processes that start together one may fail on what the other has just done; it then looks again.
func (s *Store) upgrade(ctx context.Context, version int) error {
	giveUp := time.Now().Add(lockWait)
	for {
		err := s.migrate(ctx, version)
		raced := errors.Is(err, sqlite3.BUSY) || errors.Is(err, sqlite3.ERROR)
		if !raced || time.Now().After(giveUp) {
			return err
		}
		time.Sleep(rand.N(20 * time.Millisecond))
	}
}

func (s *Store) migrate(ctx context.Context, version int) error {
	if _, err := s.Writer.ExecContext(ctx, `PRAGMA journal_mode = wal`); err != nil || version == sqlstore.Version {
		return err
	}
	return sqlstore.Migrate(ctx, s.Writer, goose.DialectSQLite3, migrations)
}
