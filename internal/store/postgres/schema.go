package postgres

import (
	"context"
	"embed"

	"github.com/jackc/pgx/v5"
	"github.com/pressly/goose/v3"

	"github.com/autrait/autrait/internal/store/sqlstore"
)

//go:embed migrations
var migrations embed.FS

// migrationLock is the advisory lock that nodes starting together take in turn: "autrait" in ASCII.
const migrationLock = 0x61757472616974

// prepareSchema checks that the current schema is autrait's or empty, and brings it to the latest format.
func (s *Store) prepareSchema(ctx context.Context, access sqlstore.Access) error {
	conn, err := pgx.ConnectConfig(ctx, s.pool.Config().ConnConfig)
	if err != nil {
		return err
	}
	defer conn.Close(ctx) // which releases the lock
	if _, err := conn.Exec(ctx, `SELECT pg_advisory_lock($1)`, migrationLock); err != nil {
		return err
	}
	// Channels belong to the whole database, which may hold one autrait in each schema.
	if err := conn.QueryRow(ctx, `SELECT 'autrait_' || md5(coalesce(current_schema(), ''))`).Scan(&s.channel); err != nil {
		return err
	}
	version, err := formatOf(ctx, conn)
	if err != nil {
		return err
	}
	if err := sqlstore.CheckVersion(version, access); err != nil || access == sqlstore.ReadOnly {
		s.Format = version
		return err
	}
	if version < sqlstore.Version {
		return sqlstore.Migrate(ctx, s.Writer, goose.DialectPostgres, migrations)
	}
	_, err = conn.Exec(ctx, `UPDATE logs SET seq = seq WHERE false`) // fails now if a move would fail later
	return err
}

// formatOf returns the version of autrait's tables, or 0 if the schema has no table of its own.
func formatOf(ctx context.Context, conn *pgx.Conn) (version int, err error) {
	const query = `SELECT count(*), count(*) FILTER (WHERE tablename = $1) FROM pg_tables WHERE schemaname = current_schema()`
	var tables, ours int
	if err := conn.QueryRow(ctx, query, sqlstore.VersionTable).Scan(&tables, &ours); err != nil || tables == 0 {
		return 0, err
	}
	if ours == 0 {
		return 0, sqlstore.ErrForeign
	}
	err = conn.QueryRow(ctx, sqlstore.VersionQuery).Scan(&version)
	return version, err
}
