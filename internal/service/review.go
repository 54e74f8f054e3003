package service

import (
	"context"
	"slices"
	"sync"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/study/review"
	"github.com/autrait/autrait/internal/wire"
	"github.com/autrait/autrait/pgn"
)

func (s *Service) reviewGame(ctx context.Context, c Caller, in gameID) (Steps[wire.ReviewProgress], error) {
	game, err := s.hub.Game(ctx, in.ID)
	if err != nil {
		return nil, err
	}
	if betweenPeople(game.Summary()) {
		return nil, errInPlay
	}
	return s.review(ctx, c, game.Game.Line(), nil, wire.GameSource{Line: 1}, func() (*pgn.Game, error) { return pgnOf(game, c.Lang), nil })
}

// GameToReview returns a stored game, unless two people are playing it.
func (r Reader) GameToReview(ctx context.Context, lang i18n.Lang, id string) (*pgn.Game, error) {
	game, err := live.Load(ctx, r.Store, id)
	if err != nil {
		return nil, err
	}
	if betweenPeople(game.Summary()) {
		return nil, errInPlay
	}
	return pgnOf(game, lang), nil
}

func (s *Service) reviewRecord(ctx context.Context, c Caller, source wire.GameSource) (Steps[wire.ReviewProgress], error) {
	game, err := readSource(source)
	if err != nil {
		return nil, err
	}
	line, err := game.MainLine()
	if err != nil || len(game.Errors) > 0 {
		return nil, refuse(Refused, "unreadable", "viewer.not-reviewable")
	}
	inPlay, err := s.pliesInPlay(ctx, game, line)
	if err != nil {
		return nil, err
	}
	// The game is read again after the search, so that those who wait for the engine hold only their text.
	return s.review(ctx, c, line, inPlay, source, func() (*pgn.Game, error) { return readSource(source) })
}

func (s *Service) review(ctx context.Context, c Caller, line *chess.Line, inPlay pliesInPlay, source wire.GameSource, read func() (*pgn.Game, error)) (Steps[wire.ReviewProgress], error) {
	if err := checkReviewable(line); err != nil {
		return nil, err
	}
	return func(send func(wire.ReviewProgress)) error {
		opinion, err := s.opinionOf(ctx, line, func(ply int, move review.Move) {
			send(reviewStep(c, ply, inPlay.withhold(ply, move), line.Len()+1))
		})
		if err != nil {
			return err
		}
		done, err := s.heavy.begin(ctx, len(source.PGN) > lightBody)
		if err != nil {
			return err
		}
		game, err := read()
		var described wire.GameReview
		if err == nil {
			described = describeReview(c, game, source.Line, inPlay.withholdAll(opinion))
		}
		if done(); err == nil {
			send(wire.ReviewProgress{Done: len(opinion.Evaluations), Total: len(opinion.Evaluations), Review: &described})
		}
		return err
	}, nil
}

func checkReviewable(line *chess.Line) error {
	switch {
	case line.Len() == 0:
		return refuse(Refused, "not-allowed", "viewer.no-moves")
	case line.Len() > review.MaxPlies:
		return refuse(TooLarge, "too-large", "viewer.too-long", "Limit", review.MaxPlies)
	}
	return nil
}

// opinionOf reviews a game, unless that was done lately: then found is not called.
func (s *Service) opinionOf(ctx context.Context, line *chess.Line, found func(int, review.Move)) (*review.Review, error) {
	if known := s.reviews.find(line); known != nil {
		return known, nil
	}
	opinion, err := review.Run(ctx, line, review.Options{Search: s.engines.Search, Found: found})
	if err == nil {
		s.reviews.keep(opinion)
	}
	return opinion, err
}

// describeReview also writes the review into the game.
func describeReview(c Caller, game *pgn.Game, line int, opinion *review.Review) wire.GameReview {
	described := wordReview(c, opinion)
	opinion.Annotate(game, c.words())
	described.Record, described.PGN = recordOf(c, game, line), game.String()
	return described
}

// A reviewCache holds the latest reviews, so that the other player, a reload or
// a change of language costs no second search.
type reviewCache struct {
	mu     sync.Mutex
	latest [32]*review.Review
	next   int
}

func (c *reviewCache) find(line *chess.Line) *review.Review {
	c.mu.Lock()
	defer c.mu.Unlock()
	moves := line.Moves()
	for _, kept := range c.latest {
		if kept != nil && kept.Moves[0].Before == line.At(0) &&
			slices.EqualFunc(kept.Moves, moves, func(a review.Move, b chess.Move) bool { return a.Played == b }) {
			return kept
		}
	}
	return nil
}

func (c *reviewCache) keep(opinion *review.Review) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.latest[c.next], c.next = opinion, (c.next+1)%len(c.latest)
}
