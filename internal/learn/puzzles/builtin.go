package puzzles

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"fmt"
	"slices"
	"sync"
)

// builtInCSV is written by tools/puzzles.
//
//go:embed builtin.csv.gz
var builtInCSV []byte

// BuiltIn returns the puzzles that autrait mined from its own games, easiest first.
// They are read on first use, and must not be changed.
var BuiltIn = sync.OnceValue(func() (all []Puzzle) {
	file, err := gzip.NewReader(bytes.NewReader(builtInCSV))
	if err != nil {
		panic(fmt.Sprintf("puzzles: %v", err))
	}
	for p, err := range ReadCSV(file) {
		if err != nil {
			panic(fmt.Sprintf("puzzles: %v", err))
		}
		all = append(all, p)
	}
	slices.SortStableFunc(all, func(a, b Puzzle) int { return a.Rating - b.Rating })
	return all
})

// Find returns the puzzle of a set that has that ID.
func Find(set []Puzzle, id string) (Puzzle, bool) {
	if i := slices.IndexFunc(set, func(p Puzzle) bool { return p.ID == id }); i >= 0 {
		return set[i], true
	}
	return Puzzle{}, false
}
