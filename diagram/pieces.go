package diagram

import (
	_ "embed"
	"encoding/xml"
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/autrait/autrait/chess"
)

//go:embed pieces.svg
var sprite []byte

// pieceSize is the side of a piece's drawing, in the sprite's units.
const pieceSize = 40

const credit = "Pieces by Cburnett and Rfc1394 (Wikimedia Commons), adapted by shaack; CC BY-SA 3.0."

// spriteID returns a name such as "wn", for the white knight.
func spriteID(p chess.Piece) string {
	return p.Color().String()[:1] + strings.ToLower(p.String())
}

// drawings holds each piece as an SVG group with no id inside it, by spriteID.
var drawings = sync.OnceValue(func() map[string]string {
	var document struct {
		Groups []struct {
			ID         string     `xml:"id,attr"`
			Attributes []xml.Attr `xml:",any,attr"`
			Content    string     `xml:",innerxml"`
		} `xml:"g"`
	}
	if err := xml.Unmarshal(sprite, &document); err != nil {
		panic(fmt.Sprint("diagram: pieces.svg: ", err))
	}
	innerID := regexp.MustCompile(` id="[^"]*"`)
	groups := map[string]string{}
	for _, group := range document.Groups {
		text := "<g"
		for _, attribute := range group.Attributes {
			text += fmt.Sprintf(" %s=%q", attribute.Name.Local, attribute.Value)
		}
		text += ">" + group.Content + "</g>"
		groups[group.ID] = innerID.ReplaceAllString(strings.Join(strings.Fields(text), " "), "")
	}
	return groups
})

// pieces returns the pieces on the board, leaving out any value that is none.
func (d *Diagram) pieces() []chess.PlacedPiece {
	var placed []chess.PlacedPiece
	for square, piece := range d.Board {
		if piece = chess.NewPiece(piece.Color(), piece.Role()); piece != chess.NoPiece {
			placed = append(placed, chess.PlacedPiece{Piece: piece, Square: chess.Square(square)})
		}
	}
	return placed
}
