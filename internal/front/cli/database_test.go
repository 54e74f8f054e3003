package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ncruces/go-sqlite3"
)

func TestADatabaseIsNamedWithoutItsPassword(t *testing.T) {
	for db, want := range map[database]string{
		"club\x1b.db": "club\ufffd.db",
		"postgres://anne:secret@db.example:5432/chess?sslmode=require": "postgres://db.example:5432/chess",
		"postgres://db.example/chess?password=secret":                  "postgres://db.example/chess",
		"postgres://anne:12/secret@db.example/chess":                   "postgres://…",
		"postgres://anne:sec ret@db.example/chess":                     "postgres://…",
	} {
		if got := db.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// storedGames returns a copy of the database that holds a game of every kind.
func storedGames(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "games.db")
	games, err := os.ReadFile("../../play/live/testdata/version1.db")
	if err == nil {
		err = os.WriteFile(path, games, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func runWithInput(t *testing.T, input string, args ...string) (code int, stdout, stderr string) {
	var out, errs bytes.Buffer
	code = Run(t.Context(), append(args, "--lang", "en"), strings.NewReader(input), &out, &errs)
	return code, out.String(), errs.String()
}

func TestExportWritesEveryKindOfGameAsSoundPGN(t *testing.T) {
	db := storedGames(t)
	code, all, stderr := runWithInput(t, "", "export", "--db", db)
	if games := strings.Count(all, "[GameId "); code != exitFine || games != 32 {
		t.Fatalf("exit code %d, %d games: %s", code, games, stderr)
	}
	if code, findings, _ := runWithInput(t, all, "check", "-"); code != exitFine {
		t.Errorf("the export is faulty:\n%s", findings)
	}
	if _, finished, _ := runWithInput(t, "", "export", "--finished", "--db", db); strings.Count(finished, "[GameId ") != 20 {
		t.Errorf("with --finished:\n%s", finished)
	}
}

func TestACommandOnAnUnusableDatabaseBlamesItAndCannotRun(t *testing.T) {
	sound := storedGames(t)
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	runWithInput(t, "e4\n", "play", "--db", sound) // so that play has a game to list
	whole, _ := os.ReadFile(sound)
	const page = 4096
	t.Chdir(t.TempDir())
	readers := []string{"backup copy.db", "export", "export --everything", "reindex", "play --list"}
	for name, c := range map[string]struct {
		content  []byte
		want     string
		commands []string
	}{
		"cut.db":       {whole[:len(whole)/2], "is damaged", append(readers, "people", "play", "serve --addr 127.0.0.1:0")},
		"text.db":      {[]byte("1. e4 e5 *"), "not an autrait database", append(readers, "people", "play", "serve --addr 127.0.0.1:0")},
		"missing.db":   {nil, "no such database", readers},
		"scratched.db": {scratched(t, sound, page), "is damaged", readers},
	} {
		for _, command := range c.commands {
			if c.content != nil {
				_ = os.WriteFile(name, c.content, 0o600)
			}
			code, _, stderr := runWithInput(t, "", append(strings.Fields(command), "--db", name)...)
			if drafts, _ := filepath.Glob("copy.db*"); code != exitCannotRun || !strings.Contains(stderr, name+": ") || !strings.Contains(stderr, c.want) || drafts != nil {
				t.Errorf("%s on %s: exit code %d, left %v: %s", command, name, code, drafts, stderr)
			}
		}
	}
}

// scratched returns a database that opens, but whose table of logs cannot be read.
func scratched(t *testing.T, path string, pageSize int) []byte {
	conn, err := sqlite3.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	query, _, err := conn.Prepare(`SELECT rootpage FROM sqlite_schema WHERE name = 'logs'`)
	if err != nil || !query.Step() {
		t.Fatal("no table of logs: ", err)
	}
	defer query.Close()
	content, _ := os.ReadFile(path)
	clear(content[(query.ColumnInt(0)-1)*pageSize:][:pageSize])
	return content
}

func TestExportGoesOnPastADamagedGame(t *testing.T) {
	db := storedGames(t)
	conn, err := sqlite3.Open(db)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	if err := conn.Exec(`UPDATE events SET body = '{' WHERE position = 3`); err != nil {
		t.Fatal(err)
	}
	code, rest, stderr := runWithInput(t, "", "export", "--db", db)
	if games := strings.Count(rest, "[GameId "); code != exitFaulty || games != 31 || !strings.Contains(stderr, "entry 3") {
		t.Errorf("exit code %d, %d games: %s", code, games, stderr)
	}
}
