package main

import (
	"context"
	"errors"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
	"github.com/autrait/autrait/pgn"
	"github.com/autrait/autrait/uci"
)

// A fault is a way of ending a game that no engine should come to.
type fault string

const (
	illegalMove fault = "illegal moves"
	crash       fault = "crashes"
	timeLoss    fault = "losses on time"
)

type outcome struct {
	game    *pgn.Game
	Result  arbiter.Result
	Fault   fault // empty if none
	Culprit chess.Color
}

// play referees one game between players, White first. The clock counts only
// the time that a player takes to answer, not the referee's.
func play(ctx context.Context, s settings, opening chess.Position, players [2]player) (outcome, error) {
	for _, p := range players {
		if err := p.newGame(ctx); err != nil {
			return outcome{}, err
		}
	}
	rules := arbiter.Rules{AutomaticDraws: true, ClockFromStart: true}
	game := arbiter.New(arbiter.Config{Rules: rules, Start: opening, Control: s.control, OneScreen: true})
	now := time.Now()
	if _, err := game.Do(arbiter.Command{Type: arbiter.Start}, now); err != nil && !game.Over() {
		return outcome{}, err
	}
	var o outcome
	var scores []int
	for agreed := false; !game.Over() && o.Fault == "" && !agreed; {
		o.Culprit = game.Position().Turn()
		line, limits, asked := game.Line(), limitsOf(game.Clock(), o.Culprit, s.nodes, now), time.Now()
		m, score, err := players[o.Culprit].move(ctx, line, limits)
		now = now.Add(time.Since(asked))
		switch {
		case ctx.Err() != nil:
			return o, ctx.Err()
		case errors.Is(err, uci.ErrBadReply):
			o.Fault = illegalMove
		case errors.Is(err, uci.ErrEngineDied):
			o.Fault = crash
		case err != nil:
			return o, err
		default:
			command := arbiter.Command{Type: arbiter.Move, Side: o.Culprit, Move: game.Position().UCI(m)}
			if _, err := game.Do(command, now); err != nil && !game.Over() {
				o.Fault = illegalMove
			}
		}
		if s.adjudicate {
			scores = append(scores, [2]int{score, -score}[o.Culprit])
			o.Result, agreed = adjudicate(scores)
		}
	}
	o.conclude(game, players)
	return o, nil
}

func limitsOf(c clock.Clock, side chess.Color, nodes int64, now time.Time) uci.Limits {
	limits := uci.Limits{Nodes: nodes}
	if c.Control().IsZero() {
		return limits
	}
	limits.WhiteTime, limits.BlackTime = c.Left(clock.White, now), c.Left(clock.Black, now)
	played, periods := c.Moves(clock.Side(side)), c.Control().Periods()
	for periods[0].Moves != 0 && played >= periods[0].Moves {
		if played -= periods[0].Moves; len(periods) > 1 {
			periods = periods[1:]
		}
	}
	limits.WhiteIncrement, limits.BlackIncrement = periods[0].Bonus, periods[0].Bonus
	limits.MovesToGo = max(periods[0].Moves-played, 0)
	return limits
}

func (o *outcome) conclude(game *arbiter.Game, players [2]player) {
	ruling, ruled := game.Ruling()
	termination := "adjudication"
	switch {
	case ruled:
		o.Result, termination = ruling.Result, string(ruling.Ending)
		if ruling.Ending == arbiter.Timeout {
			o.Fault = timeLoss
		}
	case o.Fault != "":
		o.Result, termination = [2]arbiter.Result{arbiter.BlackWins, arbiter.WhiteWins}[o.Culprit], string(o.Fault)
	}
	o.game = pgn.NewGame(game.Line())
	o.game.Tags.Set("White", players[chess.White].name())
	o.game.Tags.Set("Black", players[chess.Black].name())
	o.game.Tags.Set("Result", string(o.Result))
	o.game.Tags.Set("Termination", termination)
	for ply, left := range game.Times() {
		o.game.Main.Nodes[ply].SetClock(left)
	}
}
