package cli

import (
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/diagram"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/pgn"
)

// arrowColors has the words of the flags, and the letters of PGN's %cal and %csl.
var arrowColors = map[string]diagram.Color{
	"": diagram.Green, "green": diagram.Green, "vert": diagram.Green, "g": diagram.Green,
	"red": diagram.Red, "rouge": diagram.Red, "r": diagram.Red,
	"blue": diagram.Blue, "bleu": diagram.Blue, "b": diagram.Blue,
	"yellow": diagram.Yellow, "jaune": diagram.Yellow, "y": diagram.Yellow,
}

// parseArrows reads the values of --arrow and --mark. A mark is an arrow from a square to itself.
func parseArrows(arrows, marks []string) ([]diagram.Arrow, error) {
	var parsed []diagram.Arrow
	for i, text := range append(append([]string{}, marks...), arrows...) {
		squares, color, _ := strings.Cut(strings.TrimSpace(text), ":")
		arrow, ok := parseArrow(strings.Replace(squares, "-", "", 1), color)
		if isMark := i < len(marks); isMark && (!ok || arrow.From != arrow.To) {
			return nil, usageError("diagram.bad-mark", "Text", i18n.Excerpt(text))
		} else if !isMark && (!ok || arrow.From == arrow.To) {
			return nil, usageError("diagram.bad-arrow", "Text", i18n.Excerpt(text))
		}
		parsed = append(parsed, arrow)
	}
	return parsed, nil
}

// parseArrow reads one square or two.
func parseArrow(squares, color string) (diagram.Arrow, bool) {
	if len(squares) != len("e2") && len(squares) != len("e2e4") {
		return diagram.Arrow{}, false
	}
	from, errFrom := chess.ParseSquare(squares[:2])
	to, errTo := chess.ParseSquare(squares[len(squares)-2:])
	ink, known := arrowColors[strings.ToLower(color)]
	return diagram.Arrow{From: from, To: to, Color: ink}, known && errFrom == nil && errTo == nil
}

// annotatedArrows returns what an annotator drew on the position at that ply. A colour
// that a diagram lacks is drawn in green.
func annotatedArrows(moves *pgn.Variation, ply int) (drawn []diagram.Arrow) {
	comments := moves.Intro
	if ply > 0 {
		comments = moves.Nodes[ply-1].Comments
	}
	for _, mark := range pgn.Marks(comments) {
		color := arrowColors[strings.ToLower(string(mark.Color))]
		drawn = append(drawn, diagram.Arrow{From: mark.From, To: mark.To, Color: color})
	}
	return drawn
}
