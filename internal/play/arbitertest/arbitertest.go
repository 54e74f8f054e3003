// Package arbitertest lets tests write the arbiter's commands as text.
package arbitertest

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
)

var sides = map[string]chess.Color{"white": chess.White, "w": chess.White, "black": chess.Black, "b": chess.Black}

// Command reads one line of a script, and panics if it is miswritten:
//
//	[SIDE] [TYPE] [MOVE or SQUARE] [ply=N] [lag=SECONDS]
//
// The side is white, black, w or b, or else turn. A type is any word in small letters
// and hyphens, known to the arbiter or not. Without one, the command is a move.
func Command(line string, turn chess.Color) arbiter.Command {
	command, words := arbiter.Command{Type: arbiter.Move, Side: turn}, strings.Fields(line)
	if side, named := sides[words[0]]; named {
		command.Side, words = side, words[1:]
	}
	if strings.Trim(words[0], "abcdefghijklmnopqrstuvwxyz-") == "" {
		command.Type, words = arbiter.CommandType(words[0]), words[1:]
	}
	for _, word := range words {
		if err := addArgument(&command, word); err != nil {
			panic(fmt.Sprintf("script line %q: %v", line, err))
		}
	}
	return command
}

func addArgument(command *arbiter.Command, word string) (err error) {
	switch name, value, _ := strings.Cut(word, "="); {
	case name == "lag":
		command.Lag, err = time.ParseDuration(value + "s")
	case name == "ply":
		command.Ply = new(int)
		*command.Ply, err = strconv.Atoi(value)
	case command.Type == arbiter.Touch || command.Type == arbiter.Adjust:
		command.Square, err = chess.ParseSquare(word)
	default:
		command.Move = word
	}
	return err
}
