// Package diagram draws a chess position as SVG or PNG, with arrows and marked
// squares, and a game as an animated GIF.
//
// The pieces are by Cburnett and Rfc1394, of Wikimedia Commons, as adapted for
// cm-chessboard, under CC BY-SA 3.0. Credit them where you publish a diagram;
// an SVG carries the credit itself.
package diagram

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"

	"github.com/autrait/autrait/chess"
)

// The side of a picture, in pixels.
const (
	DefaultSize = 480
	MinSize     = 96
	MaxSize     = 4096
)

// ErrSize is wrapped by the error for a size out of range.
var ErrSize = errors.New("diagram: size out of range")

// A Style says how the board is shown. The zero Style is a board of
// [DefaultSize], seen by White, with coordinates.
type Style struct {
	Size          int  // in pixels, rounded down to a multiple of 8
	Flipped       bool // seen by Black
	NoCoordinates bool
}

// A Diagram is a board and what is drawn on it. The board need not be a legal
// position: a lone knight will do.
type Diagram struct {
	Style
	Board    [64]chess.Piece // indexed by chess.Square
	LastMove chess.Move      // its squares are tinted
	Check    chess.SquareSet // the kings shown as in check
	Marks    []Mark
	Arrows   []Arrow
}

// Of returns the diagram of a position.
func Of(pos chess.Position) Diagram {
	d := Diagram{Board: pos.Setup().Board}
	if pos.InCheck() {
		d.Check = pos.King(pos.Turn()).Set()
	}
	return d
}

// A Mark is a ring around a square.
type Mark struct {
	Square chess.Square
	Color  Color
}

// An Arrow joins two squares. From a square to itself, it is a ring.
type Arrow struct {
	From, To chess.Square
	Color    Color
}

// A Color is that of a mark or an arrow. They are the four that PGN comments know.
type Color uint8

// The colours.
const (
	Green Color = iota
	Red
	Blue
	Yellow
)

var (
	inks = [...]color.NRGBA{
		Green:  {0x14, 0x69, 0x2e, 0xcc},
		Red:    {0xc5, 0x32, 0x1a, 0xcc},
		Blue:   {0x12, 0x60, 0x9c, 0xcc},
		Yellow: {0xe0, 0x96, 0x00, 0xdd},
	}
	lightSquare = color.NRGBA{0xef, 0xe8, 0xd6, 0xff}
	darkSquare  = color.NRGBA{0x86, 0xa3, 0x97, 0xff}
	labelInk    = color.NRGBA{0x1c, 0x30, 0x2a, 0xff}
	lastMoveInk = color.NRGBA{0xf0, 0xbe, 0x3c, 0x7a}
	checkInk    = color.NRGBA{0xd8, 0x3a, 0x20, 0xb0}
)

// squareSize returns the side of a square, in pixels.
func (s Style) squareSize(largest int) (int, error) {
	size := cmp.Or(s.Size, DefaultSize)
	if size < MinSize || size > largest {
		return 0, fmt.Errorf("%w: %d is not from %d to %d", ErrSize, size, MinSize, largest)
	}
	return size / 8, nil
}
