package server

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/service/view"
	"github.com/autrait/autrait/internal/wire"
)

// finishedPage is short because each finished game is replayed from the store.
const finishedPage = 30

var errNoListing = refuse(http.StatusForbidden, "forbidden", "server.no-listing")

func (s *Server) list(r *request) (wire.GameList, error) {
	params := r.URL.Query()
	if params.Has("ids") {
		return s.listByID(r.Context(), strings.Split(params.Get("ids"), ","))
	}
	if !s.mayList(r) {
		return wire.GameList{}, errNoListing
	}
	query := live.Query{After: params.Get("after"), Limit: live.MaxPage}
	switch finished := params.Get("finished"); finished {
	case "true":
		query.Finished, query.Limit = true, finishedPage
	case "false", "":
	default:
		return wire.GameList{}, badChoice("finished", finished, true, false)
	}
	page, err := s.hub.List(r.Context(), query)
	if errors.Is(err, live.ErrBadRequest) {
		err = badRequest("server.bad-cursor")
	}
	list := wire.GameList{Games: make([]wire.Summary, len(page.Games)), Next: page.Next}
	for i, game := range page.Games {
		list.Games[i] = view.Summary(game, time.Now())
	}
	return list, err
}

// listByID keeps the order of the ids, and leaves out those that are unknown.
func (s *Server) listByID(ctx context.Context, ids []string) (wire.GameList, error) {
	list := wire.GameList{Games: []wire.Summary{}}
	if len(ids) > live.MaxPage {
		return list, refuse(http.StatusRequestEntityTooLarge, "too-large", "server.too-many-ids", "Limit", live.MaxPage)
	}
	for _, id := range ids {
		summary, found := s.finished.find(id)
		if !found {
			games, err := s.hub.Games(ctx, []string{id})
			if err != nil {
				return list, err
			}
			if len(games) == 0 {
				continue
			}
			summary = view.Summary(games[0], time.Now())
			s.finished.keep(summary)
		}
		list.Games = append(list.Games, summary)
	}
	return list, nil
}
