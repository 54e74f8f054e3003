package service

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/autrait/autrait/internal/club/wall"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/wire"
)

type wallRequest struct {
	IDs string `param:"ids"`
}

// wall shows every game to whoever may list them. Anyone else sees their own, and those whose ids they know.
func (s *Service) wall(ctx context.Context, c Caller, in wallRequest) (wire.Wall, error) {
	person, err := s.visitorOrPerson(ctx, c)
	if err != nil {
		return wire.Wall{}, err
	}
	var rows []store.Summary
	// In this order, a game that ends meanwhile is read twice, rather than not at all.
	queries := []store.Query{{Order: store.NewestOpen, Limit: fullPage}, {Order: store.LastEnded, Limit: finishedPage}}
	if !c.MayList {
		if rows, err = s.rowsByID(ctx, strings.Split(in.IDs, ",")); err != nil {
			return wire.Wall{}, err
		}
		if queries = nil; person.ID != "" {
			queries = []store.Query{{Term: store.PersonTerm(person.ID), Order: store.Newest, Limit: fullPage}}
		}
	}
	for _, query := range queries {
		query.Kind = store.Games
		found, err := s.Store.List(ctx, query)
		if err != nil {
			return wire.Wall{}, store.Unavailable(err)
		}
		rows = slices.Concat(rows, found)
	}
	games, err := live.Summarise(ctx, s.Store, rows)
	now := time.Now()
	arranged, show := wall.Arrange(games, now), c.view().WallGames
	return wire.Wall{Boards: show(arranged.Boards, now), Idle: show(arranged.Idle, now), Results: show(arranged.Results, now)}, err
}
