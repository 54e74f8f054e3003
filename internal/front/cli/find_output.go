package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/study/collection"
	"github.com/autrait/autrait/opening"
)

// A foundMove is a line of find --tree --json.
type foundMove struct {
	UCI   string `json:"uci"`
	SAN   string `json:"san"`
	Games int    `json:"games"`
	White int    `json:"white"`
	Draws int    `json:"draws"`
	Black int    `json:"black"`
}

// A foundRow is a line of find --list --json. A game has either an id, or a file and a line.
type foundRow struct {
	ID      string `json:"id,omitempty"`
	File    string `json:"file,omitempty"`
	Line    int    `json:"line,omitempty"`
	Ply     int    `json:"ply"`
	White   string `json:"white"`
	Black   string `json:"black"`
	Result  string `json:"result"`
	Event   string `json:"event"`
	Date    string `json:"date"`
	ECO     string `json:"eco"`
	Opening string `json:"opening"`
}

func (f *finder) listFound(ctx context.Context, w io.Writer, found *collection.Found) error {
	const atOnce = 1000
	list, err := found.List(ctx, collection.LastAdded)
	for first := 0; err == nil && first < found.Tree.Score().Games; first += atOnce {
		var rows []collection.Row
		rows, err = list.Rows(ctx, first, atOnce, f.lang.String())
		for _, row := range rows {
			f.writeRow(w, foundRow{ID: row.ID.String()}, row)
		}
	}
	return err
}

// writeRow leaves any error to the buffer that it writes to.
func (f *finder) writeRow(w io.Writer, place foundRow, row collection.Row) {
	if f.json {
		encoder := json.NewEncoder(w)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(foundRow{place.ID, place.File, place.Line, row.Ply, row.White, row.Black, row.Result, row.Event, row.Date, row.ECO, row.Opening})
		return
	}
	cells := []string{
		cmp.Or(place.ID, fmt.Sprint(place.File, ":", place.Line, ":")), cmp.Or(row.White, "?") + " – " + cmp.Or(row.Black, "?"),
		row.Result, row.Event, row.Date, row.ECO + " " + row.Opening,
	}
	cells = slices.DeleteFunc(cells, func(cell string) bool { return strings.TrimSpace(cell) == "" })
	fmt.Fprintln(w, i18n.Printable(strings.TrimSpace(strings.Join(cells, "  "))))
}

// writeTotals writes the count or the tree, if either was asked for.
func (f *finder) writeTotals(tree *collection.Tree) (err error) {
	switch branches := f.filter.Branches(tree); {
	case f.count:
		_, err = fmt.Fprintln(f.stdout, tree.Score().Games)
	case f.tree && f.json:
		for _, b := range branches {
			err = cmp.Or(err, f.writeJSON(foundMove{b.Before.UCI(b.Move), b.Before.SAN(b.Move), b.Games, b.White, b.Draws, b.Black}))
		}
	case f.tree:
		lines := []string{f.treeLine(f.lang.T("find.tree.move"), f.lang.T("find.tree.games"), "1-0", "1/2", "0-1", "")}
		for _, b := range branches {
			o, _ := opening.At(b.Before.PlayUnchecked(b.Move))
			lines = append(lines, f.treeLine(b.Before.LocalSAN(b.Move, f.narrator().Notation()), b.Games, b.White, b.Draws, b.Black, o.ECO+" "+o.Name(f.lang.String())))
		}
		all := tree.Score()
		lines = append(lines, f.treeLine(f.lang.T("find.tree.total"), all.Games, all.White, all.Draws, all.Black, ""))
		_, err = fmt.Fprintln(f.stdout, strings.Join(lines, "\n"))
	}
	return err
}

func (f *finder) treeLine(cells ...any) string {
	return strings.TrimRight(fmt.Sprintf("%-7v %8v %8v %8v %8v  %v", cells...), " ")
}
