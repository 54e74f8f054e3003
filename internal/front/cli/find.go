package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/autrait/autrait/internal/store/sqlstore"
	"github.com/autrait/autrait/internal/study/collection"
	"github.com/autrait/autrait/internal/study/explain"
	"github.com/autrait/autrait/internal/study/gamefile"
	"github.com/autrait/autrait/pgn"
)

// A finder is one run of the find command.
type finder struct {
	*fileRun
	kept       keptGames
	query      collection.Query
	fen, moves string
	chess960   bool

	count, tree, list, json, delete, confirmed bool

	filter *collection.Filter
}

func (a *app) findCommand() *cobra.Command {
	f := &finder{fileRun: a.newFileRun(0, a.stdout)}
	cmd := a.command("find [FILTER...] [FILE...]", "find")
	cmd.Args = argCount(0, anyNumber)
	flags := cmd.Flags()
	flags.Var((*fenValue)(&f.fen), "fen", a.lang.T("find.flag.fen"))
	flags.StringVar(&f.moves, "moves", "", a.lang.T("find.flag.moves"))
	flags.BoolVar(&f.chess960, "chess960", false, a.lang.T("cli.flag.chess960"))
	flags.StringArrayVar(&f.query.Players, "player", nil, a.lang.T("find.flag.player"))
	for name, value := range map[string]*string{
		"white": &f.query.White, "black": &f.query.Black, "eco": &f.query.ECO, "opening": &f.query.Opening, "result": &f.query.Result,
		"since": &f.query.Since, "until": &f.query.Until, "words": &f.query.Words, "from-file": &f.query.File,
	} {
		flags.StringVar(value, name, "", a.lang.T("find.flag."+name))
	}
	for name, value := range map[string]*bool{"count": &f.count, "tree": &f.tree, "list": &f.list, "json": &f.json, "delete": &f.delete, "yes": &f.confirmed} {
		flags.BoolVar(value, name, false, a.lang.T("find.flag."+name))
	}
	f.addFlags(cmd)
	a.addCollectionFlags(cmd, &f.kept, a.lang.T("find.flag.person"))
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if err := cmp.Or(f.checkFlags(cmd, paths), f.readQuery()); err != nil {
			return err
		}
		if len(paths) > 0 {
			return f.outcome(f.inFiles(cmd.Context(), paths))
		}
		access := sqlstore.ReadOnly
		if f.delete && f.confirmed {
			access = sqlstore.ReadWrite
		}
		return f.outcome(a.useCollection(cmd.Context(), &f.kept, access, func() error { return f.inCollection(cmd.Context()) }))
	}
	return cmd
}

func (f *finder) checkFlags(cmd *cobra.Command, paths []string) error {
	var outputs []string
	for _, name := range []string{"count", "tree", "list", "delete"} {
		if cmd.Flags().Changed(name) {
			outputs = append(outputs, "--"+name)
		}
	}
	if f.list = f.list || f.json && len(outputs) == 0; len(outputs) > 1 {
		return usageError("find.one-output", "Flags", f.lang.List(outputs))
	}
	for _, name := range []string{"delete", "as", "from-file", "db"} {
		if len(paths) > 0 && cmd.Flags().Changed(name) {
			return usageError("find.not-for-files", "Flag", "--"+name)
		}
	}
	// An empty variable in a script must not widen a search, nor a deletion.
	for _, name := range []string{"white", "black", "eco", "opening", "result", "since", "until", "words", "from-file", "as", "player"} {
		if value := cmd.Flag(name); value.Changed && strings.Trim(value.Value.String(), `[]" `) == "" {
			return usageError("find.empty-filter", "Flag", "--"+name)
		}
	}
	if f.delete && cmd.Flags().Changed("moves") && strings.TrimSpace(f.moves) == "" {
		return usageError("find.empty-filter", "Flag", "--moves")
	}
	return nil
}

func (f *finder) readQuery() (err error) {
	if f.fen+f.moves != "" {
		line, _, err := explain.Replay(explain.Question{FEN: f.fen, Variant: variantOf(f.chess960), Moves: pgn.SplitMoves(f.moves), Notation: f.notation})
		if err != nil {
			n := f.narrator().WithNotation(f.notation)
			_, why := explain.Failure(err, n)
			if replay, ok := errors.AsType[*explain.ReplayError](err); ok {
				why.Text += f.notationHint(replay.Before, replay.Err.Text)
			}
			return f.reportFault("", n.Line(why))
		}
		f.query.Position = line.Position()
	}
	f.filter, err = collection.NewFilter(f.query)
	return err
}

// inFiles searches a game that has an error as far as it is legal, and writes it as it is.
func (f *finder) inFiles(ctx context.Context, paths []string) error {
	var tree collection.Tree
	f.gather = func(out *fileOutput) error {
		tree.Merge(&out.tree)
		return nil
	}
	err := f.over(ctx, paths, func(out *fileOutput, entry gamefile.Entry) {
		if f.reportReading(out, entry); entry.Game == nil || entry.Record.Part > 0 {
			return
		}
		switch ply, found := f.filter.Match(entry.Game, &out.tree); {
		case !found || f.count || f.tree:
		case f.list:
			f.writeRow(&out.results, foundRow{File: entry.File, Line: entry.Record.Line}, collection.RowOf(entry.Game, ply, f.lang.String()))
		case len(entry.Game.Errors) > 0 || pgn.NewWriter(&out.results).Write(entry.Game) != nil:
			passThrough(&out.results, entry.Record)
		}
	})
	if err != nil || f.failed && f.total.games == 0 {
		return err
	}
	return f.writeTotals(&tree)
}

func (f *finder) inCollection(ctx context.Context) (err error) {
	k := &f.kept
	var reporting sync.Mutex
	k.Skip = func(damage error) {
		reporting.Lock()
		defer reporting.Unlock()
		f.fail(k.db.explain(damage))
	}
	if k.person == "" {
		k.view, err = k.Everything(ctx)
	}
	var found *collection.Found
	if err == nil {
		found, err = k.Search(ctx, k.view, f.filter)
	}
	if err != nil {
		return k.db.explain(err)
	}
	if found.Searched == 0 {
		f.report("", f.lang.T("find.empty"))
	}
	out := bufio.NewWriter(f.stdout)
	switch {
	case f.delete:
		return f.deleteFound(ctx, found)
	case f.count || f.tree:
		return f.writeTotals(&found.Tree)
	case f.list:
		err = f.listFound(ctx, out, found)
	default:
		err = found.WritePGN(ctx, out)
	}
	return cmp.Or(out.Flush(), k.db.explain(err))
}

// deleteFound leaves the shared collection alone when it is given a person.
func (f *finder) deleteFound(ctx context.Context, found *collection.Found) error {
	owners := f.kept.view.Owners
	if f.kept.person != "" {
		owners = owners[:1]
	}
	if !f.confirmed {
		return usageError("find.delete.confirm", "Games", f.lang.N("check.games", found.Tree.Score().Games))
	}
	deleted, err := f.kept.Delete(ctx, owners, found.IDs())
	if err == nil {
		_, err = fmt.Fprintln(f.stdout, f.lang.N("find.deleted", deleted))
	}
	return f.kept.db.explain(err)
}
