//go:build linux || darwin

package faults

import (
	"bytes"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/ncruces/go-sqlite3"

	"github.com/autrait/autrait/internal/front/client"
	"github.com/autrait/autrait/internal/store/sqlite"
	"github.com/autrait/autrait/internal/store/sqlstore"
	"github.com/autrait/autrait/internal/wire"
)

// outsider is another program's connection to a file.
func outsider(t *testing.T, path, statements string) *sqlite3.Conn {
	t.Helper()
	conn, err := sqlite3.Open(path)
	check(t, err)
	t.Cleanup(func() { conn.Close() })
	check(t, conn.Exec(statements))
	return conn
}

// expectUnavailable checks that a move is refused for now, and is not in the game.
func expectUnavailable(t *testing.T, server *node, g game) {
	t.Helper()
	_, err := server.Do(t.Context(), g.id, g.tokens[white], move("e4"))
	if refusal, ok := errors.AsType[*client.Refusal](err); !ok || refusal.Reason != "unavailable" {
		t.Errorf("a move that cannot be stored: %v", err)
	}
}

func TestAFullDiskStopsPlayAndLosesNothing(t *testing.T) {
	t.Parallel()
	db := newFile(t)
	server := serve(t, db)
	quiet := newGame(t, server.Client, wire.NewGame{})
	club := openClub(t, server.Client, server.Client)
	club.awaitProgress(t)
	expectSpared(t, server.Client, func() (time.Duration, *client.Client) {
		server.signal(t, fillDisk)
		server.awaitHealth(t, http.StatusServiceUnavailable)
		began := time.Now()
		expectUnavailable(t, server, quiet)
		if moves := quiet.state(t, server.Client).Moves; len(moves) > 0 {
			t.Errorf("the game shows %v", moves)
		}
		club.expectInFile(t, db)
		time.Sleep(500 * time.Millisecond)
		down := time.Since(began)
		server.signal(t, freeDisk)
		server.awaitHealth(t, http.StatusOK)
		return down, server.Client
	})
	expectText(t, server.output.String(), "cannot write to the database")
	club.awaitProgress(t)
	club.close(t, server.Client)
}

func TestALockedFileStopsPlayAndLosesNothing(t *testing.T) {
	t.Parallel()
	db := newFile(t)
	server := serve(t, db)
	g := newGame(t, server.Client, wire.NewGame{})
	expectSpared(t, server.Client, func() (time.Duration, *client.Client) {
		lock := outsider(t, db, `PRAGMA busy_timeout = 60000; BEGIN IMMEDIATE`)
		defer lock.Close()
		began := time.Now()
		expectText(t, run(t, 2, autrait(t.Context(), "serve", "--addr", "127.0.0.1:0", "--db", db)), "another program has locked the database")
		expectUnavailable(t, server, g)
		return time.Since(began), server.Client
	})
	server.awaitHealth(t, http.StatusOK)
	_, err := server.Do(t.Context(), g.id, g.tokens[white], move("d4"))
	check(t, err)
}

func TestAnUnusableFileIsRefusedAndLeftAsItWas(t *testing.T) {
	t.Parallel()
	create := func(t *testing.T, db string) {
		store, err := sqlite.Open(t.Context(), db, sqlstore.ReadWrite)
		check(t, err)
		check(t, store.Close())
	}
	for name, c := range map[string]struct {
		prepare func(t *testing.T, db string)
		message string
	}{
		"PGN": {func(t *testing.T, db string) {
			check(t, os.WriteFile(db, []byte("[Event \"Club\"]\n\n1. e4 *\n"), 0o600))
		}, "not an autrait database"},
		"another program's": {func(t *testing.T, db string) {
			outsider(t, db, `CREATE TABLE recipes (name)`).Close()
		}, "not an autrait database"},
		"newer": {func(t *testing.T, db string) {
			create(t, db)
			outsider(t, db, `INSERT INTO autrait_migrations (version_id, is_applied) VALUES (99, 1)`).Close()
		}, "format 99"},
		"read-only": {func(t *testing.T, db string) {
			create(t, db)
			check(t, os.Chmod(db, 0o444))
		}, "read-only"},
		"in a read-only folder": {func(t *testing.T, db string) {
			create(t, db)
			check(t, os.Chmod(db, 0o666))
			check(t, os.Chmod(filepath.Dir(db), 0o555))
			t.Cleanup(func() { os.Chmod(filepath.Dir(db), 0o755) })
		}, "read-only"},
	} {
		t.Run(name, func(t *testing.T) {
			db := newFile(t)
			c.prepare(t, db)
			before, _ := os.ReadFile(db)
			cmd := autrait(t.Context(), "serve", "--addr", "127.0.0.1:0", "--db", db)
			if c.message == "read-only" {
				check(t, os.Chmod(filepath.Dir(filepath.Dir(db)), 0o755))
				cmd.Env = append(cmd.Env, asOrdinaryUser+"=1")
			}
			output := run(t, 2, cmd)
			expectText(t, output, db+": ")
			expectText(t, strings.ReplaceAll(output, db, ""), c.message)
			if after, _ := os.ReadFile(db); !bytes.Equal(before, after) {
				t.Error("the file was changed")
			}
		})
	}
}

func TestTwoServersShareOneFile(t *testing.T) {
	t.Parallel()
	db := newFile(t)
	one, other := serve(t, db), serve(t, db)
	club := openClub(t, one.Client, other.Client)
	for range 5 {
		club.awaitProgress(t)
	}
	club.close(t, other.Client)
}

func TestATerminalPlaysBesideAServer(t *testing.T) {
	t.Parallel()
	db := newFile(t)
	server := serve(t, db)
	club := openClub(t, server.Client, server.Client)
	play := func(moves string, args ...string) string {
		cmd := autrait(t.Context(), append([]string{"play", "--db", db}, args...)...)
		cmd.Env = append(cmd.Env, "XDG_DATA_HOME="+filepath.Dir(db))
		cmd.Stdin = strings.NewReader(moves)
		return run(t, 0, cmd)
	}
	left := play("f3\ne5\n")
	resume := regexp.MustCompile(`autrait play.* ([a-z2-7]{12})\b`).FindStringSubmatch(left)
	if resume == nil {
		t.Fatalf("no game to resume in:\n%s", left)
	}
	watcher := game{id: resume[1]}.connect(t, server.Client, white)
	expectText(t, play("g4\nQh4\n", resume[1]), "0-1")
	await(t, watcher, "the mate", func(v client.View) bool { return v.Result == "0-1" })
	club.close(t, server.Client)
}

func TestBackupAndExportWhileServing(t *testing.T) {
	t.Parallel()
	db, backup := newFile(t), newFile(t)
	server := serve(t, db)
	club := openClub(t, server.Client, server.Client)
	club.awaitProgress(t)
	before := club.acknowledged()
	expectText(t, run(t, 0, autrait(t.Context(), "backup", "--db", db, backup)), "Saved 6 games")
	if exported := run(t, 0, autrait(t.Context(), "export", "--db", db)); strings.Count(exported, "[GameId ") != 6 {
		t.Errorf("exported:\n%s", exported)
	}
	club.awaitProgress(t)
	club.close(t, server.Client)

	restored := serve(t, backup)
	for i, b := range club.boards {
		if state := b.state(t, restored.Client); state.Ply < min(int(before[i]), len(b.moves)) {
			t.Errorf("the backup of game %s has %d half-moves, and %d came before it", b.id, state.Ply, before[i])
		}
		_, err := restored.Do(t.Context(), b.id, b.tokens[black], wire.Command{Type: wire.Resign})
		check(t, err)
	}
}
