package cli

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/service"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/store/sqlstore"
	"github.com/autrait/autrait/internal/study/gamefile"
	"github.com/autrait/autrait/internal/study/review"
	"github.com/autrait/autrait/pgn"
)

// A reviewRun is one run of the review command.
type reviewRun struct {
	*fileRun
	asPGN bool
	only  int // the number of the one game wanted from each file, or 0
	nodes int64
	db    string
}

func (a *app) reviewCommand() *cobra.Command {
	r := reviewRun{fileRun: a.newFileRun(1, a.stdout)}
	cmd := a.command("review FILE... | ID", "review")
	cmd.Args = argCount(1, anyNumber)
	cmd.Flags().BoolVar(&r.asPGN, "pgn", false, a.lang.T("review.flag.pgn"))
	cmd.Flags().IntVar(&r.only, "game", 0, a.lang.T("review.flag.game"))
	cmd.Flags().Int64Var(&r.nodes, "nodes", review.DefaultNodes, a.lang.T("review.flag.nodes"))
	r.addEncodingFlag(cmd)
	a.addDatabaseFlag(cmd, &r.db)
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if cmd.Flags().Changed("game") && r.only < 1 {
			return usageError("review.bad-game")
		}
		if err := checkNodes(r.nodes); err != nil {
			return err
		}
		if _, err := os.Lstat(paths[0]); err != nil && len(paths) == 1 && store.IsID(paths[0]) {
			return r.outcome(r.reviewStored(cmd.Context(), paths[0]))
		}
		return r.outcome(r.eachFile(paths, func(file gamefile.File) error { return r.reviewFile(cmd.Context(), file) }))
	}
	return cmd
}

func (r *reviewRun) reviewStored(ctx context.Context, id string) error {
	game, err := r.storedGame(ctx, id)
	if errors.Is(err, live.ErrNotFound) {
		return i18n.Errorf("review.no-such-id", "ID", id)
	} else if err != nil {
		return err
	}
	return r.reviewFile(ctx, gamefile.File{Name: id, Reader: strings.NewReader(game.String())})
}

func (r *reviewRun) storedGame(ctx context.Context, id string) (*pgn.Game, error) {
	_, opened, err := openDatabase(ctx, r.db, sqlstore.ReadOnly)
	if err != nil {
		return nil, i18n.Errorf("review.no-file-nor-database", "ID", id, "Cause", err)
	}
	defer opened.Close()
	return service.Reader{Store: opened}.GameToReview(ctx, r.lang, id)
}

func (r *reviewRun) reviewFile(ctx context.Context, file gamefile.File) error {
	return r.eachGame(file, r.only, func(entry gamefile.Entry) error { return r.reviewGame(ctx, entry) })
}

func (r *reviewRun) reviewGame(ctx context.Context, entry gamefile.Entry) error {
	out := bufio.NewWriter(r.results) // keeps the first error of writing
	opinion, err := r.analyse(ctx, entry, out)
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err != nil:
		r.skip(entry, err)
	}
	switch n := r.narrator().Impersonal(); {
	case opinion == nil && r.asPGN:
		var copied bytes.Buffer
		passThrough(&copied, entry.Record)
		copied.WriteTo(out)
	case opinion == nil:
	case r.asPGN:
		opinion.Annotate(entry.Game, n)
		return pgn.NewWriter(r.results).Write(entry.Game)
	default:
		summary := []string{opinion.Summary(n, chess.White), opinion.Summary(n, chess.Black), opinion.Decided(n)}
		fmt.Fprintf(out, "\n%s\n%s\n\n", opinion.Graph(n), strings.TrimSpace(strings.Join(summary, "\n")))
	}
	return out.Flush()
}

// analyse returns no review for a game that could not be read. Unless PGN is wanted, it
// writes the title, and each bad move as soon as it is found.
func (r *reviewRun) analyse(ctx context.Context, entry gamefile.Entry, out *bufio.Writer) (*review.Review, error) {
	line := r.mainLine(entry)
	if line == nil {
		return nil, nil
	}
	screen := io.Discard
	if isTerminal(r.stderr) {
		screen = r.stderr
	}
	bar := progressbar.NewOptions(line.Len()+1, progressbar.OptionSetWriter(screen), progressbar.OptionSetWidth(25),
		progressbar.OptionSetDescription(r.lang.T("review.progress", "Number", entry.Record.Number)), progressbar.OptionClearOnFinish())
	options := review.Options{Nodes: r.nodes, Progress: func(done, _ int) { bar.Set(done) }}
	if n := r.narrator().Impersonal(); !r.asPGN {
		fmt.Fprintf(out, "%s:%d: %s\n\n", i18n.Printable(entry.File), entry.Record.Line, r.lang.T("review.title",
			"Game", r.gameName(entry), "Result", entry.Game.Result()))
		out.Flush()
		options.Found = func(_ int, m review.Move) {
			if m.Judgement != review.Sound {
				bar.Clear()
				fmt.Fprintf(out, "%-14s %s (%v → %v)\n%14s %s\n", n.NumberedMove(m.Before, m.Played)+m.Judgement.Glyph().String(),
					m.Judgement.Name(n), m.Was, m.Is, "", m.Explain(n).Text)
				out.Flush()
			}
		}
	}
	return review.Run(ctx, line, options)
}
