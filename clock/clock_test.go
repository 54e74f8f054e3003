package clock_test

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/autrait/autrait/clock"
)

func at(seconds float64) time.Time {
	return time.Unix(1_750_000_000, 0).Add(time.Duration(seconds * float64(time.Second)))
}

func started(t *testing.T, text string) clock.Clock {
	return clock.New(control(t, text)).Start(clock.White, at(0))
}

func wantLeft(t *testing.T, c clock.Clock, now, seconds float64) {
	t.Helper()
	if got := c.Left(clock.White, at(now)).Seconds(); got != seconds {
		t.Errorf("%v at %v s: White has %v s, want %v", c.Control(), now, got, seconds)
	}
}

func TestOneMove(t *testing.T) {
	for _, c := range []struct {
		control                        string
		think, before, after, deadline float64
	}{
		{"1+5", 2, 58, 63, 60},
		{"1d5", 2, 60, 60, 65},
		{"1d5", 8, 57, 57, 65},
		{"1b5", 2, 58, 60, 60},
		{"1b5", 8, 52, 57, 60},
		{"1/1+5,2+0", 8, 52, 177, 60},
		{"1+5", 60, 0, 0, 60}, // a fallen flag cannot be pressed away
	} {
		running := started(t, c.control)
		wantLeft(t, running, c.think, c.before)
		wantLeft(t, running.Press(at(c.think)), 500, c.after)
		if deadline, _ := running.Deadline(); !deadline.Equal(at(c.deadline)) {
			t.Errorf("%s: deadline %v", c.control, deadline)
		}
	}
}

func TestEachPeriodHasItsOwnBonus(t *testing.T) {
	c := started(t, "2/1+0,1/2+10,3+1")
	for _, want := range []float64{60, 180, 370, 371} {
		c = c.Press(at(0)).Press(at(0))
		wantLeft(t, c, 0, want)
	}
}

func TestPauseKeepsTheDelay(t *testing.T) {
	c := started(t, "1d5").Pause(at(3))
	if c.Flagged(at(1000)) || c.Press(at(4)) != c {
		t.Error("a paused clock flags, or can be pressed")
	}
	if c = c.Resume(at(1000)); c.DelayLeft(at(1001)) != time.Second {
		t.Errorf("delay left: %v", c.DelayLeft(at(1001)))
	}
	wantLeft(t, c, 1003, 59)
}

func TestTimeThatRunsBackwardsGivesNothing(t *testing.T) {
	wantLeft(t, started(t, "1+0").Press(at(-30)), 0, 60)
}

func TestPostponeBanksNothing(t *testing.T) {
	c := started(t, "1+0").Postpone(30 * time.Second)
	wantLeft(t, c, 10, 60)
	wantLeft(t, c, 40, 50)
	wantLeft(t, c.Press(at(10)), 40, 60)
}

func TestClaimedLagGainsOneRefillAMove(t *testing.T) {
	c := started(t, "10+0")
	for move := 1.0; move <= 20; move++ {
		now := at(10 * move)
		c = c.Refund(time.Hour, now).Press(now).Press(now)
	}
	wantLeft(t, c, 200, 600-200+3+19)
	wantLeft(t, started(t, "10+0").Refund(time.Hour, at(1)), 1, 600)
	wantLeft(t, started(t, "10+0").Refund(-time.Hour, at(1)), 1, 599)
}

func TestJSONRefusesImpossibleStates(t *testing.T) {
	for _, text := range []string{
		`{"control":"soon"}`, `{"left_ms":[-1,0]}`, `{"moves":[0,-1]}`, `{"turn":"green"}`, `{"paused":true}`,
		`{"turn":"white","spent_ms":9223372036854775807}`,
	} {
		if err := json.Unmarshal([]byte(text), new(clock.Clock)); err == nil {
			t.Errorf("%s was read", text)
		}
	}
}

func FuzzJSON(f *testing.F) {
	f.Add(`{"control":"40/90+30,30d5","left_ms":[1,2],"moves":[41,40],"lag_ms":[3,4],"turn":"black","paused":true,"spent_ms":5}`)
	f.Fuzz(func(t *testing.T, text string) {
		var c, again clock.Clock
		if json.Unmarshal([]byte(text), &c) != nil {
			return
		}
		written, err := json.Marshal(c)
		if err != nil || json.Unmarshal(written, &again) != nil || again != c {
			t.Errorf("%s does not survive being written as %s", text, written)
		}
		if left := c.Resume(at(0)).Press(at(1)).Left(clock.White, at(2)); left < 0 {
			t.Errorf("%s leaves %v", text, left)
		}
	})
}

func TestOnlyAnIncrementIsGrantedBeforehand(t *testing.T) {
	for text, want := range map[string]time.Duration{"": 0, "1+10": 70 * time.Second, "1d10": time.Minute, "1b10": time.Minute, "2/1,1+10": time.Minute} {
		c := clock.NewWithIncrement(control(t, text))
		if white, black := c.Left(clock.White, time.Time{}), c.Left(clock.Black, time.Time{}); white != want || black != want {
			t.Errorf("%q starts at %v and %v, want %v", text, white, black, want)
		}
	}
}
