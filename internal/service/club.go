package service

import (
	"cmp"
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
	if err != nil {
		return club, err
	}
	events, ownEvents, err := listed(ctx, s.events.List, person.ID, c.MayList || c.keepsStore())
	for _, e := range events {
		arbiter := slices.Contains(e.Arbiters, person.ID)
		club.Events = append(club.Events, wire.EventSummary{
			ID: e.ID, Name: e.Name, Created: e.Created.UnixMilli(), Players: e.Players, Round: e.Round, Planned: e.Planned, Over: e.Over,
			Arbiter: arbiter, Plays: !arbiter && slices.ContainsFunc(ownEvents, func(own event.Summary) bool { return own.ID == e.ID }),
		})
	}
	classes, ownClasses, classesErr := listed(ctx, s.classes.List, person.ID, c.keepsStore())
	for _, k := range classes {
		teaches := person.ID != "" && k.Teacher == person.ID
		club.Classes = append(club.Classes, wire.ClassSummary{
			ID: k.ID, Name: k.Name, Pupils: k.Pupils,
			Teaches: teaches, Attends: !teaches && slices.ContainsFunc(ownClasses, func(own class.Summary) bool { return own.ID == k.ID }),
		})
	}
	return club, cmp.Or(err, classesErr)
}

// listed returns the events or classes to show, which are everyone's or else a person's own, and the person's own.
func listed[T any](ctx context.Context, list func(context.Context, string, int) ([]T, error), person string, everyones bool) (shown, own []T, err error) {
	if person != "" {
		own, err = list(ctx, person, mostListed)
	}
	if shown = own; everyones && err == nil {
		shown, err = list(ctx, "", mostListed)
	}
	return shown, own, err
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
