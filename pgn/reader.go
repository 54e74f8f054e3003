package pgn

import (
	"io"
	"iter"

	"golang.org/x/text/encoding/charmap"

	"github.com/autrait/autrait/chess"
)

// A Reader reads games from a PGN file, one at a time. Its fields may be set
// before the first Read.
type Reader struct {
	// Notations lists the languages that piece letters may be in. If it is empty,
	// they may be in any: [Parser] says how one is chosen.
	Notations []chess.Notation

	// Charset is the character set of the lines that are not Unicode, as in a
	// [Scanner]. By default it is Windows-1252.
	Charset *charmap.Charmap

	// ReuseGame lets each game share memory with the one before, which is then no
	// longer valid. Reading then allocates almost nothing.
	ReuseGame bool

	scanner *Scanner
	parser  Parser
}

// NewReader returns a Reader that reads r, which may be in UTF-8, UTF-16 or an
// 8-bit character set.
func NewReader(r io.Reader) *Reader {
	return &Reader{scanner: NewScanner(r)}
}

// Read returns the next game, or [io.EOF] after the last.
//
// If the game has faults, Read returns what could be read together with the
// first of them, a [*ParseError], and may be called again for the next game. Any
// other error comes with a nil game and ends the file.
func (r *Reader) Read() (*Game, error) {
	r.scanner.Charset, r.parser.Notations, r.parser.ReuseGame = r.Charset, r.Notations, r.ReuseGame
	for r.scanner.Scan() {
		if record := r.scanner.Record(); record.Part <= 1 {
			return r.parser.Parse(record)
		}
	}
	if err := r.scanner.Err(); err != nil {
		return nil, err
	}
	return nil, io.EOF
}

// All returns an iterator over what [Reader.Read] returns, up to the end of the
// file.
func (r *Reader) All() iter.Seq2[*Game, error] {
	return func(yield func(*Game, error) bool) {
		for {
			game, err := r.Read()
			if err == io.EOF || !yield(game, err) || game == nil {
				return
			}
		}
	}
}
