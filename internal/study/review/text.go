package review

import (
	"fmt"
	"math"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
)

// Summary returns "White: 2 inaccuracies, 1 mistake and 0 blunders. Accuracy: 81%."
func (r *Review) Summary(n narrate.Narrator, side chess.Color) string {
	var counts []string
	for _, j := range []Judgement{Inaccuracy, Mistake, Blunder} {
		counts = append(counts, n.Lang().N("review.count."+string(j), r.Count(side, j)))
	}
	text := i18n.Capitalize(n.Lang().T("review.summary", "Side", n.Side(side), "Counts", n.Lang().List(counts)))
	if percent, ok := r.Accuracy(side); ok {
		text += " " + n.Lang().T("review.accuracy", "Percent", percent)
	}
	return text
}

// Decided names the turning points in a sentence, which is empty if there are none.
func (r *Review) Decided(n narrate.Narrator) string {
	var moves []string
	for _, ply := range r.TurningPoints() {
		m := r.Moves[ply]
		moves = append(moves, n.NumberedMove(m.Before, m.Played)+m.Judgement.Glyph().String())
	}
	if moves == nil {
		return ""
	}
	return n.Lang().N("review.turning-points", len(moves), "Moves", n.Lang().List(moves))
}

const (
	graphWidth = 64 // columns
	graphRows  = 3  // on each side of the axis
	graphTicks = 8  // columns between move numbers
)

// Graph draws the evaluations for a terminal: White's advantage above the axis,
// Black's below, and move numbers underneath.
func (r *Review) Graph(n narrate.Narrator) string {
	columns := min(len(r.Evaluations), graphWidth)
	plyAt := func(column int) int { return column * (len(r.Evaluations) - 1) / max(columns-1, 1) }
	var text strings.Builder
	row := func(label string, cell func(halves int) string) {
		var cells strings.Builder
		for column := range columns {
			cells.WriteString(cell(int(math.Round((r.Evaluations[plyAt(column)].Chances() - 0.5) * 4 * graphRows))))
		}
		text.WriteString(strings.TrimRight(fmt.Sprintf("%10s %s", label, cells.String()), " ") + "\n")
	}
	labels := map[int]string{graphRows - 1: n.Side(chess.White), -graphRows: n.Side(chess.Black)}
	for level := graphRows - 1; level >= -graphRows; level-- {
		if level == -1 {
			row("", func(int) string { return "─" })
		}
		row(i18n.Capitalize(labels[level]), func(halves int) string {
			if level >= 0 {
				return [...]string{" ", "▄", "█"}[min(max(halves-2*level, 0), 2)]
			}
			return [...]string{" ", "▀", "█"}[min(max(2*(level+1)-halves, 0), 2)]
		})
	}
	var numbers string
	for column := 0; column < columns && plyAt(column) < len(r.Moves); column += graphTicks {
		numbers += fmt.Sprintf("%-*d", graphTicks, r.Moves[plyAt(column)].Before.MoveNumber())
	}
	return text.String() + strings.TrimRight(fmt.Sprintf("%10s %s", "", numbers), " ") + "\n"
}
