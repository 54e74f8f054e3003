// Package script plays a game of the arbiter from lines of text. The lessons set
// their scenes with it, and the tests their cases.
//
// A line is a command, or lets time pass:
//
//	[SIDE] [TYPE] [MOVE or SQUARE] [ply=N] [lag=SECONDS]
//	wait SECONDS     time passes, and the arbiter looks at the clock
//	idle SECONDS     time passes, and nobody looks
//	outage SECONDS   the host is down, and gives the time back
//	flag             the running side uses its time up, and the arbiter sees it
//
// The side is white, black, w or b; by default, the side to move. A type is any word
// in small letters and hyphens, known to the arbiter or not; by default, a move.
//
// Scripts are part of the program, never a user's input: a miswritten line panics.
package script

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
)

// Run carries out a line in the game at the time now. It returns the time after
// the line, and what [arbiter.Game.Do] returns.
func Run(game *arbiter.Game, now time.Time, line string) (time.Time, []arbiter.Event, error) {
	word, argument, _ := strings.Cut(line, " ")
	var events []arbiter.Event
	command := arbiter.Command{Type: arbiter.Tick}
	switch word {
	case "idle":
		return now.Add(seconds(argument)), nil, nil
	case "wait":
		now = now.Add(seconds(argument))
	case "outage":
		now = now.Add(seconds(argument))
		events, _ = game.Do(arbiter.Command{Type: arbiter.Outage, Duration: seconds(argument)}, now) // never refused
	case "flag":
		now, _ = game.Deadline()
	default:
		command = Command(line, game.Position().Turn())
	}
	more, err := game.Do(command, now)
	return now, append(events, more...), err
}

var sides = map[string]chess.Color{"white": chess.White, "w": chess.White, "black": chess.Black, "b": chess.Black}

// Command reads a line that is a command, when turn is the side to move.
func Command(line string, turn chess.Color) arbiter.Command {
	command, words := arbiter.Command{Type: arbiter.Move, Side: turn}, strings.Fields(line)
	if side, named := sides[words[0]]; named {
		command.Side, words = side, words[1:]
	}
	if strings.Trim(words[0], "abcdefghijklmnopqrstuvwxyz-") == "" {
		command.Type, words = arbiter.CommandType(words[0]), words[1:]
	}
	for _, word := range words {
		switch name, value, _ := strings.Cut(word, "="); {
		case name == "lag":
			command.Lag = seconds(value)
		case name == "ply":
			command.Ply = new(must(strconv.Atoi(value)))
		case command.Type == arbiter.Touch || command.Type == arbiter.Adjust:
			command.Square = must(chess.ParseSquare(word))
		default:
			command.Move = word
		}
	}
	return command
}

func seconds(text string) time.Duration { return must(time.ParseDuration(text + "s")) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(fmt.Sprintf("script: %v", err))
	}
	return value
}
