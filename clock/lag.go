package clock

import "time"

// Each side's lag allowance is a small account, refilled after every move. It
// starts and is capped at a few refills, so that one bad moment on the network
// is covered, while a player who always claims lag gains one refill a move.
const (
	initialLagRefills = 3
	maxLagRefills     = 6
	minLagRefill      = 100 * time.Millisecond
	maxLagRefill      = time.Second
	maxGrace          = 2 * time.Second
)

// lagRefill grows with the control, since a second matters more in a fast game.
func (c Control) lagRefill() time.Duration {
	if c.IsZero() {
		return 0
	}
	first, _ := c.period(0)
	share := (first.Time + 60*first.Bonus) / 300
	return min(maxLagRefill, minLagRefill+share.Truncate(time.Millisecond))
}

// Refund gives the running side back the time that its move claims to have lost
// on the network, as far as its allowance goes, and then refills the allowance.
// Call it once a move, before [Clock.Flagged] and [Clock.Press].
//
// The allowance gains from 0.1 to 1 second a move, by the length of the game. It
// starts at three times that, and never holds over six.
func (c Clock) Refund(lag time.Duration, now time.Time) Clock {
	if c.phase != running {
		return c
	}
	spent, refill := c.Spent(now), c.control.lagRefill()
	refund := max(0, min(lag.Truncate(time.Millisecond), c.lag[c.turn], spent))
	c.spent, c.since = spent-refund, now.UnixMilli()
	c.lag[c.turn] = min(c.lag[c.turn]-refund+refill, maxLagRefills*refill)
	return c
}

// Grace returns how long to wait past the deadline for a move that may be on its
// way: the running side's lag allowance, up to two seconds.
func (c Clock) Grace() time.Duration {
	if c.phase != running {
		return 0
	}
	return min(c.lag[c.turn], maxGrace)
}
