// Package roster reads a list of players: names as people type or paste them, or CSV
// as French and English spreadsheets save it.
//
// Of a child it keeps the first name and the year of birth, and drops the surname,
// the rest of the date and the FIDE number. What is ambiguous is an error that names
// the line; what is left out or worth a look gets a note.
package roster

import (
	"cmp"
	"errors"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/autrait/autrait/internal/club/textfile"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/tournament"
)

// The limits of a roster.
const (
	MaxSize       = 4 << 20 // bytes
	MaxNameLength = 80      // characters
	maxNotes      = 200
)

// Options say what the list itself cannot.
type Options struct {
	// Year is the present year. Whoever was born 19 years before it, or earlier, is an adult.
	Year int
	// Adults takes those with no year of birth for adults. By default they are children.
	Adults bool
	// Charset is that of a file that is not Unicode. If it is nil, that is Windows-1252.
	Charset *charmap.Charmap
}

// A Roster is the players of a list, in its order.
type Roster struct {
	Entries []Entry
	// Notes are for the organiser to read: namesakes, and what was left out. Word each
	// with [i18n.Lang.Error]. Past the first 200 they are dropped.
	Notes []*i18n.Error
}

// An Entry is one player. The ID counts from 1, and Born is a year.
type Entry struct {
	tournament.Player
	Line int
	// RatingKind is the French federation's F for FIDE, N for national or E for estimated, if the list gives it.
	RatingKind string
	Club       string // the school, or else the club
	Category   string // or else the class
}

// A reader builds a roster, and keeps the first error.
type reader struct {
	Options
	Roster
	err error
}

// Read reads a list. Its errors are worded by [i18n.Lang.Error].
func Read(r io.Reader, options Options) (Roster, error) {
	text, err := textfile.Read(r, options.Charset, MaxSize)
	switch {
	case errors.Is(err, textfile.ErrTooLarge):
		return Roster{}, i18n.Errorf("roster.too-large", "Megabytes", MaxSize>>20)
	case err != nil:
		return Roster{}, err
	case strings.ContainsRune(strings.TrimRight(text, "\x00"), 0):
		return Roster{}, i18n.Errorf("roster.not-text")
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	list := &reader{Options: options}
	if h, found := findHeadings(text); found {
		list.readColumns(text, h)
	} else {
		list.readNames(text)
	}
	if list.err != nil {
		return Roster{}, list.err
	} else if len(list.Entries) == 0 {
		return Roster{}, i18n.Errorf("roster.empty")
	}
	list.noteNamesakes()
	return list.Roster, nil
}

func message(key string, line int, text string, more []any) *i18n.Error {
	return &i18n.Error{Key: key, Pairs: append([]any{"Line", line, "Text", i18n.Excerpt(text)}, more...)}
}

func (r *reader) fail(key string, line int, text string, more ...any) {
	if r.err == nil {
		r.err = message(key, line, text, more)
	}
}

func (r *reader) note(key string, line int, text string, more ...any) {
	if len(r.Notes) < maxNotes {
		r.Notes = append(r.Notes, message(key, line, text, more))
	}
}

// add enters a player from the text of each field.
func (r *reader) add(line int, cells map[field]string) {
	e := Entry{Line: line, Club: cmp.Or(cells[school], cells[club]), Category: cmp.Or(cells[category], cells[class])}
	e.ID, e.Rating = len(r.Entries)+1, r.rating(line, cells[rating])
	if kind := strings.ToUpper(cmp.Or(cells[ratingKind], strings.TrimLeft(Fold(cells[rating]), "0123456789"))); kind == "F" || kind == "N" || kind == "E" {
		e.RatingKind = kind
	}
	e.Sex, e.Title = r.oneOf(sexes, "roster.note.sex", line, cells[sex]), r.oneOf(titles, "roster.note.title", line, cells[title])
	adult := r.Adults
	if year := r.birthYear(line, cmp.Or(cells[birthYear], cells[birthDate])); year != 0 {
		e.Born, adult = strconv.Itoa(year), isAdult(year, r.Year)
	}
	if e.Name = r.name(line, cells, adult); adult {
		e.FIDEID, e.Federation = cells[fideID], cells[federation]
	}
	switch {
	case e.Name == "":
		r.fail("roster.no-name", line, "")
	case utf8.RuneCountInString(e.Name) > MaxNameLength:
		r.fail("roster.long-name", line, e.Name, "Most", MaxNameLength)
	case e.ID > tournament.MaxPlayers:
		r.fail("roster.too-many", line, "", "Most", tournament.MaxPlayers)
	}
	r.Entries = append(r.Entries, e)
}

// noteNamesakes puts its notes first, so that no others crowd them out.
func (r *reader) noteNamesakes() {
	others, lines := r.Notes, map[string][]string{}
	for _, e := range r.Entries {
		lines[Fold(e.Name)] = append(lines[Fold(e.Name)], strconv.Itoa(e.Line))
	}
	r.Notes = nil
	for _, e := range r.Entries {
		if same := lines[Fold(e.Name)]; len(same) > 1 {
			r.note("roster.note.namesakes", e.Line, e.Name, "Count", len(same), "Lines", i18n.Excerpt(strings.Join(same, ", ")))
			delete(lines, Fold(e.Name))
		}
	}
	r.Notes = append(r.Notes, others[:min(len(others), maxNotes-len(r.Notes))]...)
}
