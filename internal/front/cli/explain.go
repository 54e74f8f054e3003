package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/study/explain"
	"github.com/autrait/autrait/opening"
	"github.com/autrait/autrait/pgn"
)

type explainOptions struct {
	fen, moves     string
	chess960, json bool
}

func (a *app) explainCommand() *cobra.Command {
	var o explainOptions
	cmd := a.command("explain [MOVE]", "explain")
	cmd.Args = argCount(0, 1)
	cmd.Flags().Var((*fenValue)(&o.fen), "fen", a.lang.T("explain.flag.fen"))
	cmd.Flags().StringVar(&o.moves, "moves", "", a.lang.T("explain.flag.moves"))
	cmd.Flags().BoolVar(&o.chess960, "chess960", false, a.lang.T("cli.flag.chess960"))
	cmd.Flags().BoolVar(&o.json, "json", false, a.lang.T("cli.flag.json"))
	cmd.RunE = func(_ *cobra.Command, args []string) error { return a.explain(o, args) }
	return cmd
}

func (a *app) explain(o explainOptions, tries []string) error {
	n := a.narrator().WithNotation(a.notation)
	report, err := explain.Examine(explain.Question{
		FEN: o.fen, Variant: variantOf(o.chess960), Moves: pgn.SplitMoves(o.moves), Notation: a.notation, Thorough: true,
	})
	if err != nil {
		reason, e := explain.Failure(err, n)
		if replay, ok := errors.AsType[*explain.ReplayError](err); ok {
			e.Text += a.notationHint(replay.Before, replay.Err.Text)
		}
		if o.json {
			err = a.writeJSON(map[string]any{"error": refusalJSON(reason, e)})
		} else {
			_, err = fmt.Fprintln(a.stdout, n.Line(e))
		}
		return faultyUnless(err)
	}

	var verdict *explain.Verdict
	if len(tries) > 0 {
		verdict = new(report.Try(tries[0], n))
		if verdict.Reason != "" && verdict.Reason != chess.GameOver {
			verdict.Text += a.notationHint(report.Line.Position(), tries[0])
		}
	}
	if o.json {
		err = a.writeJSON(reportJSON(report, verdict, n))
	} else {
		_, err = fmt.Fprintln(a.stdout, strings.Join(a.reportLines(report, verdict, n), "\n"))
	}
	if verdict != nil && verdict.Reason != "" {
		return faultyUnless(err)
	}
	return err
}

// faultyUnless returns errFaulty, unless the verdict could not be written.
func faultyUnless(writeErr error) error {
	if writeErr != nil {
		return writeErr
	}
	return errFaulty
}

// notationHint names the --notation in which a refused move is legal, trying the user's language first.
func (a *app) notationHint(pos chess.Position, text string) string {
	for _, notation := range append([]chess.Notation{narrate.New(a.lang).Notation()}, chess.Notations()...) {
		if _, err := pos.ParseMove(text, notation); err == nil {
			return " " + a.lang.T("explain.other-notation", "Notation", notation)
		}
	}
	return ""
}

func (a *app) writeJSON(value any) error {
	encoder := json.NewEncoder(a.stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// reportLines gives the board and what there is to say of it, with the verdict last.
func (a *app) reportLines(r explain.Report, verdict *explain.Verdict, n narrate.Narrator) []string {
	pos := r.Line.Position()
	var marked chess.SquareSet
	if verdict != nil {
		marked = chess.SetOf(verdict.Squares...)
	}
	lines := append(textBoard(pos, marked), "", pos.FEN())
	if o, named := opening.Of(r.Line); named {
		lines = append(lines, o.ECO+" "+o.Name(a.lang.String()))
	}
	for _, note := range r.Notes {
		lines = append(lines, n.Line(n.Note(note)))
	}
	switch {
	case r.Ruling == nil:
		lines = append(lines, n.Turn(pos))
	case verdict == nil:
		lines = append(lines, n.Line(r.Ending(n)), string(r.Result()))
	}
	for _, claim := range r.Claims {
		lines = append(lines, n.Line(n.Claim(r.Line, claim)))
	}
	switch {
	case verdict == nil && r.Ruling == nil:
		moves := legalTexts(pos, func(m chess.Move) string { return pos.LocalSAN(m, n.Notation()) })
		lines = append(lines, a.lang.N("explain.legal-moves", len(moves), "Moves", strings.Join(moves, " ")))
	case verdict == nil:
	case verdict.Reason == "":
		lines = append(lines, a.lang.T("explain.legal", "Move", pos.LocalSAN(verdict.Move, n.Notation()), "Text", n.Line(verdict.Explanation)))
	default:
		lines = append(lines, n.Line(verdict.Explanation))
	}
	return lines
}

// textBoard draws pos in FEN letters, with brackets around the marked squares.
func textBoard(pos chess.Position, marked chess.SquareSet) []string {
	var lines []string
	for rank := 7; rank >= 0; rank-- {
		line := fmt.Sprintf("%d ", rank+1)
		for s := range chess.RankSet(rank).All() {
			if marked.Has(s) {
				line += "[" + pos.PieceAt(s).String() + "]"
			} else {
				line += " " + pos.PieceAt(s).String() + " "
			}
		}
		lines = append(lines, strings.TrimRight(line, " "))
	}
	return append(lines, "   a  b  c  d  e  f  g  h")
}

// legalTexts returns the legal moves as write gives them, sorted. It is never nil.
func legalTexts(pos chess.Position, write func(chess.Move) string) []string {
	texts := []string{}
	for _, m := range pos.LegalMoves() {
		texts = append(texts, write(m))
	}
	slices.Sort(texts)
	return texts
}
