package tournament

import (
	"cmp"
	"slices"
)

// An encounter is how a tied player did against the others.
type encounter struct {
	player int
	// sum has the mean of the games against each opponent, times meanScale. ceiling adds
	// a win against each of the others.
	sum, ceiling int64
}

// meanScale keeps the mean of up to sixteen games whole.
const meanScale = 720720

// splitByEncounter orders tied players by their games among themselves. It returns
// those who are still tied together, best first.
func (r *ranking) splitByEncounter(tied []int) (parts [][]int) {
	if len(tied) < 2 {
		return [][]int{tied}
	}
	results, allMet := r.encounters(tied)
	slices.SortStableFunc(results, func(a, b encounter) int { return cmp.Compare(b.sum, a.sum) })
	// ahead is how many players at the top nobody below can catch, whatever the missing games gave.
	ahead := 0
	for !allMet && ahead < len(results) &&
		!slices.ContainsFunc(results[ahead+1:], func(e encounter) bool { return e.ceiling >= results[ahead].sum }) {
		ahead++
	}
	for i, e := range results {
		if i == 0 || i <= ahead || allMet && e.sum != results[i-1].sum {
			parts = append(parts, nil)
		}
		parts[len(parts)-1] = append(parts[len(parts)-1], e.player)
	}
	if len(parts) == 1 {
		return parts
	}
	var finer [][]int
	for _, part := range parts {
		finer = append(finer, r.splitByEncounter(part)...)
	}
	return finer
}

func (r *ranking) encounters(tied []int) (results []encounter, allMet bool) {
	among := make(map[int]bool, len(tied))
	for _, i := range tied {
		among[r.Players[i].ID] = true
	}
	allMet = true
	for _, i := range tied {
		against := map[int][]Entry{}
		for _, e := range r.entries[i] {
			if among[e.Opponent] && (e.Outcome.played() || r.roundRobin && e.Outcome != Playing) {
				against[e.Opponent] = append(against[e.Opponent], e)
			}
		}
		result, missing := encounter{player: i}, len(tied)-1-len(against)
		for _, games := range against {
			result.sum += int64(total(games)) * meanScale / int64(len(games))
		}
		result.ceiling = result.sum + int64(missing)*int64(r.scoring.Win)*meanScale
		results, allMet = append(results, result), allMet && missing == 0
	}
	return results, allMet
}
