// Package wall chooses the games that a club's big screen shows.
package wall

import (
	"cmp"
	"slices"
	"time"

	"github.com/autrait/autrait/internal/play/live"
)

const (
	// resultTime is how long a finished game keeps its place among the boards.
	resultTime = 10 * time.Minute
	// idleTime is how long a game whose clocks stand still keeps its place with nothing happening.
	idleTime = 15 * time.Minute
	// comfortable is the number of boards that fit a screen. Past it, finished games leave early.
	comfortable = 15
)

// A Wall is games, sorted by how much they deserve to be seen.
type Wall struct {
	// Boards are in play or have just ended. The oldest come first, so that a new game shifts no other.
	Boards []live.Summary
	// Idle games have been left unfinished, and Results are those finished earlier. The latest come first.
	Idle, Results []live.Summary
}

// Arrange sorts games onto a wall. Of two summaries of one game, the later counts.
func Arrange(games []live.Summary, now time.Time) (w Wall) {
	games = slices.Clone(games)
	slices.Reverse(games)
	slices.SortStableFunc(games, func(a, b live.Summary) int { return b.Updated.Compare(a.Updated) })
	seen := map[string]bool{}
	for _, game := range games {
		_, clockRuns := game.Clock.Running()
		switch {
		case seen[game.ID] || game.Void():
		case game.Over():
			w.Results = append(w.Results, game)
		case clockRuns || now.Sub(game.Updated) < idleTime:
			w.Boards = append(w.Boards, game)
		default:
			w.Idle = append(w.Idle, game)
		}
		seen[game.ID] = true
	}
	for len(w.Results) > 0 && now.Sub(w.Results[0].Updated) < resultTime && len(w.Boards) < comfortable {
		w.Boards, w.Results = append(w.Boards, w.Results[0]), w.Results[1:]
	}
	slices.SortFunc(w.Boards, func(a, b live.Summary) int { return cmp.Or(a.Created.Compare(b.Created), cmp.Compare(a.ID, b.ID)) })
	return w
}
