package service

import (
	"context"
	"slices"
	"time"

	"github.com/autrait/autrait/internal/club/class"
	"github.com/autrait/autrait/internal/club/event"
	"github.com/autrait/autrait/internal/wire"
)

// mostListed is how many events or classes a list shows, the latest first.
const mostListed = 200

// myClub also lists every event to whoever may list every game, and every class to the host machine.
func (s *Service) myClub(ctx context.Context, c Caller, _ none) (wire.Club, error) {
	club := wire.Club{Events: []wire.EventSummary{}, Classes: []wire.ClassSummary{}}
	person, err := s.visitorOrPerson(ctx, c)
	var events []event.Summary
	if err == nil && (c.MayList || c.keepsStore()) {
		events, err = s.events.List(ctx, "", mostListed)
	} else if err == nil && person.ID != "" {
		events, err = s.events.List(ctx, person.ID, mostListed)
	}
	for _, e := range events {
		club.Events = append(club.Events, wire.EventSummary{
			ID: e.ID, Name: e.Name, Created: e.Created.UnixMilli(), Players: e.Players, Round: e.Round, Planned: e.Planned, Over: e.Over,
			Arbiter: slices.Contains(e.Arbiters, person.ID),
		})
	}
	var classes []class.Summary
	if err == nil && c.keepsStore() {
		classes, err = s.classes.List(ctx, "", mostListed)
	} else if err == nil && person.ID != "" {
		classes, err = s.classes.List(ctx, person.ID, mostListed)
	}
	for _, k := range classes {
		club.Classes = append(club.Classes, wire.ClassSummary{ID: k.ID, Name: k.Name, Pupils: k.Pupils, Teaches: person.ID != "" && k.Teacher == person.ID})
	}
	return club, err
}

// myBoard is asked every second by every player's device, so it reads no log that has not grown.
func (s *Service) myBoard(ctx context.Context, c Caller, _ none) (call wire.BoardCall, err error) {
	const latest = 10
	person, err := s.person(ctx, c)
	if err != nil {
		return call, err
	}
	events, err := s.events.List(ctx, person.ID, latest)
	if err != nil {
		return call, err
	}
	for _, summary := range slices.DeleteFunc(events, func(e event.Summary) bool { return e.Over }) {
		e, err := s.events.Find(ctx, summary.ID)
		if err != nil {
			return call, err
		}
		if e.PlayerOf(person.ID) == nil {
			continue
		}
		call.Member = true
		if call.Game, err = s.gameAwaiting(ctx, person.ID, boardsOf(e)); call.Game != "" || err != nil {
			call.Event = e.ID
			return call, err
		}
	}
	classes, err := s.classes.List(ctx, person.ID, latest)
	for _, k := range classes {
		call.Member = call.Member || k.Teacher != person.ID
		if err == nil && call.Game == "" && time.Since(k.Paired) < classRoundLasts {
			call.Game, err = s.gameAwaiting(ctx, person.ID, boardsOfRound(k.Last))
		}
	}
	return call, err
}

// gameAwaiting returns the id of a person's game among some boards, if it is still to be played.
func (s *Service) gameAwaiting(ctx context.Context, person string, boards []screenBoard) (string, error) {
	boards = slices.DeleteFunc(boards, func(b screenBoard) bool { return !slices.Contains(b.people[:], person) })
	ended, err := s.tend(ctx, boards)
	for _, b := range boards {
		if _, over := ended[b.game]; !over && err == nil {
			return b.game, nil
		}
	}
	return "", err
}
