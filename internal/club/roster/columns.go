package roster

import (
	"encoding/csv"
	"errors"
	"iter"
	"slices"
	"strings"
)

// A field is what a column holds.
type field uint8

const (
	unused field = iota
	wholeName
	firstName
	surname
	rating
	ratingKind
	sex
	title
	birthYear
	birthDate
	club
	school
	category
	class
	fideID
	federation
)

// headingWords has the folded headings of each field.
var headingWords = map[field]string{
	wholeName: "name names fullname player players playername pupil pupils student students studentname participant participants " +
		"nom noms nomcomplet nomprenom nometprenom prenomnom prenometnom nomdeleleve nomdujoueur joueur joueurs eleve eleves",
	firstName:  "firstname firstnames first forename givenname prenom prenoms prenomeleve prenomdeleleve",
	surname:    "surname lastname last familyname nomdefamille nomeleve",
	rating:     "rating rtg fiderating elorating elo elofide eloffe elorapide classementelo",
	ratingKind: "type typeelo ratingtype",
	sex:        "sex gender sexe genre",
	title:      "title fidetitle titre titrefide",
	birthYear:  "year born birthyear yearofbirth yob annee anneedenaissance anneenaissance neen neeen",
	birthDate:  "birth birthdate birthday dateofbirth dob naissance datedenaissance datenaissance nele neele",
	club:       "club team equipe",
	school:     "school ecole college lycee etablissement",
	category:   "category cat agegroup categorie",
	class:      "class form classe",
	fideID:     "fideid idfide fide codefide",
	federation: "federation fed fede",
}

var separators = []rune{';', '\t', ',', '|'}

// A row is a line of cells, or several if a quoted cell runs over them.
type row struct {
	line  int
	cells []string
}

func (r row) text() string {
	return strings.Join(slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" }), " ")
}

// rows yields the rows that are not empty, with their cells cleaned. It skips Excel's
// "sep=;". A row that is badly quoted comes with an error, and no cells.
func rows(text string, separator rune) iter.Seq2[row, error] {
	return func(yield func(row, error) bool) {
		in := csv.NewReader(strings.NewReader(text))
		in.Comma, in.FieldsPerRecord, in.TrimLeadingSpace = separator, -1, separator != '\t'
		for {
			cells, err := in.Read()
			if bad, ok := errors.AsType[*csv.ParseError](err); ok && yield(row{line: bad.StartLine}, err) {
				continue
			} else if err != nil {
				return
			}
			for i := range cells {
				cells[i] = clean(cells[i])
			}
			line, _ := in.FieldPos(0)
			if r := (row{line, cells}); Fold(r.text()) != "" && !strings.HasPrefix(cells[0], "sep=") && !yield(r, nil) {
				return
			}
		}
	}
}

// headings are the row that names the columns.
type headings struct {
	row
	separator rune
	fields    []field
}

// mostTitleRows is how far down the headings may be.
const mostTitleRows = 20

// findHeadings returns the row, near the top, that has a name's heading and the most others.
func findHeadings(text string) (best headings, found bool) {
	most := 0
	for _, separator := range separators {
		seen := 0
		for r := range rows(text, separator) {
			h, known := headings{row: r, separator: separator}, 0
			for _, cell := range r.cells {
				f, ok := meaning(headingWords, cell)
				if h.fields = append(h.fields, f); ok {
					known++
				}
			}
			if known > most && slices.ContainsFunc(h.fields, func(f field) bool { return f != unused && f <= surname }) {
				best, most = h, known
			}
			if seen++; seen > mostTitleRows {
				break
			}
		}
	}
	return best, most > 0
}

// resolve settles what "Name" or "Nom" is: beside a first name it is the surname, and the reverse.
func (h *headings) resolve() {
	at := slices.Index(h.fields, wholeName)
	switch hasFirst, hasSurname := slices.Contains(h.fields, firstName), slices.Contains(h.fields, surname); {
	case at < 0:
	case hasFirst && !hasSurname && slices.Contains([]string{"nom", "noms", "name", "nomdeleleve", "nomdujoueur"}, Fold(h.cells[at])):
		h.fields[at] = surname
	case hasSurname && !hasFirst:
		h.fields[at] = firstName
	}
}

func (r *reader) readColumns(text string, h headings) {
	h.resolve()
	for i, f := range h.fields {
		if f == unused && h.cells[i] != "" {
			r.note("roster.note.column", h.line, h.cells[i])
		} else if first := slices.Index(h.fields, f); f != unused && first < i {
			r.fail("roster.same-column", h.line, "", "First", h.cells[first], "Second", h.cells[i])
		}
	}
	for row, err := range rows(text, h.separator) {
		switch {
		case r.err != nil:
			return
		case row.line == h.line || row.line < h.line && err != nil:
		case err != nil:
			r.fail("roster.quote", row.line, "")
		case row.line < h.line || row.text() == h.text() || isRemark(row):
			r.note("roster.note.skipped", row.line, row.text())
		default:
			r.readRow(row, h)
		}
	}
}

// isRemark reports whether a row is a comment, a caption or a total.
func isRemark(r row) bool {
	first, _, _ := strings.Cut(r.text(), " ")
	return first == "#" || strings.HasSuffix(r.text(), ":") || slices.Contains([]string{"total", "totaux", "totals"}, Fold(first))
}

func (r *reader) readRow(row row, h headings) {
	if len(row.cells) == 1 && len(h.fields) > 1 && strings.ContainsAny(row.cells[0], string(separators)) {
		r.fail("roster.other-separator", row.line, row.cells[0])
	}
	cells := map[field]string{}
	for i, cell := range row.cells {
		if i < len(h.fields) {
			cells[h.fields[i]] = cell
		} else if cell != "" {
			r.fail("roster.extra-cell", row.line, cell)
		}
	}
	r.add(row.line, cells)
}
