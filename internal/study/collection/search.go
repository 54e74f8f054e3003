package collection

import (
	"context"
	"math"
	"slices"
)

// Found is the outcome of a search.
type Found struct {
	Tree Tree
	// Searched is the number of games in the view, counting those that others hide.
	Searched int

	c      *Collections
	blocks []*block
	hits   [][]hit // by block
}

// A hit is a game that was found, and the half-moves after which it first reaches the position.
type hit struct {
	block      uint32
	index, ply uint16
}

// Search finds the games of a view that pass a filter.
func (c *Collections) Search(ctx context.Context, v View, f *Filter) (found *Found, err error) {
	err = retry(ctx, func() error {
		found, err = c.search(ctx, v, f)
		return err
	})
	return found, err
}

func (c *Collections) search(ctx context.Context, v View, f *Filter) (*Found, error) {
	from := linesPart
	if len(f.conditions) > 0 || f.own != nil {
		from = tagsPart
	}
	layers, err := c.layers(ctx, v, from)
	if err != nil {
		return nil, err
	}
	found := &Found{c: c}
	var scans []scan
	var above []*layer
	for _, l := range layers {
		for _, b := range l.blocks {
			found.blocks, found.Searched = append(found.blocks, b), found.Searched+b.Games
			scans = append(scans, scan{Filter: f, block: b, number: uint32(len(scans)), repeats: l.repeats[b], above: above})
		}
		if l.games > 0 {
			above = append(slices.Clip(above), l)
		}
	}
	found.hits = make([][]hit, len(scans))
	err = inParallel(ctx, len(scans), func(i int) error {
		found.hits[i] = scans[i].run()
		return nil
	})
	for i := range scans {
		found.Tree.Merge(&scans[i].tree)
	}
	return found, err
}

// A scan is the search of one block.
type scan struct {
	*Filter
	block   *block
	number  uint32
	repeats []bool
	above   []*layer // whose games hide the block's
	tree    Tree
}

func (s *scan) run() []hit {
	if s.stamp != 0 && s.stamp != s.block.Import {
		return nil
	}
	lines, target := s.block.lines, s.target
	// Rejecting by the outline comes first and alone, so that its loop has no branch to guess.
	var room [blockGames + 1]uint16
	count := 0
	for i := range s.block.Games {
		if room[count] = uint16(i); target.allows(lines.outline(i)) || s.anywhere {
			count++
		}
	}
	games := room[:count]
	if s.result >= 0 {
		games = slices.DeleteFunc(games, func(i uint16) bool { return int(lines.result(int(i))) != s.result })
	}
	for _, c := range s.conditions {
		games = s.block.tags.keep(games, c)
	}
	if s.own != nil && s.block.singles == nil {
		games = s.block.tags.keep(games, s.own)
	}
	var b board
	var hits []hit
	for n, i := range games {
		ply, next, reached := target.find(&b, lines.line(int(i)))
		if (reached || s.anywhere) && !s.hides(i) {
			if hits == nil {
				hits = make([]hit, 0, len(games)-n)
			}
			hits = append(hits, hit{s.number, i, uint16(min(ply, math.MaxUint16))})
			s.tree.add(next, lines.result(int(i)))
		}
	}
	return hits
}

func (s *scan) hides(i uint16) bool {
	for _, l := range s.above {
		if l.ids.has(s.block.ids[i]) {
			return true
		}
	}
	return s.repeats != nil && s.repeats[i]
}

// keep returns those of some games for which a condition holds. It tests each distinct text once.
func (t *tagTable) keep(games []uint16, c condition) []uint16 {
	const no, yes = 1, 2
	verdicts := make([]uint8, len(c)*len(t.ends))
	var beginnings []uint64
	if len(games) > 0 && slices.ContainsFunc(c, func(t test) bool { return t.beginnings != 0 }) {
		beginnings = t.beginnings()
	}
	return slices.DeleteFunc(games, func(i uint16) bool {
		for n := range c {
			test := &c[n]
			for _, f := range test.fields {
				number := t.fields[i][f]
				if test.beginnings != 0 && test.beginnings&beginnings[number] == 0 {
					continue
				}
				verdict := &verdicts[n*len(t.ends)+int(number)]
				if *verdict == 0 {
					if *verdict = no; test.matches(t.text(number)) {
						*verdict = yes
					}
				}
				if *verdict == yes {
					return false
				}
			}
		}
		return true
	})
}
