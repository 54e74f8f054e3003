package tournament

import (
	"slices"

	"github.com/autrait/autrait/tournament/internal/matching"
)

// A criterion is a cost to keep low. It concerns the entrants before end: each pair
// of them has a cost, and so has each who is not paired with another of them.
// A nil function costs nothing.
type criterion struct {
	rule     Rule
	end      int
	pair     func(high, low int) int
	leftOver func(v int) int
}

func (c *criterion) pairCost(high, low int) int {
	switch {
	case high >= c.end:
		return 0
	case low >= c.end:
		return c.singleCost(high)
	case c.pair == nil:
		return 0
	}
	return c.pair(high, low)
}

func (c *criterion) singleCost(v int) int {
	if v >= c.end || c.leftOver == nil {
		return 0
	}
	return c.leftOver(v)
}

func (c *criterion) cost(vertices matching.Set, mates []int) (sum int) {
	for v := range vertices.All() {
		if mates[v] == matching.None {
			sum += c.singleCost(v)
		} else if v < mates[v] {
			sum += c.pairCost(v, mates[v])
		}
	}
	return sum
}

// byScore returns a criterion for each score of the given entrants but the lowest,
// highest first. It follows a criterion that fixed their total, and so the lowest's share.
func (b *bracket) byScore(vertices []int, at func(score Points) criterion) (criteria []criterion) {
	for i := 1; i < len(vertices); i++ {
		if score := b.entrants[vertices[i-1]].score; score != b.entrants[vertices[i]].score {
			criteria = append(criteria, at(score))
		}
	}
	return criteria
}

// fewestLeftOver is the number of the entrants before end who are left over, then their scores.
func (b *bracket) fewestLeftOver(number, scores Rule, end int) []criterion {
	vertices := slices.Collect(b.before(end).All())
	return append([]criterion{{rule: number, end: end, leftOver: func(int) int { return 1 }}},
		b.byScore(vertices, func(score Points) criterion {
			return criterion{rule: scores, end: end, leftOver: func(v int) int { return count(b.entrants[v].score == score) }}
		})...)
}

// sizeCriteria are C6 to C8. They settle how many players move down.
func (b *bracket) sizeCriteria(lookAhead bool) (criteria []criterion) {
	if b.mustMix {
		criteria = append(criteria, criterion{rule: "apart", end: len(b.entrants), pair: b.unwantedCost})
	}
	criteria = append(criteria, b.fewestLeftOver("C6", "C7", b.end)...)
	if lookAhead && b.nextEnd > b.end {
		criteria = append(criteria, b.fewestLeftOver("C8", "C8", b.nextEnd)...)
	}
	return criteria
}

// qualityCriteria are C9 to C21, less those that nobody in the bracket can offend.
func (b *bracket) qualityCriteria(floaters int) (criteria []criterion) {
	if floaters == 1 && b.mayHoldBye() {
		criteria = append(criteria, criterion{rule: "C9", end: b.end, leftOver: func(v int) int {
			return len(b.entrants[v].entries) - len(b.entrants[v].colors)
		}})
	}
	return slices.Concat(criteria, b.colorCriteria(), b.floatCriteria())
}

func (b *bracket) colorCriteria() (criteria []criterion) {
	add := func(rule Rule, concerns func(e *entrant) bool, offends func(high, low *claim) bool) {
		if slices.ContainsFunc(b.members, func(v int) bool { return concerns(&b.entrants[v]) }) {
			criteria = append(criteria, criterion{rule: rule, end: b.end, pair: func(v, u int) int {
				high, low := &b.entrants[v].claim, &b.entrants[u].claim
				return count(high.clashes(low) && offends(high, low))
			}})
		}
	}
	atRisk := func(e *entrant) bool { return e.topscorer && e.strength == absolute }
	add("C10", atRisk, func(high, low *claim) bool { return high.imbalance > 1 && low.imbalance > 1 })
	add("C11", atRisk, thirdInARow)
	add("C12", func(e *entrant) bool { return e.strength != noClaim }, func(_, _ *claim) bool { return true })
	add("C13", func(e *entrant) bool { return e.strength == strong }, func(high, low *claim) bool {
		return min(high.strength, low.strength) == strong
	})
	return criteria
}

// thirdInARow reports whether, of two who are due one colour, the one refused would
// have the other a third time running.
func thirdInARow(a, b *claim) bool {
	switch {
	case a.strength != absolute || b.strength != absolute:
		return false
	case a.imbalance == b.imbalance:
		return a.repeated != "" && a.repeated == b.repeated
	case a.imbalance > b.imbalance:
		a = b
	}
	return a.repeated == a.due.other()
}

// floatCriteria are C14 to C17, on repeated floats, then C18 to C21, on their scores.
func (b *bracket) floatCriteria() []criterion {
	var repeats, scores []criterion
	residents := b.members[len(b.movedDown):]
	for ago, rules := range [2][4]Rule{{"C14", "C15", "C18", "C19"}, {"C16", "C17", "C20", "C21"}} {
		fell := func(v int) bool { return b.entrants[v].floats[ago] == downfloat }
		rose := func(v int) bool { return b.entrants[v].floats[ago] == upfloat }
		if slices.ContainsFunc(residents, fell) {
			repeats = append(repeats, criterion{rule: rules[0], end: b.end, leftOver: func(v int) int {
				return count(v >= b.first && fell(v))
			}})
		}
		if slices.ContainsFunc(b.movedDown, fell) {
			scores = append(scores, b.byScore(b.members, func(score Points) criterion {
				return criterion{rule: rules[2], end: b.end, leftOver: func(v int) int {
					return count(b.entrants[v].score == score && fell(v))
				}}
			})...)
		}
		if len(b.movedDown) > 0 && slices.ContainsFunc(residents, rose) {
			repeats = append(repeats, criterion{rule: rules[1], end: b.end, pair: func(high, low int) int {
				return count(high < b.first && rose(low))
			}})
			scores = append(scores, b.byScore(b.movedDown, func(score Points) criterion {
				return criterion{rule: rules[3], end: b.end, pair: func(high, low int) int {
					return count(b.entrants[high].score == score && rose(low))
				}}
			})...)
		}
	}
	return append(repeats, scores...)
}
