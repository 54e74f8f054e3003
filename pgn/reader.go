package pgn

import (
	"io"
	"iter"
)

// A Reader reads games from a PGN file, one at a time. The fields of its Parser
// may be set before the first Read.
type Reader struct {
	Parser
	scanner *Scanner
}

// NewReader returns a Reader that reads r, which may be in UTF-8, UTF-16 or
// Windows-1252.
func NewReader(r io.Reader) *Reader {
	return &Reader{scanner: NewScanner(r)}
}

// Read returns the next game, or [io.EOF] after the last.
//
// If the game has faults, Read returns what could be read together with the
// first of them, a [*ParseError], and may be called again for the next game. Any
// other error comes with a nil game and ends the file.
func (r *Reader) Read() (*Game, error) {
	for r.scanner.Scan() {
		if record := r.scanner.Record(); record.Part <= 1 {
			return r.Parse(record)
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
