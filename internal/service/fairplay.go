package service

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/study/review"
	"github.com/autrait/autrait/opening"
	"github.com/autrait/autrait/pgn"
)

const (
	// forsakenAfter is how long an unfinished game keeps the engine from its position.
	forsakenAfter = 24 * time.Hour
	// helpfulPlies is how far from a game's position the engine's opinion still tells its players what to do.
	helpfulPlies = 6
)

var (
	errInPlay         = refuse(Forbidden, "not-allowed", "viewer.in-play")
	errPositionInPlay = refuse(Forbidden, "not-allowed", "viewer.position-in-play")
)

// betweenPeople reports whether two people are playing a game, so that the engine must help neither.
// On one screen, whatever it says is there for both to see.
func betweenPeople(game live.Summary) bool {
	return !game.Over() && !game.OneScreen && game.Players[chess.White].Computer+game.Players[chess.Black].Computer == 0
}

// isBook reports whether anyone can look a position up, and many games go through it.
func isBook(pos chess.Position) bool {
	_, named := opening.At(pos)
	return named || pos.Repeats(chess.Start())
}

// eachGameInPlay visits the games between people, with the last ply at which line has their position, or -1.
func (s *Service) eachGameInPlay(ctx context.Context, line *chess.Line, visit func(game live.Summary, ply int) error) error {
	plies := make(map[uint64]int, line.Len()+1)
	for ply := range line.Len() + 1 {
		plies[line.At(ply).Hash()] = ply
	}
	return s.eachGame(ctx, store.Query{Order: store.NewestOpen}, func(game live.Summary) error {
		if !betweenPeople(game) {
			return nil
		}
		setup, _ := chess.ParseSetup(game.FEN, variantOf(game.Chess960))
		pos, err := setup.Position()
		if ply, reached := plies[pos.Hash()]; err == nil && reached && game.Ply > 0 && time.Since(game.Updated) <= forsakenAfter {
			return visit(game, ply)
		}
		return visit(game, -1)
	})
}

// refuseLivePosition keeps the engine from the position of a game in play, and from the next few moves.
func (s *Service) refuseLivePosition(ctx context.Context, line *chess.Line) error {
	return s.eachGameInPlay(ctx, line, func(_ live.Summary, ply int) error {
		if ply >= 0 && line.Len()-ply <= helpfulPlies && !isBook(line.At(ply)) {
			return errPositionInPlay
		}
		return nil
	})
}

// pliesInPlay are those at which a finished game has the position of one that is being played.
type pliesInPlay []int

// pliesInPlay refuses a copy of a game in play. A finished game that only starts like one is let through.
func (s *Service) pliesInPlay(ctx context.Context, imported *pgn.Game, line *chess.Line) (inPlay pliesInPlay, err error) {
	finished := imported.Result() != "*"
	err = s.eachGameInPlay(ctx, line, func(game live.Summary, ply int) error {
		switch {
		case game.ID == imported.Tags.Get("GameId"), ply == line.Len() && !finished:
			return errInPlay
		case ply < 0 && !finished:
			return s.refuseEarlierCopy(ctx, game, line)
		case ply < 0 || isBook(line.At(ply)):
		case !finished || line.Len()-ply <= helpfulPlies:
			return errInPlay
		default:
			inPlay = append(inPlay, ply)
		}
		return nil
	})
	return inPlay, err
}

// refuseEarlierCopy refuses a line that ends where a game stood a few moves ago.
func (s *Service) refuseEarlierCopy(ctx context.Context, summary live.Summary, line *chess.Line) error {
	if isBook(line.Position()) || time.Since(summary.Updated) > forsakenAfter {
		return nil
	}
	game, err := s.hub.Peek(ctx, summary.ID)
	if errors.Is(err, store.ErrUnavailable) {
		return err
	}
	for back := 1; err == nil && back <= min(helpfulPlies, game.Game.Ply()); back++ {
		if game.Game.At(game.Game.Ply() - back).Repeats(line.Position()) {
			return errInPlay
		}
	}
	return nil
}

// withhold drops the verdict on a move to or from such a position, which would name the move to play.
func (plies pliesInPlay) withhold(ply int, move review.Move) review.Move {
	if slices.Contains(plies, ply) || slices.Contains(plies, ply+1) {
		move.Judgement = review.Sound
	}
	return move
}

func (plies pliesInPlay) withholdAll(opinion *review.Review) *review.Review {
	told := &review.Review{Evaluations: opinion.Evaluations}
	for ply, move := range opinion.Moves {
		told.Moves = append(told.Moves, plies.withhold(ply, move))
	}
	return told
}
