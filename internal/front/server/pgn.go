package server

import (
	"io"

	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/pgn"
)

const pgnType = "application/x-chess-pgn; charset=utf-8"

// attach names a download. The name holds no text from a user.
func (r *request) attach(name string) {
	r.w.Header().Set("Content-Disposition", `attachment; filename="`+name+`"`)
}

func (s *Server) gamePGN(r *request) error {
	game, err := s.hub.Game(r.Context(), r.PathValue("id"))
	if err != nil {
		return err
	}
	r.attach("autrait-" + game.ID + ".pgn")
	_, _ = io.WriteString(r.w, r.view.PGN(game).String()) // A client that has left needs no error.
	return nil
}

// export writes the games in play, then the finished ones. In that order a game
// that ends meanwhile cannot be missed.
func (s *Server) export(r *request) error {
	if !s.mayList(r) {
		return errNoListing
	}
	r.attach("autrait-games.pgn")
	out, inPlay := pgn.NewWriter(r.w), map[string]bool{}
	for query := (live.Query{Limit: live.MaxPage}); ; {
		page, err := s.hub.List(r.Context(), query)
		if err != nil {
			return err
		}
		for _, game := range page.Games {
			if inPlay[game.ID] {
				continue
			}
			if !query.Finished {
				inPlay[game.ID] = true
			}
			if err := out.Write(r.view.PGN(game)); err != nil {
				return err
			}
		}
		if page.Next == "" && query.Finished {
			return nil
		}
		query.After, query.Finished = page.Next, query.Finished || page.Next == ""
	}
}
