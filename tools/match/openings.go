package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"

	"github.com/autrait/autrait/chess"
)

// chooseOpenings draws count positions from a file, or makes them up if path is empty.
func chooseOpenings(path string, count int, seed uint64) ([]chess.Position, error) {
	random := rand.New(rand.NewPCG(seed, 0))
	if path == "" {
		return randomOpenings(random, count), nil
	}
	openings, err := readOpenings(path)
	if err != nil {
		return nil, err
	}
	if len(openings) < count {
		return nil, fmt.Errorf("%s has %d openings, and the match needs %d", path, len(openings), count)
	}
	random.Shuffle(len(openings), func(i, j int) { openings[i], openings[j] = openings[j], openings[i] })
	return openings[:count], nil
}

func readOpenings(path string) (openings []chess.Position, err error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	for i, line := range strings.Split(string(text), "\n") {
		fields := strings.Fields(line)
		if len(fields) == 0 {
			continue
		}
		pos, err := chess.ParseFEN(strings.Join(fields[:min(len(fields), 4)], " "))
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, i+1, err)
		}
		openings = append(openings, pos)
	}
	return openings, nil
}

func randomOpenings(random *rand.Rand, count int) (openings []chess.Position) {
	for len(openings) < count {
		pos := chess.Start()
		for range 4 {
			moves := pos.LegalMoves()
			pos = pos.PlayUnchecked(moves[random.IntN(len(moves))])
		}
		if !pos.InCheck() {
			openings = append(openings, pos)
		}
	}
	return openings
}
