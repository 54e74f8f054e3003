package bot

import (
	"context"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/engine"
)

var hintLimits = engine.Limits{Nodes: 250_000, MoveTime: 500 * time.Millisecond}

// Hint suggests a move for the side to move, with the play that should follow. A piece that is bound stays so.
func (p *Pool) Hint(ctx context.Context, game *arbiter.Game) ([]chess.Move, error) {
	result, err := p.Search(ctx, game.Line(), engine.Request{Limits: hintLimits, Moves: game.AllowedMoves()})
	if len(result.Variations) == 0 {
		return []chess.Move{result.Move}, err
	}
	return result.Variations[0].Moves, err
}
