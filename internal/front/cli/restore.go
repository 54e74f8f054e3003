package cli

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/autrait/autrait/internal/service"
	"github.com/autrait/autrait/internal/wire"
)

func (a *app) restoreCommand() *cobra.Command {
	var db string
	cmd := a.command("restore FILE", "database.restore")
	cmd.Args = argCount(1, 1)
	a.addDatabaseFlag(cmd, &db)
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return a.restore(cmd.Context(), db, args[0]) }
	return cmd
}

func (a *app) restore(ctx context.Context, db, path string) error {
	if path == "-" {
		content, err := io.ReadAll(a.stdin) // A backup is read twice.
		if err != nil {
			return err
		}
		return a.restoreFrom(ctx, db, bytes.NewReader(content))
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	return a.restoreFrom(ctx, db, file)
}

func (a *app) restoreFrom(ctx context.Context, db string, file io.ReadSeeker) error {
	return a.withService(ctx, db, func(running *service.Service) error {
		owner := a.caller("")
		owner.OwnsStore = true
		done, err := running.Restore(ctx, owner, wire.DeviceKeys{}, file)
		for _, sentence := range done.Summary {
			fmt.Fprintln(a.stdout, sentence)
		}
		for _, warning := range done.Warnings {
			fmt.Fprintln(a.stderr, warning)
			err = errFaulty
		}
		return err
	})
}
