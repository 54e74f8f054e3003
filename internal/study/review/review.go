// Package review has the engine go over a game: it evaluates every position,
// marks the moves that gave something away, and finds what was better and why.
// Where the engine is in doubt it says nothing, rather than something false.
package review

import (
	"cmp"
	"context"
	"runtime"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/engine"
	"github.com/autrait/autrait/internal/i18n"
)

const (
	// DefaultNodes reviews an ordinary game in a few seconds.
	DefaultNodes = 30_000
	// MaxPlies is the length of the longest game that is reviewed.
	MaxPlies = 2000
)

// A SearchFunc searches as [engine.Engine.Search] does.
type SearchFunc func(ctx context.Context, game *chess.Line, request engine.Request) (engine.Result, error)

// Options adjust [Run]. The zero value is fine.
type Options struct {
	// Search is called once for each position, and a dozen times or so for a bad move. If
	// it is nil, the review has an engine of its own, and is the same every time.
	Search SearchFunc
	// Nodes is the length of each first search; 0 means DefaultNodes.
	Nodes int64
	// Progress, if not nil, is called after each position.
	Progress func(done, total int)
	// Found, if not nil, is given each half-move, from the first, as soon as the opinion
	// of it is final. The ply is its index in [Review.Moves].
	Found func(ply int, move Move)
}

// A Review is the engine's opinion of a game.
type Review struct {
	// Evaluations has one for each position, from ply 0 to the last.
	Evaluations []Evaluation
	// Moves has one for each half-move: Moves[i] leads to Evaluations[i+1].
	Moves []Move
}

// Count returns how many of side's moves have that judgement.
func (r *Review) Count(side chess.Color, judgement Judgement) (count int) {
	for _, m := range r.Moves {
		if m.Before.Turn() == side && m.Judgement == judgement {
			count++
		}
	}
	return count
}

// Run reviews game. If ctx ends first, it returns ctx's error.
func Run(ctx context.Context, game *chess.Line, options Options) (*Review, error) {
	if game.Len() > MaxPlies {
		return nil, i18n.Errorf("review.too-long", "Plies", game.Len(), "Most", MaxPlies)
	}
	if options.Search == nil && runtime.GOOS != "js" { // A browser's service must not link the engine's network.
		options.Search = engine.New(engine.Options{}).Search
	}
	options.Nodes = cmp.Or(options.Nodes, DefaultNodes)
	a := analysis{Options: options, ctx: ctx, game: game, findings: make([]finding, game.Len()+1)}
	r := new(Review)
	// A closer look at one move revalues the position before it, and so the move before
	// that. The opinion of a move is therefore final two positions later.
	for ply := 0; ply <= game.Len()+1; ply++ {
		a.search(ply, a.Nodes)
		a.examine(ply - 1)
		a.examine(ply - 2)
		if a.err != nil {
			return nil, a.err
		}
		if options.Progress != nil && ply <= game.Len() {
			options.Progress(ply+1, game.Len()+1)
		}
		if ply >= 2 {
			r.Moves = append(r.Moves, a.conclude(ply-2))
		}
		if options.Found != nil && ply >= 2 {
			options.Found(ply-2, r.Moves[ply-2])
		}
	}
	r.Evaluations = []Evaluation{a.findings[0].Evaluation}
	for _, m := range r.Moves {
		r.Evaluations = append(r.Evaluations, m.Is)
	}
	if len(r.Moves) > 0 {
		r.Evaluations[0] = r.Moves[0].Was
	}
	return r, nil
}
