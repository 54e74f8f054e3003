package cli

import (
	"github.com/spf13/cobra"

	"github.com/autrait/autrait/internal/service"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/store/sqlstore"
)

func (a *app) reindexCommand() *cobra.Command {
	var db string
	cmd := a.command("reindex", "database.reindex")
	cmd.Args = argCount(0, 0)
	a.addDatabaseFlag(cmd, &db)
	cmd.RunE = func(cmd *cobra.Command, _ []string) (outcome error) {
		if err := checkExists(cmd.Context(), db); err != nil {
			return err
		}
		name, opened, err := openDatabase(cmd.Context(), db, sqlstore.ReadWrite)
		if err != nil {
			return err
		}
		defer opened.Close()
		if err := store.Reindex(cmd.Context(), opened, store.Query{}, service.Whole, func(damage error) {
			a.warn(name.explain(damage))
			outcome = errFaulty
		}); err != nil {
			return name.explain(err)
		}
		return outcome
	}
	return cmd
}
