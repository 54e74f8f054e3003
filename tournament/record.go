package tournament

import "slices"

// An Entry is one round of one player: a cell of the crosstable.
type Entry struct {
	Outcome  Outcome
	Opponent int   // 0 if there is none
	Color    Color // as paired, also for a forfeit
	Points   Points
	// OpponentScore is what the round adds to the player's Buchholz: the opponent's
	// score as C.07 adjusts it, or a stand-in for a round that was not played.
	OpponentScore Points
}

// paired reports whether the player took part in the round's pairing.
func (e *Entry) paired() bool { return e.Opponent != 0 || e.Outcome == PairingBye || e.Outcome == Rest }

// A record is an event that has been checked, laid out by player.
type record struct {
	*Event
	scoring Scoring
	index   map[int]int // by ID, the place in Players
	entries [][]Entry   // by place in Players, then by round from 0
}

// record checks the event, and lays out its first rounds.
func (e *Event) record(rounds int) (*record, error) {
	r := &record{Event: e, scoring: e.Scoring.orStandard(), index: make(map[int]int, len(e.Players))}
	if err := r.checkSettings(); err != nil {
		return nil, err
	}
	if err := r.indexPlayers(); err != nil {
		return nil, err
	}
	r.entries = make([][]Entry, len(e.Players))
	all := make([]Entry, len(e.Players)*rounds)
	for i := range r.entries {
		r.entries[i] = all[i*rounds:][:rounds:rounds]
	}
	for round := 1; round <= rounds; round++ {
		if err := r.enter(round); err != nil {
			return nil, err
		}
	}
	return r, nil
}

func isScore(p Points) bool { return p >= 0 && p < 100*Point && p%(Point/10) == 0 }

func (r *record) checkSettings() error {
	s := r.scoring
	switch {
	case len(r.Players) > MaxPlayers:
		return &Error{Fault: TooManyPlayers}
	case max(r.planned(), len(r.Rounds)) > MaxRounds:
		return &Error{Fault: TooManyRounds}
	case r.Planned < 0:
		return &Error{Fault: badValue, Text: "Planned"}
	case !slices.Contains([]System{Swiss, RoundRobin, DoubleRoundRobin, OtherSwiss, Teams}, r.System):
		return &Error{Fault: badValue, Text: "System"}
	case r.InitialColor.other().other() != r.InitialColor:
		return &Error{Fault: badValue, Text: "InitialColor"}
	case !isScore(s.Win) || !isScore(s.Draw) || !isScore(s.Loss) || !isScore(s.Absence) || !isScore(s.Bye):
		return &Error{Fault: badValue, Text: "Scoring"}
	}
	return nil
}

func (r *record) indexPlayers() error {
	for i := range r.Players {
		p := &r.Players[i]
		if _, taken := r.index[p.ID]; taken {
			return &Error{Fault: repeatedPlayer, Player: p.ID}
		}
		r.index[p.ID] = i
		if field := p.fieldOutOfRange(); field != "" {
			return &Error{Fault: badValue, Player: p.ID, Text: field}
		}
	}
	for _, group := range r.Apart {
		for _, id := range group.Players {
			if _, known := r.index[id]; !known {
				return &Error{Fault: unknownPlayer, Other: id}
			}
		}
	}
	return nil
}

func (p *Player) fieldOutOfRange() string {
	for _, bye := range p.Byes {
		if !bye.requested() {
			return "Byes"
		}
	}
	switch {
	case p.ID <= 0:
		return "ID"
	case p.Rating < 0 || p.Rating > 9999:
		return "Rating"
	case slices.ContainsFunc(p.Virtual, func(v Points) bool { return !isScore(v) }):
		return "Virtual"
	}
	return ""
}

// enter fills in every player's entry for a round.
func (r *record) enter(round int) error {
	put := func(id int, entry Entry) error {
		i, known := r.index[id]
		switch {
		case !known:
			return &Error{Fault: unknownPlayer, Round: round, Player: entry.Opponent, Other: id}
		case id == entry.Opponent:
			return &Error{Fault: ownOpponent, Round: round, Player: id}
		case r.entries[i][round-1].Outcome != "":
			return &Error{Fault: pairedTwice, Round: round, Player: id}
		}
		r.entries[i][round-1] = entry
		return nil
	}
	for _, g := range r.Rounds[round-1].Games {
		outcome, known := outcomes[g.Result]
		if !known {
			return &Error{Fault: badValue, Round: round, Player: g.White, Text: "Result"}
		}
		color := White
		if g.NoColors && !outcome[0].played() && g.Result != Pending {
			color = ""
		}
		if err := put(g.White, Entry{Outcome: outcome[0], Opponent: g.Black, Color: color}); err != nil {
			return err
		}
		if err := put(g.Black, Entry{Outcome: outcome[1], Opponent: g.White, Color: color.other()}); err != nil {
			return err
		}
	}
	for _, bye := range r.Rounds[round-1].LeftOver {
		outcome := PairingBye
		if r.System.cycles() > 0 {
			outcome = Rest
		}
		if err := put(bye, Entry{Outcome: outcome}); err != nil {
			return err
		}
	}
	for i := range r.entries {
		entry := &r.entries[i][round-1]
		if entry.Outcome == "" {
			if entry.Outcome = r.Players[i].away(round); entry.Outcome == "" {
				entry.Outcome = Absent
			}
		}
		entry.Points = r.scoring.of(entry.Outcome)
	}
	return nil
}

func total(entries []Entry) (points Points) {
	for i := range entries {
		points += entries[i].Points
	}
	return points
}
