package postgres

import (
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"sync"
	"testing"
	"time"

	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/store/postgres/pgtest"
	"github.com/autrait/autrait/internal/store/sqlite"
	"github.com/autrait/autrait/internal/store/sqlstore"
	"github.com/autrait/autrait/internal/store/storetest"
)

func open(t *testing.T, url string) *Store {
	t.Helper()
	store, err := Open(t.Context(), url, sqlstore.ReadWrite)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { store.Close() })
	return store
}

// TestPostgreSQL shares one server between its parts.
func TestPostgreSQL(t *testing.T) {
	server := pgtest.Start(t)
	t.Run("conformance", func(t *testing.T) {
		storetest.Run(t, func(t *testing.T) storetest.Opener {
			url := server.NewDatabase(t)
			return func() live.Store { return open(t, url) }
		})
	})
	t.Run("nodes start together", func(t *testing.T) { startTogether(t, server.NewDatabase(t)) })
	t.Run("unusable databases", func(t *testing.T) { unusableDatabases(t, server.NewDatabase(t)) })
	t.Run("import", func(t *testing.T) { importGames(t, server.NewDatabase(t)) })
	t.Run("a crash loses no commit", func(t *testing.T) { crash(t, server) })
}

func startTogether(t *testing.T, url string) {
	var nodes sync.WaitGroup
	for n := range 4 {
		nodes.Go(func() {
			store, err := Open(t.Context(), url, sqlstore.ReadWrite)
			if err == nil {
				err = errors.Join(store.Append(storetest.Change(fmt.Sprint(n), 1)), store.Close())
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
	storetest.Append(t, open(t, url), storetest.Change("a", 1))
	expect(url+"&default_transaction_read_only=on", sqlstore.ReadWrite, sqlstore.ErrReadOnly)

	pgtest.Exec(t, url, `INSERT INTO autrait_migrations (version_id, is_applied) VALUES (99, true)`)
	expect(url, sqlstore.ReadWrite, sqlstore.NewerError{Version: 99})
}

func importGames(t *testing.T, url string) {
	source, err := sqlite.Open(t.Context(), filepath.Join(t.TempDir(), "games.db"), sqlstore.ReadWrite)
	if err != nil {
		t.Fatal(err)
	}
	defer source.Close()
	const games = gamesPerImport + 5
	var writers sync.WaitGroup
	for n := range games {
		writers.Go(func() { storetest.Append(t, source, storetest.Change(fmt.Sprint(n), 1)) })
	}
	writers.Wait()
	target := open(t, url)
	expect := func(want Imported) {
		t.Helper()
		if got, err := target.Import(t.Context(), source); !reflect.DeepEqual(got, want) || err != nil {
			t.Errorf("imported %+v (%v), want %+v", got, err, want)
		}
	}
	expect(Imported{Copied: games})
	expect(Imported{Present: games})

	running := storetest.Change("7", 2)
	running.Standing.Updated, running.Standing.Deadline = live.Now().Add(-time.Hour), live.Now()
	storetest.Append(t, source, running)
	storetest.Append(t, target, storetest.Change("8", 2))
	expect(Imported{Copied: 1, Present: games - 1})
	if records, _ := target.Read(t.Context(), "7", 0); !reflect.DeepEqual(records, []live.Record{storetest.Change("7", 1).Record, running.Record}) {
		t.Errorf("the game that went on has %v", records)
	}
	pulse, err := target.Beat(t.Context(), live.Heartbeat{Service: live.Server, Tolerance: time.Hour})
	if err != nil || len(pulse.Outages) != 1 || pulse.Outages[0].From.After(running.Standing.Updated) {
		t.Errorf("outages %v (%v) do not cover the running game", pulse.Outages, err)
	}

	fork := storetest.Change("8", 2)
	fork.Record.Body = []byte(`{}`)
	storetest.Append(t, source, fork)
	expect(Imported{Present: games - 1, Diverged: []live.Head{fork.Standing.Head}})
}

// crash runs on a database whose own setting would lose the last commits.
func crash(t *testing.T, server *pgtest.Server) {
	store := open(t, server.NewDatabase(t)+"&synchronous_commit=off")
	storetest.Append(t, store, storetest.Change("a", 1), storetest.Change("a", 2))
	server.Crash()
	if err := store.Append(storetest.Change("a", 3)); err == nil || errors.Is(err, live.ErrConflict) {
		t.Errorf("appending with no server: %v", err)
	}
	if err := server.Restart(); err != nil {
		t.Fatal(err)
	}
	storetest.Append(t, store, storetest.Change("a", 3))
}

func TestHintsFitInNotifications(t *testing.T) {
	var sent, heard []live.Head
	for n := range 2000 {
		sent = append(sent, live.Head{Game: fmt.Sprintf("%012d", n), Seq: n * 10})
	}
	for _, payload := range encodeHints(sent) {
		if len(payload) >= 8000 {
			t.Errorf("a payload of %d bytes", len(payload))
		}
		decodeHints(payload, func(head live.Head) { heard = append(heard, head) })
	}
	if !reflect.DeepEqual(heard, sent) {
		t.Errorf("heard %d hints of %d, or not the same", len(heard), len(sent))
	}
}
