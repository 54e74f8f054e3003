package puzzles

import (
	"slices"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/study/tactics"
)

// Refute says why the legal move m is not the answer in pos. mateIn is the length of the
// answer if that is a mate which m is proven not to match, and otherwise 0.
func Refute(words narrate.Narrator, pos chess.Position, m chess.Move, mateIn int) Feedback {
	feedback, next := Feedback{Verdict: Wrong, Line: []chess.Move{m}}, pos.PlayUnchecked(m)
	if !next.HasLegalMove() {
		feedback.Text, feedback.Lesson = words.Lang().T("puzzles.wrong.stalemate"), "mate"
		return feedback
	}
	replies := tactics.BestLine(next)
	if idea := tactics.FindAfter(pos, m, replies); idea.Mate > 0 || idea.Gain > 1 || idea.Gain == 1 && idea.Line[0].To() == m.To() {
		feedback.Explanation, feedback.Line = idea.Allowed(words), append(feedback.Line, idea.Line...)
		return feedback
	}
	// BestLine may have given up, or chosen a reply that runs into the mate.
	candidates := slices.Concat(replies[:min(len(replies), 1)], next.LegalMoves())
	if mateIn > 0 { // taking the piece is the plainest answer to an attack
		candidates = append(slices.DeleteFunc(next.LegalMoves(), func(r chess.Move) bool { return r.To() != m.To() }), candidates...)
	}
	reply, key := candidates[0], "weaker"
	switch {
	case mateIn > 1:
		escapes := func(r chess.Move) bool { return tactics.Mate(next.PlayUnchecked(r), mateIn-1) == nil }
		reply, key = candidates[slices.IndexFunc(candidates, escapes)], "escapes"
	case mateIn == 1 && next.InCheck():
		key = "only-check"
	case mateIn == 1:
		key = "no-check"
	case tactics.Outcome(pos, append([]chess.Move{m}, replies...)) > 0:
		key = "wins-less"
	}
	feedback.Line = append(feedback.Line, reply)
	feedback.Arrows = []narrate.Arrow{{From: reply.From(), To: reply.To(), Kind: narrate.ThreatArrow}}
	feedback.Text = words.Lang().N("puzzles.wrong."+key, mateIn-1, "Reply", words.Spoken(next, reply))
	return feedback
}
