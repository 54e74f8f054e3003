package service

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/learn/mistakes"
	"github.com/autrait/autrait/internal/learn/progress"
	"github.com/autrait/autrait/internal/learn/puzzles"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/service/view"
	"github.com/autrait/autrait/internal/study/review"
	"github.com/autrait/autrait/internal/study/tactics"
	"github.com/autrait/autrait/internal/wire"
)

const (
	// maxPuzzleFile holds maxLoaded of Lichess's rows several times over.
	maxPuzzleFile = 1 << 20
	maxLoaded     = 1000
	maxProblems   = 5
	// maxListed is the most mistakes in one sitting.
	maxListed = 20
)

// readTheme takes a theme's id, or "mixed" for any.
func readTheme(field, id string) (tactics.Theme, error) {
	if id == view.Mixed {
		return "", nil
	} else if !slices.Contains(tactics.AllThemes(), tactics.Theme(id)) {
		return "", BadChoice(field, id, append(tactics.AllThemes(), view.Mixed)...)
	}
	return tactics.Theme(id), nil
}

func readPuzzle(c Caller, source wire.Puzzle) (puzzles.Puzzle, error) {
	p, err := puzzles.Source(source).Read()
	if err != nil {
		return p, Malformed("puzzles.bad-puzzle", "Cause", (&puzzles.RowError{Cause: err}).Explain(c.words()))
	}
	return p, nil
}

func (s *Service) choosePuzzles(ctx context.Context, c Caller, in wire.PuzzleChoice) (out wire.PuzzleList, err error) {
	made, err := s.progressOf(ctx, c, in.Learner)
	if err != nil {
		return out, err
	}
	switch now := localTime(in.UTCOffset); in.Set {
	case view.Mistakes:
		left := puzzles.Mistakes(made.Puzzles)
		out.Puzzles = view.Listed(left[:min(len(left), maxListed)]...)
	case view.Daily:
		for _, p := range puzzles.Daily(made.Set(), made.Puzzles, now) {
			out.Puzzles = append(out.Puzzles, wire.ListedPuzzle{Puzzle: wire.Puzzle(p.Source()), Tried: p.Tried, Clean: p.Clean})
		}
	default:
		theme, err := readTheme("set", in.Set)
		if err != nil {
			return out, err
		}
		if p, found := puzzles.ProgressOf(made.Puzzles).Next(made.Set(), theme, now); found {
			out.Puzzles = view.Listed(p)
		}
	}
	return wire.PuzzleList{Title: c.view().SetTitle(in.Set), Puzzles: append([]wire.ListedPuzzle{}, out.Puzzles...)}, nil
}

// tryPuzzle rebuilds an attempt from its right steps, and judges one more or gives a hint.
// Its result is kept at the first failure, so that a reload cannot wipe that out.
func (s *Service) tryPuzzle(ctx context.Context, c Caller, in wire.PuzzleAttempt) (out wire.Exercise, err error) {
	p, err := readPuzzle(c, in.Puzzle)
	if err != nil {
		return out, err
	}
	attempt, wrongStep := p.Begin(c.words()).Resume(in.Steps, in.Hints, in.Failed)
	if wrongStep > 0 {
		return out, Malformed("lessons.error.steps", "Number", wrongStep)
	}
	before := attempt
	var feedback *wire.Feedback
	if in.Step != "" {
		var judged puzzles.Feedback
		if attempt, judged, err = s.judgePuzzle(ctx, c, p, attempt, in.Step); err != nil {
			return out, err
		}
		feedback = view.PuzzleFeedback(before.Game().Position(), judged)
	}
	out = c.view().Puzzle(attempt)
	if out.Feedback = feedback; in.Hint && !attempt.Solved() {
		var hint puzzles.Hint
		attempt, hint = attempt.Hint()
		out.Hint, out.Advice = &wire.ExerciseOption{ID: hint.Shown, Text: hint.Text}, hint.Text
	}
	if out.Failed = attempt.Failed(); before.Failed() || before.Solved() || !attempt.Failed() && !attempt.Solved() {
		return out, nil
	}
	result := attempt.Result(localTime(in.UTCOffset))
	out.Result = new(view.PuzzleResult(result))
	return out, s.keepProgress(ctx, c, progress.Progress{Puzzles: []puzzles.Result{result}})
}

func (s *Service) judgePuzzle(ctx context.Context, c Caller, p puzzles.Puzzle, attempt puzzles.Attempt, step string) (puzzles.Attempt, puzzles.Feedback, error) {
	m, err := attempt.Game().ParseMove(step, c.Notation)
	if err != nil || !p.IsMistake() || attempt.Solved() {
		next, feedback := attempt.Try(step)
		return next, feedback, nil
	}
	if err := cmp.Or(c.spend(HeavyWork), s.refuseLivePosition(ctx, attempt.Game())); err != nil {
		return attempt, puzzles.Feedback{}, err
	}
	feedback, err := mistakes.Judge(ctx, s.engines.Search, c.words(), p, m)
	return attempt.Judged(m, feedback.Verdict == puzzles.Solved), feedback, err
}

type puzzleFile struct{ Body []byte }

func (s *Service) readPuzzles(_ context.Context, c Caller, in puzzleFile) (wire.PuzzleFile, error) {
	out := wire.PuzzleFile{Puzzles: []wire.Puzzle{}, Problems: []string{}}
	for p, err := range puzzles.ReadCSV(bytes.NewReader(in.Body)) {
		if row, faulty := errors.AsType[*puzzles.RowError](err); faulty {
			if out.Skipped++; out.Skipped <= maxProblems {
				out.Problems = append(out.Problems, c.Lang.T("worksheet.bad-line", "Line", row.Line, "Cause", row.Explain(c.words())))
			}
		} else if err != nil {
			return out, refuse(Refused, "unreadable", "puzzles.bad-file", "Cause", c.Lang.Error(err))
		} else if out.More = len(out.Puzzles) == maxLoaded; out.More {
			break
		} else {
			out.Puzzles = append(out.Puzzles, wire.Puzzle(p.Source()))
		}
	}
	return out, nil
}

type mistakesRequest struct {
	ID   string `param:"id"`
	Body wire.Learner
}

// gameMistakes reviews a finished game for one of its players, and adds their mistakes to their puzzles.
// Where two shared a screen and neither side is known to be the caller's, it lists both sides' and keeps none.
func (s *Service) gameMistakes(ctx context.Context, c Caller, in mistakesRequest) (Steps[wire.MistakesProgress], error) {
	who, err := s.holder(ctx, c)
	if err != nil {
		return nil, err
	}
	game, err := s.hub.Game(ctx, in.ID)
	if err != nil {
		return nil, err
	}
	seats, line := game.Seats(who), game.Game.Line()
	switch {
	case seats == live.NoSeat:
		return nil, live.ErrForbidden
	case !game.Over():
		return nil, errInPlay
	}
	if err := checkReviewable(line); err != nil {
		return nil, err
	}
	before, err := s.progressOf(ctx, c, in.Body)
	if err != nil {
		return nil, err
	}
	sat := func(side chess.Color) bool { return who.Person != "" && game.Players[side].Person == who.Person }
	named := sat(chess.White) || sat(chess.Black)
	return func(send func(wire.MistakesProgress)) error {
		total := line.Len() + 1
		opinion, err := s.opinionOf(ctx, line, func(ply int, _ review.Move) { send(wire.MistakesProgress{Done: ply + 2, Total: total}) })
		if err != nil {
			return err
		}
		last := wire.MistakesProgress{Done: total, Total: total, List: &wire.PuzzleList{Title: c.view().SetTitle(view.Mistakes), Puzzles: view.Listed()}}
		var made progress.Progress
		for _, mistake := range mistakes.Of(opinion, localTime(in.Body.UTCOffset)) {
			side := mistake.Position().Turn()
			if !seats.Has(side) || game.Players[side].Computer > 0 || named && !sat(side) {
				continue
			}
			last.List.Puzzles = append(last.List.Puzzles, view.Listed(mistake.Puzzle)...)
			known := slices.ContainsFunc(before.Puzzles, func(r puzzles.Result) bool { return r.Puzzle == mistake.ID })
			if !known && (seats != live.BothSeats || named) {
				made.Puzzles, last.Results = append(made.Puzzles, mistake.Miss), append(last.Results, view.PuzzleResult(mistake.Miss))
			}
		}
		if err = s.keepProgress(ctx, c, made); err == nil {
			send(last)
		}
		return err
	}, nil
}
