package wire

// ClockLog is all that has been done to a clock that stands beside a real board.
// The server keeps none of it.
type ClockLog struct {
	// Control is a time control, such as "5+3".
	Control string        `json:"control"`
	Actions []ClockAction `json:"actions,omitempty"`
}

// ClockActionType names what was done to the clock.
type ClockActionType string

// What can be done to the clock. ClockStart starts White's time, and ClockPress
// completes the move of the side whose time is running.
const (
	ClockStart  ClockActionType = "start"
	ClockPress  ClockActionType = "press"
	ClockPause  ClockActionType = "pause"
	ClockResume ClockActionType = "resume"
)

// ClockAction is one touch of the clock.
type ClockAction struct {
	Type ClockActionType `json:"type"`
	// At is in milliseconds since 1970, by the requester's own clock.
	At int64 `json:"at"`
}

// ClockReading is what the clock shows at the moment of a ClockLog's last action.
type ClockReading struct {
	White ClockFace `json:"white"`
	Black ClockFace `json:"black"`
	// Turn is the side whose move is being timed, even during a pause.
	Turn   *Side `json:"turn"`
	Paused bool  `json:"paused"`
	// DelayMS passes before that side's main time does.
	DelayMS int64 `json:"delay_ms"`
	// Flagged says that its time ran out before the last action. Later actions count for nothing.
	Flagged bool `json:"flagged"`
	// Periods is the time control, taken apart.
	Periods []ClockPeriod `json:"periods"`
}

// ClockFace is one player's display.
type ClockFace struct {
	LeftMS int64 `json:"left_ms"`
	// Moves counts the moves completed.
	Moves int `json:"moves"`
}

// ClockPeriod is one period of a time control.
type ClockPeriod struct {
	// Moves is left out for all the remaining moves.
	Moves   int       `json:"moves,omitempty"`
	TimeMS  int64     `json:"time_ms"`
	BonusMS int64     `json:"bonus_ms"`
	Mode    BonusMode `json:"mode"`
}

// BonusMode says how a period grants its time per move.
type BonusMode string

// The ways to grant time per move.
const (
	Increment BonusMode = "increment"
	Delay     BonusMode = "delay"
	Bronstein BonusMode = "bronstein"
)
