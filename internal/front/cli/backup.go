package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	"github.com/spf13/cobra"

	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/store/sqlite"
	"github.com/autrait/autrait/internal/store/sqlstore"
)

func (a *app) backupCommand() *cobra.Command {
	var db string
	cmd := a.command("backup FILE", "database.backup")
	cmd.Args = argCount(1, 1)
	cmd.Flags().StringVar(&db, "db", "", a.lang.T("database.flag-source"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return a.backup(cmd.Context(), db, args[0]) }
	return cmd
}

func (a *app) backup(ctx context.Context, flag, path string) error {
	if path == "" || path == "-" || database(path).isURL() {
		return usageError("database.backup.needs-file")
	}
	from, source, err := openFile(ctx, flag, "database.backup.postgres")
	if err != nil {
		return err
	}
	defer source.Close()
	games, err := source.Backup(ctx, path)
	if errors.Is(err, fs.ErrExist) {
		err = i18n.Errorf("database.backup.exists")
	}
	if errors.Is(err, sqlstore.ErrDamaged) {
		return from.explain(err)
	} else if err != nil {
		return database(path).explain(err)
	}
	_, err = fmt.Fprintln(a.stdout, a.lang.N("database.backup.done", games, "File", i18n.Printable(path)))
	return err
}

// openFile reads the database that --db names, for a command that takes only SQLite.
// notFile is the key of the message for any other.
func openFile(ctx context.Context, flag, notFile string) (database, *sqlite.Store, error) {
	db, err := findDatabase(flag, sqlstore.ReadOnly)
	if err != nil {
		return db, nil, err
	}
	if db.isURL() {
		return db, nil, usageError(notFile)
	}
	file, err := sqlite.Open(ctx, string(db), sqlstore.ReadOnly)
	return db, file, db.explain(err)
}
