package view

import (
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/wire"
)

func (v View) status(s *live.Snapshot, now time.Time) wire.Status {
	game, pos := s.Game, s.Game.Position()
	status := wire.Status{
		Seq:           s.Seq,
		Ply:           game.Ply(),
		FEN:           pos.FEN(),
		Turn:          Side(pos.Turn()),
		Phase:         phase(s.Over(), s.Players),
		Thinking:      s.AwaitsComputer(),
		Result:        string(game.Result()),
		Ending:        ending(game),
		Ruling:        v.ruling(game),
		Players:       wire.Players{White: player(s, chess.White), Black: player(s, chess.Black)},
		Clocks:        Clocks(game.Clock(), now),
		Paused:        game.Clock().Paused(),
		Legal:         []string{},
		Castlings:     []wire.Castling{},
		Touched:       Squares(game.Touched()),
		Bound:         []string{},
		Claims:        v.claims(game),
		MustPress:     mustPress(game),
		DrawOffer:     sideIf(game.DrawOffer()),
		TakebackOffer: sideIf(game.TakebackOffer()),
		PauseOffer:    sideIf(game.PauseOffer()),
	}
	if !game.Over() {
		status.Legal, status.Castlings = Legal(pos)
	}
	if len(status.Touched) > 0 {
		if binding, bound := game.Binding(); bound {
			status.Bound, status.Binding = Squares(binding.Squares), new(Explanation(v.words.Impersonal().Binding(pos, binding)))
		}
	}
	if s.RematchOffer != live.NoSeat {
		status.RematchOffer = &Sides(s.RematchOffer)[0]
	}
	if s.Rematch != "" {
		status.Rematch = new(s.Rematch)
	}
	return status
}

func phase(over bool, players [2]live.Player) wire.Phase {
	switch {
	case over:
		return wire.Over
	case players[chess.White].Seated && players[chess.Black].Seated:
		return wire.Playing
	}
	return wire.Waiting
}

func player(s *live.Snapshot, side chess.Color) wire.Player {
	seat := s.Players[side]
	return wire.Player{Name: seat.Name, Seated: seat.Seated, Computer: seat.Computer, IllegalMoves: s.Game.IllegalMoves(side), Can: commands(s, side)}
}

// commands adds the rematch to what the arbiter allows. Claim-absence goes with presence.
func commands(s *live.Snapshot, side chess.Color) []wire.CommandType {
	can := make([]wire.CommandType, 0, 8)
	if s.Rematch != "" {
		return can
	}
	for _, command := range s.Game.Commands(side) {
		can = append(can, wire.CommandType(command))
	}
	switch {
	case !s.Over() || !s.Seated():
		return can
	case s.RematchOffer.Has(side):
		return append(can, wire.DeclineRematch)
	case s.RematchOffer.Has(side.Other()):
		return append(can, wire.AcceptRematch, wire.DeclineRematch)
	}
	return append(can, wire.OfferRematch)
}

// mustPress prefers the side to move: if both are unpressed, its move is the older.
func mustPress(game *arbiter.Game) *wire.Side {
	side := game.Position().Turn()
	if !game.MustPress(side) {
		side = side.Other()
	}
	return sideIf(side, game.MustPress(side))
}

// Clocks reads a clock. It returns nil in a game that has none.
func Clocks(c clock.Clock, now time.Time) *wire.Clocks {
	if c.Control().IsZero() {
		return nil
	}
	side, running := c.Running()
	return &wire.Clocks{
		WhiteMS: c.Left(clock.White, now).Milliseconds(),
		BlackMS: c.Left(clock.Black, now).Milliseconds(),
		Running: sideIf(chess.Color(side), running),
		DelayMS: c.DelayLeft(now).Milliseconds(),
	}
}
