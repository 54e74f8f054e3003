// Package servicetest gives tests a real service.
package servicetest

import (
	"path/filepath"
	"testing"

	"github.com/autrait/autrait/internal/service"
	"github.com/autrait/autrait/internal/store/sqlite"
	"github.com/autrait/autrait/internal/store/sqlstore"
)

// Start returns a service, on a new SQLite file unless the options name a store. It is closed when the test ends.
func Start(t testing.TB, options service.Options) *service.Service {
	t.Helper()
	if options.Store == nil {
		options.Store = File(t, filepath.Join(t.TempDir(), "games.db"))
	}
	s, err := service.Start(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

// File opens an SQLite file until the test ends.
func File(t testing.TB, path string) *sqlite.Store {
	t.Helper()
	db, err := sqlite.Open(t.Context(), path, sqlstore.ReadWrite)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return db
}
