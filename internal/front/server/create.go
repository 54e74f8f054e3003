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
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/service/view"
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
	var notes []chess.Note
	if game.Config.Start, notes, err = startOf(in); err != nil {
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
	return wire.Created{ID: ticket.ID, Token: ticket.Token, Invite: ticket.Invite, Seats: view.Sides(ticket.Seats), Notes: r.view.Notes(notes)}, nil
}

// newGameOf reads everything but the first position.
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
	game.Config.Control, err = clock.Parse(in.Clock)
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

// startOf returns the first position, and the notes on the FEN that gave it.
func startOf(in wire.NewGame) (chess.Position, []chess.Note, error) {
	variant := chess.Standard
	switch {
	case in.FEN == "" && in.Chess960:
		start, err := chess.Start960(rand.N(arrays960))
		return start, nil, err
	case in.FEN == "":
		return chess.Start(), nil, nil
	case in.Chess960:
		variant = chess.Chess960
	}
	setup, err := chess.ParseSetup(in.FEN, variant)
	if err != nil {
		return chess.Position{}, nil, err
	}
	start, err := setup.Position()
	return start, setup.Notes(), err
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
