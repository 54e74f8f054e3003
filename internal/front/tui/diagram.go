package tui

import (
	"slices"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/learn/lessons"
)

// diagram draws a board in letters, White's in upper case, with a star after each marked square.
func (s *session) diagram(board chess.Setup, sight sight, marked []chess.Square) []string {
	var lines []string
	for row := range 8 {
		line := sight.at(0, row).String()[1:] + "  "
		for column := range 8 {
			square, symbol, mark := sight.at(column, row), ".", " "
			if piece := board.Board[square]; piece != chess.NoPiece {
				symbol = letterOf(piece, s.Words.Notation())
			}
			if slices.Contains(marked, square) {
				mark = "*"
			}
			line += symbol + mark
		}
		lines = append(lines, strings.TrimRight(line, " "))
	}
	files := "  "
	for column := range 8 {
		files += " " + sight.at(column, 0).String()[:1]
	}
	return append(lines, files)
}

// illustration is the diagram that a lesson's paragraph speaks of, with its arrows
// listed under it. In a dialogue, which may be read aloud, it is put into words.
func (s *session) illustration(point *lessons.Point) []string {
	board, err := chess.ParseSetup(point.FEN, chess.Standard)
	if err != nil || s.inWords {
		return []string{point.Describe(s.lang)}
	}
	drawing, _ := point.Explain(s.lang)
	lines := s.diagram(board, sight{}, drawing.Squares)
	var arrows []string
	for _, arrow := range drawing.Arrows {
		text := arrow.From.String() + "→" + arrow.To.String()
		if arrow.Kind == narrate.TryArrow {
			text = s.lang.T("terminal.lesson.not-allowed", "Arrow", text)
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
