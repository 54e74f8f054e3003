package diagram

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"io"
	"time"

	"github.com/autrait/autrait/chess"
)

// The limits of an animation, all of whose frames are held in memory. No game
// on record has 600 half-moves.
const (
	MaxAnimationSize  = 1024
	MaxAnimationPlies = 2000
)

// The bounds of [Animation.Delay]. Browsers do not honour a shorter one.
const (
	MinDelay = 20 * time.Millisecond
	MaxDelay = time.Minute
)

// ErrTooLong is wrapped by the error for a game of more than [MaxAnimationPlies].
var ErrTooLong = errors.New("diagram: game too long to animate")

// An Animation shows a game, one frame a position, in a loop.
type Animation struct {
	Style
	Line *chess.Line
	// Delay is the time that a position stays, brought within [MinDelay] and
	// [MaxDelay]; one second if zero. The last position stays three times as long.
	Delay time.Duration
}

// WriteGIF writes a as an animated GIF.
func (a Animation) WriteGIF(w io.Writer) error {
	if a.Line == nil {
		return errors.New("diagram: animation has no line")
	}
	if a.Line.Len() > MaxAnimationPlies {
		return fmt.Errorf("%w: %d half-moves, of %d at most", ErrTooLong, a.Line.Len(), MaxAnimationPlies)
	}
	p, err := newPainter(a.Style, MaxAnimationSize)
	if err != nil {
		return err
	}
	const tick = 10 * time.Millisecond
	delay := int(min(max(cmp.Or(a.Delay, time.Second), MinDelay), MaxDelay) / tick)

	var movie gif.GIF
	var shown *image.RGBA
	colors := quantizer{boardPalette(), map[color.RGBA]uint8{}}
	for ply := range a.Line.Len() + 1 {
		d := Of(a.Line.At(ply))
		if d.Style = a.Style; ply > 0 {
			d.LastMove = a.Line.Move(ply - 1)
		}
		next, err := p.paint(&d)
		if err != nil {
			return err
		}
		movie.Image = append(movie.Image, colors.frame(next, changes(shown, next)))
		movie.Delay = append(movie.Delay, delay)
		shown = next
	}
	movie.Delay[len(movie.Delay)-1] *= 3
	movie.Config = image.Config{ColorModel: colors.palette, Width: shown.Rect.Dx(), Height: shown.Rect.Dy()}
	return gif.EncodeAll(w, &movie)
}

// changes returns the smallest rectangle outside which two frames are the same.
func changes(before, after *image.RGBA) image.Rectangle {
	if before == nil {
		return after.Rect
	}
	var changed image.Rectangle
	for y := range after.Rect.Dy() {
		for x := range after.Rect.Dx() {
			if before.RGBAAt(x, y) != after.RGBAAt(x, y) {
				changed = changed.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return changed
}

// boardPalette holds each colour that can lie under a piece, and its shades down
// to black, which are what the smoothed edges of pieces and labels are made of.
func boardPalette() color.Palette {
	grounds := []color.Color{color.White}
	for _, square := range []color.NRGBA{lightSquare, darkSquare} {
		grounds = append(grounds, square, blend(square, lastMoveInk), blend(square, checkInk))
	}
	const shades = 32
	palette := color.Palette{labelInk}
	for _, ground := range grounds {
		for shade := range shades {
			palette = append(palette, blend(ground, color.NRGBA{A: uint8(0xff * shade / (shades - 1))}))
		}
	}
	return palette
}

func blend(under, over color.Color) color.Color {
	pixel := image.NewRGBA(image.Rect(0, 0, 1, 1))
	pixel.Set(0, 0, under)
	draw.Draw(pixel, pixel.Rect, image.NewUniform(over), image.Point{}, draw.Over)
	return pixel.At(0, 0)
}

// A quantizer remembers the nearest entry of its palette to each colour that it has met.
type quantizer struct {
	palette color.Palette
	nearest map[color.RGBA]uint8
}

func (q quantizer) frame(picture *image.RGBA, part image.Rectangle) *image.Paletted {
	frame := image.NewPaletted(part, q.palette)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			c := picture.RGBAAt(x, y)
			index, known := q.nearest[c]
			if !known {
				index = uint8(q.palette.Index(c))
				q.nearest[c] = index
			}
			frame.SetColorIndex(x, y, index)
		}
	}
	return frame
}
