package event

import (
	"slices"

	"github.com/autrait/autrait/tournament"
)

// Swap has two players change places in a round: boards, the bye or an absence. On one board they change colours.
// If neither has a board, they get a new one, on which player has White: a latecomer meets the one who had the bye.
// [tournament.Event.Warnings] says what the round then does against the rules.
func Swap(number, player, other int) Change {
	return withRound(number, func(e *Event, r *Round) (entries []entry, _ error) {
		if e.Player(player) == nil || e.Player(other) == nil || player == other {
			return nil, refuse("organising.no-player")
		}
		if system, _ := e.Plan(); system != Swiss && (r.BoardOf(player) < 0 || r.BoardOf(player) != r.BoardOf(other)) {
			return nil, refuse("organising.round-robin-swap")
		}
		swapped := func(id int) int {
			if id == player || id == other {
				return player + other - id
			}
			return id
		}
		for i, b := range r.Boards {
			if !b.has(player) && !b.has(other) {
				continue
			} else if b.Result != tournament.Pending {
				return nil, &Refusal{Key: "organising.has-result", Player: b.White, Other: b.Black}
			}
			entries = append(entries, boardEntry(number, i, e.newBoard(swapped(b.White), swapped(b.Black), b.OnScreens, r)))
		}
		var leftOver []int
		for _, id := range r.LeftOver {
			if len(entries) > 0 || swapped(id) == id {
				leftOver = append(leftOver, swapped(id))
			}
		}
		if len(entries) == 0 {
			entries = append(entries, boardEntry(number, len(r.Boards), e.newBoard(player, other, e.OnScreens, r)))
		}
		if !slices.Equal(leftOver, r.LeftOver) {
			entries = append(entries, entry{Kind: leftOverSet, Round: number, LeftOver: leftOver})
		}
		return entries, nil
	})
}
