package pgn

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A NAG is a numeric annotation glyph: a verdict on a move or a position,
// written $1 in a file and "!" in print.
type NAG uint8

// The verdicts on a move.
const (
	GoodMove        NAG = 1 + iota // !
	Mistake                        // ?
	BrilliantMove                  // !!
	Blunder                        // ??
	InterestingMove                // !?
	DubiousMove                    // ?!
)

// glyphs gives the signs in use for a NAG, the usual printed one first. Where a
// sign does not say which side it is about, it is read as White's NAG.
var glyphs = map[NAG][]string{
	1: {"!"}, 2: {"?"}, 3: {"!!", "‼", "!!!"}, 4: {"??", "⁇", "???"}, 5: {"!?", "⁉"}, 6: {"?!", "⁈"},
	7: {"□"}, 10: {"="}, 13: {"∞", "~", "inf"},
	14: {"⩲", "+=", "+/="}, 15: {"⩱", "=+", "=/+"},
	16: {"±", "+/-"}, 17: {"∓", "-/+"},
	18: {"+-", "+--"}, 19: {"-+", "--+"},
	22: {"⨀", "⊙"}, 32: {"⟳"}, 36: {"↑"}, 40: {"→"},
	44: {"=/∞", "=∞", "∞/=", "~/="}, 132: {"⇆", "⇄"}, 138: {"⊕"},
	140: {"∆", "Δ"}, 142: {"⌓"}, 145: {"RR"}, 146: {"N", "TN"},
}

var nagByGlyph = func() map[string]NAG {
	bySign := make(map[string]NAG)
	for nag, signs := range glyphs {
		for _, sign := range signs {
			bySign[sign] = nag
		}
	}
	return bySign
}()

// String returns the printed sign, such as "?!" or "±", or else "$" and the
// number.
func (n NAG) String() string {
	if signs, ok := glyphs[n]; ok {
		return signs[0]
	}
	return "$" + strconv.Itoa(int(n))
}

// maxGlyphLen is the length in bytes of the longest sign.
const maxGlyphLen = len("=/∞")

// gluedNovelty matches a move and the sign N, where that cannot be a promotion: after a
// piece's move, a pawn's move short of the last rank, castling, or another sign.
var gluedNovelty = regexp.MustCompile(`^([A-OQ-Z♔-♘♚-♞][-a-h1-8x:]*[a-h][1-8]|\S*[a-h][2-7]|\S*[O0]-[O0]|\S*[1-8]=?[A-SU-Z]|\S+[+#!?])T?N$`)

// cutGlyph takes the longest sign off the end of word. Signs made of letters
// otherwise count only as a whole word, since "e8N" is a promotion.
func cutGlyph(word string) (rest string, nag NAG, ok bool) {
	if word == "" || endsPlainly(word) {
		return word, 0, false
	}
	if strings.HasSuffix(word, "N") {
		if found := gluedNovelty.FindStringSubmatch(word); found != nil {
			return found[1], nagByGlyph["N"], true
		}
	}
	for i := max(0, len(word)-maxGlyphLen); i < len(word); i++ {
		if i > 0 && (isLetter(word[i]) || !utf8.RuneStart(word[i])) {
			continue
		}
		if nag, ok := nagByGlyph[word[i:]]; ok {
			return word[:i], nag, true
		}
	}
	return word, 0, false
}
