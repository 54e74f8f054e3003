package review

import (
	"slices"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/pgn"
)

// Glyph returns the sign that annotators put after such a move: ?!, ? or ??.
// It is 0 for a Sound move.
func (j Judgement) Glyph() pgn.NAG {
	return map[Judgement]pgn.NAG{Inaccuracy: pgn.DubiousMove, Mistake: pgn.Mistake, Blunder: pgn.Blunder}[j]
}

// Annotate writes the review into the main line of game, which must be the one
// reviewed: an [%eval] after each move and, for a bad one, a glyph, a comment
// and the better line. What game already holds is kept, but for older [%eval]s.
// Comments have English piece letters, as the moves around them do.
func (r *Review) Annotate(game *pgn.Game, n narrate.Narrator) {
	if game.Tags.Get("Annotator") == "" {
		game.Tags.Set("Annotator", "autrait")
	}
	for ply, m := range r.Moves {
		node := &game.Main.Nodes[ply]
		if argument, ok := r.Evaluations[ply+1].command(); ok {
			node.SetCommand("eval", argument)
		}
		if m.Judgement != Sound {
			m.annotate(node, n.Impersonal().WithNotation(chess.English))
		}
	}
}

// annotate leaves alone a verdict that the move already has, an author's or an earlier review's.
func (m Move) annotate(node *pgn.Node, n narrate.Narrator) {
	comment := m.Explain(n).Text
	if !slices.ContainsFunc(node.NAGs, func(nag pgn.NAG) bool { return nag >= pgn.GoodMove && nag <= pgn.DubiousMove }) {
		node.NAGs, comment = append(node.NAGs, m.Judgement.Glyph()), m.Judgement.Name(n)+". "+comment
	} else if len(node.Variations) > 0 {
		return
	}
	node.Comments = append(node.Comments, comment)
	if !slices.ContainsFunc(node.Variations, func(v pgn.Variation) bool { return len(v.Nodes) > 0 && v.Nodes[0].Move == m.Best[0] }) {
		node.Variations = append(node.Variations, pgn.NewVariation(m.Best...))
	}
}
