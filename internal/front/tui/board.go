package tui

import (
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/autrait/autrait/chess"
)

// A mark is why a square stands out. Later ones hide earlier ones.
type mark int

const (
	unmarked mark = iota
	lastMove
	target
	explained
	bound
	checked
	held
)

// Each mark has a sign as well as a colour, so that none depends on colour alone.
var markSigns = map[mark][2]string{
	lastMove: {"", "'"}, target: {"(", ")"}, explained: {"*", "*"}, bound: {">", "<"}, checked: {"+", "+"}, held: {"<", ">"},
}

// squareColors holds a light and a dark shade of the 256-colour palette. All are
// middle tones, on which white and black pieces both show.
var squareColors = map[mark][2]lipgloss.ANSIColor{
	unmarked: {103, 60}, target: {103, 60}, lastMove: {143, 101}, explained: {173, 130},
	bound: {74, 31}, checked: {167, 124}, held: {108, 65},
}

const (
	whiteInk  lipgloss.ANSIColor = 231
	blackInk  lipgloss.ANSIColor = 16
	targetInk lipgloss.ANSIColor = 157
	cursorInk lipgloss.ANSIColor = 227
)

// A picture is a board to be drawn.
type picture struct {
	viewpoint
	geometry
	pos      chess.Position
	marks    [64]mark
	cursor   chess.Square // NoSquare while the keys are not in use
	letters  bool
	notation chess.Notation
}

// labelWidth is the room for the rank numbers.
const labelWidth = 3

// geometry is the size of a square, in columns and rows. With two rows, ranks
// share the row between them, so that pieces sit in the middle.
type geometry struct {
	wide, high int
	color      bool
}

// ruled boards have lines between their squares, where colours cannot show them.
func (g geometry) ruled() bool { return !g.color && g.high == 2 }

func (g geometry) width() int { return labelWidth + 8*g.wide + 1 }

func (g geometry) height() int {
	if g.high == 2 {
		return 8*g.high + 2
	}
	return 8*g.high + 1
}

// cellAt returns the column and row of the square under a point of the picture.
func (g geometry) cellAt(x, y int) (column, row int, inside bool) {
	x -= labelWidth
	if g.high == 2 && y == 8*g.high {
		y-- // the lower half of the last rank
	}
	return x / g.wide, y / g.high, x >= 0 && x < 8*g.wide && y >= 0 && y < 8*g.high
}

func (p picture) lines() []string {
	var lines []string
	for row := range 8 {
		switch p.high {
		case 1:
			lines = append(lines, p.rank(row))
		case 2:
			lines = append(lines, p.border(row), p.rank(row))
		default:
			for part := range spriteRows {
				lines = append(lines, p.spriteRank(row, part))
			}
		}
	}
	if p.high == 2 {
		lines = append(lines, p.border(8))
	}
	files := strings.Repeat(" ", labelWidth)
	for column := range 8 {
		files += strings.Repeat(" ", p.wide/2) + p.at(column, 0).String()[:1] + strings.Repeat(" ", (p.wide-1)/2)
	}
	return append(lines, faint.Render(files))
}

func (p picture) across(label string, cell func(column int) string) string {
	line := faint.Render(" " + label + " ")
	for column := range 8 {
		line += cell(column)
	}
	return line
}

func (p picture) shade(column, row int) lipgloss.ANSIColor {
	square := p.at(column, row)
	if chess.LightSquares.Has(square) {
		return squareColors[p.marks[square]][0]
	}
	return squareColors[p.marks[square]][1]
}

// border draws the row above a rank: the lower half of one and the upper half of the next.
func (p picture) border(row int) string {
	if p.ruled() {
		joints := []rune(map[int]string{0: "┌┬┐", 1: "├┼┤", 2: "└┴┘"}[(row+6)/7])
		return faint.Render("   " + string(joints[0]) + strings.Repeat("───"+string(joints[1]), 7) + "───" + string(joints[2]))
	}
	return p.across(" ", func(column int) string {
		style, half := lipgloss.NewStyle(), "▄"
		switch row {
		case 0:
			style = style.Foreground(p.shade(column, row))
		case 8:
			style, half = style.Foreground(p.shade(column, row-1)), "▀"
		default:
			style = style.Background(p.shade(column, row-1)).Foreground(p.shade(column, row))
		}
		return style.Render(strings.Repeat(half, p.wide))
	})
}

func (p picture) rank(row int) string {
	label := p.at(0, row).String()[1:]
	if p.ruled() {
		rule := faint.Render("│")
		return p.across(label, func(column int) string { return rule + p.bareCell(column, row) }) + rule
	}
	if !p.color {
		return p.across(label, func(column int) string { return p.bareCell(column, row) })
	}
	return p.across(label, func(column int) string { return p.coloredCell(column, row) })
}

// content returns the three characters in the middle of a square.
func (p picture) content(square chess.Square) (left, middle, right string) {
	piece, m := p.pos.PieceAt(square), p.marks[square]
	signs := markSigns[m]
	switch {
	case piece == chess.NoPiece && m == target:
		middle, signs = "•", [2]string{}
	case piece == chess.NoPiece:
	case p.letters:
		middle = letterOf(piece, p.notation)
	case p.color:
		middle = solidFigurines[piece.Role()]
	default:
		middle = figurineOf(piece)
	}
	if square == p.cursor {
		signs = [2]string{"[", "]"}
	} else if m == lastMove && p.color {
		signs = [2]string{} // the list of moves says it too
	}
	return orSpace(signs[0]), orSpace(middle), orSpace(signs[1])
}

func orSpace(text string) string {
	if text == "" {
		return " "
	}
	return text
}

func (p picture) bareCell(column, row int) string {
	square := p.at(column, row)
	left, middle, right := p.content(square)
	if middle == " " && !chess.LightSquares.Has(square) {
		return left + faint.Render("·") + right
	}
	return left + bold.Render(middle) + right
}

// inks returns the styles of a square's signs, and of what stands on it.
func (p picture) inks(column, row int) (signs, figure lipgloss.Style) {
	square := p.at(column, row)
	ground := lipgloss.NewStyle().Background(p.shade(column, row))
	signs, figure = ground.Foreground(blackInk), ground.Foreground(targetInk)
	if square == p.cursor {
		signs = ground.Foreground(cursorInk).Bold(true)
	} else if p.marks[square] == target {
		signs = figure
	}
	if piece := p.pos.PieceAt(square); piece != chess.NoPiece {
		figure = ground.Foreground([]lipgloss.ANSIColor{whiteInk, blackInk}[piece.Color()]).Bold(p.letters)
	}
	return signs, figure
}

func (p picture) coloredCell(column, row int) string {
	left, middle, right := p.content(p.at(column, row))
	signs, figure := p.inks(column, row)
	margin := strings.Repeat(" ", (p.wide-3)/2)
	return signs.Render(margin+left) + figure.Render(middle) + signs.Render(right+margin)
}

// spriteRank draws one of the rows of characters of a rank of large squares.
func (p picture) spriteRank(row, part int) string {
	const signRow = spriteRows / 2
	label := " "
	if part == signRow {
		label = p.at(0, row).String()[1:]
	}
	return p.across(label, func(column int) string {
		square := p.at(column, row)
		left, middle, right := " ", " ", " "
		if part == signRow {
			left, middle, right = p.content(square)
		}
		if piece := p.pos.PieceAt(square); piece != chess.NoPiece {
			middle = spriteRow(piece.Role(), part)
		} else {
			middle = lipgloss.PlaceHorizontal(spriteWidth, lipgloss.Center, strings.ReplaceAll(middle, "•", "▐█▌"))
		}
		signs, figure := p.inks(column, row)
		return signs.Render(left) + figure.Render(middle) + signs.Render(right)
	})
}
