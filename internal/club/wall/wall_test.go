package wall

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/clock"
	"github.com/autrait/autrait/internal/play/live"
)

var now = time.Date(2026, 3, 4, 15, 0, 0, 0, time.UTC)

// game was created and last changed so many minutes ago.
func game(id string, created, updated time.Duration, ending arbiter.Ending) live.Summary {
	return live.Summary{ID: id, Created: now.Add(-created * time.Minute), Updated: now.Add(-updated * time.Minute), Ending: ending}
}

func ids(games []live.Summary) string {
	var all []string
	for _, g := range games {
		all = append(all, g.ID)
	}
	return strings.Join(all, " ")
}

func TestAFinishedGameKeepsItsPlaceAndAnIdleOneMakesRoom(t *testing.T) {
	control, err := clock.Parse("90+30")
	if err != nil {
		t.Fatal(err)
	}
	thinking := game("thinking", 60, 25, "")
	thinking.Clock = clock.New(control).Start(clock.White, thinking.Updated)
	w := Arrange([]live.Summary{
		game("new", 1, 1, ""), game("mated", 30, 2, ""), thinking, game("left", 90, 20, ""),
		game("mated", 30, 2, arbiter.Checkmate), game("earlier", 80, 11, arbiter.Checkmate), game("void", 3, 3, arbiter.Aborted),
	}, now)
	if got := fmt.Sprintf("%s | %s | %s", ids(w.Boards), ids(w.Idle), ids(w.Results)); got != "thinking mated new | left | earlier" {
		t.Errorf("got %q", got)
	}
	if !w.Boards[1].Over() {
		t.Error("the game that ended between two reads is shown as in play")
	}
}

func TestOnAFullWallTheOldestResultLeavesFirst(t *testing.T) {
	games := []live.Summary{game("first", 9, 3, arbiter.Checkmate), game("second", 9, 2, arbiter.Checkmate)}
	for i := range comfortable - 1 {
		games = append(games, game(fmt.Sprint(i), 5, 1, ""))
	}
	if w := Arrange(games, now); len(w.Boards) != comfortable || ids(w.Results) != "first" {
		t.Errorf("boards %q, results %q", ids(w.Boards), ids(w.Results))
	}
}
