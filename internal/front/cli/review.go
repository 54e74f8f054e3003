package cli

import (
	"bytes"
	"context"
	"fmt"
	"io"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/study/archive"
	"github.com/autrait/autrait/internal/study/audit"
	"github.com/autrait/autrait/internal/study/review"
	"github.com/autrait/autrait/pgn"
)

const (
	leastReviewNodes = 1000
	mostReviewNodes  = 1_000_000_000
)

// A reviewRun is one run of the review command. It takes games one at a time,
// so that each report appears as soon as it is ready.
type reviewRun struct {
	*fileRun
	asPGN bool
	only  int // the number of the one game wanted from each file, or 0
	nodes int64
}

func (a *app) reviewCommand() *cobra.Command {
	r := reviewRun{fileRun: a.newFileRun(1, a.stdout)}
	cmd := a.command("review FILE...", "review")
	cmd.Args = argCount(1, anyNumber)
	cmd.Flags().BoolVar(&r.asPGN, "pgn", false, a.lang.T("review.flag.pgn"))
	cmd.Flags().IntVar(&r.only, "game", 0, a.lang.T("review.flag.game"))
	cmd.Flags().Int64Var(&r.nodes, "nodes", review.DefaultNodes, a.lang.T("review.flag.nodes"))
	r.addEncodingFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		switch {
		case cmd.Flags().Changed("game") && r.only < 1:
			return usageError("review.bad-game")
		case r.nodes < leastReviewNodes || r.nodes > mostReviewNodes:
			return usageError("review.bad-nodes", "Least", leastReviewNodes, "Most", mostReviewNodes)
		}
		return r.outcome(r.run(cmd.Context(), paths))
	}
	return cmd
}

func (r *reviewRun) run(ctx context.Context, paths []string) error {
	if err := r.refuseOwnOutput(paths); err != nil {
		return err
	}
	for file, failure := range archive.Walk(paths, r.stdin) {
		if failure != nil {
			r.fail(failure)
		} else if file.Name != r.skipped {
			if err := r.reviewFile(ctx, file); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *reviewRun) fail(err error) {
	r.failed = true
	r.warn(err)
}

// reviewFile returns only the errors that end the whole run.
func (r *reviewRun) reviewFile(ctx context.Context, file archive.File) error {
	var parser pgn.Parser
	if r.notationGiven {
		parser.Notations = []chess.Notation{r.notation}
	}
	scanner, games := pgn.NewScanner(file), 0
	scanner.Charset = r.encoding.charset
	for scanner.Scan() && (r.only == 0 || scanner.Record().Number <= r.only) {
		entry := audit.Entry{File: file.Name, Record: scanner.Record()}
		if games = entry.Record.Number; entry.Record.Part <= 1 {
			entry.Game, _ = parser.Parse(entry.Record) // the game lists its errors
		}
		if games >= r.only {
			if err := r.reviewGame(ctx, entry); err != nil {
				return err
			}
		}
	}
	if err := scanner.Err(); err != nil {
		r.fail(archive.Failure(file.Name, err))
	} else if games < max(r.only, 1) {
		r.fail(i18n.Errorf("review.no-such-game", "File", i18n.Printable(file.Name), "Number", max(r.only, 1)))
	}
	return nil
}

func (r *reviewRun) reviewGame(ctx context.Context, entry audit.Entry) error {
	var out bytes.Buffer
	opinion, err := r.analyse(ctx, entry)
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err != nil:
		r.total.errors++
		r.warn(i18n.Errorf("review.skipped", "File", i18n.Printable(entry.File), "Line", entry.Record.Line, "Cause", err))
	}
	switch {
	case opinion == nil && r.asPGN:
		passThrough(&out, entry.Record)
	case opinion == nil:
	case r.asPGN:
		opinion.Annotate(entry.Game, r.narrator())
		return pgn.NewWriter(r.results).Write(entry.Game)
	default:
		r.writeReview(&out, entry, opinion)
	}
	_, err = out.WriteTo(r.results)
	return err
}

// analyse returns no review for a game that could not be read, whose faults it reports.
func (r *reviewRun) analyse(ctx context.Context, entry audit.Entry) (*review.Review, error) {
	if entry.Game == nil {
		return nil, nil
	}
	findings := audit.Reading(r.lang, entry.Game, entry.Record.Line)
	r.total.count(findings)
	if r.writeFindings(r.stderr, entry, findings); len(entry.Game.Errors) > 0 {
		return nil, nil
	}
	line, err := entry.Game.MainLine()
	if err != nil {
		return nil, i18n.Errorf("review.null-move")
	}
	screen := io.Discard
	if isTerminal(r.stderr) {
		screen = r.stderr
	}
	bar := progressbar.NewOptions(line.Len()+1, progressbar.OptionSetWriter(screen), progressbar.OptionSetWidth(25),
		progressbar.OptionSetDescription(r.lang.T("review.progress", "Number", entry.Record.Number)), progressbar.OptionClearOnFinish())
	return review.Run(ctx, line, review.Options{Nodes: r.nodes, Progress: func(done, _ int) { bar.Set(done) }})
}

// writeReview writes the report for a person: the graph, the bad moves, and their counts.
func (r *reviewRun) writeReview(w io.Writer, entry audit.Entry, opinion *review.Review) {
	n := r.narrator().Impersonal()
	fmt.Fprintf(w, "%s:%d: %s\n\n", i18n.Printable(entry.File), entry.Record.Line, r.lang.T("review.title",
		"Game", r.gameName(entry), "Result", entry.Game.Result()))
	fmt.Fprintln(w, opinion.Graph(n))
	for ply, m := range opinion.Moves {
		if m.Judgement != review.Sound {
			fmt.Fprintf(w, "%-14s %s (%v → %v)\n%14s %s\n", n.NumberedMove(m.Before, m.Played)+m.Judgement.Glyph().String(),
				m.Judgement.Name(n), opinion.Evaluations[ply], opinion.Evaluations[ply+1], "", m.Explain(n).Text)
		}
	}
	fmt.Fprintf(w, "\n%s\n%s\n\n", opinion.Summary(n, chess.White), opinion.Summary(n, chess.Black))
}
