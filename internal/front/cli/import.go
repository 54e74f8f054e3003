package cli

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/autrait/autrait/internal/service"
	"github.com/autrait/autrait/internal/store/sqlstore"
	"github.com/autrait/autrait/internal/study/audit"
	"github.com/autrait/autrait/internal/study/collection"
	"github.com/autrait/autrait/internal/study/gamefile"
)

// A keptGames is the collection that --db and --as name.
type keptGames struct {
	flag, person string

	db database
	*collection.Collections
	view collection.View
}

func (a *app) addCollectionFlags(cmd *cobra.Command, k *keptGames, personHelp string) {
	a.addDatabaseFlag(cmd, &k.flag)
	cmd.Flags().StringVar(&k.person, "as", "", personHelp)
}

// useCollection opens the database while use runs. With no --as, the view is of the shared collection.
func (a *app) useCollection(ctx context.Context, k *keptGames, access sqlstore.Access, use func() error) error {
	db, opened, err := openDatabase(ctx, k.flag, access)
	if err != nil {
		return err
	}
	k.db, k.Collections = db, &collection.Collections{Store: opened}
	k.view = collection.View{Owners: []collection.Owner{collection.Shared}}
	if reader := (service.Reader{Store: opened}); k.person != "" {
		var id string
		if id, err = findPerson(ctx, reader, k.person); err == nil {
			k.view, err = reader.CollectionOf(ctx, id, a.lang)
		}
	}
	if err == nil {
		err = use()
	}
	return cmp.Or(err, db.explain(opened.Close()))
}

func (a *app) importCommand() *cobra.Command {
	var k keptGames
	cmd := a.command("import FILE...", "import")
	cmd.Args = argCount(1, anyNumber)
	run := a.newFileRun(0, a.stdout)
	run.addFlags(cmd)
	a.addCollectionFlags(cmd, &k, a.lang.T("import.flag.person"))
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		return run.outcome(a.useCollection(cmd.Context(), &k, sqlstore.ReadWrite, func() error { return run.importFiles(cmd.Context(), &k, paths) }))
	}
	return cmd
}

func (r *fileRun) importFiles(ctx context.Context, k *keptGames, paths []string) error {
	importer, err := k.Import(ctx, k.view, math.MaxInt)
	if err != nil {
		return k.db.explain(err)
	}
	r.gather = func(out *fileOutput) error {
		for _, game := range out.packed {
			if err := importer.Add(game); err != nil {
				return k.db.explain(err)
			}
		}
		return nil
	}
	err = r.over(ctx, paths, func(out *fileOutput, entry gamefile.Entry) {
		if r.reportReading(out, entry); entry.Game != nil && len(entry.Game.Errors) == 0 {
			// Everyone who searches sees the file's name, so its folder is left out.
			out.packed = append(out.packed, collection.Pack(entry.Game, entry.Record.Text, filepath.Base(entry.File)))
		}
	})
	if err = cmp.Or(err, k.db.explain(importer.Close())); r.total.games > 0 {
		counts := []string{r.lang.N("import.added", importer.Added)}
		if importer.Duplicates > 0 {
			counts = append(counts, r.lang.N("import.duplicates", importer.Duplicates))
		}
		if r.total.faulty > 0 {
			counts = append(counts, r.lang.N("import.refused", r.total.faulty))
		}
		fmt.Fprintln(r.stdout, strings.Join(counts, " "))
	}
	if importer.Added > 0 && k.person == "" {
		fmt.Fprintln(r.stderr, r.lang.T("import.shared"))
	}
	return err
}

// reportReading counts a game, and tells what was doubtful in it, or could not be read.
func (r *fileRun) reportReading(out *fileOutput, entry gamefile.Entry) {
	if game := entry.Game; game != nil {
		var findings []audit.Finding
		if len(game.Errors)+len(game.Warnings) > 0 {
			findings = audit.Reading(r.lang, game, entry.Record.Line)
		}
		out.count(findings)
		r.writeFindings(&out.diagnostics, entry, findings)
	}
}
