package tournament

import "slices"

// bergerRounds returns the number of rounds in which each player meets each other once.
func bergerRounds(players int) int { return max(0, players-1+players%2) }

// berger returns a round of a round robin.
func (r *record) berger(round int) Round {
	cycle := bergerRounds(len(r.Players))
	row := (round - 1) % cycle
	// Swapping the first cycle's last two rounds spares everyone a colour three times running.
	if r.System == DoubleRoundRobin && cycle > 1 && round <= cycle && row >= cycle-2 {
		row = 2*cycle - 3 - row
	}
	// The last place, which is empty in an odd field, stays while the others turn.
	pivot := row * (cycle + 1) / 2 % cycle
	var table Round
	for board := range (cycle + 1) / 2 {
		white, black := (pivot+board)%cycle, (pivot-board+cycle)%cycle
		if board == 0 && cycle == len(r.Players) {
			table.LeftOver = []int{r.Players[pivot].ID}
			continue
		} else if board == 0 && row%2 == 0 {
			black = cycle
		} else if board == 0 {
			white = cycle
		}
		if round > cycle {
			white, black = black, white
		}
		table.Games = append(table.Games, scheduled(&r.Players[white], &r.Players[black], round))
	}
	return table
}

// scheduled returns a game of a round robin, which a player who is away loses by forfeit.
func scheduled(white, black *Player, round int) Game {
	results := [2][2]Result{{Pending, BlackForfeit}, {WhiteForfeit, BothForfeit}}
	return Game{White: white.ID, Black: black.ID, Result: results[count(white.away(round) != "")][count(black.away(round) != "")]}
}

// offTable returns the games of a paired round that Berger's table does not have, whatever their colours.
func (r *record) offTable(round int) []Game {
	opponent := map[int]int{}
	for _, g := range r.berger(round).Games {
		opponent[g.White], opponent[g.Black] = g.Black, g.White
	}
	return slices.DeleteFunc(slices.Clone(r.Rounds[round-1].Games), func(g Game) bool { return opponent[g.White] == g.Black })
}

// checkBerger refuses to go on with a round robin that follows some other table.
func (r *record) checkBerger() error {
	for round := 1; round <= len(r.Rounds); round++ {
		if off := r.offTable(round); len(off) > 0 {
			return &Error{Fault: NotBerger, Round: round, Player: off[0].White, Other: off[0].Black}
		}
	}
	return nil
}
