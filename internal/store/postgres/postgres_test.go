package postgres

import (
	"errors"
	"fmt"
	"reflect"
	"sync"
	"testing"

	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/store/postgres/pgtest"
	"github.com/autrait/autrait/internal/store/sqlstore"
	"github.com/autrait/autrait/internal/store/storetest"
)

func open(t *testing.T, url string) *Store {
	t.Helper()
	db, err := Open(t.Context(), url, sqlstore.ReadWrite)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return db
}

// TestPostgreSQL shares one server between its parts.
func TestPostgreSQL(t *testing.T) {
	server := pgtest.Start(t)
	t.Run("conformance", func(t *testing.T) {
		storetest.Run(t, func(t *testing.T) storetest.Opener {
			url := server.NewDatabase(t)
			return func() store.Store { return open(t, url) }
		})
	})
	t.Run("nodes start together", func(t *testing.T) { startTogether(t, server.NewDatabase(t)) })
	t.Run("unusable databases", func(t *testing.T) { unusableDatabases(t, server.NewDatabase(t)) })
	t.Run("a crash loses no commit", func(t *testing.T) { crash(t, server) })
}

func startTogether(t *testing.T, url string) {
	var nodes sync.WaitGroup
	for n := range 4 {
		nodes.Go(func() {
			db, err := Open(t.Context(), url, sqlstore.ReadWrite)
			if err == nil {
				err = errors.Join(db.Write(storetest.Change(fmt.Sprint(n), 1)), db.Close())
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	nodes.Wait()
}

func unusableDatabases(t *testing.T, url string) {
	expect := func(url string, access sqlstore.Access, want error) {
		t.Helper()
		if _, err := Open(t.Context(), url, access); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
	expect(url+"&dbname=absent", sqlstore.ReadWrite, sqlstore.ErrMissing)
	expect(url, sqlstore.ReadOnly, sqlstore.ErrForeign)

	pgtest.Exec(t, url, `CREATE TABLE games (id int); CREATE SCHEMA chess`)
	expect(url, sqlstore.ReadWrite, sqlstore.ErrForeign)
	pgtest.Exec(t, url, `SELECT 1 / (count(*) = 1)::int FROM pg_tables WHERE schemaname = 'public'`) // fails if a table was added

	url += "&search_path=chess"
	storetest.Write(t, open(t, url), storetest.Change("a", 1))
	expect(url+"&default_transaction_read_only=on", sqlstore.ReadWrite, sqlstore.ErrReadOnly)

	pgtest.Exec(t, url, `INSERT INTO autrait_migrations (version_id, is_applied) VALUES (99, true)`)
	expect(url, sqlstore.ReadWrite, sqlstore.NewerError{Version: 99})
}

// crash runs on a database whose own setting would lose the last commits.
func crash(t *testing.T, server *pgtest.Server) {
	db := open(t, server.NewDatabase(t)+"&synchronous_commit=off")
	storetest.Write(t, db, storetest.Change("a", 1), storetest.Change("a", 2))
	server.Crash()
	if err := db.Write(storetest.Change("a", 3)); err == nil || errors.Is(err, store.ErrConflict) {
		t.Errorf("appending with no server: %v", err)
	}
	if err := server.Restart(); err != nil {
		t.Fatal(err)
	}
	storetest.Write(t, db, storetest.Change("a", 3))
}

func TestHintsFitInNotifications(t *testing.T) {
	var sent, heard []store.Head
	for n := range 2000 {
		sent = append(sent, store.Head{Key: fmt.Sprintf("%012d", n), Seq: n * 10})
	}
	for _, payload := range encodeHints(sent) {
		if len(payload) >= 8000 {
			t.Errorf("a payload of %d bytes", len(payload))
		}
		decodeHints(payload, func(head store.Head) { heard = append(heard, head) })
	}
	if !reflect.DeepEqual(heard, sent) {
		t.Errorf("heard %d hints of %d, or not the same", len(heard), len(sent))
	}
}
