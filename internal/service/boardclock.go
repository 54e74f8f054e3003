package service

import (
	"context"
	"time"

	"github.com/autrait/autrait/clock"
	"github.com/autrait/autrait/internal/service/view"
	"github.com/autrait/autrait/internal/wire"
)

const (
	// maxClockLog holds over 20,000 presses, more than the longest game that the Laws allow.
	maxClockLog = 1 << 20
	// latestClockAction, in the year 2200, keeps every span within a time.Duration.
	latestClockAction = 7_258_118_400_000
)

// readClock replays what was done to a clock that stands beside a real board.
func (s *Service) readClock(_ context.Context, _ Caller, in wire.ClockLog) (wire.ClockReading, error) {
	control, err := clock.Parse(in.Control)
	if err != nil {
		return wire.ClockReading{}, err
	}
	if control.IsZero() {
		return wire.ClockReading{}, Malformed("board-aids.no-control")
	}
	if err := checkClockActions(in.Actions); err != nil {
		return wire.ClockReading{}, err
	}
	c, now := clock.New(control), time.UnixMilli(0)
	for _, action := range in.Actions {
		if now = time.UnixMilli(action.At); c.Flagged(now) {
			break
		}
		switch action.Type {
		case wire.ClockStart:
			c = c.Start(clock.White, now)
		case wire.ClockPress:
			c = c.Press(now)
		case wire.ClockPause:
			c = c.Pause(now)
		case wire.ClockResume:
			c = c.Resume(now)
		}
	}
	return view.ClockReading(c, now), nil
}

func checkClockActions(actions []wire.ClockAction) error {
	var previous int64
	for i, action := range actions {
		switch action.Type {
		case wire.ClockStart, wire.ClockPress, wire.ClockPause, wire.ClockResume:
		default:
			return BadChoice("actions.type", action.Type, wire.ClockStart, wire.ClockPress, wire.ClockPause, wire.ClockResume)
		}
		if (action.Type == wire.ClockStart) != (i == 0) {
			return Malformed("board-aids.bad-start", "Number", i+1)
		}
		if action.At < previous || action.At > latestClockAction {
			return Malformed("board-aids.bad-time", "Number", i+1)
		}
		previous = action.At
	}
	return nil
}
