package main

import (
	"slices"

	"github.com/autrait/autrait/arbiter"
)

const (
	winningScore, winningPlies = 600, 4
	levelScore, levelPlies     = 12, 10
	earliestDraw               = 60 // half-moves
)

// adjudicate returns the result on which the last scores agree, if they do.
// There is a score for each half-move, in centipawns for White.
func adjudicate(scores []int) (result arbiter.Result, agreed bool) {
	if len(scores) < levelPlies {
		return "", false
	}
	last, lately := scores[len(scores)-winningPlies:], scores[len(scores)-levelPlies:]
	switch {
	case slices.Min(last) >= winningScore:
		return arbiter.WhiteWins, true
	case slices.Max(last) <= -winningScore:
		return arbiter.BlackWins, true
	case len(scores) >= earliestDraw && max(slices.Max(lately), -slices.Min(lately)) <= levelScore:
		return arbiter.Draw, true
	}
	return "", false
}
