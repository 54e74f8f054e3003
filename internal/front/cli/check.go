package cli

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/autrait/autrait/internal/study/audit"
	"github.com/autrait/autrait/internal/study/gamefile"
	"github.com/autrait/autrait/pgn"
)

func (a *app) checkCommand() *cobra.Command {
	var asJSON bool
	cmd := a.command("check FILE...", "check")
	cmd.Args = argCount(1, anyNumber)
	cmd.Flags().BoolVar(&asJSON, "json", false, a.lang.T("check.flag.json"))
	run := a.newFileRun(0, a.stdout)
	run.addFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		err := run.over(cmd.Context(), paths, func(out *fileOutput, entry gamefile.Entry) { a.check(out, entry, asJSON) })
		if err == nil && !asJSON && (run.total.games > 0 || !run.failed) {
			_, err = fmt.Fprintln(a.stdout, a.checkSummary(run.total))
		}
		return run.outcome(err)
	}
	return cmd
}

func (a *app) check(out *fileOutput, entry gamefile.Entry, asJSON bool) {
	if entry.Game == nil {
		return
	}
	report := audit.Judge(a.lang, entry.Game, entry.Record.Line)
	out.count(report.Findings)
	if asJSON {
		writeCheckedGame(&out.results, entry, report)
	} else {
		a.writeFindings(&out.results, entry, report.Findings)
	}
}

func (a *app) checkSummary(total tally) string {
	games := a.lang.N("check.games", total.games)
	if total.errors+total.warnings == 0 {
		return a.lang.T("check.summary-clean", "Games", games)
	}
	return a.lang.T("check.summary", "Games", games,
		"Errors", a.lang.N("check.errors", total.errors), "Warnings", a.lang.N("check.warnings", total.warnings))
}

// A checkedGame is one line of check --json.
type checkedGame struct {
	File     string            `json:"file"`
	Game     int               `json:"game"`
	Line     int               `json:"line"`
	Tags     map[string]string `json:"tags"`
	Notation string            `json:"notation"`
	Plies    int               `json:"plies"`
	FEN      *string           `json:"fen"`
	Findings []audit.Finding   `json:"findings"`
}

func writeCheckedGame(w *bytes.Buffer, entry gamefile.Entry, report audit.Report) {
	game := checkedGame{
		File: entry.File, Game: entry.Record.Number, Line: entry.Record.Line, Tags: tagMap(entry.Game.Tags),
		Notation: entry.Game.Notation.String(), Plies: report.Plies, Findings: append([]audit.Finding{}, report.Findings...),
	}
	if report.HasStart {
		game.FEN = new(report.Last.FEN())
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(game); err != nil {
		panic(err) // every field has a JSON form, and a buffer takes any write
	}
}

// tagMap keeps the first of repeated tags, as [pgn.Tags.Get] does.
func tagMap(tags pgn.Tags) map[string]string {
	values := make(map[string]string, len(tags))
	for i := len(tags) - 1; i >= 0; i-- {
		values[tags[i].Name] = tags[i].Value
	}
	return values
}
