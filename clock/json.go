package clock

import (
	"encoding/json"
	"fmt"
	"time"
)

// maxStored bounds every stored duration, far below where sums would overflow.
const maxStored = 50 * 365 * 24 * time.Hour

// stored is the JSON form of a Clock. Pairs are White's, then Black's.
type stored struct {
	Control Control  `json:"control"`
	Left    [2]int64 `json:"left_ms"`
	Moves   [2]int   `json:"moves"`
	Lag     [2]int64 `json:"lag_ms"`
	Turn    string   `json:"turn,omitempty"`
	Paused  bool     `json:"paused,omitempty"`
	Spent   int64    `json:"spent_ms,omitempty"`
	Since   int64    `json:"since_ms,omitempty"`
}

// MarshalJSON writes the whole state, in a form that later releases will read.
func (c Clock) MarshalJSON() ([]byte, error) {
	s := stored{Control: c.control, Moves: c.moves, Paused: c.Paused(), Spent: c.spent.Milliseconds(), Since: c.since}
	for side := range 2 {
		s.Left[side], s.Lag[side] = c.left[side].Milliseconds(), c.lag[side].Milliseconds()
	}
	if c.phase != idle {
		s.Turn = c.turn.String()
	}
	return json.Marshal(s)
}

// UnmarshalJSON reads what [Clock.MarshalJSON] wrote, and refuses a state that no
// clock can be in.
func (c *Clock) UnmarshalJSON(data []byte) error {
	var s stored
	if err := json.Unmarshal(data, &s); err != nil {
		return err
	}
	if err := s.validate(); err != nil {
		return err
	}
	*c = Clock{control: s.Control, moves: s.Moves, spent: milliseconds(s.Spent), since: s.Since}
	for side := range 2 {
		c.left[side], c.lag[side] = milliseconds(s.Left[side]), milliseconds(s.Lag[side])
	}
	if s.Turn == Black.String() {
		c.turn = Black
	}
	switch {
	case s.Paused:
		c.phase = paused
	case s.Turn != "":
		c.phase = running
	}
	return nil
}

func (s stored) validate() error {
	for _, n := range []int64{s.Left[0], s.Left[1], s.Lag[0], s.Lag[1], s.Spent, int64(s.Moves[0]), int64(s.Moves[1])} {
		if n < 0 || n > maxStored.Milliseconds() {
			return fmt.Errorf("clock: stored value %d is out of range", n)
		}
	}
	switch {
	case s.Turn == "" && (s.Paused || s.Spent != 0 || s.Since != 0):
		return fmt.Errorf("clock: a stored turn has no side")
	case s.Turn != "" && s.Turn != White.String() && s.Turn != Black.String():
		return fmt.Errorf("clock: stored turn %q is neither white nor black", s.Turn)
	}
	return nil
}

func milliseconds(n int64) time.Duration { return time.Duration(n) * time.Millisecond }
