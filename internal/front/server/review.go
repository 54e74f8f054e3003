package server

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/study/review"
	"github.com/autrait/autrait/internal/wire"
	"github.com/autrait/autrait/pgn"
)

const ndjsonType = "application/x-ndjson"

// forsakenAfter is how long an unfinished game keeps others like it from being reviewed.
const forsakenAfter = 24 * time.Hour

var errInPlay = refuse(http.StatusForbidden, "not-allowed", "viewer.in-play")

func inPlayBetweenPeople(game *live.Snapshot) bool {
	_, againstComputer := game.ComputerSide()
	return !againstComputer && !game.Over()
}

func (s *Server) reviewPlayed(r *request) error {
	game, err := s.hub.Game(r.Context(), r.PathValue("id"))
	if err != nil {
		return err
	}
	if inPlayBetweenPeople(game) {
		return errInPlay
	}
	return s.streamReview(r, r.view.PGN(game), game.Game.Line(), 1)
}

func (s *Server) reviewImported(r *request) error {
	var source wire.GameSource
	if err := r.decode(&source); err != nil {
		return err
	}
	game, err := readSource(source)
	if err != nil {
		return err
	}
	line, err := game.MainLine()
	if err != nil || len(game.Errors) > 0 {
		return refuse(http.StatusUnprocessableEntity, "unreadable", "viewer.not-reviewable")
	}
	if err := s.refuseCopyOfLiveGame(r.Context(), game.Tags.Get("GameId"), line); err != nil {
		return err
	}
	return s.streamReview(r, game, line, max(source.Line, 1))
}

// refuseCopyOfLiveGame keeps a player from getting help by importing their game.
func (s *Server) refuseCopyOfLiveGame(ctx context.Context, id string, imported *chess.Line) error {
	named, err := s.hub.Games(ctx, []string{id})
	if err != nil {
		return err
	}
	if slices.ContainsFunc(named, inPlayBetweenPeople) {
		return errInPlay
	}
	reached := make(map[uint64]bool, imported.Len()+1)
	for ply := range imported.Len() + 1 {
		reached[imported.At(ply).Hash()] = true
	}
	for game, err := range s.hub.Active(ctx, time.Now().Add(-forsakenAfter)) {
		if err != nil {
			return err
		}
		if inPlayBetweenPeople(game) && overlaps(game.Game.Line(), imported.Position(), reached) {
			return errInPlay
		}
	}
	return nil
}

// overlaps reports whether an imported game, which has reached these positions
// and ends at last, is a live one, or an earlier state or a continuation of it.
// The first moves count only if they are the whole game, since everyone plays them.
func overlaps(played *chess.Line, last chess.Position, reached map[uint64]bool) bool {
	const openingPlies = 12
	now := played.Position()
	if played.Len() > 0 && now.Repeats(last) || played.Len() >= openingPlies && reached[now.Hash()] {
		return true
	}
	for ply := openingPlies; ply < played.Len(); ply++ {
		if played.At(ply).Repeats(last) {
			return true
		}
	}
	return false
}

func (s *Server) streamReview(r *request, game *pgn.Game, line *chess.Line, firstLine int) error {
	switch {
	case line.Len() == 0:
		return refuse(http.StatusUnprocessableEntity, "not-allowed", "viewer.no-moves")
	case line.Len() > review.MaxPlies:
		return refuse(http.StatusRequestEntityTooLarge, "too-large", "viewer.too-long", "Limit", review.MaxPlies)
	}
	out := json.NewEncoder(r.w)
	opinion := s.reviews.find(line)
	if opinion == nil {
		var err error
		opinion, err = review.Run(r.Context(), line, review.Options{Search: s.engines.Search, Progress: func(done, total int) {
			_ = out.Encode(wire.ReviewProgress{Done: done, Total: total}) // A client that has left ends the context.
			r.w.Flush()
		}})
		if err != nil {
			return err
		}
		s.reviews.keep(opinion)
	}
	total := len(opinion.Evaluations)
	_ = out.Encode(wire.ReviewProgress{Done: total, Total: total, Review: new(r.view.Review(game, firstLine, opinion))})
	return nil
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
