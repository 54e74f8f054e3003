package collection

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/autrait/autrait/pgn"
)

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
	// Unmended is for a saved game that has an error.
	Unmended bool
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
		row := newRow(func(f field) string { return b.tags.field(i, f) }, language)
		row.ID, row.Origin, row.Ply, row.Plies, row.Result = b.ids[i], b.origin(i), int(h.ply), countPlies(b.lines.line(i)), results[b.lines.result(i)]
		row.Unmended = b.singles != nil && b.singles[i].unmended
		rows = append(rows, row)
	}
	return rows, nil
}

// RowOf describes a game of a file, which has neither id nor origin.
func RowOf(game *pgn.Game, ply int, language string) Row {
	texts := fields(game.Tags, openingOf(game), "")
	row := newRow(func(f field) string { return texts[f] }, language)
	row.Ply, row.Plies, row.Result = ply, len(game.Main.Nodes), game.Result()
	return row
}

func newRow(text func(field) string, language string) Row {
	row := Row{
		White: text(whiteField), Black: text(blackField), WhiteRating: rating(text(whiteRatingField)), BlackRating: rating(text(blackRatingField)),
		Event: text(eventField), Date: text(dateField), ECO: codeIn(text(ecoField)),
	}
	if _, row.Opening, _ = strings.Cut(text(openingField), " "); language == "fr" {
		row.Opening = cmp.Or(names().french[text(openingField)], row.Opening)
	}
	return row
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
