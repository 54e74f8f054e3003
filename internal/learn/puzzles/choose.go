package puzzles

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/autrait/autrait/internal/study/tactics"
)

const (
	// ease is how far below a person's rating puzzles are served, for about three successes in four.
	ease = 200
	// spread is how far from that a choice may stray, so that the themes vary.
	spread = 150
	// newPerRepeat keeps repeats to a third of a sitting.
	newPerRepeat = 2
	// DailySize is the number of puzzles in a day's set.
	DailySize = 6
)

// Next chooses from a set the puzzle to try now, with that theme unless it is empty: a
// missed one that is due, or a new one of the right difficulty or, when all have been
// tried, the one tried longest ago. The choice stays the same until a result is added.
// It reports false if the set has no puzzle with the theme.
func (p Progress) Next(set []Puzzle, theme tactics.Theme, now time.Time) (Puzzle, bool) {
	set = slices.DeleteFunc(slices.Clone(set), func(puzzle Puzzle) bool { return !puzzle.Has(theme) })
	if len(set) == 0 {
		return Puzzle{}, false
	}
	due, fresh := p.Due(set, now), p.fresh(set, uint64(p.counted))
	switch {
	case len(due) > 0 && (p.sinceRepeat >= newPerRepeat || len(fresh) == 0):
		return due[0], true
	case len(fresh) > 0:
		return fresh[0], true
	}
	return slices.MinFunc(set, func(a, b Puzzle) int { return p.lastTried[a.ID] - p.lastTried[b.ID] }), true
}

// Due lists the missed puzzles of a set that it is time to try again, the longest waiting first.
func (p Progress) Due(set []Puzzle, now time.Time) []Puzzle {
	due := slices.DeleteFunc(slices.Clone(set), func(puzzle Puzzle) bool { return !p.isDue(puzzle.ID, now) })
	slices.SortStableFunc(due, func(a, b Puzzle) int { return p.repeats[a.ID].due.Compare(p.repeats[b.ID].due) })
	return due
}

// fresh lists the untried puzzles: those of about the right difficulty in an order that
// the seed picks, then the others from the nearest.
func (p Progress) fresh(set []Puzzle, seed uint64) []Puzzle {
	fresh := slices.DeleteFunc(slices.Clone(set), func(puzzle Puzzle) bool {
		_, tried := p.lastTried[puzzle.ID]
		return tried
	})
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(fresh), func(i, j int) { fresh[i], fresh[j] = fresh[j], fresh[i] })
	distance := func(puzzle Puzzle) float64 { return max(spread, math.Abs(float64(puzzle.Rating)+ease-p.Rating)) }
	slices.SortStableFunc(fresh, func(a, b Puzzle) int { return cmp.Compare(distance(a), distance(b)) })
	return fresh
}

// A DailyPuzzle is one of a day's set, and how the person has done on it that day.
type DailyPuzzle struct {
	Puzzle
	Tried, Clean bool
}

// Daily returns a person's short set for the day of now, easiest first: up to a third of
// repeats, and new puzzles. It depends only on the history before that day, so it stays
// the same all day. It is shorter when the set runs out.
func Daily(set []Puzzle, history []Result, now time.Time) []DailyPuzzle {
	today := startOfDay(now)
	p := ProgressOf(slices.DeleteFunc(slices.Clone(history), func(r Result) bool { return !r.At.Before(today) }))
	due := p.Due(set, now)
	chosen := append(due[:min(len(due), DailySize/(1+newPerRepeat))], p.fresh(set, uint64(today.Year()*366+today.YearDay()))...)
	daily := make([]DailyPuzzle, min(len(chosen), DailySize))
	for i := range daily {
		daily[i].Puzzle = chosen[i]
		if first := slices.IndexFunc(history, func(r Result) bool { return r.Puzzle == chosen[i].ID && !r.At.Before(today) }); first >= 0 {
			daily[i].Tried, daily[i].Clean = true, history[first].Clean
		}
	}
	slices.SortStableFunc(daily, func(a, b DailyPuzzle) int { return a.Rating - b.Rating })
	return daily
}
