package service

import (
	"cmp"
	"context"
	"math/rand/v2"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
	"github.com/autrait/autrait/engine"
	"github.com/autrait/autrait/internal/club/people"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/service/view"
	"github.com/autrait/autrait/internal/wire"
)

const arrays960 = 960

func (s *Service) createGame(ctx context.Context, c Caller, in wire.NewGame) (created wire.Created, err error) {
	creator, err := s.visitorOrPerson(ctx, c)
	if err != nil {
		return created, err
	}
	var game live.NewGame
	if creator.ID != "" {
		game.Creator = live.Holder{Token: c.Token, Person: creator.ID}
	}
	if game.Seats, err = seatsOf(in); err != nil {
		return created, err
	}
	if game.Players, err = s.playersOf(ctx, c, in, game.Seats, creator); err != nil {
		return created, err
	}
	var notes []chess.Note
	if game.Config, notes, err = configOf(in); err != nil {
		return created, err
	}
	if err := c.spend(NewGames); err != nil {
		return created, err
	}
	ticket, err := s.hub.Create(ctx, game)
	created = wire.Created{ID: ticket.ID, Token: ticket.Token, Seats: view.Sides(ticket.Seats), Notes: c.view().Notes(notes)}
	if white, black := ticket.Invites[chess.White], ticket.Invites[chess.Black]; game.Seats == live.NoSeat {
		created.Invites = &wire.BySide{White: white, Black: black}
	} else {
		created.Invite = cmp.Or(white, black)
	}
	return created, err
}

// seatsOf returns the creator's seats.
func seatsOf(in wire.NewGame) (seats live.Seats, err error) {
	switch cmp.Or(in.Side, wire.ChooseWhite) {
	case wire.ChooseWhite:
		seats = live.WhiteSeat
	case wire.ChooseBlack:
		seats = live.BlackSeat
	case wire.ChooseRandom:
		seats = []live.Seats{live.WhiteSeat, live.BlackSeat}[rand.N(2)]
	case wire.ChooseBoth:
		seats = live.BothSeats
	case wire.ChooseNone:
	default:
		return seats, BadChoice("side", in.Side, wire.ChooseWhite, wire.ChooseBlack, wire.ChooseRandom, wire.ChooseBoth, wire.ChooseNone)
	}
	switch oneSeat := seats == live.WhiteSeat || seats == live.BlackSeat; {
	case in.Computer < 0 || in.Computer > engine.MaxLevel:
		err = Malformed("service.bad-level", "Value", in.Computer, "Limit", engine.MaxLevel)
	case in.Computer > 0 && !oneSeat:
		err = Malformed("service.computer-has-no-seat")
	case in.Opponent != "" && oneSeat:
		err = Malformed("service.opponent-names-self")
	case in.People != nil && seats != live.BothSeats:
		err = Malformed("service.people-need-one-screen")
	}
	return seats, err
}

// playersOf says who sits where. A person always plays under their own name.
func (s *Service) playersOf(ctx context.Context, c Caller, in wire.NewGame, seats live.Seats, creator people.Person) (players [2]live.Player, err error) {
	var seated [2]people.Person
	if in.People != nil {
		recognise := s.people.Recognise
		if c.Person != "" {
			recognise = s.people.Find // a front end that vouches for people gives their ids
		}
		for i, token := range []string{in.People.White, in.People.Black} {
			if token == "" {
				continue
			}
			if seated[i], err = recognise(ctx, token); err != nil {
				return players, err
			}
		}
		if seated[0].ID != "" && seated[0].ID == seated[1].ID {
			return players, Malformed("service.same-person-twice")
		}
	} else if seats != live.NoSeat {
		seated[0] = creator
	}
	for i, name := range []string{in.Name, in.Opponent} {
		if players[i].Name, err = readName(cmp.Or(seated[i].Name, name)); err != nil {
			return players, err
		}
		players[i].Person = seated[i].ID
	}
	if players[1].Computer = in.Computer; seats == live.BlackSeat {
		players[0], players[1] = players[1], players[0]
	}
	return players, nil
}

// configOf also returns the notes on the FEN that gave the first position.
func configOf(in wire.NewGame) (config arbiter.Config, notes []chess.Note, err error) {
	var known bool
	if config.Rules, known = arbiter.RulesNamed(string(cmp.Or(in.Rules, wire.Friendly))); !known {
		return config, nil, BadChoice("rules", in.Rules, wire.Friendly, wire.Online, wire.Tournament)
	}
	if config.Rules.ManualPress = in.ManualPress; in.TouchMove != nil {
		config.Rules.TouchMove = *in.TouchMove
	}
	if config.Control, err = clock.Parse(in.Clock); err != nil {
		return config, nil, err
	}
	switch {
	case in.FEN != "":
		var setup chess.Setup
		if setup, err = chess.ParseSetup(in.FEN, variantOf(in.Chess960)); err == nil {
			config.Start, err = setup.Position()
			notes = setup.Notes()
		}
	case in.Chess960:
		config.Start, err = chess.Start960(rand.N(arrays960))
	default:
		config.Start = chess.Start()
	}
	return config, notes, err
}

func variantOf(chess960 bool) chess.Variant {
	if chess960 {
		return chess.Chess960
	}
	return chess.Standard
}
