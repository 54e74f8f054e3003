package diagram

import (
	"bufio"
	"fmt"
	"image/color"
	"io"

	"github.com/autrait/autrait/chess"
)

// WriteSVG writes d as an SVG document that needs no other file.
func (d Diagram) WriteSVG(w io.Writer) error {
	square, err := d.squareSize(MaxSize)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"`+
		` width="%d" height="%[1]d" viewBox="0 0 %d %[2]d">`+"\n<metadata>%s</metadata>\n", 8*square, 8*pieceSize, credit)
	d.writeDefinitions(out)
	writeShapes(out, d.ground())
	for _, l := range d.labels() {
		fmt.Fprintf(out, `<text x="%.4g" y="%.4g" font-family="sans-serif" font-weight="bold" font-size="%g" fill="%s">%s</text>`+"\n",
			l.at.x*pieceSize, l.at.y*pieceSize, labelHeight*pieceSize, hex(labelInk), l.text)
	}
	for _, p := range d.pieces() {
		at := d.corner(p.Square)
		fmt.Fprintf(out, `<use xlink:href="#%s" x="%g" y="%g"/>`+"\n", spriteID(p.Piece), at.x*pieceSize, at.y*pieceSize)
	}
	writeShapes(out, d.overlay())
	fmt.Fprintln(out, "</svg>")
	return out.Flush()
}

func (d *Diagram) writeDefinitions(out io.Writer) {
	fmt.Fprintln(out, "<defs>")
	defined := map[chess.Piece]bool{}
	for _, p := range d.pieces() {
		if id := spriteID(p.Piece); !defined[p.Piece] {
			defined[p.Piece] = true
			fmt.Fprintf(out, "<g id=%q>%s</g>\n", id, drawings()[id])
		}
	}
	fmt.Fprintln(out, "</defs>")
}

func writeShapes(out io.Writer, shapes []shape) {
	for _, s := range shapes {
		fmt.Fprintf(out, `<path fill="%s" fill-opacity="%.2g" d="`, hex(s.ink), float64(s.ink.A)/0xff)
		for _, polygon := range s.polygons {
			fmt.Fprint(out, "M")
			for _, p := range polygon {
				fmt.Fprintf(out, " %.5g,%.5g", p.x*pieceSize, p.y*pieceSize)
			}
			fmt.Fprint(out, "Z")
		}
		fmt.Fprintln(out, `"/>`)
	}
}

func hex(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
