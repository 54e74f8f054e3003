// Package postgres keeps logs in a PostgreSQL database, which any number of servers may share.
package postgres

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"

	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/store/sqlstore"
)

// patience bounds a connection attempt, a commit, and the time for which a frozen node may hold a lock.
const patience = 5 * time.Second

// Store is a [store.Store] in PostgreSQL.
type Store struct {
	sqlstore.DB
	*sqlstore.Queue
	pool    *pgxpool.Pool // for whole logs and lists
	urgent  *pgxpool.Pool // for moves, their hints, their readings and the heartbeat: one connection each
	channel string

	hints    chan []store.Head
	readings chan *reading
	closing  chan struct{}
	workers  sync.WaitGroup
}

// Open connects to the database at a postgres:// URL. Its errors match those of package sqlstore
// where the cause is known.
func Open(ctx context.Context, url string, access sqlstore.Access) (*Store, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return nil, err
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = patience
	}
	config.AfterConnect = setUpSession
	s := &Store{hints: make(chan []store.Head, 256), readings: make(chan *reading, maxReadings), closing: make(chan struct{})}
	if s.pool, err = pgxpool.NewWithConfig(ctx, config); err != nil {
		return nil, err
	}
	config = config.Copy()
	config.MaxConns = 4
	if s.urgent, err = pgxpool.NewWithConfig(ctx, config); err != nil {
		s.pool.Close()
		return nil, err
	}
	s.DB = sqlstore.DB{Reader: stdlib.OpenDBFromPool(s.pool), Writer: stdlib.OpenDBFromPool(s.urgent), Placeholder: "$", Explain: explain}
	s.Frequent = s.Reader // pgx keeps its statements by itself
	s.Queue = sqlstore.NewQueue(s.commit)
	s.workers.Go(s.announce)
	s.workers.Go(s.serveReadings)
	if err := s.prepareSchema(ctx, access); err != nil {
		s.Close()
		return nil, explain(err)
	}
	return s, nil
}

// setUpSession makes commits durable even on a server set up otherwise, and keeps stricter settings.
func setUpSession(ctx context.Context, conn *pgx.Conn) error {
	_, err := conn.Exec(ctx, fmt.Sprintf(`
		SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
		SET default_transaction_isolation = 'read committed';
		SET idle_in_transaction_session_timeout = %d`, patience.Milliseconds()))
	return err
}

// Close waits for the writes under way, then disconnects. It must be called only once.
func (s *Store) Close() error {
	s.Drain()
	close(s.hints)
	close(s.closing)
	s.workers.Wait()
	err := errors.Join(s.Reader.Close(), s.Writer.Close())
	s.pool.Close()
	s.urgent.Close()
	return err
}

// A ConnectError says that the server could not be reached, or turned the user away.
type ConnectError = pgconn.ConnectError

// causes maps PostgreSQL's error codes to the causes that a user can act on.
var causes = map[string]error{
	"3D000": sqlstore.ErrMissing,  // invalid_catalog_name
	"25006": sqlstore.ErrReadOnly, // read_only_sql_transaction
	"42501": sqlstore.ErrReadOnly, // insufficient_privilege
	"53100": sqlstore.ErrFull,     // disk_full
}

func explain(err error) error {
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok && causes[failure.Code] != nil {
		return fmt.Errorf("%w (%w)", causes[failure.Code], err)
	}
	return err
}
