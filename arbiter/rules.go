package arbiter

import (
	"time"

	"github.com/autrait/autrait/clock"
)

// Rules is a rule set. Start from [Friendly], [Online] or [Tournament], and change
// what the event calls for. Fivefold repetition, 75 moves, dead positions and the
// draw on time against a side that cannot mate hold under any Rules.
type Rules struct {
	// Name labels the rule set. It has no bearing on any ruling.
	Name string `json:"name"`
	// TouchMove applies Articles 4.2 to 4.5. Without it a touch has no effect.
	TouchMove bool `json:"touch_move,omitempty"`
	// ManualPress leaves a move incomplete until its maker sends [Press] (6.2.1).
	ManualPress bool `json:"manual_press,omitempty"`
	// Penalties punishes illegal moves (7.5.5) and wrong claims (9.5.3), which
	// are otherwise refused.
	Penalties bool `json:"penalties,omitempty"`
	// PenaltySeconds is the time that a penalty gives the opponent. Zero means two
	// minutes, or one in rapid and blitz (A.3).
	PenaltySeconds int `json:"penalty_seconds,omitempty"`
	// AutomaticDraws ends the game on threefold repetition and after fifty moves
	// with no claim.
	AutomaticDraws bool `json:"automatic_draws,omitempty"`
	// EitherClaimsFifty lets the side that is not to move claim fifty moves too.
	EitherClaimsFifty bool `json:"either_claims_fifty,omitempty"`
	// ResignationMayDraw scores a resignation as a draw if the opponent cannot
	// mate (5.1.2).
	ResignationMayDraw bool `json:"resignation_may_draw,omitempty"`
	// Takebacks allows moves to be taken back by consent.
	Takebacks bool `json:"takebacks,omitempty"`
	// ClockFromStart runs the clock from [Start]. It otherwise waits until each
	// side has moved.
	ClockFromStart bool `json:"clock_from_start,omitempty"`
	// StartsWithIncrement grants the first move's increment beforehand, as FIDE's
	// clocks do.
	StartsWithIncrement bool `json:"starts_with_increment,omitempty"`
	// Hints tells a board that it may show the legal moves.
	Hints bool `json:"hints,omitempty"`
	// Premoves tells a board that it may take a move ahead of its turn.
	Premoves bool `json:"premoves,omitempty"`
}

// Friendly returns the rules of a game among friends: nothing is penalised, and
// moves may be taken back.
func Friendly() Rules {
	return Rules{Name: "friendly", EitherClaimsFifty: true, Takebacks: true, Hints: true, Premoves: true}
}

// Online returns FIDE's online regulations: no touch-move, and no draw to claim.
func Online() Rules {
	return Rules{Name: "online", AutomaticDraws: true, Takebacks: true, Hints: true, Premoves: true}
}

// Tournament returns the Laws as they are applied over the board.
func Tournament() Rules {
	return Rules{Name: "tournament", TouchMove: true, Penalties: true, ResignationMayDraw: true, ClockFromStart: true, StartsWithIncrement: true}
}

// RuleSets lists the three rule sets, the default first.
func RuleSets() []Rules { return []Rules{Friendly(), Online(), Tournament()} }

// RulesNamed returns the one of [RuleSets] that has that name.
func RulesNamed(name string) (Rules, bool) {
	for _, rules := range RuleSets() {
		if rules.Name == name {
			return rules, true
		}
	}
	return Rules{}, false
}

func (r Rules) newClock(control clock.Control) clock.Clock {
	if r.StartsWithIncrement {
		return clock.NewWithIncrement(control)
	}
	return clock.New(control)
}

// penaltyTime returns the seconds that a penalty gives the opponent, and the
// article that cuts them to one minute, if one does.
func (r Rules) penaltyTime(control clock.Control) (seconds int, article string) {
	switch estimate := control.Estimate(); {
	case control.IsZero():
		return 0, ""
	case r.PenaltySeconds > 0:
		return r.PenaltySeconds, ""
	case estimate <= 10*time.Minute:
		return 60, "B.3"
	case estimate < time.Hour:
		return 60, "A.3"
	}
	return 120, ""
}
