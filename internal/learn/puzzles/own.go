package puzzles

import (
	"slices"
	"strconv"
	"strings"
)

// A Source is a puzzle as text, for one that no set holds. Its JSON form is kept for good.
type Source struct {
	FEN   string `json:"fen"`
	Moves string `json:"moves"`
	// Rating is 0 if it is to be estimated.
	Rating int    `json:"rating,omitempty"`
	Played string `json:"played,omitempty"`
}

// Source returns the text from which [Source.Read] makes the puzzle again.
func (p Puzzle) Source() Source {
	s := Source{FEN: p.Start.FEN(), Moves: strings.Join(p.UCI(), " "), Rating: p.Rating}
	if p.IsMistake() {
		s.Played = p.Position().UCI(p.Played)
	}
	return s
}

// Read fails as a row of a file does.
func (s Source) Read() (Puzzle, error) {
	cells := []string{s.FEN, s.Moves, ""}
	if s.Rating != 0 {
		cells[2] = strconv.Itoa(s.Rating)
	}
	p, err := layout{fen: 0, moves: 1, rating: 2}.puzzle(cells)
	if err == nil && s.Played != "" {
		p.Played, err = p.Position().ParseUCI(s.Played)
	}
	return p, err
}

// IsMistake reports whether the puzzle is a position in which its solver once went wrong.
func (p Puzzle) IsMistake() bool { return !p.Played.IsZero() }

// Own returns the puzzles that a history holds itself, the latest first: those of a file
// that were missed, and the person's mistakes.
func Own(history []Result) (own []Puzzle) {
	seen := map[string]bool{}
	for _, result := range slices.Backward(history) {
		if result.Own == nil || seen[result.Puzzle] {
			continue
		}
		if p, err := result.Own.Read(); err == nil {
			own, seen[result.Puzzle] = append(own, p), true
		}
	}
	return own
}

// Mistakes returns the person's own mistakes that they have yet to put right, the latest first.
func Mistakes(history []Result) []Puzzle {
	mended := map[string]bool{}
	for _, result := range history {
		mended[result.Puzzle] = result.Clean
	}
	return slices.DeleteFunc(Own(history), func(p Puzzle) bool { return !p.IsMistake() || mended[p.ID] })
}
