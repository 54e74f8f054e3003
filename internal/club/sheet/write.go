package sheet

import (
	"encoding/csv"
	"fmt"
	"io"
	"regexp"
	"strings"
	"sync"
	"text/tabwriter"

	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/eventwords"
)

var plain = style{i18n.Printable, eventwords.Score, func(sign, opponent string) string { return sign + " " + opponent }}

// WriteText writes the sheet in aligned columns, for a terminal.
func (s Sheet) WriteText(w io.Writer) error {
	var text strings.Builder
	aligned := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range s.rows(plain) {
		fmt.Fprintln(aligned, strings.Join(row, "\t"))
	}
	aligned.Flush()
	for line := range strings.Lines(text.String()) {
		if _, err := fmt.Fprintln(w, strings.TrimRight(line, " \n")); err != nil {
			return err
		}
	}
	return nil
}

// WriteCSV writes the sheet as a spreadsheet in its language opens it: UTF-8 with a
// byte order mark, and in French semicolons and decimal commas. A game's sign comes
// last, as in "12w+", since a cell that started with it would be a formula.
func (s Sheet) WriteCSV(w io.Writer) error {
	return WriteCSV(w, s.Lang, s.rows(style{AsText, eventwords.Decimal, func(sign, opponent string) string { return opponent + sign }}))
}

// WriteCSV writes any rows in that way. A user's text must have been through [AsText].
func WriteCSV(w io.Writer, lang i18n.Lang, rows [][]string) error {
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	if out.UseCRLF = true; lang == i18n.French {
		out.Comma = ';'
	}
	return out.WriteAll(rows)
}

// notText matches what a French or English spreadsheet may take for a formula, a
// number, a truth value or a date.
var notText = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(\PL|(true|false|vrai|faux)$|(jan|f[eé][bv]|mar|a[pv]r|ma[iy]|ju[inl]|a[ou]|sep|oct|nov|d[eé]c)\pL*[ ./-]*\d)`)
})

// formulaStart matches where a formula could start, in a spreadsheet that splits the
// line at the other language's separator.
var formulaStart = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`([,;])([\s"]*[-=+@])`) })

// AsText returns a user's text with the apostrophes that keep it text in a spreadsheet.
func AsText(text string) string {
	if text = formulaStart().ReplaceAllString(i18n.Printable(text), "$1'$2"); notText().MatchString(text) {
		return "'" + text
	}
	return text
}
