package uci

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/autrait/autrait/chess"
)

// Limits are the arguments of "go". A zero field sets no limit, and a search
// without any goes on until it is stopped.
type Limits struct {
	Depth    int
	Nodes    int64
	Mate     int // look for a mate in this many moves
	MoveTime time.Duration

	WhiteTime, BlackTime           time.Duration
	WhiteIncrement, BlackIncrement time.Duration
	MovesToGo                      int

	Moves []chess.Move // if not empty, the only moves to consider
}

// Clock returns the time and increment of one side.
func (l Limits) Clock(side chess.Color) (remaining, increment time.Duration) {
	if side == chess.White {
		return l.WhiteTime, l.WhiteIncrement
	}
	return l.BlackTime, l.BlackIncrement
}

// bounded reports whether a search for side would end by itself.
func (l Limits) bounded(side chess.Color) bool {
	remaining, _ := l.Clock(side)
	return l.Depth > 0 || l.Nodes > 0 || l.Mate > 0 || l.MoveTime > 0 || remaining > 0
}

// command returns the "go" line for a search of pos.
func (l Limits) command(pos chess.Position) string {
	words := []string{"go"}
	number := func(name string, n int64) {
		if n > 0 {
			words = append(words, name, strconv.FormatInt(n, 10))
		}
	}
	duration := func(name string, d time.Duration) {
		if d > 0 {
			number(name, max(d.Milliseconds(), 1))
		}
	}
	duration("wtime", l.WhiteTime)
	duration("btime", l.BlackTime)
	duration("winc", l.WhiteIncrement)
	duration("binc", l.BlackIncrement)
	duration("movetime", l.MoveTime)
	number("movestogo", int64(l.MovesToGo))
	number("depth", int64(l.Depth))
	number("nodes", l.Nodes)
	number("mate", int64(l.Mate))
	if !l.bounded(pos.Turn()) {
		words = append(words, "infinite")
	}
	if len(l.Moves) > 0 {
		words = append(words, "searchmoves")
		for _, m := range l.Moves {
			words = append(words, pos.UCI(m))
		}
	}
	return strings.Join(words, " ")
}

// An order is a "go" command as received.
type order struct {
	Limits
	infinite, ponder bool
}

var goKeywords = []string{
	"searchmoves", "ponder", "infinite", "wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime",
}

// parseGo reads what it can of a "go" command, and reports the rest. The
// interface is waiting for a move, so a command whose limits cannot be read
// gets a short search rather than an endless one.
func parseGo(words []string, pos chess.Position) (order, error) {
	var o order
	var faults []error
	bare := true
	for len(words) > 0 {
		keyword, rest := words[0], words[1:]
		end := slices.IndexFunc(rest, func(word string) bool { return slices.Contains(goKeywords, word) })
		if end < 0 {
			end = len(rest)
		}
		faults = append(faults, o.set(keyword, rest[:end], pos))
		bare = bare && (keyword == "searchmoves" || keyword == "ponder")
		words = rest[end:]
	}
	if o.infinite = o.infinite || bare; o.infinite {
		o.Limits = Limits{Moves: o.Moves}
	} else if !o.bounded(pos.Turn()) {
		o.MoveTime = time.Second
		faults = append(faults, errors.New("no limit for the side to move: searching for one second"))
	}
	return o, errors.Join(faults...)
}

func (o *order) set(keyword string, values []string, pos chess.Position) error {
	switch {
	case !slices.Contains(goKeywords, keyword):
		return fmt.Errorf("unknown argument %.40q", keyword)
	case keyword == "searchmoves":
		return o.setMoves(values, pos)
	case keyword == "ponder":
		o.ponder = true
	case keyword == "infinite":
		o.infinite = true
	case len(values) == 0:
		return fmt.Errorf("%s needs a number", keyword)
	default:
		n, err := strconv.ParseInt(values[0], 10, 64)
		if err != nil && !errors.Is(err, strconv.ErrRange) {
			return fmt.Errorf("%s needs a number, not %.40q", keyword, values[0])
		}
		o.setNumber(keyword, n)
		values = values[1:]
	}
	if len(values) > 0 {
		return fmt.Errorf("unknown argument %.40q", values[0])
	}
	return nil
}

// setNumber takes a limit of zero or less as the smallest limit, not as none:
// interfaces do send a negative clock.
func (o *order) setNumber(keyword string, n int64) {
	const largest = 1<<31 - 1
	count := int(min(max(n, 0), largest))
	span := time.Duration(count) * time.Millisecond
	switch keyword {
	case "wtime":
		o.WhiteTime = max(span, time.Millisecond)
	case "btime":
		o.BlackTime = max(span, time.Millisecond)
	case "winc":
		o.WhiteIncrement = span
	case "binc":
		o.BlackIncrement = span
	case "movetime":
		o.MoveTime = max(span, time.Millisecond)
	case "movestogo":
		o.MovesToGo = count
	case "depth":
		o.Depth = max(count, 1)
	case "mate":
		o.Mate = max(count, 1)
	case "nodes":
		o.Nodes = max(n, 1)
	}
}

func (o *order) setMoves(texts []string, pos chess.Position) error {
	var fault error
	for _, text := range texts {
		if m, err := pos.ParseUCI(text); err == nil {
			o.Moves = append(o.Moves, m)
		} else {
			fault = fmt.Errorf("searchmoves: %.40q is not a legal move", text)
		}
	}
	return fault
}
