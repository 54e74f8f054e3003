package roster

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/autrait/autrait/tournament"
)

// listMark matches a bullet, or the number of an item.
var listMark = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^([-–—•·*]+ |•|\d{1,4}([.)]| -| ) ?)`) })

// withRating matches a name that ends in a number: "Léa 1250", "Léa (1250)", "Léa - 1250".
var withRating = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(.*?)[ :-]+\(?(\d{3,4}(?: ?[EFN])?)\)?$`) })

// A listed is a player of a list that has no headings.
type listed struct {
	line  int
	cells map[field]string
}

// readNames reads a list with no headings: a player on each line, or all on one.
// A player is a name, and perhaps a rating.
func (r *reader) readNames(text string) {
	var lines []row
	for i, line := range strings.Split(text, "\n") {
		if row := splitLine(i+1, line); isRemark(row) {
			r.note("roster.note.skipped", row.line, row.text())
		} else if len(row.cells) > 0 {
			lines = append(lines, row)
		}
		if len(lines) > tournament.MaxPlayers {
			break
		}
	}
	var players []listed
	for _, line := range lines {
		players = append(players, r.playersOf(line, len(lines) == 1)...)
	}
	// Ratings that could all be years of birth may well be.
	numbered := slices.DeleteFunc(slices.Clone(players), func(p listed) bool { return p.cells[rating] == "" })
	if len(numbered) > 0 && !slices.ContainsFunc(numbered, func(p listed) bool { n, _ := ratingOf(p.cells[rating]); return !r.isBirthYear(n) }) {
		r.fail("roster.year-or-rating", numbered[0].line, numbered[0].cells[rating])
	}
	for _, p := range players {
		if r.err == nil {
			r.add(p.line, p.cells)
		}
	}
}

// splitLine returns the cells of a typed line that are not empty, less any list mark.
func splitLine(number int, line string) row {
	r := row{line: number}
	separator := ","
	if at := strings.IndexAny(line, ";\t|"); at >= 0 {
		separator = line[at : at+1]
	}
	for cell := range strings.SplitSeq(line, separator) {
		cell = strings.Trim(clean(cell), `" `)
		if len(r.cells) == 0 {
			// Numbers before the first name only count the lines.
			if cell = listMark().ReplaceAllString(cell, ""); !strings.ContainsFunc(cell, unicode.IsLetter) && strings.Contains(line, separator) {
				continue
			}
		}
		if Fold(cell) != "" {
			r.cells = append(r.cells, cell)
		}
	}
	return r
}

// playersOf returns the players of a line, which has only one unless several is set.
func (r *reader) playersOf(line row, several bool) (players []listed) {
	for _, cell := range line.cells {
		var last map[field]string
		if len(players) > 0 {
			last = players[len(players)-1].cells
		}
		number := ""
		if _, ok := ratingOf(cell); ok {
			cell, number = "", cell
		} else if match := withRating().FindStringSubmatch(cell); match != nil {
			cell, number = match[1], match[2]
		}
		switch n, _ := ratingOf(number); {
		case number != "" && n > 0 && n < 100, cell == "" && (last == nil || last[rating] != ""):
			r.fail("roster.needs-headings", line.line, number)
		case cell == "":
			last[rating] = number
		case last != nil && last[wholeName] != "" && last[rating] == "" && inCapitals(last[wholeName]) && !inCapitals(cell):
			last[surname], last[firstName], last[wholeName], last[rating] = last[wholeName], cell, "", number
		case last == nil || several:
			players = append(players, listed{line.line, map[field]string{wholeName: cell, rating: number}})
		default:
			r.fail("roster.needs-headings", line.line, cell)
		}
		if r.err != nil || len(players) > tournament.MaxPlayers {
			break
		}
	}
	return players
}
