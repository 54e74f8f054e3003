package tournament

// A strength says how firmly a player is due a colour.
type strength uint8

const (
	noClaim strength = iota
	mild
	strong
	absolute
)

// A claim is what a player's played games say about the next colour.
type claim struct {
	colors    []Color // of the played games, in order
	due       Color
	strength  strength
	imbalance int   // how many more games with one colour than with the other
	repeated  Color // the colour of the last two games, if they had the same
}

func claimOf(colors []Color) claim {
	c := claim{colors: colors}
	if len(colors) == 0 {
		return c
	}
	lead, last := 0, colors[len(colors)-1]
	for _, color := range colors {
		if lead--; color == White {
			lead += 2
		}
	}
	rarer := Black
	if c.imbalance = lead; lead < 0 {
		rarer, c.imbalance = White, -lead
	}
	if len(colors) > 1 && colors[len(colors)-2] == last {
		c.repeated = last
	}
	switch {
	case c.imbalance > 1:
		c.due, c.strength = rarer, absolute
	case c.repeated != "":
		c.due, c.strength = last.other(), absolute
	case c.imbalance == 1:
		c.due, c.strength = rarer, strong
	default:
		c.due, c.strength = last.other(), mild
	}
	return c
}

// clashes reports whether both are due the same colour.
func (c *claim) clashes(other *claim) bool { return c.strength != noClaim && c.due == other.due }

// reason says why the player is due that colour.
func (c *claim) reason(player int) Reason {
	r := Reason{Code: DueToBalance, Player: player, Color: c.due}
	switch {
	case c.strength == noClaim:
		r.Code = DueNothing
	case c.strength == mild:
		r.Code = DueToAlternate
	case c.strength == absolute && c.imbalance < 2:
		r.Code = DueAfterTwo
	default:
		r.Count = c.imbalance
	}
	return r
}

// allot gives the colours of a pair: the reason's Player has its Color.
func allot(high, low *entrant, initial Color) Reason {
	grant := func(code Code, toHigh bool, count int) Reason {
		if toHigh {
			return Reason{Code: code, Player: high.id, Other: low.id, Color: high.due, Count: count}
		}
		return Reason{Code: code, Player: low.id, Other: high.id, Color: low.due, Count: count}
	}
	switch {
	case high.strength == noClaim && low.strength == noClaim:
		if high.number%2 == 0 {
			initial = initial.other()
		}
		return Reason{Code: FromInitialColor, Player: high.id, Other: low.id, Color: initial, Count: high.number}
	case high.due != low.due:
		return grant(AsDue, high.strength != noClaim, 0)
	case high.strength != low.strength:
		return grant(StrongerClaim, high.strength > low.strength, 0)
	case high.strength == absolute && high.imbalance != low.imbalance:
		return grant(LargerImbalance, high.imbalance > low.imbalance, 0)
	}
	for ago := 1; ago <= min(len(high.colors), len(low.colors)); ago++ {
		if had := low.colors[len(low.colors)-ago]; had != high.colors[len(high.colors)-ago] {
			return grant(LastDifference, had == high.due, ago)
		}
	}
	return grant(HigherPlayer, true, 0)
}
