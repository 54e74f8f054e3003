package diagram_test

import (
	"bytes"
	"fmt"
	"image/gif"
	"image/png"
	"log"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/diagram"
)

func Example() {
	pos, _ := chess.ParseFEN("4k3/8/8/8/6b1/8/8/R3K3 w Q - 0 1")
	d := diagram.Of(pos)
	d.Size = 320
	d.Arrows = []diagram.Arrow{{From: chess.G4, To: chess.D1, Color: diagram.Red}}
	d.Marks = []diagram.Mark{{Square: chess.D1}}

	var file bytes.Buffer
	if err := d.WritePNG(&file); err != nil {
		log.Fatal(err)
	}
	picture, _ := png.Decode(&file)
	fmt.Println(picture.Bounds())
	// Output: (0,0)-(320,320)
}

func ExampleAnimation() {
	line := chess.NewLine(chess.Start())
	for text := range strings.FieldsSeq("f3 e5 g4 Qh4") {
		move, _ := line.ParseMove(text, chess.English)
		if err := line.Play(move); err != nil {
			log.Fatal(err)
		}
	}
	var file bytes.Buffer
	if err := (diagram.Animation{Line: line}).WriteGIF(&file); err != nil {
		log.Fatal(err)
	}
	movie, _ := gif.DecodeAll(&file)
	fmt.Println(movie.Delay)
	// Output: [100 100 100 100 300]
}
