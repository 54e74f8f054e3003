package tournament

// Warnings lists what a paired round does against the rules that are never broken,
// against a [Group], or against a player's request to sit it out. A round may come to
// that through a swap by hand, or a corrected forfeit in an earlier round. A round
// from [Event.Pair] only has the games that an optional Group could not prevent.
func (e *Event) Warnings(round int) ([]Reason, error) {
	if round < 1 || round > len(e.Rounds) {
		return nil, &Error{Fault: NoSuchRound, Round: round}
	}
	r, err := e.record(round)
	if err != nil {
		return nil, err
	}
	var warnings []Reason
	if e.System.cycles() > 0 {
		for _, g := range r.offTable(round) {
			warnings = append(warnings, Reason{Code: BadGame, Rule: "table", Player: g.White, Other: g.Black})
		}
		return warnings, nil
	}
	f := r.field(round)
	for _, g := range e.Rounds[round-1].Games {
		warnings = append(warnings, f.gameWarnings(g)...)
	}
	for _, bye := range e.Rounds[round-1].LeftOver {
		if barredBy := f.entrants[f.place[bye]].barredBy; barredBy != 0 {
			warnings = append(warnings, Reason{Code: BadBye, Rule: "C2", Player: bye, Round: barredBy})
		}
	}
	for i := range e.Players {
		if r.present(i, round) && e.Players[i].away(round) != "" {
			warnings = append(warnings, Reason{Code: NotPresent, Player: e.Players[i].ID})
		}
	}
	return warnings, nil
}

func (f *field) gameWarnings(g Game) (warnings []Reason) {
	v, u := f.place[g.White], f.place[g.Black]
	ban := f.ban(v, u)
	if ban.Rule == "" && f.unwanted[v].Has(u) {
		ban.Rule = "apart"
	}
	if ban.Code = BadGame; ban.Rule != "" {
		warnings = append(warnings, ban)
	}
	white, black := &f.entrants[v], &f.entrants[u]
	// Of two who must have one colour, one is refused: C3 says whether they may meet.
	if g.NoColors || white.clashes(&black.claim) && min(white.strength, black.strength) == absolute {
		return warnings
	}
	if white.strength == absolute && white.due != White {
		warnings = append(warnings, Reason{Code: BadColor, Player: white.id, Color: Black})
	}
	if black.strength == absolute && black.due != Black {
		warnings = append(warnings, Reason{Code: BadColor, Player: black.id, Color: White})
	}
	return warnings
}
