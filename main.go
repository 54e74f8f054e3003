// Command autrait plays, teaches and checks chess by the FIDE Laws. With no
// argument it serves the game on this machine and opens the browser; see
// "autrait --help" for the rest.
package main

import (
	"os"

	"github.com/autrait/autrait/internal/front/cli"
)

func main() { os.Exit(cli.Main()) }
