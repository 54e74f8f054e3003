package gamefile

import "golang.org/x/text/encoding/charmap"

// An Encoding is an 8-bit character set, for [Stream.Charset].
type Encoding struct {
	Name    string // as browsers and the --encoding flag know it
	Charset *charmap.Charmap
}

// Encodings is the choice that a page offers, the default first. The commands know
// every name, through an index that is too large for the browser's build.
var Encodings = []Encoding{
	{"windows-1252", charmap.Windows1252},
	{"windows-1250", charmap.Windows1250},
	{"windows-1251", charmap.Windows1251},
	{"windows-1253", charmap.Windows1253},
	{"windows-1254", charmap.Windows1254},
	{"windows-1257", charmap.Windows1257},
	{"iso-8859-2", charmap.ISO8859_2},
	{"koi8-r", charmap.KOI8R},
	{"cp850", charmap.CodePage850},
	{"macintosh", charmap.Macintosh},
}

// Charset returns the character set of one of the [Encodings], or nil.
func Charset(name string) *charmap.Charmap {
	for _, e := range Encodings {
		if e.Name == name {
			return e.Charset
		}
	}
	return nil
}
