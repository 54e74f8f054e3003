package tui

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/front/client"
	"github.com/autrait/autrait/internal/wire"
)

// A View is a game as one seat sees it.
type View struct{ client.View }

func other(side wire.Side) wire.Side {
	if side == wire.White {
		return wire.Black
	}
	return wire.White
}

func colorOf(side wire.Side) chess.Color {
	if side == wire.Black {
		return chess.Black
	}
	return chess.White
}

func (v View) holds(side wire.Side) bool { return slices.Contains(v.Seats, side) }

func (v View) player(side wire.Side) wire.Player {
	if side == wire.Black {
		return v.Players.Black
	}
	return v.Players.White
}

// can reports whether one of the view's seats may send the command now.
func (v View) can(command wire.CommandType) bool {
	return slices.ContainsFunc(v.Seats, func(side wire.Side) bool { return slices.Contains(v.player(side).Can, command) })
}

// positionAt returns the position after that many plies. A FEN that a server got
// wrong gives an empty board.
func (v View) positionAt(ply int) chess.Position {
	fen, parse := v.Start.FEN, chess.ParseFEN
	if ply > 0 {
		fen = v.Plies[ply-1].FEN
	}
	if v.Settings.Chess960 {
		parse = chess.ParseFEN960
	}
	pos, _ := parse(fen)
	return pos
}

func (v View) position() chess.Position { return v.positionAt(len(v.Plies)) }

func (v View) running(side wire.Side) bool {
	return v.Clocks != nil && v.Clocks.Running != nil && *v.Clocks.Running == side
}

// left counts down from the times that the view came with, and never by ticks.
func (v View) left(side wire.Side, now time.Time) time.Duration {
	ms := v.Clocks.WhiteMS
	if side == wire.Black {
		ms = v.Clocks.BlackMS
	}
	if v.running(side) {
		ms -= max(0, now.Sub(v.Received).Milliseconds()-v.Clocks.DelayMS)
	}
	return time.Duration(max(0, ms)) * time.Millisecond
}

// lowTime is where a clock shows tenths, and turns red.
const lowTime = 10 * time.Second

func clockFace(left time.Duration) string {
	seconds := int(left / time.Second)
	switch {
	case left < lowTime:
		return fmt.Sprintf("0:%02d.%d", seconds, left%time.Second/(time.Second/10))
	case left < time.Hour:
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}

// numbered returns "4. Nf3" or "4... Ng8".
func numbered(ply wire.Ply) string {
	if ply.Side == wire.Black {
		return strconv.Itoa(ply.Number) + "... " + ply.SAN
	}
	return strconv.Itoa(ply.Number) + ". " + ply.SAN
}
