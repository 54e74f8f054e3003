// Package pgtest runs a real PostgreSQL server for tests and load runs, on a private socket in a temporary folder.
package pgtest

import (
	"errors"
	"fmt"
	"os"
	"testing"
)

// Start launches a server that lasts as long as the test. If PostgreSQL is not installed,
// it skips the test, or fails it when the environment has CI=true.
func Start(t testing.TB) *Server {
	t.Helper()
	// The machine itself never crashes in a test, so flushing to disk would only cost time.
	s, err := Launch("fsync=off", "shared_buffers=16MB")
	if errors.Is(err, ErrNotInstalled) && os.Getenv("CI") != "true" {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

// NewDatabase creates an empty database and returns its URL.
func (s *Server) NewDatabase(t testing.TB) string {
	t.Helper()
	name := fmt.Sprint("test", s.databases.Add(1))
	Exec(t, s.URL(), "CREATE DATABASE "+name)
	return s.urlOf(name)
}

// Exec runs statements in a database.
func Exec(t testing.TB, url, statements string) {
	t.Helper()
	if err := execute(url, statements); err != nil {
		t.Fatal(err)
	}
}
