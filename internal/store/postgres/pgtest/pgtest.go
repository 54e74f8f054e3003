// Package pgtest runs a real PostgreSQL server for tests, on a private socket in a temporary folder.
package pgtest

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
)

// A Server is a PostgreSQL cluster that lasts as long as the test that started it.
type Server struct {
	programs  string
	folder    string
	process   *exec.Cmd
	databases atomic.Int32
}

// Start creates a cluster and starts it. If PostgreSQL is not installed, it skips the test,
// or fails it when the environment has CI=true.
func Start(t testing.TB) *Server {
	t.Helper()
	s := &Server{programs: findPrograms()}
	if s.programs == "" {
		const advice = "PostgreSQL is not installed (on Debian: apt-get install postgresql)"
		if os.Getenv("CI") == "true" {
			t.Fatal(advice)
		}
		t.Skip(advice)
	}
	var err error
	// The path of t.TempDir may be too long for a socket, and is closed to other users.
	if s.folder, err = os.MkdirTemp("", "autrait-pg"); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		s.Crash()
		os.RemoveAll(s.folder)
	})
	initdb := s.command(t, "initdb", "--no-sync", "--no-locale", "--encoding=UTF8", "--auth=trust", "--username=autrait")
	if output, err := initdb.CombinedOutput(); err != nil {
		t.Fatalf("initdb: %v\n%s", err, output)
	}
	s.Restart(t)
	return s
}

// findPrograms returns the folder of the server's programs, which Debian keeps off the PATH.
func findPrograms() string {
	if !supported {
		return ""
	}
	if found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb"); len(found) > 0 {
		return filepath.Dir(found[len(found)-1])
	}
	if path, err := exec.LookPath("initdb"); err == nil {
		return filepath.Dir(path)
	}
	return ""
}

func (s *Server) command(t testing.TB, program string, args ...string) *exec.Cmd {
	t.Helper()
	cmd := exec.Command(filepath.Join(s.programs, program), append([]string{"-D", filepath.Join(s.folder, "data")}, args...)...)
	cmd.Dir = s.folder
	if err := dropRoot(cmd, s.folder); err != nil {
		t.Fatal(err)
	}
	return cmd
}

// Crash stops the server at once, with no checkpoint, so that it has to recover from its log.
func (s *Server) Crash() {
	if s.process != nil {
		_ = s.process.Process.Signal(immediateShutdown)
		_ = s.process.Wait()
		s.process = nil
	}
}

// Restart starts the server after Crash, and waits until it answers.
func (s *Server) Restart(t testing.TB) {
	t.Helper()
	log, err := os.Create(filepath.Join(s.folder, "log"))
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	// The machine itself never crashes in a test, so flushing to disk would only cost time.
	process := s.command(t, "postgres", "-k", s.folder, "-p", "5432",
		"-c", "listen_addresses=", "-c", "fsync=off", "-c", "shared_buffers=16MB")
	process.Stderr = log
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	s.process = process
	for giveUp := time.Now().Add(time.Minute); ; time.Sleep(20 * time.Millisecond) {
		err := execute(s.url("postgres"), "SELECT 1")
		if err == nil {
			return
		}
		if time.Now().After(giveUp) {
			output, _ := os.ReadFile(log.Name())
			t.Fatalf("PostgreSQL did not start: %v\n%s", err, output)
		}
	}
}

// NewDatabase creates an empty database and returns its URL.
func (s *Server) NewDatabase(t testing.TB) string {
	t.Helper()
	name := fmt.Sprint("test", s.databases.Add(1))
	Exec(t, s.url("postgres"), "CREATE DATABASE "+name)
	return s.url(name)
}

func (s *Server) url(database string) string {
	return fmt.Sprintf("postgres://autrait@/%s?port=5432&host=%s", database, url.QueryEscape(s.folder))
}

// Exec runs statements in a database.
func Exec(t testing.TB, url, statements string) {
	t.Helper()
	if err := execute(url, statements); err != nil {
		t.Fatal(err)
	}
}

func execute(url, statements string) error {
	ctx := context.Background()
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, statements)
	return err
}
