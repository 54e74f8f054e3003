package view

import (
	"slices"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/wire"
)

func ending(game *arbiter.Game) *string {
	if ruling, over := game.Ruling(); over {
		return new(string(ruling.Ending))
	}
	return nil
}

func (v View) ruling(game *arbiter.Game) *wire.Ruling {
	ruling, over := game.Ruling()
	if !over {
		return nil
	}
	// The mating line is sent to be played out, so the sentence need not spell it.
	mateLine := v.mateLine(game.Position(), ruling)
	ruling.MatingLine = nil
	why := v.words.Impersonal().Ruling(game.Line(), ruling)
	if mateLine != nil {
		why.Text += " " + i18n.Capitalize(v.words.Lang().T("game.could-still-mate", "Side", v.words.Side(ruling.Side.Other())))
	}
	return &wire.Ruling{
		Title:       v.words.Outcome(ruling),
		Cause:       v.words.Ending(ruling.Ending),
		Winner:      sideIf(ruling.Result.Winner()),
		Explanation: Explanation(why),
		Evidence:    evidence(ruling.Ending, ruling.Evidence),
		MateLine:    mateLine,
		Unproven:    ruling.Unproven,
	}
}

func (v View) mateLine(pos chess.Position, ruling arbiter.Ruling) []wire.Ply {
	var plies []wire.Ply
	for _, move := range narrate.SurprisingMate(pos, ruling) {
		plies = append(plies, v.Ply(pos, move))
		pos = pos.PlayUnchecked(move)
	}
	return plies
}

func evidence(ending arbiter.Ending, e arbiter.Evidence) wire.Evidence {
	if ending == arbiter.FiftyMoves || ending == arbiter.SeventyFiveMoves {
		return wire.Evidence{LastProgress: new(e.LastProgress)}
	}
	return wire.Evidence{Repetitions: e.Repetitions}
}

// claims lists each claim once, with the sides that may make it.
func (v View) claims(game *arbiter.Game) []wire.Claim {
	claims, pos := []wire.Claim{}, game.Position()
	var line *chess.Line // copied only when there is something to word
	for _, side := range []chess.Color{pos.Turn(), pos.Turn().Other()} {
		for _, claim := range game.Claims(side) {
			c := wire.Claim{Kind: string(claim.Ending), By: []wire.Side{Side(side)}, Evidence: evidence(claim.Ending, claim.Evidence)}
			if !claim.Move.IsZero() {
				c.Move, c.SAN = pos.UCI(claim.Move), pos.LocalSAN(claim.Move, v.words.Notation())
			}
			if i := slices.IndexFunc(claims, func(known wire.Claim) bool { return known.Kind == c.Kind && known.Move == c.Move }); i >= 0 {
				claims[i].By = append(claims[i].By, Side(side))
				continue
			}
			if line == nil {
				line = game.Line()
			}
			c.Explanation = Explanation(v.words.Claim(line, claim))
			claims = append(claims, c)
		}
	}
	return claims
}
