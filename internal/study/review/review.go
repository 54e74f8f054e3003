// Package review has the engine go over a game: it evaluates every position,
// marks the moves that gave something away, and finds what was better and why.
package review

import (
	"cmp"
	"context"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/engine"
	"github.com/autrait/autrait/internal/i18n"
)

const (
	// DefaultNodes reviews an ordinary game in about fifteen seconds.
	DefaultNodes = 80_000
	// MaxPlies is the length of the longest game that is reviewed.
	MaxPlies = 2000

	// A move is only marked after a second search, this many times as long.
	secondLook = 3
)

// A SearchFunc searches as [engine.Engine.Search] does.
type SearchFunc func(ctx context.Context, game *chess.Line, request engine.Request) (engine.Result, error)

// Options adjust [Run]. The zero value is fine.
type Options struct {
	// Search is called once or twice for each position. If it is nil, the review
	// has an engine of its own, and is the same every time.
	Search SearchFunc
	// Nodes is the length of each first search; 0 means DefaultNodes.
	Nodes int64
	// Progress, if not nil, is called after each position.
	Progress func(done, total int)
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
	if options.Search == nil {
		options.Search = engine.New(engine.Options{}).Search
	}
	options.Nodes = cmp.Or(options.Nodes, DefaultNodes)
	a := analysis{Options: options, game: game, findings: make([]finding, game.Len()+1)}

	// Going backwards, the engine knows what came of a position before it judges it.
	for ply := game.Len(); ply >= 0; ply-- {
		if err := a.examine(ctx, ply); err != nil {
			return nil, err
		}
		if options.Progress != nil {
			options.Progress(game.Len()+1-ply, game.Len()+1)
		}
	}
	return a.review(), nil
}

// A finding is what is known of one position.
type finding struct {
	Evaluation
	line  []chess.Move // best play; empty if the game is over
	nodes int64        // allowed to the search that found it
}

type analysis struct {
	Options
	game     *chess.Line
	findings []finding
}

// examine searches one position, then takes a second look before and after
// each move that this makes suspect. A second look may make the next move suspect.
func (a *analysis) examine(ctx context.Context, ply int) error {
	err := a.search(ctx, ply, a.Nodes)
	for next := ply; err == nil && next < a.game.Len() && a.judge(next) != Sound; next++ {
		if err = a.search(ctx, next+1, secondLook*a.Nodes); err == nil {
			err = a.search(ctx, next, secondLook*a.Nodes)
		}
	}
	return err
}

func (a *analysis) search(ctx context.Context, ply int, nodes int64) error {
	f := &a.findings[ply]
	if f.nodes >= nodes {
		return nil
	}
	f.nodes = nodes
	if result, over := a.ending(ply); over {
		f.Evaluation = finalEvaluation(result)
		return ctx.Err()
	}
	past := a.game.Clone()
	past.Truncate(ply)
	found, err := a.Search(ctx, past, engine.Request{Limits: engine.Limits{Nodes: nodes}})
	if err = cmp.Or(ctx.Err(), err); err != nil {
		return err
	}
	f.Evaluation, f.line = evaluationOf(found.Score, past.Position().Turn()), found.Variations[0].Moves
	return nil
}

// ending takes a draw that can be claimed in the last position as claimed.
func (a *analysis) ending(ply int) (arbiter.Result, bool) {
	if ruling, over := arbiter.Judge(a.game, ply); over {
		return ruling.Result, true
	}
	return arbiter.Draw, ply == a.game.Len() && len(arbiter.Arisen(a.game, ply)) > 0
}

func (a *analysis) judge(ply int) Judgement {
	before, after := a.findings[ply], a.findings[ply+1]
	if len(before.line) == 0 || before.line[0] == a.game.Move(ply) {
		return Sound
	}
	mover := a.game.At(ply).Turn()
	return judge(before.seenBy(mover), after.seenBy(mover))
}

func (a *analysis) review() *Review {
	r := new(Review)
	for ply, f := range a.findings {
		r.Evaluations = append(r.Evaluations, f.Evaluation)
		if ply == a.game.Len() {
			break
		}
		m := Move{Before: a.game.At(ply), Played: a.game.Move(ply), Judgement: a.judge(ply), Best: shorten(f.line)}
		if m.Judgement != Sound {
			m.slip = findSlip(m.Before, m.Played, f, a.findings[ply+1])
		}
		r.Moves = append(r.Moves, m)
	}
	return r
}

// shorten keeps the part of a line that can be trusted, and read at a glance.
func shorten(line []chess.Move) []chess.Move { return line[:min(len(line), 2*longestMate-1)] }
