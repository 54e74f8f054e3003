package puzzles

import (
	"bufio"
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
)

const (
	// HeadSize is how much of a file its header is looked for in.
	HeadSize = 4096
	// maxRow bounds a row, in bytes, and maxPlies a puzzle. Lichess's are under 500 and 40.
	maxRow   = 64 << 10
	maxPlies = 200
)

// A RowError is a line of a file that is no puzzle. The lines after it are still read.
type RowError struct {
	Line  int
	Cause error // of package chess if it is about the position or a move, and else of i18n
}

func (e *RowError) Error() string { return "line " + strconv.Itoa(e.Line) + ": " + e.Cause.Error() }
func (e *RowError) Unwrap() error { return e.Cause }

// Explain words the cause.
func (e *RowError) Explain(n narrate.Narrator) string {
	if illegal, ok := errors.AsType[*chess.MoveError](e.Cause); ok {
		return n.Lang().T("puzzles.csv.illegal", "Move", i18n.Excerpt(illegal.Text), "Why", n.Impersonal().IllegalMove(illegal).Text)
	}
	return n.BadPosition(e.Cause).Text
}

// A layout says how a file is laid out. A column that is absent is -1.
type layout struct {
	separator          rune
	fen, moves, rating int
	headerLines        int // up to the first puzzle
}

// IsCSV reports whether the first [HeadSize] bytes of a file are those of a list of puzzles.
func IsCSV(head []byte) bool {
	_, found := findLayout(head)
	return found
}

// decoder follows a byte order mark. The cells that matter are ASCII in any other encoding.
func decoder(head []byte) transform.Transformer {
	decode := unicode.BOMOverride(transform.Nop)
	if slices.Contains(head, '\n') {
		return decode
	}
	// Excel on a Mac ends its lines with a carriage return.
	return transform.Chain(decode, runes.Map(func(r rune) rune {
		if r == '\r' {
			return '\n'
		}
		return r
	}))
}

func newReader(text io.Reader, separator rune) *csv.Reader {
	reader := csv.NewReader(text)
	reader.Comma, reader.TrimLeadingSpace, reader.FieldsPerRecord = separator, separator != '\t', -1
	return reader
}

func readCells(reader *csv.Reader) ([]string, error) {
	cells, err := reader.Read()
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
	}
	return cells, err
}

// findLayout looks for the header, below any title. Rows cut from Lichess's file have
// none, and are known by their FEN in the second column.
func findLayout(head []byte) (layout, bool) {
	text, _, _ := transform.String(decoder(head), string(head)) // only a character cut in two can fail
	for number, line := range strings.Split(text, "\n") {
		for _, separator := range ",;\t" {
			cells, _ := readCells(newReader(strings.NewReader(line), separator))
			column := func(name string) int {
				return slices.IndexFunc(cells, func(cell string) bool { return strings.EqualFold(cell, name) })
			}
			if column("FEN") >= 0 && column("Moves") >= 0 {
				return layout{separator, column("FEN"), column("Moves"), column("Rating"), number + 1}, true
			}
			if lichess := (layout{separator, 1, 2, 3, number}); len(cells) > lichess.rating {
				if _, err := lichess.puzzle(cells); err == nil {
					return lichess, true
				}
			}
		}
	}
	return layout{}, false
}

// ReadCSV yields the puzzles of a file with the columns FEN and Moves, such as Lichess's.
// It takes Rating from the file too, but finds the themes itself. The separator is a
// comma, a semicolon or a tab. Any error but a [*RowError] is the last thing yielded.
func ReadCSV(file io.Reader) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		buffered := bufio.NewReaderSize(file, HeadSize)
		head, err := buffered.Peek(HeadSize)
		columns, found := findLayout(head)
		if !found {
			if err == nil || err == io.EOF {
				err = i18n.Errorf("puzzles.csv.no-header")
			}
			yield(Puzzle{}, err)
			return
		}
		text := bufio.NewReader(transform.NewReader(buffered, decoder(head)))
		for range columns.headerLines {
			text.ReadString('\n') // any error comes again
		}
		columns.readRows(text, yield)
	}
}

func (l layout) readRows(text io.Reader, yield func(Puzzle, error) bool) {
	allowance := &io.LimitedReader{R: text}
	rows, line := newReader(allowance, l.separator), l.headerLines
	for more := true; more; {
		allowance.N = maxRow
		cells, err := readCells(rows)
		switch syntax, misquoted := errors.AsType[*csv.ParseError](err); {
		case allowance.N == 0:
			yield(Puzzle{}, i18n.Errorf("puzzles.csv.long-row", "Line", line, "Most", maxRow>>10))
			return
		case misquoted:
			line = l.headerLines + syntax.Line
			more = yield(Puzzle{}, &RowError{l.headerLines + syntax.StartLine, i18n.Errorf("puzzles.csv.quote", "Line", line)})
		case err == io.EOF:
			return
		case err != nil:
			yield(Puzzle{}, err)
			return
		case !l.isFiller(cells):
			line, _ = rows.FieldPos(0)
			line += l.headerLines
			p, err := l.puzzle(cells)
			if err != nil {
				err = &RowError{line, err}
			}
			more = yield(p, err)
		}
	}
}

// isFiller reports whether a row is empty, or is the header of a second file joined on.
func (l layout) isFiller(cells []string) bool {
	return strings.Trim(strings.Join(cells, ""), "\x1a") == "" || l.fen < len(cells) && strings.EqualFold(cells[l.fen], "FEN")
}

func (l layout) puzzle(cells []string) (Puzzle, error) {
	if len(cells) <= max(l.fen, l.moves) {
		return Puzzle{}, i18n.Errorf("puzzles.csv.short-row")
	}
	start, err := chess.ParseFEN(cells[l.fen])
	if err != nil {
		return Puzzle{}, err
	}
	texts := strings.Fields(cells[l.moves])
	if len(texts) == 0 || len(texts)%2 == 1 || len(texts) > maxPlies {
		return Puzzle{}, i18n.Errorf("puzzles.csv.moves", "Count", len(texts), "Most", maxPlies)
	}
	moves, pos := make([]chess.Move, len(texts)), start
	for i, text := range texts {
		if moves[i], err = pos.ParseMove(text, chess.English); err != nil {
			return Puzzle{}, err
		}
		pos = pos.PlayUnchecked(moves[i])
	}
	p := New(start, moves)
	if l.rating >= 0 && l.rating < len(cells) && cells[l.rating] != "" {
		rating, err := strconv.ParseUint(strings.TrimSuffix(cells[l.rating], ".0"), 10, 12) // as data frames write it
		if err != nil {
			return Puzzle{}, i18n.Errorf("puzzles.csv.rating", "Text", i18n.Excerpt(cells[l.rating]))
		}
		p.Rating = int(rating)
	}
	return p, nil
}

// WriteCSV writes puzzles as [ReadCSV] reads them, with the names of Lichess's columns.
// The header is for the first call.
func WriteCSV(w io.Writer, header bool, puzzles ...Puzzle) error {
	out := csv.NewWriter(w)
	if header {
		out.Write([]string{"PuzzleId", "FEN", "Moves", "Rating", "Themes"}) // the writer keeps its error
	}
	for _, p := range puzzles {
		themes := make([]string, len(p.Themes))
		for i, theme := range p.Themes {
			themes[i] = string(theme)
		}
		out.Write([]string{p.ID, p.Start.FEN(), strings.Join(p.UCI(), " "), strconv.Itoa(p.Rating), strings.Join(themes, " ")})
	}
	out.Flush()
	return out.Error()
}
