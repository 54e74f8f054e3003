package canmate

import (
	"cmp"
	"slices"

	"github.com/autrait/autrait/chess"
)

// This file represents the pieces of an outline whose square is not tracked.

// A cloud stands for up to count pieces of one kind, somewhere in a region.
type cloud struct {
	region squares
	piece  chess.Piece
	count  uint8
}

// A sky is the clouds of one outline, in a fixed order, the unused ones last.
type sky [8]cloud

func (s *sky) hash() uint32 {
	var hash uint64
	for _, c := range s.clouds() {
		hash = stir(stir(hash, c.region), squares(c.piece)<<8|squares(c.count))
	}
	return uint32(hash)
}

func (s *sky) same(other *sky) bool { return *s == *other }

func (s *sky) clouds() []cloud {
	for i := range s {
		if s[i].count == 0 {
			return s[:i]
		}
	}
	return s[:]
}

func (s *sky) has(side chess.Color) bool {
	return slices.ContainsFunc(s.clouds(), func(c cloud) bool { return c.piece.Color() == side })
}

// cover returns the squares on which a piece of some cloud may stand.
func (s *sky) cover() (cover squares) {
	for _, c := range s.clouds() {
		cover |= c.region
	}
	return cover
}

// add turns a piece into a cloud, if there is room for one. Spread must follow.
func (s *sky) add(piece chess.Piece, at squares) bool {
	n := len(s.clouds())
	if n < len(s) {
		s[n] = cloud{at, piece, 1}
	}
	return n < len(s)
}

// remove takes one piece out of cloud i. Spread must follow.
func (s *sky) remove(i int) {
	if s[i].count--; s[i].count == 0 {
		copy(s[i:], s[i+1:])
		s[len(s)-1] = cloud{}
	}
}

// spread lets every cloud fill the room that walls leave it, and merges equal ones.
func (s *sky) spread(walls squares) {
	var next sky
	clouds := next[:0]
	for _, c := range s.clouds() {
		c.region = flood(c.piece.Role(), c.region&^walls, ^walls)
		i := slices.IndexFunc(clouds, func(d cloud) bool { return d.piece == c.piece && d.region == c.region })
		if i >= 0 {
			clouds[i].count += c.count
		} else if c.region != 0 {
			clouds = append(clouds, c)
		}
	}
	*s = next
	slices.SortFunc(s[:len(clouds)], func(a, b cloud) int {
		return cmp.Or(cmp.Compare(a.piece, b.piece), cmp.Compare(a.region, b.region))
	})
}
