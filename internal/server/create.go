package server

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"net/http"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
	"github.com/autrait/autrait/engine"
	"github.com/autrait/autrait/internal/live"
	"github.com/autrait/autrait/internal/view"
	"github.com/autrait/autrait/internal/wire"
)

const (
	arrays960   = 960
	minRetryKey = 16
)

func (s *Server) create(r *request, in wire.NewGame) (wire.Created, error) {
	game, err := newGameOf(in)
	if err != nil {
		return wire.Created{}, err
	}
	if err := s.quotas.spend(r.peer, newGames); err != nil {
		return wire.Created{}, err
	}
	ticket, err := s.hub.Create(r.Context(), game)
	if err != nil {
		return wire.Created{}, err
	}
	r.w.Header().Set("Location", "/api/games/"+ticket.ID)
	return wire.Created{ID: ticket.ID, Token: ticket.Token, Invite: ticket.Invite, Seats: view.Sides(ticket.Seats)}, nil
}

func newGameOf(in wire.NewGame) (game live.NewGame, err error) {
	game = live.NewGame{Name: in.Name, OpponentName: in.Opponent, Computer: in.Computer}
	if game.Seats, err = seatsOf(in.Side); err != nil {
		return game, err
	}
	switch both := game.Seats == live.BothSeats; {
	case in.Computer < 0 || in.Computer > engine.MaxLevel:
		return game, badRequest("server.bad-level", "Value", in.Computer, "Limit", engine.MaxLevel)
	case in.Computer > 0 && both:
		return game, badRequest("server.computer-has-no-seat")
	case in.Opponent != "" && !both:
		return game, badRequest("server.opponent-names-self")
	}
	if game.Config.Rules, err = rulesOf(in); err != nil {
		return game, err
	}
	if game.Config.Control, err = clock.Parse(in.Clock); err != nil {
		return game, err
	}
	game.Config.Start, err = startOf(in)
	return game, err
}

func seatsOf(side wire.SideChoice) (live.Seats, error) {
	switch cmp.Or(side, wire.ChooseWhite) {
	case wire.ChooseWhite:
		return live.WhiteSeat, nil
	case wire.ChooseBlack:
		return live.BlackSeat, nil
	case wire.ChooseRandom:
		return []live.Seats{live.WhiteSeat, live.BlackSeat}[rand.N(2)], nil
	case wire.ChooseBoth:
		return live.BothSeats, nil
	}
	return live.NoSeat, badChoice("side", side, wire.ChooseWhite, wire.ChooseBlack, wire.ChooseRandom, wire.ChooseBoth)
}

func rulesOf(in wire.NewGame) (arbiter.Rules, error) {
	rules, known := arbiter.RulesNamed(string(cmp.Or(in.Rules, wire.Friendly)))
	if !known {
		return rules, badChoice("rules", in.Rules, wire.Friendly, wire.Online, wire.Tournament)
	}
	if in.TouchMove != nil {
		rules.TouchMove = *in.TouchMove
	}
	rules.ManualPress = in.ManualPress
	return rules, nil
}

func startOf(in wire.NewGame) (chess.Position, error) {
	switch {
	case in.FEN != "" && in.Chess960:
		return chess.ParseFEN960(in.FEN)
	case in.FEN != "":
		return chess.ParseFEN(in.FEN)
	case in.Chess960:
		return chess.Start960(rand.N(arrays960))
	}
	return chess.Start(), nil
}

func (s *Server) join(r *request, in wire.Join) (wire.Joined, error) {
	if in.RetryKey != "" && len(in.RetryKey) < minRetryKey {
		return wire.Joined{}, badRequest("server.field-too-short", "Field", "retry_key", "Limit", minRetryKey)
	}
	ticket, err := s.hub.Join(r.Context(), r.PathValue("id"), live.Invitation{Invite: in.Invite, Name: in.Name, RetryKey: in.RetryKey})
	if errors.Is(err, live.ErrForbidden) {
		err = refuse(http.StatusForbidden, "forbidden", "server.bad-invite")
	}
	return wire.Joined{Token: ticket.Token, Seats: view.Sides(ticket.Seats)}, err
}
