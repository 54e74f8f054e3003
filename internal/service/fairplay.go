package service

import (
	"context"
	"errors"
	"time"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/store"
)

// forsakenAfter is how long an unfinished game keeps others like it from being reviewed.
const forsakenAfter = 24 * time.Hour

var errInPlay = refuse(Forbidden, "not-allowed", "viewer.in-play")

// betweenPeople reports whether two people are playing a game, so that the engine must help neither.
func betweenPeople(game live.Summary) bool {
	return !game.Over() && game.Players[chess.White].Computer+game.Players[chess.Black].Computer == 0
}

// refuseCopyOfLiveGame keeps a player from getting help by importing their game.
func (s *Service) refuseCopyOfLiveGame(ctx context.Context, id string, imported *chess.Line) error {
	reached := make(map[uint64]bool, imported.Len()+1)
	for ply := range imported.Len() + 1 {
		reached[imported.At(ply).Hash()] = true
	}
	return s.eachGame(ctx, store.Query{Order: store.NewestOpen}, func(summary live.Summary) error {
		switch {
		case !betweenPeople(summary):
			return nil
		case summary.ID == id:
			return errInPlay
		case time.Since(summary.Updated) > forsakenAfter:
			return nil
		}
		game, err := s.hub.Peek(ctx, summary.ID)
		if err == nil && overlaps(game.Game.Line(), imported.Position(), reached) {
			return errInPlay
		} else if errors.Is(err, store.ErrUnavailable) {
			return err
		}
		return nil
	})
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
