package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/service"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/store/sqlstore"
)

func (a *app) exportCommand() *cobra.Command {
	var db string
	var finished, everything bool
	cmd := a.command("export", "database.export")
	cmd.Args = argCount(0, 0)
	cmd.Flags().StringVar(&db, "db", "", a.lang.T("database.export.flag.db"))
	cmd.Flags().BoolVar(&finished, "finished", false, a.lang.T("database.export.flag.finished"))
	cmd.Flags().BoolVar(&everything, "everything", false, a.lang.T("database.export.flag.everything"))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if finished && everything {
			return usageError("database.export.finished-or-everything")
		}
		name, opened, err := openDatabase(cmd.Context(), db, sqlstore.ReadOnly)
		if err != nil {
			return err
		}
		defer opened.Close()
		out := bufio.NewWriter(a.stdout)
		if everything {
			err = store.WriteBackup(cmd.Context(), out, opened, store.Query{})
		} else {
			err = a.exportGames(cmd.Context(), out, service.Reader{Store: opened}, finished)
		}
		if errors.Is(err, store.ErrUnavailable) {
			err = name.explain(err)
		}
		return cmp.Or(out.Flush(), err)
	}
	return cmd
}

func (a *app) exportGames(ctx context.Context, out io.Writer, games service.Reader, onlyFinished bool) (outcome error) {
	err := games.WritePGN(ctx, out, service.PGNExport{
		Lang: a.lang, Queries: []store.Query{{Order: store.Oldest}}, OnlyFinished: onlyFinished,
		Skip: func(id string, cause error) {
			a.warn(i18n.Errorf("database.export.skipped", "Game", i18n.Printable(id), "Cause", cause))
			outcome = errFaulty
		},
	})
	return cmp.Or(err, outcome)
}
