package tui

import (
	"strings"

	"github.com/autrait/autrait/chess"
)

// A window with room for it gets pieces drawn in half blocks, two dots to a
// character, which are larger than any figurine and need no font.
const (
	spriteWidth = 7
	spriteRows  = 4
)

// spriteSheet holds the pawn, knight, bishop, rook, queen and king.
var spriteSheet = [2 * spriteRows]string{
	"....... ....... ....... ....... ....... .......",
	"....... ...#.#. ...#... ....... #..#..# ...#...",
	"....... ..####. ..##... .#.#.#. #..#..# ..###..",
	"...#... .##.##. .###.#. .#####. ##.#.## ...#...",
	"..###.. ######. .#####. ..###.. .#####. ###.###",
	"...#... ...###. ..###.. ..###.. ..###.. #######",
	"..###.. ..####. ...#... ..###.. ..###.. .#####.",
	".#####. .#####. .#####. .#####. .#####. .#####.",
}

// spriteRow returns one row of characters of a role's picture.
func spriteRow(role chess.Role, row int) string {
	halves := map[string]string{"..": " ", "#.": "▀", ".#": "▄", "##": "█"}
	var text strings.Builder
	first := int(role-chess.Pawn) * (spriteWidth + 1)
	for x := first; x < first+spriteWidth; x++ {
		text.WriteString(halves[spriteSheet[2*row][x:x+1]+spriteSheet[2*row+1][x:x+1]])
	}
	return text.String()
}
