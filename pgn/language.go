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

// pieceLetters has the set of each byte that can be a piece's letter.
var pieceLetters = func() (sets [256]letterSet) {
	for letter := 'A'; letter <= 'Z'; letter++ {
		if letter != 'O' && letter != 'X' {
			sets[letter] = 1 << (letter - 'A')
		}
	}
	return sets
}()

// lettersOf returns the piece letters of a move: its first, and its promotion,
// which a sign of check may follow.
func lettersOf(move string) letterSet {
	if len(move) < 2 {
		return 0
	}
	return pieceLetters[move[0]] | pieceLetters[move[len(move)-2]] | pieceLetters[move[len(move)-1]]
}

// A letterUse says what the languages make of a capital.
type letterUse struct {
	known  notationSet     // those in which it names a piece
	agrees [16]notationSet // for each language, those that give it the same meaning
}

var letterUses, allNotations = func() (uses [26]letterUse, all notationSet) {
	for _, n := range chess.Notations() {
		all |= setOf(n)
		for i := range uses {
			role := roleOf(byte('A'+i), n)
			if role != chess.NoRole {
				uses[i].known |= setOf(n)
			}
			for _, other := range chess.Notations() {
				if roleOf(byte('A'+i), other) == role {
					uses[i].agrees[n] |= setOf(other)
				}
			}
		}
	}
	return uses, all
}()

func roleOf(letter byte, n chess.Notation) chess.Role {
	for role := chess.Knight; role <= chess.King; role++ {
		if n.Letter(role)[0] == letter {
			return role
		}
	}
	if letter == 'P' {
		return chess.Pawn
	}
	return chess.NoRole
}

// knownIn returns the languages that have all these letters.
func (s letterSet) knownIn() notationSet {
	set := allNotations
	for ; s != 0; s &= s - 1 {
		set &= letterUses[bits.TrailingZeros32(uint32(s))].known
	}
	return set
}

// sameIn returns the languages in which these letters mean what they do in n.
func (s letterSet) sameIn(n chess.Notation) notationSet {
	set := allNotations
	for ; s != 0; s &= s - 1 {
		set &= letterUses[bits.TrailingZeros32(uint32(s))].agrees[n]
	}
	return set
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
