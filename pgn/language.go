package pgn

import (
	"iter"
	"math/bits"

	"github.com/autrait/autrait/chess"
)

// A notationSet is a set of languages.
type notationSet uint16

func setOf(n chess.Notation) notationSet { return 1 << n }

// first returns English if it is in the set, else the first of [chess.Notations].
func (s notationSet) first() chess.Notation { return chess.Notation(bits.TrailingZeros16(uint16(s))) }

func (s notationSet) all() iter.Seq[chess.Notation] {
	return func(yield func(chess.Notation) bool) {
		for rest := s; rest != 0 && yield(rest.first()); rest &= rest - 1 {
		}
	}
}

// A letterSet is a set of the capital letters A to Z.
type letterSet uint32

// lettersOf returns the piece letters of a move: its first, and its promotion.
func lettersOf(move string) (letters letterSet) {
	for i := range len(move) {
		if c := move[i]; c-'A' <= 'Z'-'A' && c != 'O' && c != 'X' {
			letters |= 1 << (c - 'A')
		}
	}
	return letters
}

// alphabets gives the role of each capital in each language.
var alphabets, allNotations = func() (roles [16][26]chess.Role, all notationSet) {
	for _, n := range chess.Notations() {
		all |= setOf(n)
		roles[n]['P'-'A'] = chess.Pawn // unless it is the Dutch knight
		for role := chess.Knight; role <= chess.King; role++ {
			roles[n][n.Letter(role)[0]-'A'] = role
		}
	}
	return roles, all
}()

// where returns the languages that give every letter a role that passes the test.
func (s letterSet) where(test func(letter int, role chess.Role) bool) notationSet {
	set := allNotations
	for n := range allNotations.all() {
		for rest := s; rest != 0; rest &= rest - 1 {
			if letter := bits.TrailingZeros32(uint32(rest)); !test(letter, alphabets[n][letter]) {
				set &^= setOf(n)
				break
			}
		}
	}
	return set
}

// knownIn returns the languages that have all these letters.
func (s letterSet) knownIn() notationSet {
	return s.where(func(_ int, role chess.Role) bool { return role != chess.NoRole })
}

// sameIn returns the languages in which these letters mean what they do in n.
func (s letterSet) sameIn(n chess.Notation) notationSet {
	return s.where(func(letter int, role chess.Role) bool { return role == alphabets[n][letter] })
}

// A History sums up the languages of a file's earlier games. The zero History is
// that of a new file. Two Parsers with equal Histories read a game alike.
type History struct {
	recent notationSet // the languages that agree with the latest run of games
	older  notationSet // those of the runs before it
}

// learn takes in a game whose letters mean the same in all these languages.
func (h *History) learn(fitting notationSet) {
	switch {
	case fitting == allNotations:
	case h.recent&fitting != 0:
		h.recent &= fitting
	default:
		h.older |= h.recent
		h.recent = fitting
	}
}

// tiers sorts the allowed languages from the likeliest. The first tier is never
// empty, and the last ones may be.
func (h History) tiers(allowed notationSet) (tiers [4]notationSet) {
	n := 0
	for _, tier := range [...]notationSet{h.recent, h.older, setOf(chess.English), allNotations} {
		if tier &= allowed; tier != 0 {
			tiers[n], allowed = tier, allowed&^tier
			n++
		}
	}
	return tiers
}
