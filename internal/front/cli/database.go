package cli

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/service"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/store/postgres"
	"github.com/autrait/autrait/internal/store/sqlite"
	"github.com/autrait/autrait/internal/store/sqlstore"
)

// A database is where games are kept: the path of an SQLite file, or the URL of a PostgreSQL database.
type database string

// An openStore is an open database.
type openStore interface {
	store.Store
	io.Closer
}

func (a *app) addDatabaseFlag(cmd *cobra.Command, db *string) {
	cmd.Flags().StringVar(db, "db", "", a.lang.T("database.flag"))
}

// namedDatabase is empty if the user has named none.
func namedDatabase(flag string) database { return database(cmp.Or(flag, os.Getenv("AUTRAIT_DB"))) }

// findDatabase applies the defaults to the value of --db. A default file that is to be written gets its folder.
func findDatabase(flag string, access sqlstore.Access) (database, error) {
	if db := namedDatabase(flag); db != "" {
		return db, nil
	}
	folder, err := dataFolder()
	if err != nil {
		return "", i18n.Errorf("database.no-folder", "Cause", err)
	}
	db := database(filepath.Join(folder, "games.db"))
	if access == sqlstore.ReadWrite {
		err = os.MkdirAll(folder, 0o700)
	}
	return db, db.explain(err)
}

// dataFolder returns where the system's conventions put autrait's data. It may not exist yet.
func dataFolder() (string, error) {
	if base := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(base) {
		return filepath.Join(base, "autrait"), nil
	}
	// A roaming profile would copy the database behind its back.
	if base := os.Getenv("LocalAppData"); runtime.GOOS == "windows" && base != "" {
		return filepath.Join(base, "autrait"), nil
	}
	home, err := os.UserHomeDir()
	if runtime.GOOS == "darwin" {
		return filepath.Join(home, "Library", "Application Support", "autrait"), err
	}
	return filepath.Join(home, ".local", "share", "autrait"), err
}

// startService starts a service on the database that --db names. closeAll waits for the writes under way.
func (a *app) startService(ctx context.Context, flag string, options service.Options) (s *service.Service, closeAll func(), err error) {
	db, opened, err := openDatabase(ctx, flag, sqlstore.ReadWrite)
	if err != nil {
		return nil, nil, err
	}
	options.Store, options.Version = opened, versionText()
	if s, err = service.Start(ctx, options); err != nil {
		opened.Close()
		return nil, nil, db.explain(err)
	}
	if options.Logger != nil {
		options.Logger.Info("database open", "database", db.String())
	}
	return s, func() {
		s.Close()
		if err := opened.Close(); err != nil {
			a.warn(db.explain(err))
		}
	}, nil
}

func openDatabase(ctx context.Context, flag string, access sqlstore.Access) (db database, opened openStore, err error) {
	if db, err = findDatabase(flag, access); err != nil {
		return db, nil, err
	}
	switch {
	case db.isPostgres():
		opened, err = postgres.Open(ctx, string(db), access)
	case db.isURL():
		err = i18n.Errorf("database.unknown-kind")
	default:
		opened, err = sqlite.Open(ctx, string(db), access)
	}
	return db, opened, db.explain(err)
}

// checkExists refuses a database that is missing, which opening it to write would create.
func checkExists(ctx context.Context, flag string) error {
	_, opened, err := openDatabase(ctx, flag, sqlstore.ReadOnly)
	if err != nil {
		return err
	}
	return opened.Close()
}

func (db database) isURL() bool { return strings.Contains(string(db), "://") }

func (db database) isPostgres() bool {
	return strings.HasPrefix(string(db), "postgres://") || strings.HasPrefix(string(db), "postgresql://")
}

// String names the database for a message or a log, without any password.
func (db database) String() string {
	if !db.isURL() {
		return i18n.Printable(string(db))
	}
	scheme, _, _ := strings.Cut(string(db), "://")
	address, err := url.Parse(string(db))
	// An @ further on means a password with unescaped characters, of which any part may be anywhere.
	if err != nil || strings.Contains(address.Path+address.RawQuery+address.Fragment, "@") {
		return i18n.Printable(scheme + "://…")
	}
	return i18n.Printable(scheme + "://" + address.Host + address.Path)
}

var databaseFaults = map[error]string{
	sqlstore.ErrMissing:  "database.missing",
	sqlstore.ErrNoFolder: "database.missing-folder",
	sqlstore.ErrForeign:  "database.foreign",
	sqlstore.ErrLocked:   "database.locked",
	sqlstore.ErrReadOnly: "database.read-only",
	sqlstore.ErrFull:     "database.full",
	sqlstore.ErrDamaged:  "database.damaged",
}

// explain words an error of the database, and names it. It returns nil for nil.
func (db database) explain(err error) error {
	if err == nil {
		return nil
	}
	if newer, ok := errors.AsType[sqlstore.NewerError](err); ok {
		err = i18n.Errorf("database.newer", "Found", newer.Version, "Known", sqlstore.Version)
	}
	if refusal, ok := errors.AsType[*postgres.ConnectError](err); ok && !errors.Is(err, sqlstore.ErrMissing) {
		err = i18n.Errorf("database.unreachable", "Cause", i18n.Printable(refusal.Unwrap().Error()))
	}
	for fault, key := range databaseFaults {
		if errors.Is(err, fault) {
			err = i18n.Errorf(key)
		}
	}
	return i18n.Errorf("database.error", "Database", db.String(), "Cause", err)
}
