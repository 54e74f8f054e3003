// Package textfile turns the bytes of an organiser's file into text.
package textfile

import (
	"cmp"
	"errors"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// ErrTooLarge is the error of a file that is over its limit.
var ErrTooLarge = errors.New("the file is too large")

// Read returns the text of a file of at most limit bytes: UTF-8, UTF-16 with its byte
// order mark, or else charset, which is Windows-1252 if it is nil. Accents are joined
// to their letters.
func Read(r io.Reader, charset *charmap.Charmap, limit int) (string, error) {
	content, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err != nil {
		return "", err
	} else if len(content) > limit {
		return "", ErrTooLarge
	}
	unmarked := encoding.Nop
	if !utf8.Valid(content) {
		unmarked = cmp.Or(charset, charmap.Windows1252)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), content)
	return norm.NFC.String(string(text)), err
}
