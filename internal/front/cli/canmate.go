package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/autrait/autrait/canmate"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
)

// maxFENLine is many times the length of any FEN.
const maxFENLine = 64 << 10

// A canmateRun answers the positions of one command, in their order.
type canmateRun struct {
	*app
	json, quick, chess960 bool
	budget                int

	out      *bufio.Writer
	answered bool
	faulty   bool
}

func (a *app) canmateCommand() *cobra.Command {
	r := canmateRun{app: a}
	cmd := a.command("canmate [FEN...]", "canmate")
	cmd.Args = argCount(0, anyNumber)
	cmd.Flags().BoolVar(&r.json, "json", false, a.lang.T("canmate.flag.json"))
	cmd.Flags().BoolVar(&r.quick, "quick", false, a.lang.T("canmate.flag.quick"))
	cmd.Flags().BoolVar(&r.chess960, "chess960", false, a.lang.T("cli.flag.chess960"))
	cmd.Flags().IntVar(&r.budget, "budget", canmate.DefaultBudget, a.lang.T("canmate.flag.budget"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch {
		case r.budget < 1:
			return usageError("canmate.bad-budget", "Budget", r.budget)
		case r.quick && cmd.Flags().Changed("budget"):
			return usageError("canmate.quick-budget")
		case len(args) > 1 && (args[1] == "w" || args[1] == "b"):
			return usageError("canmate.unquoted", "FEN", i18n.Printable(strings.Join(args, " ")))
		case len(args) == 0:
			args = []string{"-"}
		}
		return r.run(args)
	}
	return cmd
}

func (r *canmateRun) run(args []string) error {
	r.out = bufio.NewWriter(r.stdout)
	for i, arg := range args {
		var err error
		switch {
		case arg == "-":
			err = r.answerLines()
		case len(args) == 1:
			err = r.answer(arg, "")
		default:
			err = r.answer(arg, r.lang.T("canmate.at-argument", "Number", i+1)+" ")
		}
		if err = cmp.Or(err, r.out.Flush()); err != nil {
			return err
		}
	}
	if r.faulty {
		return errFaulty
	}
	return nil
}

// answerLines reads standard input. It writes out its answers whenever it has
// to wait, so that another program can ask one position at a time.
func (r *canmateRun) answerLines() error {
	in := bufio.NewReaderSize(r.stdin, maxFENLine)
	for number := 1; ; number++ {
		if in.Buffered() == 0 {
			if err := r.out.Flush(); err != nil {
				return err
			}
		}
		line, tooLong, err := readLine(in)
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		place := r.lang.T("cli.at-line", "Line", number) + " "
		if tooLong {
			fmt.Fprintln(r.stderr, r.lang.T("cli.error", "Text", place+r.lang.T("canmate.long-line")))
			err = r.refuse(i18n.Excerpt(line), r.lang.T("canmate.long-line"))
		} else if fen := strings.TrimSpace(strings.TrimPrefix(line, "\ufeff")); fen != "" {
			err = r.answer(fen, place)
		}
		if err != nil {
			return err
		}
	}
}

// readLine returns the next line, or only its start if it overflows the buffer.
func readLine(in *bufio.Reader) (line string, tooLong bool, err error) {
	start, tooLong, err := in.ReadLine()
	line = string(start)
	for more := tooLong; more; {
		_, more, _ = in.ReadLine() // the next line meets any error again
	}
	return line, tooLong, err
}

// answer writes what each side can do in one position. Its diagnostics start with place.
func (r *canmateRun) answer(fen, place string) error {
	pos, err := r.readPosition(fen, variantOf(r.chess960), place)
	if err != nil {
		return r.refuse(fen, r.whyBad(fen))
	}
	white, black := r.solve(pos, chess.White), r.solve(pos, chess.Black)
	if r.json {
		return r.writeJSON(canmateJSON{FEN: pos.FEN(), White: r.sideJSON(pos, chess.White, white), Black: r.sideJSON(pos, chess.Black, black)})
	}
	if r.answered {
		fmt.Fprintln(r.out)
	}
	r.answered = true
	fmt.Fprintln(r.out, pos.FEN())
	r.writeText(pos, white, black)
	return r.out.Flush()
}

func (r *canmateRun) solve(pos chess.Position, side chess.Color) canmate.Answer {
	if r.quick {
		return canmate.Quick(pos, side)
	}
	return canmate.Solve(pos, side, r.budget)
}

func (r *canmateRun) writeText(pos chess.Position, white, black canmate.Answer) {
	verdict := func(side chess.Color, answer canmate.Answer) string {
		return r.lang.T("canmate.verdict."+answer.Verdict.String(), "Side", r.lang.T("canmate.side."+side.String()))
	}
	if white.Verdict != canmate.No || black.Verdict != canmate.No {
		fmt.Fprintln(r.out, verdict(chess.White, white), r.evidence(pos, chess.White, white))
		fmt.Fprintln(r.out, verdict(chess.Black, black), r.evidence(pos, chess.Black, black))
		return
	}
	n := r.narrator()
	fmt.Fprintln(r.out, verdict(chess.White, white), verdict(chess.Black, black))
	fmt.Fprintln(r.out, n.DeadPosition(pos, white.Proof.And(black.Proof)).Text)
	if white.Proof.Kind != canmate.Stalemate {
		fmt.Fprintln(r.out, n.Line(narrate.Explanation{Text: r.lang.T("canmate.dead"), Article: "5.2.2"}))
	}
}

func (r *canmateRun) evidence(pos chess.Position, side chess.Color, answer canmate.Answer) string {
	switch {
	case answer.Verdict == canmate.Yes:
		return r.narrator().CanMate(pos, side, canmate.Shorten(pos, answer.Line)).Text
	case answer.Verdict == canmate.No:
		return r.narrator().CannotMate(pos, side, answer.Proof).Text
	case r.quick:
		return r.lang.T("canmate.not-quick")
	}
	return r.lang.T("canmate.spent")
}

type canmateJSON struct {
	FEN   string            `json:"fen"`
	White *canmateSideJSON  `json:"white,omitempty"`
	Black *canmateSideJSON  `json:"black,omitempty"`
	Error *canmateErrorJSON `json:"error,omitempty"`
}

type canmateSideJSON struct {
	Verdict string            `json:"verdict"`
	Line    []string          `json:"line,omitzero"` // empty, not absent, for a mate on the board
	Proof   canmate.ProofKind `json:"proof,omitempty"`
	Squares []chess.Square    `json:"squares,omitempty"`
	Text    string            `json:"text,omitempty"`
	Nodes   int               `json:"nodes"`
}

type canmateErrorJSON struct {
	Reason string `json:"reason"`
	Text   string `json:"text"`
}

func (r *canmateRun) sideJSON(pos chess.Position, side chess.Color, answer canmate.Answer) *canmateSideJSON {
	out := &canmateSideJSON{Verdict: answer.Verdict.String(), Nodes: answer.Nodes}
	switch answer.Verdict {
	case canmate.Yes:
		out.Line = make([]string, len(answer.Line))
		for i, m := range answer.Line {
			out.Line[i], pos = pos.UCI(m), pos.PlayUnchecked(m)
		}
	case canmate.No:
		out.Proof, out.Squares, out.Text = answer.Proof.Kind, answer.Proof.Squares.Squares(), r.evidence(pos, side, answer)
	}
	return out
}

// refuse notes a bad position. In JSON it still gets its line, so that the
// answers stay in step with the questions.
func (r *canmateRun) refuse(fen, why string) error {
	r.faulty = true
	if !r.json {
		return nil
	}
	return r.writeJSON(canmateJSON{FEN: fen, Error: &canmateErrorJSON{"bad-position", why}})
}

func (r *canmateRun) whyBad(fen string) string {
	setup, err := chess.ParseSetup(fen, variantOf(r.chess960))
	if err == nil {
		_, err = setup.Position()
	}
	return r.narrator().BadPosition(err).Text
}

func (r *canmateRun) writeJSON(line canmateJSON) error { return json.NewEncoder(r.out).Encode(line) }
