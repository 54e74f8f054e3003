// Package sqlite keeps logs in one SQLite file, which several processes may share.
package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/ncruces/go-sqlite3"
	"github.com/ncruces/go-sqlite3/driver"

	"github.com/autrait/autrait/internal/store/sqlstore"
)

// lockWait is how long another program may hold the file before a write gives up.
const lockWait = 3 * time.Second

// readers bounds the connections that read. Each has its own page cache.
const readers = 4

// Store is a [store.Store] in a file.
type Store struct {
	sqlstore.DB
	*sqlstore.Queue
	statements [statementCount]*sql.Stmt
	own        atomic.Pointer[span] // the latest records that this store added with no other writer's among them
}

// Open opens the file at path. Its errors match those of package sqlstore where the cause is known.
func Open(ctx context.Context, path string, access sqlstore.Access) (*Store, error) {
	s := &Store{DB: sqlstore.DB{Placeholder: "?", Explain: explain}}
	s.Queue = sqlstore.NewQueue(s.commit)
	if err := s.open(ctx, path, access); err != nil {
		s.Close()
		return nil, explain(err)
	}
	return s, nil
}

func (s *Store) open(ctx context.Context, path string, access sqlstore.Access) (err error) {
	if err := prepareFile(path, access); err != nil {
		return err
	}
	if s.Reader, err = connect(path, readers, "mode=ro"); err != nil {
		return err
	}
	s.Frequent = &prepared{db: s.Reader}
	// The file is identified through a connection that cannot change it.
	version, err := formatOf(ctx, s.Reader)
	if err != nil {
		return err
	}
	if err := sqlstore.CheckVersion(version, access); err != nil {
		return err
	}
	if access == sqlstore.ReadOnly {
		s.Format = version
		// This connection changes no log. It is there to be closed last, and so to remove the journal
		// files that reading has made: left behind by root, they would lock the server's user out.
		if s.Writer, err = connect(path, 1, "mode=rw", "query_only(on)"); err == nil {
			_, _ = formatOf(ctx, s.Writer)
		}
		return err
	}
	// A flush on every commit (a full one on macOS) is what lets a move survive a power cut.
	s.Writer, err = connect(path, 1, "mode=rw&_txlock=immediate",
		"synchronous(full)", "fullfsync(on)", "secure_delete(on)",
		"cache_size(-16000)", "journal_size_limit(67108864)", "wal_autocheckpoint(4000)")
	if err != nil {
		return err
	}
	if err := s.upgrade(ctx, version); err != nil {
		return err
	}
	return s.prepare(ctx)
}

// prepareFile checks that the file allows the access, and creates it, for its owner alone, if it is to be written.
func prepareFile(path string, access sqlstore.Access) error {
	flags := os.O_RDWR | os.O_CREATE
	if access == sqlstore.ReadOnly {
		flags = os.O_RDONLY
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return sqlstore.ErrForeign
	}
	file, err := os.OpenFile(path, flags, 0o600)
	switch {
	case err == nil:
		return file.Close()
	case errors.Is(err, fs.ErrNotExist) && access == sqlstore.ReadWrite:
		return sqlstore.ErrNoFolder
	case errors.Is(err, fs.ErrNotExist):
		return sqlstore.ErrMissing
	case access == sqlstore.ReadWrite && (errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS)):
		return sqlstore.ErrReadOnly
	}
	return err
}

func connect(path string, connections int, options string, pragmas ...string) (*sql.DB, error) {
	options += fmt.Sprintf("&_pragma=busy_timeout(%d)", lockWait.Milliseconds())
	for _, pragma := range pragmas {
		options += "&_pragma=" + pragma
	}
	uri, err := fileURI(path, options)
	if err != nil {
		return nil, err
	}
	db, err := driver.Open(uri)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
}

// fileURI escapes a path, so that no character in it is taken for an option.
// The journal files get the permissions of the database.
func fileURI(path, options string) (string, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	options += "&modeof=" + strings.ReplaceAll(url.QueryEscape(absolute), "+", "%20")
	uri := url.URL{Scheme: "file", OmitHost: true, Path: filepath.ToSlash(absolute), RawQuery: options}
	return uri.String(), nil
}

// Close waits for the writes under way, then closes the file.
func (s *Store) Close() (err error) {
	s.Drain()
	// The writer goes last: it can fold the journal into the file and remove it.
	for _, db := range []*sql.DB{s.Reader, s.Writer} {
		if db != nil {
			err = errors.Join(err, db.Close())
		}
	}
	return err
}

// explain adds the cause that a user can act on to one of SQLite's errors.
func explain(err error) error {
	if err == nil {
		return nil
	}
	for code, cause := range map[error]error{
		sqlite3.NOTADB:   sqlstore.ErrForeign,
		sqlite3.BUSY:     sqlstore.ErrLocked,
		sqlite3.READONLY: sqlstore.ErrReadOnly,
		sqlite3.FULL:     sqlstore.ErrFull,
		sqlite3.CORRUPT:  sqlstore.ErrDamaged,
	} {
		if errors.Is(err, code) {
			return fmt.Errorf("%w (%w)", cause, err)
		}
	}
	return err
}
