package repair

import (
	"slices"
	"unicode"

	"github.com/autrait/autrait/chess"
)

// This file prices the slips that turn the move played into the move written.

// The costs of slips. They are set by judgement, and not fitted.
const (
	formSlip   = 1.0  // the wrong case, or another language's letter for the same piece
	nearSlip   = 2.0  // the next file or rank, or the rank counted from the other side
	originSlip = 2.5  // the right kind of piece and the right square, but not which piece
	pieceSlip  = 3.0  // another piece's letter, or castling on the other wing
	shapeSlip  = 3.5  // the file counted from the other side, a character of like shape, two in the wrong order
	lengthSlip = 4.0  // a character too many or too few
	farSlip    = 5.0  // any other character
	otherMove  = 11.0 // no likeness at all

	underpromotion = 3.0
)

// likeShapes are pairs of characters that a hand or an eye confuses.
var likeShapes = []string{"bd", "bh", "ce", "ad", "ag", "17", "38", "68", "27", "l1", "I1", "S5", "b6", "g9"}

func isFile(r rune) bool { return 'a' <= r && r <= 'h' }
func isRank(r rune) bool { return '1' <= r && r <= '8' }

// bareMove keeps the characters that say which move is meant.
func bareMove(text string) []rune {
	bare := make([]rune, 0, longestMove+1)
	for _, r := range text {
		switch {
		case len(bare) > longestMove:
		case r == '0' || r == 'o':
			bare = append(bare, 'O')
		case r != 'x' && r != 'X' && (unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.Is(unicode.So, r)):
			bare = append(bare, r)
		}
	}
	return bare
}

const longestMove = len("Pe7xe8Q")

// spellingCost compares what was written with the nearest spelling of a move.
func spellingCost(written []rune, move chess.Move, notation chess.Notation, anyCase bool) float64 {
	if move.IsCastling() {
		return castlingCost(written, move)
	}
	var letter, end []rune
	if move.Role() != chess.Pawn {
		letter = []rune{rune(notation.Letter(move.Role())[0])}
	}
	file, rank := rune('a'+move.From().File()), rune('1'+move.From().Rank())
	end = append(make([]rune, 0, 3), rune('a'+move.To().File()), rune('1'+move.To().Rank()))
	cost, surcharge := otherMove, 0.0
	if promotion := move.Promotion(); promotion != chess.NoRole {
		if end = append(end, rune(notation.Letter(promotion)[0])); promotion != chess.Queen {
			surcharge = underpromotion
		}
	}
	compare := func(letter []rune, origin ...rune) {
		spelling := append(append(append(make([]rune, 0, longestMove), letter...), origin...), end...)
		cost = min(cost, editCost(written, spelling, move.Role(), anyCase))
	}
	switch extra := len(written) - len(letter) - len(end); {
	case extra >= 2:
		compare(letter, file, rank)
	case letter == nil && move.From().File() != move.To().File():
		compare(nil, file)
	case letter == nil || extra <= 0:
		compare(letter)
	default:
		compare(letter, file)
		compare(letter, rank)
		compare(nil, file, rank)
	}
	if head := len(written) - len(end); head > 0 && slices.Equal(written[head:], end) &&
		(letter != nil && written[0] == letter[0] || letter == nil && isFile(written[0])) {
		cost = min(cost, originSlip)
	}
	// A spelling that fits exactly was refused as ambiguous.
	return min(max(cost, formSlip)+surcharge, otherMove)
}

func castlingCost(written []rune, move chess.Move) float64 {
	spelling := []rune("OOO")
	if rook, _ := move.CastlingRook(); rook > move.From() {
		spelling = spelling[1:]
	}
	if text := string(written); text == "OO" || text == "OOO" {
		return pieceSlip
	}
	return min(max(editCost(written, spelling, chess.King, false), formSlip), otherMove)
}

// editCost is the Damerau-Levenshtein distance to the spelling of a move by a piece of
// this role, weighted by the costs of slips.
func editCost(written, spelling []rune, role chess.Role, anyCase bool) float64 {
	var costs [longestMove + 2][longestMove + 2]float64
	for i := range len(written) + 1 {
		for j := range len(spelling) + 1 {
			if i == 0 || j == 0 {
				costs[i][j] = float64(i+j) * lengthSlip
				continue
			}
			a, b := written[i-1], spelling[j-1]
			change := 0.0
			switch {
			case a == b || anyCase && a|0x20 == b|0x20:
			case 'A' <= b && b <= 'Z':
				change = letterCost(a, b, role)
			default:
				change = coordinateCost(a, b)
			}
			costs[i][j] = min(costs[i-1][j]+lengthSlip, costs[i][j-1]+lengthSlip, costs[i-1][j-1]+change)
			if i > 1 && j > 1 && a == spelling[j-2] && written[i-2] == b {
				costs[i][j] = min(costs[i][j], costs[i-2][j-2]+shapeSlip)
			}
		}
	}
	return costs[len(written)][len(spelling)]
}

var notations = chess.Notations()

// letterCost prices a character in place of a piece's letter.
func letterCost(written, letter rune, role chess.Role) float64 {
	switch {
	case '♔' <= written && written <= '♟' && chess.King-chess.Role(written-'♔')%6 == role:
		return 0
	case written|0x20 == letter|0x20:
		return formSlip
	case isFile(written) || isRank(written):
		return farSlip
	}
	// R is both the English rook and the French king, so it tells nothing.
	for _, n := range notations {
		if written != 'R' && n.Letter(role) == string(written) {
			return formSlip
		}
	}
	return pieceSlip
}

// coordinateCost prices a character in place of a file or a rank.
func coordinateCost(written, meant rune) float64 {
	alike := isFile(written) && isFile(meant) || isRank(written) && isRank(meant)
	switch {
	case isFile(meant) && written|0x20 == meant:
		return formSlip
	case alike && (written == meant+1 || written == meant-1 || written+meant == '1'+'8'):
		return nearSlip
	case alike && written+meant == 'a'+'h':
		return shapeSlip
	}
	for _, pair := range likeShapes {
		if a, b := rune(pair[0]), rune(pair[1]); written == a && meant == b || written == b && meant == a {
			return shapeSlip
		}
	}
	return farSlip
}
