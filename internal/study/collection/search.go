package collection

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Found is the outcome of a search.
type Found struct {
	Tree Tree
	// Searched is the number of games in the view.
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
	return slices.DeleteFunc(games, func(i uint16) bool {
		for n, test := range c {
			for _, f := range test.fields {
				number := t.fields[i][f]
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

// An Order is a way to list the games that were found.
type Order string

// The orders.
const (
	// LastAdded has the saved and played games, the latest first, then each import from the latest, in the order of its files.
	LastAdded Order = "added"
	Newest    Order = "newest"
	Oldest    Order = "oldest"
	Strongest Order = "strongest"
)

// Orders lists the orders.
var Orders = []Order{LastAdded, Newest, Oldest, Strongest}

// A List is the games that were found, in an order.
type List struct {
	*Found
	hits []hit
}

// List puts the games in an order.
func (f *Found) List(ctx context.Context, order Order) (List, error) {
	runs := slices.DeleteFunc(slices.Clone(f.hits), func(hits []hit) bool { return len(hits) == 0 })
	added := func(hits []hit) int64 { return cmp.Or(f.blocks[hits[0].block].Import, math.MaxInt64) }
	slices.SortStableFunc(runs, func(a, b []hit) int { return cmp.Compare(added(b), added(a)) })
	list := List{f, slices.Concat(runs...)}
	if order == LastAdded {
		return list, nil
	}
	keys := make([]uint64, 0, len(list.hits))
	for _, hits := range runs {
		b := f.blocks[hits[0].block]
		if _, err := b.load(ctx, f.c.Store, tagsPart); err != nil {
			return list, err
		}
		dates := make([]uint32, len(b.tags.ends))
		for _, h := range hits {
			keys = append(keys, uint64(b.tags.rank(int(h.index), order, dates))<<32|uint64(len(keys)))
		}
	}
	slices.Sort(keys)
	sorted := make([]hit, len(keys))
	for i, key := range keys {
		sorted[i] = list.hits[uint32(key)]
	}
	return List{f, sorted}, nil
}

// rank returns a number that is lower for a game that comes earlier. Games that lack the tag come last.
// dates remembers the rank of each date.
func (t *tagTable) rank(i int, order Order, dates []uint32) uint32 {
	if order == Strongest {
		return math.MaxUint32 - uint32(rating(t.field(i, whiteRatingField))+rating(t.field(i, blackRatingField)))
	}
	rank := &dates[t.fields[i][dateField]]
	if *rank == 0 {
		date, _, known := readDate(t.field(i, dateField))
		if *rank = math.MaxUint32 - uint32(date.first); known && order == Oldest {
			*rank = uint32(date.first)
		}
	}
	return *rank
}

func rating(text string) int {
	value, _ := strconv.ParseUint(cmp.Or(text, "0"), 10, 16)
	return int(value)
}

// A Row is what a list shows of a game. What is unknown is empty.
type Row struct {
	ID     ID
	Origin Origin
	// Ply is the number of half-moves after which it first reaches the position, of Plies.
	Ply, Plies               int
	White, Black             string
	WhiteRating, BlackRating int
	Event, Date, Result      string
	ECO, Opening             string
}

// Place returns where a game is in the list, from 0, or -1.
func (l List) Place(id ID) int {
	return slices.IndexFunc(l.hits, func(h hit) bool { return l.blocks[h.block].ids[h.index] == id })
}

// Rows describes up to count games from a place on. Openings are named in a language.
func (l List) Rows(ctx context.Context, first, count int, language string) (rows []Row, _ error) {
	first = min(first, len(l.hits))
	for _, h := range l.hits[first:min(first+count, len(l.hits))] {
		b, i := l.blocks[h.block], int(h.index)
		if _, err := b.load(ctx, l.c.Store, tagsPart); err != nil {
			return nil, err
		}
		text := func(f field) string { return b.tags.field(i, f) }
		row := Row{
			ID: b.ids[i], Origin: b.origin(i), Ply: int(h.ply), Plies: countPlies(b.lines.line(i)), Result: results[b.lines.result(i)],
			White: text(whiteField), Black: text(blackField), WhiteRating: rating(text(whiteRatingField)), BlackRating: rating(text(blackRatingField)),
			Event: text(eventField), Date: text(dateField), ECO: codeIn(text(ecoField)),
		}
		if _, row.Opening, _ = strings.Cut(text(openingField), " "); language == "fr" {
			row.Opening = cmp.Or(names().french[text(openingField)], row.Opening)
		}
		rows = append(rows, row)
	}
	return rows, nil
}

func countPlies(line []byte) (plies int) {
	var b board
	for line = b.begin(line); len(line) > 0; plies++ {
		_, line = b.read(line)
	}
	return plies
}

// A File is a file that games were imported from.
type File struct {
	Name  string
	Games int
}

// Files counts the games by their file, the latest import first.
func (l List) Files(ctx context.Context) (files []File, _ error) {
	places, loaded := map[string]int{}, -1
	for _, h := range l.hits {
		b := l.blocks[h.block]
		if int(h.block) != loaded {
			if _, err := b.load(ctx, l.c.Store, tagsPart); err != nil {
				return nil, err
			}
			loaded = int(h.block)
		}
		if name := b.tags.field(int(h.index), fileField); name != "" {
			if _, met := places[name]; !met {
				places[name], files = len(files), append(files, File{Name: name})
			}
			files[places[name]].Games++
		}
	}
	return files, nil
}
