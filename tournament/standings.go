package tournament

import (
	"cmp"
	"slices"
)

// A Standing is one line of the ranking.
type Standing struct {
	Player int
	// Rank is shared by players whom nothing separates: 1, 2, 2, 4. It is 0 for a player
	// who was withdrawn from a round robin with under half the games played. That player
	// comes last, has no tie-breaks, and is a [Rest] in the others' entries.
	Rank      int
	Points    Points
	Tiebreaks []Value
	Entries   []Entry // by round, from the first
	// Why says why the player comes after the one before. It is zero for the first.
	Why Reason
}

// A Value is a player's value on one tie-break. A count or a rating is in whole points.
type Value struct {
	Tiebreak Tiebreak
	Points   Points
	// Defined is false for ARO and TPR where games or ratings are lacking, which ranks last.
	Defined bool
}

func (v Value) compare(other Value) int {
	return cmp.Or(count(v.Defined)-count(other.Defined), int(v.Points-other.Points))
}

// A ranking is a record with what the tie-breaks share.
type ranking struct {
	*record
	roundRobin, allRated bool
}

// Standings ranks every player after a number of rounds, which is usually
// [Event.Completed]: by points, then by the event's tie-breaks. A game that has no
// result yet counts for nothing. Tied players are in the order of their starting numbers.
func (e *Event) Standings(rounds int) ([]Standing, error) {
	if rounds < 0 || rounds > len(e.Rounds) {
		return nil, &Error{Fault: NoSuchRound, Round: rounds}
	}
	record, err := e.record(rounds)
	if err != nil {
		return nil, err
	}
	r := &ranking{record: record, roundRobin: e.System.cycles() > 0}
	r.allRated = e.UnratedRating > 0 || !slices.ContainsFunc(e.Players, func(p Player) bool { return p.Rating == 0 })
	tiebreaks := r.tiebreaks()
	if i := slices.IndexFunc(tiebreaks, func(t Tiebreak) bool { return !t.known() }); i >= 0 {
		return nil, &Error{Fault: UnknownTiebreak, Text: string(tiebreaks[i])}
	}

	rows := make([]Standing, len(e.Players))
	for i := range rows {
		rows[i] = Standing{Player: e.Players[i].ID, Entries: r.entries[i]}
	}
	r.strike(rows)
	r.valueOpponents()
	var ranked []int
	for i := range rows {
		if rows[i].Points = total(r.entries[i]); rows[i].Why.Code != Struck {
			ranked = append(ranked, i)
		}
	}
	ties := splitBy(ranked, func(a, b int) int { return int(rows[a].Points - rows[b].Points) })
	for _, t := range tiebreaks {
		ties = r.breakTies(ties, t, rows)
	}

	standings := make([]Standing, 0, len(rows))
	for _, tie := range ties {
		slices.Sort(tie)
		for _, i := range tie {
			standings = append(standings, rows[i])
		}
	}
	standings = append(standings, slices.DeleteFunc(rows, func(s Standing) bool { return s.Why.Code != Struck })...)
	rank(standings)
	return standings, nil
}

// Among returns the ranking of some of the players, such as a category or a school.
// Their tie-breaks stay those of the whole event.
func Among(standings []Standing, keep func(player int) bool) []Standing {
	kept := slices.DeleteFunc(slices.Clone(standings), func(s Standing) bool { return !keep(s.Player) })
	rank(kept)
	return kept
}

func (r *ranking) tiebreaks() []Tiebreak {
	switch {
	case len(r.Tiebreaks) > 0:
		return r.Tiebreaks
	case r.roundRobin:
		return []Tiebreak{"DE", "WIN", "SB", "KS"}
	}
	return []Tiebreak{"BH/C1", "BH", "PS"}
}

// rank sets the ranks and reasons of rows that are in order.
func rank(rows []Standing) {
	for i := range rows {
		switch row := &rows[i]; {
		case row.Why.Code == Struck:
		case i == 0:
			row.Rank, row.Why = 1, Reason{}
		default:
			if row.Rank, row.Why = i+1, row.behind(&rows[i-1]); row.Why.Code == Tied {
				row.Rank = rows[i-1].Rank
			}
		}
	}
}

func (s *Standing) behind(above *Standing) Reason {
	r := Reason{Code: FewerPoints, Player: s.Player, Other: above.Player, Points: s.Points, OtherPoints: above.Points}
	if s.Points != above.Points {
		return r
	}
	r.Code = Tied
	for i, ours := range s.Tiebreaks {
		if theirs := above.Tiebreaks[i]; ours != theirs {
			r.Code, r.Tiebreak, r.Points, r.OtherPoints = LowerTiebreak, ours.Tiebreak, ours.Points, theirs.Points
			if !ours.Defined {
				r.Code = NoTiebreak
			}
			break
		}
	}
	return r
}

// splitBy returns the players who compare as equal together, the greatest first.
func splitBy(players []int, compare func(a, b int) int) (parts [][]int) {
	slices.SortFunc(players, func(a, b int) int { return compare(b, a) })
	for first, i := 0, 1; i <= len(players); i++ {
		if i == len(players) || compare(players[first], players[i]) != 0 {
			parts, first = append(parts, players[first:i]), i
		}
	}
	return parts
}

// breakTies adds a tie-break's value to each row, and splits the ties by it.
func (r *ranking) breakTies(ties [][]int, t Tiebreak, rows []Standing) (finer [][]int) {
	formula := t.formula()
	for _, tie := range ties {
		values := make(map[int]Value, len(tie))
		if t == directEncounter {
			behind := len(tie)
			for _, part := range r.splitByEncounter(tie) {
				behind -= len(part)
				for _, i := range part {
					values[i] = Value{t, Points(behind) * Point, true}
				}
			}
		} else {
			for _, i := range tie {
				points, defined := formula(r, r.entries[i])
				values[i] = Value{t, points, defined}
			}
		}
		for i, value := range values {
			rows[i].Tiebreaks = append(rows[i].Tiebreaks, value)
		}
		finer = append(finer, splitBy(tie, func(a, b int) int { return values[a].compare(values[b]) })...)
	}
	return finer
}

// strike marks those who left a round robin early, and makes a rest of each game against them.
func (r *ranking) strike(rows []Standing) {
	struck := map[int]bool{}
	for i, p := range r.Players {
		if !r.roundRobin || p.Withdrawn == 0 || p.Withdrawn > len(r.entries[i]) {
			continue
		}
		played := 0
		for _, e := range r.entries[i] {
			played += count(e.Outcome.played())
		}
		if 2*played < r.System.cycles()*(len(r.Players)-1) {
			struck[p.ID], rows[i].Why = true, Reason{Code: Struck, Player: p.ID, Count: played}
		}
	}
	for _, entries := range r.entries {
		for round, e := range entries {
			if struck[e.Opponent] {
				entries[round] = Entry{Outcome: Rest}
			}
		}
	}
}

// declined reports whether the player chose not to play the round: C.07's "voluntary unplayed round".
func (r *ranking) declined(e Entry) bool {
	return !r.roundRobin && (e.Outcome == LostByForfeit || e.Outcome == HalfBye || e.Outcome == Absent)
}

// valued returns a copy of the entries that have an OpponentScore.
func (r *ranking) valued(entries []Entry) []Entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool { return !r.hasValue(e) })
}

func (r *ranking) hasValue(e Entry) bool {
	return e.Outcome != Playing && (!r.roundRobin || e.Opponent != 0)
}

// valueOpponents sets each entry's OpponentScore.
func (r *ranking) valueOpponents() {
	// To the opponents, each round that a player sits out after playing for the last time is a draw.
	adjusted := make(map[int]Points, len(r.entries))
	for i, entries := range r.entries {
		score := total(entries)
		for round := len(entries) - 1; round >= 0 && r.declined(entries[round]); round-- {
			if entries[round].Outcome != LostByForfeit {
				score += r.scoring.Draw - entries[round].Points
			}
		}
		adjusted[r.Players[i].ID] = score
	}
	for _, entries := range r.entries {
		own := total(entries)
		for round := range entries {
			switch e := &entries[round]; {
			case !r.hasValue(*e):
			case e.Outcome.played() || r.roundRobin:
				e.OpponentScore = adjusted[e.Opponent]
			case e.Opponent != 0:
				e.OpponentScore = min(own, adjusted[e.Opponent])
			default:
				e.OpponentScore = min(own, Points(len(entries))*r.scoring.Draw)
			}
		}
	}
}
