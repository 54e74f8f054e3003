package diagram

import (
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io"
	"strings"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"github.com/autrait/autrait/chess"
)

// Image returns d as pixels.
func (d Diagram) Image() (*image.RGBA, error) {
	p, err := newPainter(d.Style, MaxSize)
	if err != nil {
		return nil, err
	}
	return p.paint(&d)
}

// WritePNG writes d as a PNG image.
func (d Diagram) WritePNG(w io.Writer) error {
	picture, err := d.Image()
	if err != nil {
		return err
	}
	return png.Encode(w, picture)
}

// A painter draws diagrams of one size, and keeps the pieces that it has drawn.
type painter struct {
	square  int // in pixels
	face    font.Face
	sprites map[chess.Piece]*image.RGBA
	filler  vector.Rasterizer
}

func newPainter(style Style, largest int) (*painter, error) {
	square, err := style.squareSize(largest)
	if err != nil {
		return nil, err
	}
	bold, err := opentype.Parse(gobold.TTF)
	if err != nil {
		return nil, err
	}
	face, err := opentype.NewFace(bold, &opentype.FaceOptions{Size: labelHeight * float64(square), DPI: 72})
	return &painter{square: square, face: face, sprites: map[chess.Piece]*image.RGBA{}}, err
}

func (p *painter) paint(d *Diagram) (*image.RGBA, error) {
	canvas := image.NewRGBA(image.Rect(0, 0, 8*p.square, 8*p.square))
	p.fill(canvas, d.ground())
	for _, l := range d.labels() {
		at := p.pixel(l.at)
		pen := font.Drawer{Dst: canvas, Src: image.NewUniform(labelInk), Face: p.face, Dot: fixed.P(at.X, at.Y)}
		pen.DrawString(l.text)
	}
	for _, placed := range d.pieces() {
		sprite, err := p.sprite(placed.Piece)
		if err != nil {
			return nil, err
		}
		draw.Draw(canvas, sprite.Rect.Add(p.pixel(d.corner(placed.Square))), sprite, image.Point{}, draw.Over)
	}
	p.fill(canvas, d.overlay())
	return canvas, nil
}

func (p *painter) pixel(at point) image.Point {
	return image.Pt(int(at.x*float64(p.square)), int(at.y*float64(p.square)))
}

func (p *painter) fill(canvas *image.RGBA, shapes []shape) {
	scale := float32(p.square)
	for _, s := range shapes {
		p.filler.Reset(canvas.Rect.Dx(), canvas.Rect.Dy())
		for _, polygon := range s.polygons {
			p.filler.MoveTo(float32(polygon[0].x)*scale, float32(polygon[0].y)*scale)
			for _, to := range polygon[1:] {
				p.filler.LineTo(float32(to.x)*scale, float32(to.y)*scale)
			}
			p.filler.ClosePath()
		}
		p.filler.Draw(canvas, canvas.Rect, image.NewUniform(s.ink), image.Point{})
	}
}

func (p *painter) sprite(piece chess.Piece) (*image.RGBA, error) {
	if sprite, ok := p.sprites[piece]; ok {
		return sprite, nil
	}
	document := fmt.Sprintf(`<svg viewBox="0 0 %d %[1]d">%s</svg>`, pieceSize, drawings()[spriteID(piece)])
	icon, err := oksvg.ReadIconStream(strings.NewReader(document))
	if err != nil {
		return nil, fmt.Errorf("diagram: pieces.svg: %w", err)
	}
	// oksvg scales outlines, but not the width of their strokes.
	icon.SetTarget(0, 0, float64(p.square), float64(p.square))
	for i := range icon.SVGPaths {
		icon.SVGPaths[i].LineWidth *= float64(p.square) / pieceSize
	}
	sprite := image.NewRGBA(image.Rect(0, 0, p.square, p.square))
	icon.Draw(rasterx.NewDasher(p.square, p.square, rasterx.NewScannerGV(p.square, p.square, sprite, sprite.Rect)), 1)
	p.sprites[piece] = sprite
	return sprite, nil
}
