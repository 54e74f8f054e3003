package uci

import (
	"errors"
	"fmt"
	"strings"

	"github.com/autrait/autrait/chess"
)

// positionCommand returns the "position" line for the end of game.
func positionCommand(game *chess.Line) string {
	start, command := game.At(0), "position startpos"
	if start != chess.Start() {
		command = "position fen " + start.FEN()
	}
	if game.Len() > 0 {
		command += " moves" + spell(start, game.Moves())
	}
	return command
}

// parsePosition reads the words after "position".
func parsePosition(words []string, chess960 bool) (*chess.Line, error) {
	// The word "moves" may also stand among the operations of a line of EPD.
	end := 0
	for i, word := range words {
		if strings.HasSuffix(word, ";") {
			end = i
		}
	}
	origin, moves := cut(words[end:], "moves")
	origin = words[:end+len(origin)]
	var fen string
	switch {
	case len(origin) == 1 && origin[0] == "startpos":
		fen = chess.Start().FEN()
	case len(origin) > 1 && origin[0] == "fen":
		fen = strings.Join(origin[1:], " ")
	default:
		return nil, errors.New(`want "startpos" or "fen FEN", then "moves"`)
	}
	parse := chess.ParseFEN
	if chess960 {
		parse = chess.ParseFEN960
	}
	start, err := parse(fen)
	if err != nil {
		return nil, err
	}
	game := chess.NewLine(start)
	for i, text := range moves {
		m, err := game.Position().ParseUCI(text)
		if err == nil {
			err = game.Play(m)
		}
		if err != nil {
			return nil, fmt.Errorf("move %d, %.40q: %w", i+1, text, err)
		}
	}
	return game, nil
}
