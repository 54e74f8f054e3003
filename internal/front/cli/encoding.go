package cli

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"

	"github.com/autrait/autrait/internal/i18n"
)

// An encodingValue is an --encoding flag: the 8-bit character set of a file of games.
type encodingValue struct {
	name    string
	charset *charmap.Charmap // nil unless the flag is given
}

func (e *encodingValue) String() string { return e.name }
func (e *encodingValue) Type() string   { return "string" }

// Set takes the names that browsers know, and those of IANA for the sets of DOS.
func (e *encodingValue) Set(name string) error {
	for _, lookUp := range []func(string) (encoding.Encoding, error){htmlindex.Get, ianaindex.IANA.Encoding} {
		found, _ := lookUp(name) // nil if the name is unknown
		if charset, ok := found.(*charmap.Charmap); ok && charset.DecodeByte('[') == '[' {
			e.name, e.charset = name, charset
			return nil
		}
	}
	return i18n.Errorf("check.bad-encoding")
}
