package repair

import (
	"regexp"
	"slices"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/pgn"
)

// pieceLetter matches the letter of a piece's move or of a promotion, in any alphabet.
// The Russian king has two.
var pieceLetter = regexp.MustCompile(`^(\p{Lu}\p{Cyrillic}?)[a-h1-8]{0,2}[-x:]?[a-h][1-8][+#]*$|^[-a-h1-8x:]+[18]=?(\p{Lu})[+#]*$`)

// OtherLetters looks for a meaning of a sheet's piece letters that makes all its moves
// legal. It returns the letter of each role that it met, and the repair that writes
// the game's notation in their place.
func OtherLetters(game *pgn.Game) (letters [chess.King + 1]string, r Repair, ok bool) {
	written := game.WrittenMoves()
	var edits []Edit
	var read func(pos chess.Position, from int) bool
	read = func(pos chess.Position, from int) bool {
		for i, m := range written[from:] {
			if found := pieceLetter.FindStringSubmatchIndex(m.Text); found != nil {
				start, end := max(found[2], found[4]), max(found[3], found[5])
				role := slices.Index(letters[:], m.Text[start:end])
				if role < 0 {
					kept := len(edits)
					for role := chess.Knight; role <= chess.King; role++ {
						if letters[role] != "" {
							continue
						}
						if letters[role] = m.Text[start:end]; read(pos, from+i) {
							return true
						}
						letters[role], edits = "", edits[:kept]
					}
					return false
				}
				m.Text = m.Text[:start] + game.Notation.Letter(chess.Role(role)) + m.Text[end:]
				edits = append(edits, Edit{m.Start, m.End, m.Text})
			}
			if _, err := pos.Advance(m.Text, game.Notation); err != nil {
				return false
			}
		}
		return true
	}
	at := len(game.Main.Nodes)
	if at >= len(written) || len(written) > lookBack+4*lookAhead || !read(game.Start, 0) || edits == nil {
		return letters, r, false
	}
	return letters, Repair{Kind: Letters, Ply: at + 1, Before: game.End, At: written[at], Edits: edits, Complete: true, Sure: true}, true
}
