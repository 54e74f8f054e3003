package view

import (
	"fmt"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/study/collection"
	"github.com/autrait/autrait/internal/study/explain"
	"github.com/autrait/autrait/internal/wire"
	"github.com/autrait/autrait/opening"
)

// Opening names a position, or returns nil.
func (v View) Opening(pos chess.Position) *wire.Opening { return v.named(opening.At(pos)) }

func (v View) named(o opening.Opening, found bool) *wire.Opening {
	if !found {
		return nil
	}
	return &wire.Opening{ECO: o.ECO, Name: o.Name(v.words.Lang().String())}
}

// Found describes the outcome of a search for the last position of a line.
func (v View) Found(line *chess.Line, score collection.Score, branches []collection.Branch, rows []collection.Row) wire.FoundGames {
	found := wire.FoundGames{GameCount: wire.GameCount(score), Position: v.Answer(explain.Report{Line: line}), Rows: []wire.FoundGame{}, Tree: []wire.TreeMove{}}
	var words []string
	for ply, move := range line.Moves() {
		pos := line.At(ply)
		if pos.Turn() == chess.White {
			words = append(words, fmt.Sprint(pos.MoveNumber(), "."))
		} else if ply == 0 {
			words = append(words, fmt.Sprint(pos.MoveNumber(), "…"))
		}
		words = append(words, pos.LocalSAN(move, v.words.Notation()))
	}
	found.Line = strings.Join(words, " ")
	for _, b := range branches {
		found.Tree = append(found.Tree, wire.TreeMove{
			UCI: b.Before.UCI(b.Move), SAN: b.Before.LocalSAN(b.Move, v.words.Notation()),
			GameCount: wire.GameCount(b.Score), Opening: v.Opening(b.Before.PlayUnchecked(b.Move)),
		})
	}
	for _, r := range rows {
		found.Rows = append(found.Rows, wire.FoundGame{
			ID: r.ID.String(), Origin: wire.GameOrigin(r.Origin), Unmended: r.Unmended, Ply: r.Ply, Plies: r.Plies,
			White: r.White, Black: r.Black, WhiteRating: r.WhiteRating, BlackRating: r.BlackRating,
			Event: r.Event, Date: r.Date, Result: r.Result, ECO: r.ECO, Opening: r.Opening,
		})
	}
	return found
}
