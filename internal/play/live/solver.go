package live

import (
	"runtime"

	"github.com/autrait/autrait/canmate"
	"github.com/autrait/autrait/chess"
)

// A lane is a budget for the solver, and a limit on how many searches of that size run at once.
type lane struct {
	budget int
	places chan struct{}
}

// lanes share out the processors, so there is one set for the process, however many hubs it has.
// A search moves to the next lane when it runs out of budget: the position of a real game, which takes
// about a hundred nodes, never waits behind a composed one that takes millions.
var lanes = []lane{
	{2_000, make(chan struct{}, runtime.GOMAXPROCS(0))},
	{100_000, make(chan struct{}, 1)},
	{canmate.DefaultBudget, make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/4))},
}

// solve tells the arbiter whether a side can still mate. Only the game being ruled on waits for it.
func solve(pos chess.Position, side chess.Color) (answer canmate.Answer) {
	for _, lane := range lanes {
		lane.places <- struct{}{}
		answer = canmate.Solve(pos, side, lane.budget)
		<-lane.places
		if answer.Verdict != canmate.Unknown {
			break
		}
	}
	return answer
}
