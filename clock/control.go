package clock

import (
	"time"
	"unique"
)

// Mode says how a period's time per move is granted.
type Mode uint8

const (
	// Increment adds the bonus after each move.
	Increment Mode = iota
	// Delay holds the main time still until the bonus has elapsed.
	Delay
	// Bronstein gives back, after each move, the time it took, up to the bonus.
	Bronstein
)

// Period is a number of moves to be made in a set time (Article 6.3.1).
type Period struct {
	Moves int           // zero for all the remaining moves
	Time  time.Duration // added to what is left of the earlier periods
	Bonus time.Duration // per move
	Mode  Mode
}

// Control is a time control. The zero value stands for a game with no clock.
// Two controls are equal when they have the same periods.
//
// A last period that has a number of moves repeats for as long as the game lasts.
type Control struct {
	schedule unique.Handle[schedule]
}

type schedule struct {
	periods [maxPeriods]Period
	count   int
}

// IsZero reports whether c stands for no clock at all.
func (c Control) IsZero() bool { return c == Control{} }

// Periods lists the periods in order.
func (c Control) Periods() []Period {
	if c.IsZero() {
		return nil
	}
	s := c.schedule.Value()
	return s.periods[:s.count]
}

// Estimate is the time that a player has for 60 moves, bonuses included. The
// Laws class a game by it: blitz up to 10 minutes, rapid under 60 (A.1, B.1).
func (c Control) Estimate() time.Duration {
	var total time.Duration
	for made := range 60 {
		period, played := c.period(made)
		if played == 0 {
			total += period.Time
		}
		total += period.Bonus
	}
	return total
}

// period returns the period of a player who has completed that many moves, and
// how many of them fall in it.
func (c Control) period(made int) (Period, int) {
	if c.IsZero() {
		return Period{}, made
	}
	s := c.schedule.Value()
	for _, p := range s.periods[:s.count-1] {
		if made < p.Moves {
			return p, made
		}
		made -= p.Moves
	}
	last := s.periods[s.count-1]
	if last.Moves > 0 {
		made %= last.Moves
	}
	return last, made
}
