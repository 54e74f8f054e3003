package cli

import (
	"bufio"
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/service/view"
	"github.com/autrait/autrait/internal/store/sqlstore"
	"github.com/autrait/autrait/pgn"
)

func (a *app) exportCommand() *cobra.Command {
	var db string
	var finished bool
	cmd := a.command("export", "database.export")
	cmd.Args = argCount(0, 0)
	cmd.Flags().StringVar(&db, "db", "", a.lang.T("database.export.flag.db"))
	cmd.Flags().BoolVar(&finished, "finished", false, a.lang.T("database.export.flag.finished"))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		out := bufio.NewWriter(a.stdout)
		err := a.export(cmd.Context(), db, finished, pgn.NewWriter(out))
		return cmp.Or(out.Flush(), err)
	}
	return cmd
}

// export goes on past a damaged game, so that it can rescue the rest.
func (a *app) export(ctx context.Context, flag string, onlyFinished bool, out *pgn.Writer) (outcome error) {
	db, store, err := openDatabase(ctx, flag, sqlstore.ReadOnly)
	if err != nil {
		return err
	}
	defer store.Close()
	games := view.New(a.lang, a.notation)
	for standing, err := range live.Standings(ctx, store) {
		if err != nil {
			return db.explain(err)
		}
		if onlyFinished && standing.Ended.IsZero() {
			continue
		}
		game, err := live.Load(ctx, store, standing.Game)
		if err != nil {
			a.warn(i18n.Errorf("database.export.skipped", "Game", i18n.Printable(standing.Game), "Cause", err))
			outcome = errFaulty
		} else if err := out.Write(games.PGN(game)); err != nil {
			return err
		}
	}
	return outcome
}
