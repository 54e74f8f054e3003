package main

import (
	"slices"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/study/tactics"
	"github.com/autrait/autrait/tools/internal/novices"
)

// A plan says how to find one sort of puzzle. Each has its own games, so that they run side by side.
type plan struct {
	name string
	// quotas are the least numbers of puzzles with each theme. One move solves most of the set.
	quotas map[tactics.Theme]int
	mates  bool
	// style is that of the next game, given the themes that are short of their quotas.
	style func(missing map[tactics.Theme]int) novices.Style
	// glance returns the line that seems to punish a mistake. That spares the engine nearly all mistakes.
	glance func(before chess.Position, mistake chess.Move) []chess.Move
}

var plans = []plan{
	{
		name: "mates", mates: true, glance: glanceAtMate,
		quotas: map[tactics.Theme]int{tactics.MateIn1: 850, tactics.MateIn2: 250, tactics.MateIn3: 52, tactics.BackRankMate: 60, tactics.SmotheredMate: 52},
		style: func(missing map[tactics.Theme]int) novices.Style {
			if missing[tactics.BackRankMate] > 0 {
				return sheltered
			}
			return novices.AtLevel(3) // a side that is far behind can still mate
		},
	},
	{
		name: "material", glance: glanceAtMaterial, style: func(map[tactics.Theme]int) novices.Style { return closeGame },
		quotas: map[tactics.Theme]int{tactics.HangingPiece: 600, tactics.Fork: 130, tactics.Pin: 70, tactics.Skewer: 70, tactics.DiscoveredAttack: 45, tactics.Promotion: 40},
	},
}

// closeGame lets the side that is behind play better. Between equal beginners one side
// soon wins whatever it plays, and such a position sets no puzzle.
func closeGame(pos chess.Position) (level int, _ []chess.Move) {
	switch ahead := tactics.Balance(pos, pos.Turn()); {
	case ahead > 1:
		return 3, nil
	case ahead < -1:
		return 5, nil
	}
	return 4, nil
}

// sheltered castles when it can, and then leaves its king and the pawns before it where they are.
func sheltered(pos chess.Position) (level int, _ []chess.Move) {
	moves := pos.LegalMoves()
	if i := slices.IndexFunc(moves, chess.Move.IsCastling); i >= 0 {
		return 3, moves[i : i+1]
	}
	shelter := chess.FileSet(5) | chess.FileSet(6) | chess.FileSet(7)
	return 3, slices.DeleteFunc(moves, func(m chess.Move) bool {
		return m.Role() == chess.King || m.Role() == chess.Pawn && shelter.Has(m.From()) || pos.CastlingRooks().Has(m.From())
	})
}

func glanceAtMate(before chess.Position, mistake chess.Move) []chess.Move {
	if pos := before.PlayUnchecked(mistake); tactics.MatesByChecks(pos, tactics.LongestProof) {
		return tactics.Mate(pos, tactics.LongestProof)
	}
	return nil
}

func glanceAtMaterial(before chess.Position, mistake chess.Move) []chess.Move {
	pos := before.PlayUnchecked(mistake)
	if ahead := tactics.Balance(before, pos.Turn()); ahead < -4 || ahead > 0 {
		return nil
	}
	if idea := tactics.FindAfter(before, mistake, tactics.Glance(pos)); idea.Gain > 1 {
		return idea.Line
	}
	return nil
}
