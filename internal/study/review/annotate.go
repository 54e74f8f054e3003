package review

import (
	"slices"
	"strings"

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
			m.annotate(node, n.Impersonal())
		}
	}
}

// annotate adds nothing twice, so that a game can be reviewed again.
func (m Move) annotate(node *pgn.Node, n narrate.Narrator) {
	if !slices.ContainsFunc(node.NAGs, func(nag pgn.NAG) bool { return nag >= pgn.GoodMove && nag <= pgn.DubiousMove }) {
		node.NAGs = append(node.NAGs, m.Judgement.Glyph())
	}
	comment := m.Judgement.Name(n) + ". " + m.Explain(n).Text
	if !slices.ContainsFunc(node.Comments, func(old string) bool { return containsWords(old, comment) }) {
		node.Comments = append(node.Comments, comment)
	}
	if !slices.ContainsFunc(node.Variations, func(v pgn.Variation) bool { return len(v.Nodes) > 0 && v.Nodes[0].Move == m.Best[0] }) {
		node.Variations = append(node.Variations, pgn.NewVariation(m.Best...))
	}
}

// containsWords ignores spacing, which a PGN file does not keep.
func containsWords(text, part string) bool {
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), " ") }
	return strings.Contains(squeeze(text), squeeze(part))
}
