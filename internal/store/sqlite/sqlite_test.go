package sqlite

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/ncruces/go-sqlite3"

	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/store/sqlstore"
	"github.com/autrait/autrait/internal/store/storetest"
)

func tempPath(t *testing.T) string { return filepath.Join(t.TempDir(), "games.db") }

func open(t *testing.T, path string, access sqlstore.Access) *Store {
	t.Helper()
	db, err := Open(t.Context(), path, access)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return db
}

// outsider is another program's connection to a file.
func outsider(t *testing.T, path, statements string) *sqlite3.Conn {
	t.Helper()
	conn, err := sqlite3.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close() })
	if err := conn.Exec(statements); err != nil {
		t.Fatal(err)
	}
	return conn
}

func expectRecords(t *testing.T, db *Store, game string, want int) {
	t.Helper()
	if records, err := db.Read(t.Context(), game, 0); err != nil || len(records) != want {
		t.Errorf("game %s has %d records (%v), want %d", game, len(records), err, want)
	}
}

func TestListeningSkipsOnlyTheStoresOwnEvents(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.db")
	var stores [2]*Store
	for i := range stores {
		db, err := Open(t.Context(), path, sqlstore.ReadWrite)
		if err != nil {
			t.Fatal(err)
		}
		defer db.Close()
		stores[i] = db
	}
	var position int64
	seq := 0
	// Each case is who writes between two polls of store 0.
	for _, writers := range [][]int{{0, 0}, {1}, {0, 1, 0}, {1, 0}, {0}, {0, 1}} {
		var heard, foreign []int
		for _, writer := range writers {
			seq++
			storetest.Write(t, stores[writer], storetest.Change("a", seq))
			if writer == 1 {
				foreign = append(foreign, seq)
			}
		}
		position = stores[0].follow(t.Context(), position, func(head store.Head) { heard = append(heard, head.Seq) })
		missed := slices.ContainsFunc(foreign, func(seq int) bool { return !slices.Contains(heard, seq) })
		if missed || foreign == nil && heard != nil {
			t.Errorf("writers %v: heard %v, and the other store wrote %v", writers, heard, foreign)
		}
	}
}

func TestConformance(t *testing.T) {
	storetest.Run(t, func(t *testing.T) storetest.Opener {
		path := tempPath(t)
		return func() store.Store { return open(t, path, sqlstore.ReadWrite) }
	})
}

func TestABrokenChainIsDamageToOneGame(t *testing.T) {
	for _, harm := range []string{
		`DELETE FROM records WHERE log_id = 'a' AND seq = 3`,
		`DELETE FROM records WHERE log_id = 'a' AND seq = 1`,
		`UPDATE records SET previous = position WHERE log_id = 'a' AND seq = 2`,
		`UPDATE logs SET latest = (SELECT max(position) FROM records) WHERE id = 'a'`,
		`UPDATE logs SET latest = NULL, seq = 1 << 60 WHERE id = 'a'`,
	} {
		path := tempPath(t)
		db := open(t, path, sqlstore.ReadWrite)
		for seq := 1; seq <= 3; seq++ {
			storetest.Write(t, db, storetest.Change("a", seq), storetest.Change("b", seq))
		}
		outsider(t, path, harm).Close()
		if records, err := db.Read(t.Context(), "a", 0); err != nil || len(records) == 0 || records[0].Body != nil {
			t.Errorf("after %s: got %v, %v", harm, records, err)
		}
		expectRecords(t, db, "b", 3)
	}
}

func TestEveryCommitIsFlushed(t *testing.T) {
	var mode string
	var synchronous int
	writer := open(t, tempPath(t), sqlstore.ReadWrite).Writer
	err := writer.QueryRow(`SELECT * FROM pragma_journal_mode, pragma_synchronous`).Scan(&mode, &synchronous)
	if err != nil || mode != "wal" || synchronous != 2 {
		t.Errorf("journal mode %q, synchronous %d (%v), want wal and 2 (FULL)", mode, synchronous, err)
	}
}

func TestAFileThatIsNotOursIsLeftAsItWas(t *testing.T) {
	ours := func(t *testing.T, path string) { open(t, path, sqlstore.ReadWrite).Close() }
	for name, c := range map[string]struct {
		create func(t *testing.T, path string)
		want   error
	}{
		"a PGN file": {func(t *testing.T, path string) {
			os.WriteFile(path, []byte(strings.Repeat("1. e4 e5 2. Nf3 *\n", 50)), 0o600)
		}, sqlstore.ErrForeign},
		"a file of one byte": {func(t *testing.T, path string) { os.WriteFile(path, []byte("*"), 0o600) }, sqlstore.ErrForeign},
		"another program's games": {func(t *testing.T, path string) {
			outsider(t, path, `CREATE TABLE games (id); INSERT INTO games VALUES (1)`).Close()
		}, sqlstore.ErrForeign},
		"a later format": {func(t *testing.T, path string) {
			ours(t, path)
			outsider(t, path, `INSERT INTO autrait_migrations (version_id, is_applied) VALUES (99, 1)`).Close()
		}, sqlstore.NewerError{Version: 99}},
		"a file cut short": {func(t *testing.T, path string) {
			ours(t, path)
			os.Truncate(path, 5000)
		}, sqlstore.ErrDamaged},
	} {
		t.Run(name, func(t *testing.T) {
			path := tempPath(t)
			c.create(t, path)
			before, _ := os.ReadFile(path)
			for _, access := range []sqlstore.Access{sqlstore.ReadWrite, sqlstore.ReadOnly} {
				if _, err := Open(t.Context(), path, access); !errors.Is(err, c.want) {
					t.Errorf("got %v, want %v", err, c.want)
				}
			}
			if after, _ := os.ReadFile(path); len(before) == 0 || !bytes.Equal(before, after) {
				t.Error("the file was changed")
			}
		})
	}
}

func TestReadingCreatesNothing(t *testing.T) {
	path := tempPath(t)
	if _, err := Open(t.Context(), path, sqlstore.ReadOnly); !errors.Is(err, sqlstore.ErrMissing) {
		t.Errorf("got %v", err)
	}
	if _, err := os.Stat(path); err == nil {
		t.Error("the file was created")
	}

	open(t, path, sqlstore.ReadWrite).Close()
	reader := open(t, path, sqlstore.ReadOnly)
	if err := reader.Write(storetest.Change("a", 1)); !errors.Is(err, sqlstore.ErrReadOnly) {
		t.Errorf("appending: %v", err)
	}
	reader.Close()
	if files, _ := filepath.Glob(path + "*"); len(files) != 1 {
		t.Errorf("reading left %v", files)
	}
}

func TestAPathIsNeverTakenForOptions(t *testing.T) {
	name := "Zoë & co 100%41 #1+?mode=memory.db"
	if runtime.GOOS == "windows" {
		name = strings.ReplaceAll(name, "?", "")
	}
	path := filepath.Join(t.TempDir(), name)
	db := open(t, path, sqlstore.ReadWrite)
	storetest.Write(t, db, storetest.Change("a", 1))
	files, _ := os.ReadDir(filepath.Dir(path))
	for _, file := range files {
		info, _ := file.Info()
		private := runtime.GOOS != "windows" && !strings.HasSuffix(file.Name(), "-shm") // an index, which holds no data
		if !strings.HasPrefix(file.Name(), name) || private && info.Mode().Perm() != 0o600 {
			t.Errorf("unexpected file %s, mode %v", file.Name(), info.Mode())
		}
	}
	db.Close()
	expectRecords(t, open(t, path, sqlstore.ReadOnly), "a", 1)
}

func TestManyCanCreateTheFileAtOnce(t *testing.T) {
	t.Parallel()
	for range 3 {
		path := tempPath(t)
		var all sync.WaitGroup
		for n := range 4 {
			all.Go(func() {
				db, err := Open(t.Context(), path, sqlstore.ReadWrite)
				if err == nil {
					err = errors.Join(db.Write(storetest.Change(fmt.Sprint(n), 1)), db.Close())
				}
				if err != nil {
					t.Error(err)
				}
			})
		}
		all.Wait()
	}
}

func TestALockedFileRefusesWritesThenRecovers(t *testing.T) {
	t.Parallel()
	path := tempPath(t)
	db := open(t, path, sqlstore.ReadWrite)
	storetest.Write(t, db, storetest.Change("a", 1))
	lock := outsider(t, path, `BEGIN IMMEDIATE`)
	if err := db.Write(storetest.Change("a", 2)); !errors.Is(err, sqlstore.ErrLocked) {
		t.Errorf("got %v", err)
	}
	expectRecords(t, db, "a", 1)
	lock.Close()
	storetest.Write(t, db, storetest.Change("a", 2))
}

func TestAFullFileRefusesWritesThenRecovers(t *testing.T) {
	db := open(t, tempPath(t), sqlstore.ReadWrite)
	limit := func(pages int) {
		if _, err := db.Writer.Exec(fmt.Sprint(`PRAGMA max_page_count = `, pages)); err != nil {
			t.Fatal(err)
		}
	}
	limit(1) // which SQLite raises to the present size
	var err error
	seq := 0
	for err == nil && seq < 1000 {
		seq++
		err = db.Write(storetest.Change("a", seq))
	}
	if !errors.Is(err, sqlstore.ErrFull) {
		t.Fatalf("got %v", err)
	}
	expectRecords(t, db, "a", seq-1)
	limit(1000)
	storetest.Write(t, db, storetest.Change("a", seq))
}

func TestABackupUnderWritesIsConsistent(t *testing.T) {
	path, copyPath := tempPath(t), tempPath(t)
	db := open(t, path, sqlstore.ReadWrite)
	storetest.Write(t, db, storetest.Change("a", 1), storetest.Change("b", 1))
	ctx, stop := context.WithCancel(t.Context())
	var writer sync.WaitGroup
	writer.Go(func() {
		for seq := 2; ctx.Err() == nil; seq++ {
			if err := db.Write(storetest.Change("a", seq)); err != nil {
				t.Error(err)
				return
			}
		}
	})
	source := open(t, path, sqlstore.ReadOnly)
	games, err := source.Backup(t.Context(), copyPath)
	stop()
	writer.Wait()
	if err != nil || games != 2 {
		t.Fatalf("copied %d games: %v", games, err)
	}
	if _, err := source.Backup(t.Context(), copyPath); !errors.Is(err, fs.ErrExist) {
		t.Errorf("a second backup to the same name: %v", err)
	}
	if files, _ := os.ReadDir(filepath.Dir(copyPath)); len(files) != 1 {
		t.Errorf("the backup left %v", files)
	}

	restored := open(t, copyPath, sqlstore.ReadWrite)
	heads, err := restored.Heads(t.Context(), []string{"a"})
	if err != nil {
		t.Fatal(err)
	}
	expectRecords(t, restored, "a", heads[0].Seq)
	storetest.Write(t, restored, storetest.Change("a", heads[0].Seq+1))
}
