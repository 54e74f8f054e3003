package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/autrait/autrait/internal/club/people"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/service"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/store/postgres"
	"github.com/autrait/autrait/internal/store/sqlstore"
)

func (a *app) migrateCommand() *cobra.Command {
	var db string
	cmd := a.command("migrate postgres://…", "database.migrate")
	cmd.Args = argCount(1, 1)
	cmd.Flags().StringVar(&db, "db", "", a.lang.T("database.flag-source"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return a.migrate(cmd.Context(), db, database(args[0]))
	}
	return cmd
}

func (a *app) migrate(ctx context.Context, flag string, to database) error {
	if !to.isPostgres() {
		return usageError("database.migrate.needs-postgres")
	}
	_, source, err := openFile(ctx, flag, "database.migrate.needs-file")
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := postgres.Open(ctx, string(to), sqlstore.ReadWrite)
	if err != nil {
		return to.explain(err)
	}
	defer target.Close()

	copied, err := store.Copy(ctx, source, target, service.Whole)
	fmt.Fprintln(a.stdout, a.lang.N("database.migrate.copied", copied.Added[store.Games], "Database", to.String()))
	if count := copied.Added[people.Kind]; count > 0 {
		fmt.Fprintln(a.stdout, a.lang.N("database.migrate.people", count))
	}
	if count := copied.Present[store.Games]; count > 0 {
		fmt.Fprintln(a.stdout, a.lang.N("database.migrate.present", count))
	}
	for _, fork := range copied.Diverged {
		a.warn(i18n.Errorf("database.migrate.diverged", "Key", i18n.Printable(fork.Key), "Seq", fork.Seq))
	}
	switch {
	case err != nil:
		return i18n.Errorf("database.migrate.stopped", "Cause", err)
	case len(copied.Diverged) > 0:
		return errFaulty
	}
	return nil
}
