package diagram

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/autrait/autrait/chess"
)

// gap returns the largest difference between the channels of two colours, from 0 to 255.
func gap(a, b color.Color) int {
	r1, g1, b1, _ := a.RGBA()
	r2, g2, b2, _ := b.RGBA()
	diff := func(x, y uint32) int { return int(max(x, y)-min(x, y)) >> 8 }
	return max(diff(r1, r2), diff(g1, g2), diff(b1, b2))
}

func TestImageShowsWhatIsWhere(t *testing.T) {
	d := Diagram{Arrows: []Arrow{{chess.C3, chess.C6, Red}}, Marks: []Mark{{chess.F3, Blue}}}
	d.Board[chess.A2], d.Board[chess.H5] = chess.NewPiece(chess.White, chess.Pawn), chess.NewPiece(chess.Black, chess.Pawn)
	for _, d.Flipped = range []bool{false, true} {
		picture, err := d.Image()
		if err != nil {
			t.Fatal(err)
		}
		for name, c := range map[string]struct {
			x, y int
			want color.Color
		}{
			"a1 is dark":     {30, 450, darkSquare},
			"h1 is light":    {450, 450, lightSquare},
			"the white pawn": {30, 392, color.White},
			"the black pawn": {450, 212, color.Black},
			"the arrow":      {150, 270, blend(lightSquare, inks[Red])},
			"the ring":       {356, 330, blend(lightSquare, inks[Blue])},
			"inside it":      {330, 330, lightSquare},
		} {
			if d.Flipped {
				c.x, c.y = 479-c.x, 479-c.y
			}
			if got := picture.At(c.x, c.y); gap(got, c.want) > 2 {
				t.Errorf("flipped %v: %s: %v, want %v", d.Flipped, name, got, c.want)
			}
		}
	}
}

func TestSVGDefinesEachPieceOnce(t *testing.T) {
	var file bytes.Buffer
	if err := Of(chess.Start()).WriteSVG(&file); err != nil {
		t.Fatal(err)
	}
	var document struct {
		Groups []struct {
			ID string `xml:"id,attr"`
		} `xml:"defs>g"`
		Uses []struct {
			Href string `xml:"href,attr"`
			X    int    `xml:"x,attr"`
			Y    int    `xml:"y,attr"`
		} `xml:"use"`
	}
	if err := xml.Unmarshal(file.Bytes(), &document); err != nil {
		t.Fatal(err)
	}
	if len(document.Groups) != 12 || strings.Count(file.String(), " id=") != 12 || len(document.Uses) != 32 {
		t.Fatalf("%d pieces defined and %d placed", len(document.Groups), len(document.Uses))
	}
	if queen := document.Uses[chess.D1]; queen.Href != "#wq" || queen.X != 120 || queen.Y != 280 {
		t.Errorf("on d1: %v", queen)
	}
}

func randomLine(plies int) *chess.Line {
	random, line := rand.New(rand.NewPCG(3, 4)), chess.NewLine(chess.Start())
	for line.Len() < plies {
		if moves := line.Position().LegalMoves(); len(moves) == 0 {
			line.Truncate(line.Len() - 2)
		} else {
			_ = line.Play(moves[random.IntN(len(moves))])
		}
	}
	return line
}

func TestFramesAddUpToEachPosition(t *testing.T) {
	a := Animation{Style: Style{Size: 160}, Line: randomLine(30)}
	var file bytes.Buffer
	if err := a.WriteGIF(&file); err != nil {
		t.Fatal(err)
	}
	movie, err := gif.DecodeAll(&file)
	if err != nil || len(movie.Image) != 31 {
		t.Fatalf("want 31 frames: %v", err)
	}
	screen := image.NewRGBA(movie.Image[0].Rect)
	for ply, frame := range movie.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Src)
		d := Of(a.Line.At(ply))
		if d.Style = a.Style; ply > 0 {
			d.LastMove = a.Line.Move(ply - 1)
		}
		want, _ := d.Image()
		for i := range 160 * 160 {
			if x, y := i%160, i/160; gap(screen.At(x, y), want.At(x, y)) > 48 {
				t.Fatalf("ply %d differs at %d,%d", ply, x, y)
			}
		}
	}
}

func TestLimits(t *testing.T) {
	for _, size := range []int{-1, MinSize - 1, MaxSize + 1} {
		d := Diagram{Style: Style{Size: size}}
		if !errors.Is(d.WriteSVG(io.Discard), ErrSize) || !errors.Is(d.WritePNG(io.Discard), ErrSize) {
			t.Errorf("size %d is accepted", size)
		}
	}
	if err := (Animation{Line: randomLine(MaxAnimationPlies + 1)}).WriteGIF(io.Discard); !errors.Is(err, ErrTooLong) {
		t.Error(err)
	}
}
