package service

import (
	"cmp"
	"context"
	"io"
	"slices"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/wire"
)

type pageRequest struct {
	After string `param:"after"`
}

func (s *Service) myGames(ctx context.Context, c Caller, in pageRequest) (wire.GameList, error) {
	person, err := s.person(ctx, c)
	if err != nil {
		return wire.GameList{}, err
	}
	return s.page(ctx, store.Query{Term: store.PersonTerm(person.ID), Order: store.Newest, Limit: fullPage}, in.After, person.ID)
}

func (s *Service) myPGN(ctx context.Context, c Caller, _ none) (*File, error) {
	person, err := s.person(ctx, c)
	return &File{"autrait-games.pgn", func(w io.Writer) error {
		return s.WritePGN(ctx, w, PGNExport{Lang: c.Lang, Queries: []store.Query{{Term: store.PersonTerm(person.ID), Order: store.Oldest}}})
	}}, err
}

// myResults tells namesakes apart if they are people, and counts visitors by their name.
func (s *Service) myResults(ctx context.Context, c Caller, _ none) (wire.Results, error) {
	results := wire.Results{Opponents: []wire.OpponentScore{}}
	person, err := s.person(ctx, c)
	if err != nil {
		return results, err
	}
	places := map[live.Player]int{}
	err = s.eachGame(ctx, store.Query{Term: store.PersonTerm(person.ID), Order: store.Newest}, func(game live.Summary) error {
		side := slices.IndexFunc(game.Players[:], func(p live.Player) bool { return p.Person == person.ID })
		if side < 0 || game.Result == arbiter.NoResult {
			return nil
		}
		opponent := game.Players[1-side]
		if _, met := places[opponent]; !met {
			places[opponent] = len(results.Opponents)
			results.Opponents = append(results.Opponents, wire.OpponentScore{Entrant: wire.Entrant{Name: opponent.Name, Computer: opponent.Computer}})
		}
		count(&results.Score, game.Result, chess.Color(side))
		count(&results.Opponents[places[opponent]].Score, game.Result, chess.Color(side))
		return nil
	})
	played := func(o wire.OpponentScore) int { return o.Won + o.Drawn + o.Lost }
	slices.SortStableFunc(results.Opponents, func(a, b wire.OpponentScore) int {
		return cmp.Or(a.Computer-b.Computer, played(b)-played(a))
	})
	return results, err
}

func count(score *wire.Score, result arbiter.Result, side chess.Color) {
	switch winner, decisive := result.Winner(); {
	case !decisive:
		score.Drawn++
	case winner == side:
		score.Won++
	default:
		score.Lost++
	}
}
