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
	gain                float64          // the Elo that a sequential test looks for; 0 without one
}

// add counts a pair of games; the first player had White in the first.
func (t *tally) add(pair [2]outcome) {
	halves := 0
	for i, o := range pair {
		switch winner, decisive := o.Result.Winner(); {
		case !decisive:
			t.draws++
			halves++
		case winner == chess.Color(i):
			t.wins++
			halves += 2
		default:
			t.losses++
		}
		if culprit := int(o.Culprit) ^ i; o.Fault != "" {
			if t.faults[culprit] == nil {
				t.faults[culprit] = map[fault]int{}
			}
			t.faults[culprit][o.Fault]++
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

// A verdict is the state of a sequential probability ratio test.
type verdict string

const (
	undecided verdict = "undecided"
	gained    verdict = "a gain"
	notGained verdict = "no gain"
)

// decisiveRatio makes each wrong verdict one in ten.
var decisiveRatio = math.Log(0.9 / 0.1)

func (t tally) verdict() verdict {
	const fewestGames = 40 // below it, the variance is too uncertain
	switch ratio := t.logLikelihoodRatio(); {
	case t.gain == 0 || t.wins+t.draws+t.losses < fewestGames || math.Abs(ratio) < decisiveRatio:
		return undecided
	case ratio > 0:
		return gained
	}
	return notGained
}

// logLikelihoodRatio weighs a gain of t.gain against none, taking the mean score as normal.
func (t tally) logLikelihoodRatio() float64 {
	mean, margin := t.score()
	better, deviation := 1/(1+math.Pow(10, -t.gain/400)), margin/1.96
	return (better - 0.5) * (mean - (better+0.5)/2) / (deviation * deviation)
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
	text := fmt.Sprintf("%d games, +%d =%d -%d: %.1f%% ± %.1f, Elo %+.0f (95%%: %+.0f to %+.0f)",
		games, t.wins, t.draws, t.losses, 100*mean, 100*margin, elo(mean), elo(mean-margin), elo(mean+margin))
	if t.gain > 0 {
		text += fmt.Sprintf(", LLR %.2f of ±%.2f: %s", t.logLikelihoodRatio(), decisiveRatio, t.verdict())
	}
	return text
}

func (t tally) report() string {
	text := t.summary() + "\n"
	for _, f := range []fault{illegalMove, crash, timeLoss} {
		text += fmt.Sprintf("%s: %d and %d\n", f, t.faults[0][f], t.faults[1][f])
	}
	return text
}
