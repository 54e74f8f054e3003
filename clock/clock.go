package clock

import "time"

// Side is one of the two displays. It converts to and from a chess.Color.
type Side uint8

// The two sides.
const (
	White Side = iota
	Black
)

// Other returns the opponent.
func (s Side) Other() Side { return s ^ 1 }

// String returns "white" or "black".
func (s Side) String() string {
	if s == White {
		return "white"
	}
	return "black"
}

type phase uint8

const (
	idle phase = iota // no turn is being timed
	running
	paused
)

// Clock is the state of both displays. Make one with [New].
type Clock struct {
	control Control
	left    [2]time.Duration // as the present turn began
	lag     [2]time.Duration // what remains of each lag allowance
	moves   [2]int
	spent   time.Duration // of the present turn, before since
	since   int64         // Unix milliseconds; set while running
	turn    Side
	phase   phase
}

// New returns a clock set to the control's first period. It is not running.
func New(control Control) Clock {
	first, _ := control.period(0)
	lag := initialLagRefills * control.lagRefill()
	return Clock{
		control: control,
		left:    [2]time.Duration{first.Time, first.Time},
		lag:     [2]time.Duration{lag, lag},
	}
}

// NewWithIncrement is [New] for a clock that, as FIDE's do, grants the first
// move's increment beforehand: 90+30 starts at 1:30:30. A delay is not granted so.
func NewWithIncrement(control Control) Clock {
	c := New(control)
	if first, _ := control.period(0); first.Mode == Increment {
		c = c.Add(White, first.Bonus).Add(Black, first.Bonus)
	}
	return c
}

// Control returns the time control that the clock was set to.
func (c Clock) Control() Control { return c.control }

// Running returns the side whose time is running, if either's is.
func (c Clock) Running() (Side, bool) { return c.turn, c.phase == running }

// Paused reports whether a turn has been interrupted by [Clock.Pause].
func (c Clock) Paused() bool { return c.phase == paused }

// Moves returns how many moves the side has completed.
func (c Clock) Moves(side Side) int { return c.moves[side] }

// Spent returns how long the present turn has lasted, pauses apart. A time
// earlier than the last step counts as the time of that step.
func (c Clock) Spent(now time.Time) time.Duration {
	if c.phase != running {
		return c.spent
	}
	return c.spent + max(0, now.Sub(time.UnixMilli(c.since)).Truncate(time.Millisecond))
}

// Left returns the side's main time, never below zero.
func (c Clock) Left(side Side, now time.Time) time.Duration {
	if side != c.turn {
		return c.left[side]
	}
	return c.leftAfter(c.Spent(now))
}

// DelayLeft returns how long the main time will yet stand still in the present
// turn. It is zero but in a period with a simple [Delay].
func (c Clock) DelayLeft(now time.Time) time.Duration {
	if c.phase == idle {
		return 0
	}
	return max(0, c.delay()-c.Spent(now))
}

// Deadline returns when the running side's flag falls, if a side is running.
func (c Clock) Deadline() (time.Time, bool) {
	if c.phase != running {
		return time.Time{}, false
	}
	return time.UnixMilli(c.since).Add(c.left[c.turn] + c.delay() - c.spent), true
}

// Flagged reports whether the running side's time is used up.
func (c Clock) Flagged(now time.Time) bool {
	deadline, ok := c.Deadline()
	return ok && !now.Before(deadline)
}

func (c Clock) delay() time.Duration {
	if period, _ := c.control.period(c.moves[c.turn]); period.Mode == Delay {
		return period.Bonus
	}
	return 0
}

func (c Clock) leftAfter(spent time.Duration) time.Duration {
	return max(0, c.left[c.turn]-max(0, spent-c.delay()))
}

// Start begins a turn for the side, after stopping any turn under way. A clock
// with the zero Control never starts.
func (c Clock) Start(side Side, now time.Time) Clock {
	if c.control.IsZero() {
		return c
	}
	c = c.Stop(now)
	c.turn, c.phase, c.since = side, running, now.UnixMilli()
	return c
}

// Stop charges the present turn, with no bonus, and leaves neither side running.
func (c Clock) Stop(now time.Time) Clock {
	c.left[c.turn] = c.Left(c.turn, now)
	c.turn, c.phase, c.since, c.spent = White, idle, 0, 0
	return c
}

// Press completes the running side's move and starts the opponent's turn. It
// changes nothing when neither side is running or the flag has fallen.
func (c Clock) Press(now time.Time) Clock {
	if c.phase != running || c.Flagged(now) {
		return c
	}
	return c.Complete(c.turn, now).Start(c.turn.Other(), now)
}

// Complete counts a move for the side without handing the turn over. It grants
// the move's bonus, and the next period's time if this was a period's last move.
// If the turn is that side's, it is charged and begins afresh. A move made before
// the clock has started counts towards the period, but earns no bonus.
func (c Clock) Complete(side Side, now time.Time) Clock {
	period, _ := c.control.period(c.moves[side])
	var spent time.Duration
	if c.phase != idle && side == c.turn {
		spent = c.Spent(now)
		c.left[side], c.spent = c.leftAfter(spent), 0
		if c.phase == running {
			c.since = now.UnixMilli()
		}
	}
	switch {
	case c.phase == idle:
	case period.Mode == Increment:
		c.left[side] += period.Bonus
	case period.Mode == Bronstein:
		c.left[side] += min(spent, period.Bonus)
	}
	c.moves[side]++
	if next, played := c.control.period(c.moves[side]); played == 0 {
		c.left[side] += next.Time
	}
	return c
}

// Pause interrupts the present turn. A delay that is partly used stays so.
func (c Clock) Pause(now time.Time) Clock {
	if c.phase == running {
		c.spent, c.phase, c.since = c.Spent(now), paused, 0
	}
	return c
}

// Resume goes on with the turn that [Clock.Pause] interrupted.
func (c Clock) Resume(now time.Time) Clock {
	if c.phase == paused {
		c.phase, c.since = running, now.UnixMilli()
	}
	return c
}

// Add gives the side more time, as when its opponent is penalised.
func (c Clock) Add(side Side, d time.Duration) Clock {
	c.left[side] = max(0, c.left[side]+d.Truncate(time.Millisecond))
	return c
}

// Postpone puts the running side's deadline off by d, as after an outage. Time
// that the turn has not yet used is not banked: the display stands still instead.
func (c Clock) Postpone(d time.Duration) Clock {
	if c.phase == running && d > 0 {
		c.since += d.Milliseconds()
	}
	return c
}
