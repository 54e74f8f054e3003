package analysis

import (
	"errors"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/wire"
	"github.com/autrait/autrait/pgn"
)

// branches returns the main line and the variations in the order in which they open, as a [wire.GameRecord] numbers them.
func branches(game *pgn.Game) (all []*pgn.Variation) {
	var add func(*pgn.Variation)
	add = func(v *pgn.Variation) {
		all = append(all, v)
		for i := range v.Nodes {
			for j := range v.Nodes[i].Variations {
				add(&v.Nodes[i].Variations[j])
			}
		}
	}
	add(&game.Main)
	return all
}

// find returns nil if the game has no such place.
func find(game *pgn.Game, place wire.RecordPlace) *pgn.Cursor {
	all := branches(game)
	if place == (wire.RecordPlace{}) {
		return game.Root()
	} else if place.Branch < 0 || place.Branch >= len(all) || place.Moves < 1 || place.Moves > len(all[place.Branch].Nodes) {
		return nil
	}
	for at := range game.Walk() {
		if at.Node() == &all[place.Branch].Nodes[place.Moves-1] {
			return at
		}
	}
	return nil
}

func placeOf(game *pgn.Game, at *pgn.Cursor) wire.RecordPlace {
	node := at.Node()
	for number, branch := range branches(game) {
		for i := range branch.Nodes {
			if &branch.Nodes[i] == node {
				return wire.RecordPlace{Branch: number, Moves: i + 1}
			}
		}
	}
	return wire.RecordPlace{}
}

// play adds moves from at. Analysis never lengthens a finished game, and nobody passes in a game
// itself: such moves go in a variation that repeats the last one.
func play(game *pgn.Game, at *pgn.Cursor, moves []string, notation chess.Notation) (*pgn.Cursor, error) {
	line := lineTo(game, at)
	for _, text := range moves {
		var move chess.Move
		var err error
		if text != "--" {
			if move, err = line.ParseMove(text, notation); err != nil {
				return nil, err
			}
		}
		atEnd := at.OnMainLine() && at.Parent() != nil && len(at.Children()) == 0
		if atEnd && (move.IsZero() || isResult(game.Tags.Get("Result"))) {
			at = repeated(at)
		}
		switch at, err = at.Add(move); {
		case errors.Is(err, pgn.ErrNullInCheck):
			return nil, i18n.Errorf("analysis.pass-in-check")
		case errors.Is(err, pgn.ErrTooLarge):
			return nil, i18n.Errorf("analysis.too-deep")
		case err != nil:
			return nil, err
		}
		line = extended(line, move)
	}
	return at, nil
}

// repeated returns the variation that repeats the last move of the main line.
func repeated(last *pgn.Cursor) *pgn.Cursor {
	move := last.Node().Move
	for _, other := range last.Parent().Children()[1:] {
		if other.Node().Move == move {
			return other
		}
	}
	twin, _ := last.Parent().AddVariation(move) // it is legal, and not nested
	return twin
}

// lineTo returns the moves that lead to at, since the last pass. They tell why a right was lost.
func lineTo(game *pgn.Game, at *pgn.Cursor) *chess.Line {
	line := chess.NewLine(game.Start)
	for _, move := range at.Moves() {
		line = extended(line, move)
	}
	return line
}

// extended plays a move that the game holds. A line has no passes, so after one it starts again.
func extended(line *chess.Line, move chess.Move) *chess.Line {
	if move.IsZero() {
		passed, _ := line.Position().Pass()
		return chess.NewLine(passed)
	}
	_ = line.Play(move)
	return line
}
