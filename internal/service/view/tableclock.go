package view

import (
	"time"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
	"github.com/autrait/autrait/internal/wire"
)

var bonusModes = map[clock.Mode]wire.BonusMode{
	clock.Increment: wire.Increment,
	clock.Delay:     wire.Delay,
	clock.Bronstein: wire.Bronstein,
}

// ClockReading is all that a clock shows at an instant.
func ClockReading(c clock.Clock, now time.Time) wire.ClockReading {
	face := func(side clock.Side) wire.ClockFace {
		return wire.ClockFace{LeftMS: c.Left(side, now).Milliseconds(), Moves: c.Moves(side)}
	}
	turn, running := c.Running()
	reading := wire.ClockReading{
		White:   face(clock.White),
		Black:   face(clock.Black),
		Turn:    sideIf(chess.Color(turn), running || c.Paused()),
		Paused:  c.Paused(),
		DelayMS: c.DelayLeft(now).Milliseconds(),
		Flagged: c.Flagged(now),
	}
	for _, p := range c.Control().Periods() {
		reading.Periods = append(reading.Periods, wire.ClockPeriod{
			Moves: p.Moves, TimeMS: p.Time.Milliseconds(), BonusMS: p.Bonus.Milliseconds(), Mode: bonusModes[p.Mode],
		})
	}
	return reading
}
