package main

import (
	"fmt"
	"math"

	"github.com/autrait/autrait/chess"
)

// A tally is the score of the first player.
type tally struct {
	wins, draws, losses int
	pairs               [5]int           // by half-points scored in the pair
	faults              [2]map[fault]int // of each player
}

// add counts a pair of games; the first player had White in the first.
func (t *tally) add(pair [2]outcome) {
	halves := 0
	for i, o := range pair {
		switch winner, decisive := o.result.Winner(); {
		case !decisive:
			t.draws++
			halves++
		case winner == chess.Color(i):
			t.wins++
			halves += 2
		default:
			t.losses++
		}
		if culprit := int(o.culprit) ^ i; o.fault != "" {
			if t.faults[culprit] == nil {
				t.faults[culprit] = map[fault]int{}
			}
			t.faults[culprit][o.fault]++
		}
	}
	t.pairs[halves]++
}

// score returns the share of the points, and the margin of its 95% interval.
// The two games of an opening are not independent, so the sample is of pairs.
func (t tally) score() (mean, margin float64) {
	count := float64(t.wins+t.draws+t.losses) / 2
	mean = (float64(t.wins) + float64(t.draws)/2) / (2 * count)
	squares := 0.0
	for halves, n := range t.pairs {
		squares += float64(n) * math.Pow(float64(halves)/4-mean, 2)
	}
	if squares == 0 {
		// Pairs that are all alike prove only that other outcomes are rarer than three in their number.
		return mean, min(3/count, 1) * max(mean, 1-mean)
	}
	return mean, 1.96 * math.Sqrt(squares/max(count-1, 1)/count)
}

func elo(score float64) float64 {
	score = min(max(score, 0), 1)
	return 400 * math.Log10(score/(1-score))
}

func (t tally) summary() string {
	games := t.wins + t.draws + t.losses
	if games == 0 {
		return "no games"
	}
	mean, margin := t.score()
	return fmt.Sprintf("%d games, +%d =%d -%d: %.1f%% ± %.1f, Elo %+.0f (95%%: %+.0f to %+.0f)",
		games, t.wins, t.draws, t.losses, 100*mean, 100*margin, elo(mean), elo(mean-margin), elo(mean+margin))
}

func (t tally) report() string {
	text := t.summary() + "\n"
	for _, f := range []fault{illegalMove, crash, timeLoss} {
		text += fmt.Sprintf("%s: %d and %d\n", f, t.faults[0][f], t.faults[1][f])
	}
	return text
}
