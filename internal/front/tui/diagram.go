package tui

import (
	"cmp"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/learn/lessons"
)

// diagram draws a board in letters, White's in upper case, with a sign after each square that has one, by its name.
func diagram(notation chess.Notation, board chess.Setup, viewpoint viewpoint, signs map[string]string) []string {
	var lines []string
	for row := range 8 {
		line := viewpoint.at(0, row).String()[1:] + "  "
		for column := range 8 {
			square, symbol := viewpoint.at(column, row), "."
			if piece := board.Board[square]; piece != chess.NoPiece {
				symbol = letterOf(piece, notation)
			}
			line += symbol + cmp.Or(signs[square.String()], " ")
		}
		lines = append(lines, strings.TrimRight(line, " "))
	}
	files := "  "
	for column := range 8 {
		files += " " + viewpoint.at(column, 0).String()[:1]
	}
	return append(lines, files)
}

// boardOf reads the first field of a FEN, which may be all that a lesson gives.
func boardOf(fen string) (chess.Setup, error) {
	board, _, _ := strings.Cut(fen, " ")
	return chess.ParseSetup(board+" w - - 0 1", chess.Standard)
}

func starred(squares []chess.Square) map[string]string {
	signs := map[string]string{}
	for _, square := range squares {
		signs[square.String()] = "*"
	}
	return signs
}

// illustration is the diagram that a lesson's paragraph speaks of, with its arrows
// listed under it. In a dialogue, which may be read aloud, it is put into words.
func illustration(words narrate.Narrator, point *lessons.Point, inWords bool) []string {
	board, err := boardOf(point.FEN)
	if err != nil || inWords {
		return []string{point.Describe(words.Lang())}
	}
	drawing, _ := point.Explain(words.Lang())
	lines := diagram(words.Notation(), board, viewpoint{}, starred(drawing.Squares))
	var arrows []string
	for _, arrow := range drawing.Arrows {
		text := arrow.From.String() + "→" + arrow.To.String()
		if arrow.Kind == narrate.TryArrow {
			text = words.Lang().T("terminal.lesson.not-allowed", "Arrow", text)
		}
		arrows = append(arrows, text)
	}
	if len(arrows) > 0 {
		lines = append(lines, "   "+strings.Join(arrows, ", "))
	}
	for i := range lines {
		lines[i] = "    " + lines[i]
	}
	return append([]string{""}, lines...)
}
