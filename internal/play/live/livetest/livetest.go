// Package livetest gives tests a real hub.
package livetest

import (
	"path/filepath"
	"testing"

	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/store/sqlite"
	"github.com/autrait/autrait/internal/store/sqlstore"
)

// NewHub returns a hub on a new SQLite file. Both are closed when the test ends.
func NewHub(t testing.TB) *live.Hub {
	t.Helper()
	return OpenHub(t, filepath.Join(t.TempDir(), "games.db"), live.Options{})
}

// OpenHub returns a hub on the SQLite file at path, which other hubs may share.
func OpenHub(t testing.TB, path string, options live.Options) *live.Hub {
	t.Helper()
	db, err := sqlite.Open(t.Context(), path, sqlstore.ReadWrite)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	hub, err := live.New(t.Context(), db, options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(hub.Close)
	return hub
}
