package cli

import (
	"bufio"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
)

// maxPerftDepth is far past what ends in a lifetime from any open position.
const maxPerftDepth = 32

type perftOptions struct {
	depth            int
	fen              string
	chess960, divide bool
}

func (a *app) perftCommand() *cobra.Command {
	var o perftOptions
	cmd := a.command("perft DEPTH", "perft")
	cmd.Args = argCount(1, 1)
	cmd.Flags().Var((*fenValue)(&o.fen), "fen", a.lang.T("perft.flag.fen"))
	cmd.Flags().BoolVar(&o.chess960, "chess960", false, a.lang.T("cli.flag.chess960"))
	cmd.Flags().BoolVar(&o.divide, "divide", false, a.lang.T("perft.flag.divide"))
	cmd.RunE = func(_ *cobra.Command, args []string) (err error) {
		if o.depth, err = strconv.Atoi(args[0]); err != nil || o.depth < 0 || o.depth > maxPerftDepth {
			return usageError("perft.bad-depth", "Depth", i18n.Excerpt(args[0]), "Most", maxPerftDepth)
		}
		switch {
		case o.fen == "-":
			return a.perftLines(o)
		case o.fen == "":
			o.fen = chess.Start().FEN()
		}
		return a.perft(o, "")
	}
	return cmd
}

// perftLines stops at a bad line, since going on would put each later count
// against the wrong position.
func (a *app) perftLines(o perftOptions) error {
	lines, number := bufio.NewScanner(a.stdin), 1
	for ; lines.Scan(); number++ {
		if o.fen = strings.TrimSpace(strings.TrimPrefix(lines.Text(), "\ufeff")); o.fen == "" {
			continue
		}
		if err := a.perft(o, a.lang.T("cli.at-line", "Line", number)+" "); err != nil {
			return err
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		a.warn(i18n.Errorf("perft.long-line", "Line", number))
		return errFaulty
	}
	return lines.Err()
}

// perft counts from one position. Its diagnostics start with place.
func (a *app) perft(o perftOptions, place string) error {
	pos, err := a.readPosition(o.fen, variantOf(o.chess960), place)
	if err != nil {
		return err
	}
	if !o.divide || o.depth == 0 {
		_, err := fmt.Fprintln(a.stdout, pos.Perft(o.depth))
		return err
	}
	moves := pos.LegalMoves()
	slices.SortFunc(moves, func(m, n chess.Move) int { return strings.Compare(pos.UCI(m), pos.UCI(n)) })
	var total uint64
	for _, m := range moves {
		nodes := pos.PlayUnchecked(m).Perft(o.depth - 1)
		total += nodes
		fmt.Fprintf(a.stdout, "%s: %d\n", pos.UCI(m), nodes)
	}
	_, err = fmt.Fprintln(a.stdout, total)
	return err
}
