package view

import (
	"strings"
	"sync"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/wire"
)

// Ply describes a legal move from pos.
func (v View) Ply(pos chess.Position, move chess.Move) wire.Ply {
	after := pos.PlayUnchecked(move)
	ply := wire.Ply{
		UCI:    pos.UCI(move),
		SAN:    pos.LocalSAN(move, v.words.Notation()),
		Side:   Side(pos.Turn()),
		Number: pos.MoveNumber(),
		From:   move.From().String(),
		To:     move.To().String(),
		FEN:    after.FEN(),
		Check:  Check(after),
		Spoken: v.words.Spoken(pos, move),

		Opening: v.Opening(after),
	}
	if taken, _ := pos.Captured(move); taken != chess.NoPiece {
		ply.Captured = taken.String()
	}
	if surprise, ok := v.words.Impersonal().Surprise(pos, move); ok {
		ply.Surprise = new(Explanation(surprise))
	}
	return ply
}

// plies describes the moves of a game from a ply on.
func (v View) plies(game *arbiter.Game, from int) []wire.Ply {
	plies := make([]wire.Ply, 0, game.Ply()-from)
	for ply := from; ply < game.Ply(); ply++ {
		plies = append(plies, v.Ply(game.At(ply), game.MoveAt(ply)))
	}
	return plies
}

// Hint describes a move that the engine suggests in a game.
func (v View) Hint(game *arbiter.Game, move chess.Move, why narrate.Explanation) wire.Hint {
	pos := game.Position()
	return wire.Hint{
		Ply:         game.Ply(),
		UCI:         pos.UCI(move),
		SAN:         pos.LocalSAN(move, v.words.Notation()),
		Explanation: Explanation(why),
	}
}

// UCIs names the moves of a legal line from pos.
func UCIs(pos chess.Position, line []chess.Move) []string {
	names := make([]string, len(line))
	for i, move := range line {
		names[i], pos = pos.UCI(move), pos.PlayUnchecked(move)
	}
	return names
}

// Check names the square of the king in check, or returns "".
func Check(pos chess.Position) string {
	if !pos.InCheck() {
		return ""
	}
	return pos.King(pos.Turn()).String()
}

// plainMoves holds the UCI of a move between any two squares, so that listing moves allocates no text.
var plainMoves = sync.OnceValue(func() string {
	var text strings.Builder
	for from := range chess.AllSquares.All() {
		for to := range chess.AllSquares.All() {
			text.WriteString(from.String() + to.String())
		}
	}
	return text.String()
})

func uciOf(pos *chess.Position, move chess.Move) string {
	if move.IsCastling() || move.Promotion() != chess.NoRole {
		return pos.UCI(move)
	}
	const size = len("e2e4")
	return plainMoves()[(int(move.From())*64+int(move.To()))*size:][:size]
}

// Legal lists the legal moves in UCI, and describes those that castle. Neither list is nil.
func Legal(pos chess.Position) ([]string, []wire.Castling) {
	var buffer [64]chess.Move
	moves := pos.AppendLegalMoves(buffer[:0])
	legal, castlings := make([]string, len(moves)), []wire.Castling{}
	for i, move := range moves {
		legal[i] = uciOf(&pos, move)
		if move.IsCastling() {
			rook, rookTo := move.CastlingRook()
			castlings = append(castlings, wire.Castling{
				UCI: legal[i], King: move.From().String(), KingTo: move.To().String(), Rook: rook.String(), RookTo: rookTo.String(),
			})
		}
	}
	return legal, castlings
}
