package strength

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestNextLevel(t *testing.T) {
	settled := slices.Repeat([]Game{{4, 1}, {4, 0}}, 15)
	then := func(games ...Game) []Game { return slices.Concat(settled, games) }
	for name, c := range map[string]struct {
		games []Game
		want  int
	}{
		"no game":                 {nil, 1},
		"a first win":             {[]Game{{1, 1}}, 2},
		"only losses":             {slices.Repeat([]Game{{1, 0}}, 9), 1},
		"only wins at the top":    {slices.Repeat([]Game{{8, 1}}, 30), 8},
		"even results":            {settled, 4},
		"one more win":            {then(Game{4, 1}), 4},
		"a run of wins":           {then(Game{4, 1}, Game{4, 1}, Game{4, 1}, Game{4, 1}), 5},
		"a run of losses":         {then(Game{4, 0}, Game{4, 0}, Game{4, 0}), 3},
		"losses far above":        {then(Game{8, 0}, Game{8, 0}, Game{8, 0}), 4},
		"wins far below":          {then(Game{1, 1}, Game{1, 1}, Game{1, 1}), 4},
		"draws with a higher one": {then(slices.Repeat([]Game{{5, 0.5}}, 5)...), 5},
	} {
		if got := NextLevel(c.games); got != c.want {
			t.Errorf("%s: got level %d, want %d", name, got, c.want)
		}
	}
}

func TestAPersonComesToWinHalfTheTime(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, ability := range []float64{1.5, 3, 4.3, 6.8} {
		var games []Game
		wins := 0
		for played := range 215 {
			game := Game{Level: NextLevel(games)}
			if random.Float64() < 1/(1+math.Pow(oddsPerLevel, float64(game.Level)-ability)) {
				game.Points = 1
			}
			if games = append(games, game); played >= 15 {
				wins += int(game.Points)
			}
		}
		if wins < 80 || wins > 120 {
			t.Errorf("a person of level %g won %d games of 200", ability, wins)
		}
	}
}
