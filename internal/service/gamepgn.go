package service

import (
	"context"
	"errors"
	"io"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/play/record"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/pgn"
)

func pgnOf(game *live.Snapshot, lang i18n.Lang) *pgn.Game {
	name := func(side chess.Color) string {
		if level := game.Players[side].Computer; level > 0 {
			return lang.T("game.computer-name", "Level", level)
		}
		return game.Players[side].Name
	}
	written := record.PGN(game.Game, record.Header{White: name(chess.White), Black: name(chess.Black), Date: game.Created.Local()}, lang)
	written.Tags.Set("GameId", game.ID)
	return written
}

func (s *Service) gamePGN(ctx context.Context, c Caller, in gameID) (*File, error) {
	game, err := s.hub.Game(ctx, in.ID)
	if err != nil {
		return nil, err
	}
	return &File{"autrait-" + game.ID + ".pgn", func(w io.Writer) error {
		_, err := io.WriteString(w, pgnOf(game, c.Lang).String())
		return err
	}}, nil
}

// exportGames writes the games in play, then the finished ones. In that order a game that ends meanwhile cannot be missed.
func (r Reader) exportGames(ctx context.Context, c Caller, _ none) (*File, error) {
	if !c.MayList {
		return nil, errNoListing
	}
	return &File{"autrait-games.pgn", func(w io.Writer) error {
		return r.WritePGN(ctx, w, PGNExport{Lang: c.Lang, Queries: []store.Query{{Order: store.NewestOpen}, {Order: store.LastEnded}}})
	}}, nil
}

// A PGNExport says which games to write.
type PGNExport struct {
	Lang i18n.Lang
	// Queries find the games. One that is found open, and again later, is written once.
	Queries      []store.Query
	OnlyFinished bool
	// Skip, if set, is told of each damaged game.
	Skip func(id string, cause error)
}

// WritePGN leaves out the games that were aborted before any move. It goes on past a damaged game, so that it can rescue the rest.
func (r Reader) WritePGN(ctx context.Context, w io.Writer, export PGNExport) error {
	out, open := pgn.NewWriter(w), map[string]bool{}
	for _, query := range export.Queries {
		query.Kind = store.Games
		for row, err := range store.All(ctx, r.Store, query) {
			if err != nil {
				return err
			}
			if open[row.Key] || export.OnlyFinished && row.Ended.IsZero() {
				continue
			}
			if row.Ended.IsZero() {
				open[row.Key] = true
			}
			switch game, err := live.Load(ctx, r.Store, row.Key); {
			case err == nil && !new(game.Summary()).Void():
				if err := out.Write(pgnOf(game, export.Lang)); err != nil {
					return err
				}
			case err == nil || err == live.ErrNotFound:
			case export.Skip != nil:
				export.Skip(row.Key, err)
			case errors.Is(err, store.ErrUnavailable):
				return err
			}
		}
	}
	return nil
}
