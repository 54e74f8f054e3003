package bot

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/engine"
	"github.com/autrait/autrait/internal/play/live"
)

// How the computer weighs a draw. Scores are its own, in centipawns.
const (
	// judgingNodes is the effort of an opinion, which is at full strength whatever the level.
	judgingNodes = 60_000
	levelScore   = 30
	worseScore   = -120
	// A level game is played on until it is this long or this bare.
	longGame  = 30 // moves
	bareBoard = 12 // pieces
)

// errNotYet says that the computer waits for its opponent to press the clock,
// as a person would, rather than think in the opponent's time.
var errNotYet = errors.New("the opponent has not pressed the clock")

// decide returns the computer's next command in a game that awaits it.
func (p *Player) decide(ctx context.Context, s *live.Snapshot) (arbiter.Command, error) {
	side, _ := s.ComputerSide()
	game := s.Game
	open, asked := game.Commands(side), hasDeclined(s)
	switch {
	case game.MustPress(side):
		return arbiter.Command{Type: arbiter.Press}, nil
	case slices.Contains(open, arbiter.AcceptTakeback):
		return arbiter.Command{Type: arbiter.AcceptTakeback}, nil
	case asked && game.Position().Turn() == side:
		// Its move answers a further offer. Otherwise each one would start its thought again, until its flag fell.
	case !asked && slices.Contains(open, arbiter.AcceptDraw):
		score, err := p.judge(ctx, game, side)
		if acceptsDraw(score, game.Position()) {
			return arbiter.Command{Type: arbiter.AcceptDraw}, err
		}
		return arbiter.Command{Type: arbiter.DeclineDraw}, err
	case slices.Contains(open, arbiter.DeclineDraw):
		return arbiter.Command{Type: arbiter.DeclineDraw}, nil
	}
	if game.MustPress(side.Other()) {
		return arbiter.Command{}, errNotYet
	}
	if claims := game.Claims(side); len(claims) > 0 {
		if score, err := p.judge(ctx, game, side); err != nil || score <= levelScore {
			return claimOf(claims[0], game.Position()), err
		}
	}
	began := time.Now()
	command, err := p.chooseMove(ctx, s, side)
	if err != nil {
		return arbiter.Command{}, err
	}
	select {
	case <-time.After(time.Until(began.Add(p.pace(game, side)))):
	case <-ctx.Done():
	}
	return command, nil
}

// hasDeclined reports whether a draw has been turned down since the last move.
func hasDeclined(s *live.Snapshot) bool {
	for _, entry := range slices.Backward(s.NotableSince(0)) {
		for _, event := range slices.Backward(entry.Events) {
			if event.Ply != s.Game.Ply() {
				return false
			}
			if event.Type == arbiter.DrawDeclined {
				return true
			}
		}
	}
	return false
}

func acceptsDraw(score int, pos chess.Position) bool {
	playedOut := pos.MoveNumber() > longGame || pos.Occupied().Count() <= bareBoard
	return score <= worseScore || score <= levelScore && playedOut
}

func claimOf(claim arbiter.Claim, pos chess.Position) arbiter.Command {
	command := arbiter.Command{Type: arbiter.ClaimDraw}
	if !claim.Move.IsZero() {
		command.Move = pos.UCI(claim.Move)
	}
	return command
}

// judge returns the worth of the position to side.
func (p *Player) judge(ctx context.Context, game *arbiter.Game, side chess.Color) (int, error) {
	w, err := p.options.Pool.acquire(ctx)
	if err != nil {
		return 0, err
	}
	defer p.options.Pool.release(w)
	limits := limitsFor(game, side)
	limits.Nodes = judgingNodes
	result, err := w.search(ctx, game.Line(), engine.Request{Limits: limits})
	if side != game.Position().Turn() {
		return -result.Score.Centipawns, err
	}
	return result.Score.Centipawns, err
}
