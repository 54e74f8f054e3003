package lan

import (
	"strings"

	"rsc.io/qr"
)

const (
	quietZone    = 2
	whiteOnBlack = "\x1b[97;40m"
	resetColour  = "\x1b[0m"
)

// halfBlocks is indexed by whether the upper, then the lower, module is dark.
var halfBlocks = map[[2]bool]string{{false, false}: "█", {false, true}: "▀", {true, false}: "▄", {true, true}: " "}

// QR draws text as a QR code, two modules to a character. Ink stands for the
// light modules, which suits a dark terminal; with colour it suits any.
func QR(text string, colour bool) (string, error) {
	code, err := qr.Encode(text, qr.L)
	if err != nil {
		return "", err
	}
	var b strings.Builder
	for y := -quietZone; y < code.Size+quietZone; y += 2 {
		var row strings.Builder
		for x := -quietZone; x < code.Size+quietZone; x++ {
			row.WriteString(halfBlocks[[2]bool{code.Black(x, y), code.Black(x, y+1)}])
		}
		if colour {
			b.WriteString(whiteOnBlack + row.String() + resetColour + "\n")
		} else {
			b.WriteString(row.String() + "\n")
		}
	}
	return b.String(), nil
}
