// Package mistakes turns the bad moves of a person's game into puzzles, and judges a second try.
// Such a puzzle may have several good answers, so the engine is asked about each.
package mistakes

import (
	"context"
	"time"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/learn/puzzles"
	"github.com/autrait/autrait/internal/study/review"
	"github.com/autrait/autrait/internal/study/tactics"
)

// A Mistake is a puzzle, and the miss to enter in its solver's history.
type Mistake struct {
	puzzles.Puzzle
	Miss puzzles.Result
}

// Of returns the moves that a review marks as a mistake or a blunder, for both sides, in order.
// A game's first move has no puzzle, since a puzzle begins with the move before.
func Of(opinion *review.Review, now time.Time) (found []Mistake) {
	for ply, m := range opinion.Moves {
		if ply == 0 || m.Judgement != review.Mistake && m.Judgement != review.Blunder {
			continue
		}
		previous := opinion.Moves[ply-1]
		p := puzzles.New(previous.Before, []chess.Move{previous.Played, m.Best[0]})
		p.Played = m.Played
		miss := puzzles.Result{Puzzle: p.ID, Themes: append(themesOf(m.Allowed), themesOf(m.Missed)...), At: now, Own: new(p.Source())}
		found = append(found, Mistake{p, miss})
	}
	return found
}

func themesOf(idea tactics.Idea) []tactics.Theme {
	switch {
	case idea.Mate > 0 && idea.Mate <= tactics.LongestProof:
		return [][]tactics.Theme{1: {tactics.MateIn1}, 2: {tactics.MateIn2}, 3: {tactics.MateIn3}}[idea.Mate]
	case idea.Theme != "":
		return []tactics.Theme{idea.Theme}
	}
	return nil
}

// goodEnough is the most that a second try may give away, as a share of the point.
const goodEnough = 0.04

// Judge says whether the legal move m puts the mistake right. The game's own move never does.
// It says what is wrong with a move, and not what is better.
func Judge(ctx context.Context, search review.SearchFunc, words narrate.Narrator, p puzzles.Puzzle, m chess.Move) (puzzles.Feedback, error) {
	pos, game := p.Position(), chess.NewLine(p.Position())
	feedback := puzzles.Feedback{Verdict: puzzles.Solved, Line: []chess.Move{m}}
	if err := game.Play(m); err != nil {
		return feedback, err
	}
	var move review.Move
	if m != p.Moves[1] {
		opinion, err := review.Run(ctx, game, review.Options{Search: search})
		if err != nil {
			return feedback, err
		}
		move = opinion.Moves[0]
	}
	say := words.Lang().T
	if m != p.Played && move.Judgement == review.Sound && move.Loss() < goodEnough {
		feedback.Text = tactics.Describe(words, chess.NewLine(pos), feedback.Line).Text
		if m != p.Moves[1] {
			feedback.Text += " " + say("puzzles.mistake.also", "Move", pos.LocalSAN(p.Moves[1], words.Notation()))
		}
		return feedback, nil
	}
	feedback.Verdict = puzzles.Wrong
	switch {
	case game.Position().IsStalemate():
		feedback.Text = say("puzzles.wrong.stalemate")
	case !move.Allowed.IsZero():
		feedback.Explanation, feedback.Line = move.Allowed.Allowed(words), append(feedback.Line, move.Allowed.Line...)
	case !move.Missed.IsZero():
		feedback.Text = say("puzzles.mistake.misses")
	default:
		feedback.Text = say("puzzles.mistake.weaker")
	}
	if m == p.Played {
		feedback.Text = say("puzzles.mistake.same") + " " + feedback.Text
	}
	return feedback, nil
}
