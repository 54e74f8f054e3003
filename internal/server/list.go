package server

import (
	"net/http"
	"strings"

	"github.com/autrait/autrait/internal/live"
	"github.com/autrait/autrait/internal/view"
	"github.com/autrait/autrait/internal/wire"
)

func (s *Server) list(r *request) (wire.GameList, error) {
	page, err := s.gamesAskedFor(r)
	list := wire.GameList{Games: make([]wire.Summary, len(page.Games)), Next: page.Next}
	for i, game := range page.Games {
		list.Games[i] = view.Summary(game)
	}
	return list, err
}

func (s *Server) gamesAskedFor(r *request) (live.Page, error) {
	query := r.URL.Query()
	if query.Has("ids") {
		ids := strings.Split(query.Get("ids"), ",")
		if len(ids) > live.MaxPage {
			return live.Page{}, refuse(http.StatusRequestEntityTooLarge, "too-large", "server.too-many-ids", "Limit", live.MaxPage)
		}
		games, err := s.hub.Games(r.Context(), ids)
		return live.Page{Games: games}, err
	}
	if !s.mayList(r) {
		return live.Page{}, errNoListing
	}
	finished := query.Get("finished")
	if finished != "" && finished != "true" && finished != "false" {
		return live.Page{}, badChoice("finished", finished, true, false)
	}
	return s.hub.List(r.Context(), live.Query{Finished: finished == "true", After: query.Get("after"), Limit: live.MaxPage})
}

var errNoListing = refuse(http.StatusForbidden, "forbidden", "server.no-listing")
