package canmate

import (
	"cmp"
	"slices"

	"github.com/autrait/autrait/chess"
)

// This file represents the pieces of an outline whose square is not tracked.

// A roamer stands for up to count pieces of one kind, somewhere in a region.
type roamer struct {
	region squares
	piece  chess.Piece
	count  uint8
}

// A roamerSet holds the roamers of one outline, in a fixed order, the unused ones last.
type roamerSet [8]roamer

func (s *roamerSet) hash() uint32 {
	var hash uint64
	for _, c := range s.roamers() {
		hash = mixHash(mixHash(hash, c.region), squares(c.piece)<<8|squares(c.count))
	}
	return uint32(hash)
}

func (s *roamerSet) same(other *roamerSet) bool { return *s == *other }

func (s *roamerSet) roamers() []roamer {
	for i := range s {
		if s[i].count == 0 {
			return s[:i]
		}
	}
	return s[:]
}

func (s *roamerSet) has(side chess.Color) bool {
	return slices.ContainsFunc(s.roamers(), func(c roamer) bool { return c.piece.Color() == side })
}

// cover returns the squares on which some roamer may stand.
func (s *roamerSet) cover() (cover squares) {
	for _, c := range s.roamers() {
		cover |= c.region
	}
	return cover
}

// add turns a piece into a roamer, if there is a place for one. Spread must follow.
func (s *roamerSet) add(piece chess.Piece, at squares) bool {
	n := len(s.roamers())
	if n < len(s) {
		s[n] = roamer{at, piece, 1}
	}
	return n < len(s)
}

// remove takes one piece out of roamer i. Spread must follow.
func (s *roamerSet) remove(i int) {
	if s[i].count--; s[i].count == 0 {
		copy(s[i:], s[i+1:])
		s[len(s)-1] = roamer{}
	}
}

// spread lets every roamer fill the space that walls leave it, and merges equal ones.
func (s *roamerSet) spread(walls squares) {
	var next roamerSet
	roamers := next[:0]
	for _, c := range s.roamers() {
		c.region = flood(c.piece.Role(), c.region&^walls, ^walls)
		i := slices.IndexFunc(roamers, func(d roamer) bool { return d.piece == c.piece && d.region == c.region })
		if i >= 0 {
			roamers[i].count += c.count
		} else if c.region != 0 {
			roamers = append(roamers, c)
		}
	}
	*s = next
	slices.SortFunc(s[:len(roamers)], func(a, b roamer) int {
		return cmp.Or(cmp.Compare(a.piece, b.piece), cmp.Compare(a.region, b.region))
	})
}
