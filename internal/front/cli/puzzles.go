package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/autrait/autrait/engine"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/learn/mining"
	"github.com/autrait/autrait/internal/learn/puzzles"
	"github.com/autrait/autrait/internal/study/gamefile"
	"github.com/autrait/autrait/internal/study/tactics"
)

// A puzzlesRun is one run of the puzzles command.
type puzzlesRun struct {
	*fileRun
	asJSON, asCSV bool
	theme         tactics.Theme
	nodes         int64
	written       int
}

// puzzleJSON is a line of puzzles --json.
type puzzleJSON struct {
	ID     string          `json:"id"`
	FEN    string          `json:"fen"`
	Moves  []string        `json:"moves"`
	Themes []tactics.Theme `json:"themes"`
	Rating int             `json:"rating"`
	File   string          `json:"file,omitempty"`
	Game   int             `json:"game,omitempty"`
}

func (a *app) puzzlesCommand() *cobra.Command {
	r := puzzlesRun{fileRun: a.newFileRun(1, a.stdout)}
	cmd := a.command("puzzles [FILE...]", "puzzles")
	cmd.Args = argCount(0, anyNumber)
	cmd.Flags().BoolVar(&r.asJSON, "json", false, a.lang.T("puzzles.flag.json"))
	cmd.Flags().BoolVar(&r.asCSV, "csv", false, a.lang.T("puzzles.flag.csv"))
	theme := cmd.Flags().String("theme", "", a.lang.T("puzzles.flag.theme"))
	cmd.Flags().Int64Var(&r.nodes, "nodes", mining.DefaultNodes, a.lang.T("puzzles.flag.nodes"))
	r.addEncodingFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if r.asJSON && r.asCSV {
			return usageError("puzzles.two-formats")
		}
		if err := errors.Join(checkNodes(r.nodes), r.setTheme(*theme)); err != nil {
			return err
		}
		return r.outcome(r.run(cmd.Context(), paths))
	}
	return cmd
}

// setTheme takes a theme's key, or its name in the user's language.
func (r *puzzlesRun) setTheme(text string) error {
	var keys []string
	for _, theme := range tactics.AllThemes() {
		if keys = append(keys, string(theme)); strings.EqualFold(text, string(theme)) || strings.EqualFold(text, theme.Name(r.lang)) {
			r.theme = theme
		}
	}
	if text != "" && r.theme == "" {
		return usageError("puzzles.bad-theme", "Text", i18n.Excerpt(text), "Choices", r.lang.Choice(keys))
	}
	return nil
}

func (r *puzzlesRun) run(ctx context.Context, paths []string) error {
	if len(paths) == 0 {
		return r.write(gamefile.Entry{}, puzzles.BuiltIn()...)
	}
	searcher := engine.New(engine.Options{HashMB: 2})
	err := r.eachFile(paths, func(file gamefile.File) error {
		buffered := bufio.NewReaderSize(file.Reader, puzzles.HeadSize)
		head, _ := buffered.Peek(puzzles.HeadSize) // an error comes again on reading
		if file.Reader = buffered; puzzles.IsCSV(head) || strings.Contains(strings.ToLower(file.Name), ".csv") {
			return r.readCSV(ctx, file)
		}
		return r.eachGame(file, 0, func(entry gamefile.Entry) error { return r.mine(ctx, searcher, entry) })
	})
	if err == nil && r.written == 0 && !r.failed {
		r.warn(i18n.Errorf("puzzles.none"))
	}
	return err
}

func (r *puzzlesRun) readCSV(ctx context.Context, file gamefile.File) error {
	for p, err := range puzzles.ReadCSV(file) {
		if row, faulty := errors.AsType[*puzzles.RowError](err); faulty {
			r.total.errors++
			fmt.Fprintf(r.stderr, "%s:%d: %s\n", i18n.Printable(file.Name), row.Line, row.Explain(r.narrator()))
		} else if err != nil {
			r.fail(i18n.Errorf("archive.failed", "File", i18n.Printable(file.Name), "Cause", err))
		} else if err := errors.Join(ctx.Err(), r.write(gamefile.Entry{File: file.Name}, p)); err != nil {
			return err
		}
	}
	return nil
}

func (r *puzzlesRun) mine(ctx context.Context, searcher *engine.Engine, entry gamefile.Entry) error {
	line := r.mainLine(entry)
	if line == nil {
		return nil
	}
	searcher.Reset() // so that a game's puzzles do not depend on the games before it
	found, err := mining.Miner{Search: searcher.Search, Nodes: r.nodes}.Mine(ctx, line)
	if err != nil {
		return err
	}
	return r.write(entry, found...)
}

func (r *puzzlesRun) write(source gamefile.Entry, found ...puzzles.Puzzle) (err error) {
	for _, p := range found {
		switch {
		case !p.Has(r.theme):
			continue
		case r.asJSON:
			err = json.NewEncoder(r.results).Encode(puzzleJSON{p.ID, p.Start.FEN(), p.UCI(), p.Themes, p.Rating, source.File, source.Record.Number})
		case r.asCSV:
			err = puzzles.WriteCSV(r.results, r.written == 0, p)
		default:
			_, err = fmt.Fprintln(r.results, r.describe(p))
		}
		if r.written++; err != nil {
			return err
		}
	}
	return nil
}

// describe gives a person the position that the solver faces, and the solution.
func (r *puzzlesRun) describe(p puzzles.Puzzle) string {
	labels := []string{r.lang.T("puzzles.rating", "Rating", p.Rating)}
	for _, theme := range p.Themes {
		labels = append(labels, theme.Name(r.lang))
	}
	return fmt.Sprintf("%s\n    %s (%s)", p.Position().FEN(), r.narrator().Variation(p.Position(), p.Moves[1:]), strings.Join(labels, ", "))
}
