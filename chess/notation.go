package chess

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// A Notation is a language's set of piece letters. As text it is the language's
// two-letter code. The zero Notation is English, which PGN uses.
type Notation uint8

// The notations.
const (
	English Notation = iota
	French
	German
	Spanish
	Italian
	Dutch
	Portuguese
)

// The letters are those of knight, bishop, rook, queen and king.
var notations = [...]struct{ code, letters string }{
	English:    {"en", "NBRQK"},
	French:     {"fr", "CFTDR"},
	German:     {"de", "SLTDK"},
	Spanish:    {"es", "CATDR"},
	Italian:    {"it", "CATDR"},
	Dutch:      {"nl", "PLTDK"},
	Portuguese: {"pt", "CBTDR"},
}

// Notations returns every notation, English first.
func Notations() []Notation {
	all := make([]Notation, len(notations))
	for i := range all {
		all[i] = Notation(i)
	}
	return all
}

// ParseNotation returns the notation of a language code: en, fr, de, es, it, nl or pt.
func ParseNotation(code string) (Notation, error) {
	for n, notation := range notations {
		if strings.EqualFold(code, notation.code) {
			return Notation(n), nil
		}
	}
	return English, fmt.Errorf("chess: %q is not a notation; there are %v", code, Notations())
}

// known returns English in place of a value that is none of the constants.
func (n Notation) known() Notation {
	if int(n) >= len(notations) {
		return English
	}
	return n
}

// String returns the language code, such as "fr".
func (n Notation) String() string { return notations[n.known()].code }

// MarshalText implements [encoding.TextMarshaler].
func (n Notation) MarshalText() ([]byte, error) { return []byte(n.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (n *Notation) UnmarshalText(text []byte) (err error) {
	*n, err = ParseNotation(string(text))
	return err
}

// Letter returns the capital letter of a role. A pawn has none.
func (n Notation) Letter(r Role) string {
	if r < Knight || r > King {
		return ""
	}
	return notations[n.known()].letters[r-Knight:][:1]
}

// letterRoles is indexed by notation and by ASCII letter, of either case.
var letterRoles = func() (roles [len(notations)][utf8.RuneSelf]Role) {
	for n, notation := range notations {
		roles[n]['P'], roles[n]['p'] = Pawn, Pawn // unless the language has another use for it
		for i, letter := range []byte(notation.letters) {
			roles[n][letter], roles[n][lower(letter)] = Knight+Role(i), Knight+Role(i)
		}
	}
	return roles
}()

// role returns the role that a letter of either case or a figurine stands for, or NoRole.
func (n Notation) role(symbol rune) Role {
	switch {
	case 0 <= symbol && symbol < utf8.RuneSelf:
		return letterRoles[n.known()][symbol]
	case '♔' <= symbol && symbol <= '♟':
		return King - Role(symbol-'♔')%6
	}
	return NoRole
}

// isPieceLetter reports whether some language names a piece by that letter.
func isPieceLetter(letter rune) bool {
	for n := range notations {
		if Notation(n).role(letter) != NoRole {
			return true
		}
	}
	return false
}
