package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"

	"github.com/autrait/autrait/internal/store"
)

// Version is the latest format of the database, and the number of the last migration.
const Version = 2

// VersionTable lists the migrations that were applied. It also marks a database as autrait's.
const VersionTable = "autrait_migrations"

// VersionQuery reads the format of a database that has a VersionTable.
const VersionQuery = `SELECT coalesce(max(version_id), 0) FROM ` + VersionTable

// Why a database cannot be used. Opening leaves it as it was.
var (
	ErrMissing  = errors.New("no such database")
	ErrNoFolder = errors.New("the folder of the database does not exist")
	ErrForeign  = errors.New("not an autrait database")
	ErrLocked   = errors.New("the database is locked by another program")
	ErrReadOnly = errors.New("the database cannot be written to")
	ErrFull     = store.ErrFull
	ErrDamaged  = errors.New("the database is damaged")
)

// A NewerError says that a later release wrote the database.
type NewerError struct{ Version int }

func (e NewerError) Error() string {
	return fmt.Sprintf("the database has format %d, and this release reads up to %d", e.Version, Version)
}

// Access is what a database is opened for.
type Access int

// The kinds of access.
const (
	ReadWrite Access = iota // creates or upgrades the database as needed
	ReadOnly                // the database must exist
)

// CheckVersion reports whether a database in this format can be opened. An empty one has format 0.
func CheckVersion(version int, access Access) error {
	switch {
	case version > Version:
		return NewerError{version}
	case version == 0 && access == ReadOnly:
		return ErrForeign
	}
	return nil
}

// Migrate applies the scripts in the folder "migrations" that the database has not had yet, each in a transaction.
func Migrate(ctx context.Context, db *sql.DB, dialect goose.Dialect, files fs.FS) error {
	scripts, err := fs.Sub(files, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, db, scripts, goose.WithTableName(VersionTable))
	if err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}
