package diagram

import (
	"image/color"
	"math"

	"github.com/autrait/autrait/chess"
)

// A point is measured in squares, from the top left corner of the picture.
type point struct{ x, y float64 }

// A shape is filled polygons. A polygon wound the other way cuts a hole.
type shape struct {
	polygons [][]point
	ink      color.NRGBA
}

// A label is a coordinate, placed by the left end of its baseline.
type label struct {
	text string
	at   point
}

// labelHeight is the size of the labels' font, in squares.
const labelHeight = 0.2

// corner returns the top left corner of a square.
func (s Style) corner(square chess.Square) point {
	if s.Flipped {
		return point{float64(7 - square.File()), float64(square.Rank())}
	}
	return point{float64(square.File()), float64(7 - square.Rank())}
}

func (s Style) centre(square chess.Square) point {
	corner := s.corner(square)
	return point{corner.x + 0.5, corner.y + 0.5}
}

func (s Style) fill(squares chess.SquareSet, ink color.NRGBA) shape {
	filled := shape{ink: ink}
	for square := range squares.All() {
		c := s.corner(square)
		filled.polygons = append(filled.polygons, []point{c, {c.x + 1, c.y}, {c.x + 1, c.y + 1}, {c.x, c.y + 1}})
	}
	return filled
}

// ground returns what lies under the pieces, from the bottom up.
func (d *Diagram) ground() []shape {
	shapes := []shape{{[][]point{{{0, 0}, {8, 0}, {8, 8}, {0, 8}}}, lightSquare}, d.fill(chess.DarkSquares, darkSquare)}
	if !d.LastMove.IsZero() {
		shapes = append(shapes, d.fill(chess.SetOf(d.LastMove.From(), d.LastMove.To()), lastMoveInk))
	}
	for king := range d.Check.All() {
		shapes = append(shapes, shape{[][]point{circle(d.centre(king), 0.48, 1)}, checkInk})
	}
	return shapes
}

// overlay returns what lies over the pieces.
func (d *Diagram) overlay() []shape {
	var shapes []shape
	add := func(a Arrow) {
		if a.From >= chess.NoSquare || a.To >= chess.NoSquare {
			return
		}
		from, to := d.centre(a.From), d.centre(a.To)
		polygons := [][]point{circle(to, 0.48, 1), circle(to, 0.41, -1)}
		if a.From != a.To {
			polygons = [][]point{arrow(from, to)}
		}
		shapes = append(shapes, shape{polygons, inks[int(a.Color)%len(inks)]})
	}
	for _, m := range d.Marks {
		add(Arrow{m.Square, m.Square, m.Color})
	}
	for _, a := range d.Arrows {
		add(a)
	}
	return shapes
}

func (s Style) labels() []label {
	if s.NoCoordinates {
		return nil
	}
	var labels []label
	for square := range chess.NoSquare {
		c, name := s.corner(square), square.String()
		if c.y == 7 {
			labels = append(labels, label{name[:1], point{c.x + 0.85, c.y + 0.95}})
		}
		if c.x == 0 {
			labels = append(labels, label{name[1:], point{c.x + 0.04, c.y + 0.2}})
		}
	}
	return labels
}

// circle winds clockwise for a turn of 1, and the other way for -1.
func circle(centre point, radius, turn float64) []point {
	polygon := make([]point, 64)
	for i := range polygon {
		sin, cos := math.Sincos(turn * 2 * math.Pi * float64(i) / float64(len(polygon)))
		polygon[i] = point{centre.x + radius*cos, centre.y + radius*sin}
	}
	return polygon
}

// arrow starts a little off the centre, to leave the piece that moves in view.
func arrow(from, to point) []point {
	const tail, shaft, barb, head = 0.3, 0.08, 0.23, 0.38
	length := math.Hypot(to.x-from.x, to.y-from.y)
	dx, dy := (to.x-from.x)/length, (to.y-from.y)/length
	at := func(along, across float64) point {
		return point{from.x + along*dx - across*dy, from.y + along*dy + across*dx}
	}
	neck := length - head
	return []point{at(tail, shaft), at(neck, shaft), at(neck, barb), at(length, 0), at(neck, -barb), at(neck, -shaft), at(tail, -shaft)}
}
