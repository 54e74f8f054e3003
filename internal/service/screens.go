package service

import (
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/wire"
	"github.com/autrait/autrait/tournament"
)

// A screenBoard is a game on screens that an event or a class has decided on. The decision is stored
// first, and the game created afterwards.
type screenBoard struct {
	game         string
	people       [2]string // by chess.Color; empty for one who was deleted
	rules, clock string
}

// together does something for each item, many at once, so that their writes share a flush to disk.
func together[T any](items []T, do func(T) error) error {
	var work errgroup.Group
	work.SetLimit(128)
	for _, item := range items {
		work.Go(func() error { return do(item) })
	}
	return work.Wait()
}

func (s *Service) gamesOn(ctx context.Context, boards []screenBoard) (map[string]live.Summary, error) {
	games := make(map[string]live.Summary, len(boards))
	for some := range slices.Chunk(boards, 500) {
		var ids []string
		for _, b := range some {
			ids = append(ids, b.game)
		}
		rows, err := s.Store.Summaries(ctx, ids)
		if err != nil {
			return nil, store.Unavailable(err)
		}
		// Only a game that has ended needs its row read.
		for _, row := range rows {
			games[row.Key] = live.Summary{}
		}
		ended, err := live.Summarise(ctx, s.Store, slices.DeleteFunc(rows, func(row store.Summary) bool { return row.Ended.IsZero() }))
		if err != nil {
			return nil, err
		}
		for _, game := range ended {
			games[game.ID] = game
		}
	}
	return games, nil
}

// tend creates the games that are missing, and returns the results of those that have ended, by their ids.
// A game that was called off, or cannot be created because a player is gone, has the pending result.
func (s *Service) tend(ctx context.Context, boards []screenBoard) (ended map[string]tournament.Result, err error) {
	games, err := s.gamesOn(ctx, boards)
	if err != nil {
		return nil, err
	}
	ended = map[string]tournament.Result{}
	var missing []screenBoard
	var seated []string
	for _, b := range boards {
		if game, exists := games[b.game]; !exists {
			missing, seated = append(missing, b), append(seated, b.people[:]...)
		} else if _, decisive := game.Result.Winner(); decisive || game.Result == arbiter.Draw {
			ended[b.game] = tournament.Result(game.Result)
		} else if game.Over() {
			ended[b.game] = tournament.Pending
		}
	}
	found, err := s.people.Named(ctx, seated)
	if err != nil {
		return nil, err
	}
	var wanted []live.NewGame
	for _, b := range missing {
		game := live.NewGame{ID: b.game}
		if game.Config, _, err = configOf(wire.NewGame{Rules: wire.RuleSetName(b.rules), Clock: b.clock}); err != nil {
			return nil, err
		}
		game.Config.Rules.Takebacks = false
		for side, id := range b.people {
			game.Players[side] = live.Player{Name: found[id].Name, Person: found[id].ID}
		}
		if game.Players[0].Person == "" || game.Players[1].Person == "" {
			ended[b.game] = tournament.Pending
		} else {
			wanted = append(wanted, game)
		}
	}
	return ended, together(wanted, func(game live.NewGame) error {
		_, err := s.hub.Create(context.WithoutCancel(ctx), game)
		return err
	})
}

func (s *Service) callOff(ctx context.Context, boards []screenBoard) error {
	return together(boards, func(b screenBoard) error { return s.hub.CallOff(ctx, b.game) })
}
