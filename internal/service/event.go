package service

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/autrait/autrait/internal/club/event"
	"github.com/autrait/autrait/internal/club/people"
	"github.com/autrait/autrait/internal/club/roster"
	"github.com/autrait/autrait/internal/club/textfile"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/eventwords"
	"github.com/autrait/autrait/internal/service/view"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/wire"
	"github.com/autrait/autrait/tournament"
)

type logID struct {
	ID string `param:"id"`
}

type inLog[Message any] struct {
	ID   string `param:"id"`
	Body Message
}

// worded words the refusals that name players. The event may be nil.
func (c Caller) worded(e *event.Event, err error) error {
	if err == nil {
		return nil
	}
	speaker := eventwords.Speaker{Lang: c.Lang}
	if e != nil {
		speaker = e.Speaker(c.Lang)
	}
	if r, ok := errors.AsType[*event.Refusal](err); ok {
		return refuse(Refused, "not-allowed", r.Key, append(slices.Clip(r.Pairs), "Player", speaker.Player(r.Player), "Other", speaker.Player(r.Other))...)
	} else if fault, ok := errors.AsType[tournament.Fault](err); ok {
		return &Failure{Refusal: wire.Refusal{Reason: string(fault), Explanation: wire.Explanation{Text: i18n.Capitalize(speaker.Error(err))}}, Status: Refused}
	}
	return err
}

// founder returns the person who asks for a new event or class, and charges them for it.
func (s *Service) founder(ctx context.Context, c Caller, retryKey string) (people.Person, error) {
	person, err := s.person(ctx, c)
	if err = cmp.Or(err, checkRetryKey(retryKey)); err == nil {
		err = c.spend(NewGames)
	}
	return person, err
}

func (s *Service) createEvent(ctx context.Context, c Caller, in wire.NewEvent) (wire.ClubEvent, error) {
	name, err := readLabel(in.Name)
	if err != nil {
		return wire.ClubEvent{}, err
	}
	person, err := s.founder(ctx, c, in.RetryKey)
	if err != nil {
		return wire.ClubEvent{}, err
	}
	e, err := s.events.Create(ctx, person.ID, in.RetryKey, event.Defaults(name))
	if err != nil {
		return wire.ClubEvent{}, c.worded(nil, err)
	}
	return s.eventFor(ctx, c, person, e)
}

type trfRequest struct {
	RetryKey string `param:"retry_key"`
	Body     []byte
}

func (s *Service) importEvent(ctx context.Context, c Caller, in trfRequest) (wire.ClubEvent, error) {
	person, err := s.founder(ctx, c, in.RetryKey)
	if err != nil {
		return wire.ClubEvent{}, err
	}
	text, err := textfile.Read(bytes.NewReader(in.Body), nil, len(in.Body))
	var read *tournament.Event
	var e *event.Event
	if err == nil {
		read, err = tournament.ReadTRF(strings.NewReader(text))
	}
	if err == nil {
		for i := range read.Players {
			roster.ProtectChild(&read.Players[i], time.Now().Year())
		}
		e, err = s.events.Import(ctx, person.ID, in.RetryKey, c.Lang.T("organising.untitled"), read)
	}
	if err != nil {
		return wire.ClubEvent{}, c.worded(nil, err)
	}
	return s.eventFor(ctx, c, person, e)
}

// currentEvent returns an event with the results of its games on screens. It also creates the games that
// a crash kept from being created, so every reading mends the event.
func (s *Service) currentEvent(ctx context.Context, id string) (*event.Event, error) {
	e, err := s.events.Find(ctx, id)
	if err != nil {
		return nil, err
	}
	ended, err := s.tend(ctx, boardsOf(e))
	if err != nil || len(ended) == 0 {
		return e, err
	}
	return s.events.Apply(ctx, id, "", event.Collect(ended))
}

func boardsOf(e *event.Event) (boards []screenBoard) {
	for game, b := range e.Awaited() {
		boards = append(boards, screenBoard{game, [2]string{e.Player(b.White).Person, e.Player(b.Black).Person}, e.Rules, e.Clock})
	}
	return boards
}

type eventRequest struct {
	ID   string `param:"id"`
	Seen string `param:"seen"`
}

// event lets anyone who has the id read an event, as anyone in the hall can read its walls.
func (s *Service) event(ctx context.Context, c Caller, in eventRequest) (wire.EventReading, error) {
	e, err := s.currentEvent(ctx, in.ID)
	reading := wire.EventReading{Now: time.Now().UnixMilli()}
	if err != nil || in.Seen == strconv.Itoa(e.Seq) {
		return reading, err
	}
	person, err := s.visitorOrPerson(ctx, c)
	if err != nil {
		return reading, err
	}
	shown, err := s.eventFor(ctx, c, person, e)
	reading.Event = &shown
	return reading, err
}

func (s *Service) eventFor(ctx context.Context, c Caller, person people.Person, e *event.Event) (wire.ClubEvent, error) {
	shown, err := view.ClubEvent(c.Lang, e, person.ID)
	shown.CanTakeOver = c.keepsStore() && !e.IsOrganiser(person.ID)
	if err == nil && shown.Desk != nil {
		shown.Desk.Arbiters, err = s.personsOf(ctx, e.Arbiters)
	}
	return shown, c.worded(e, err)
}

// personsOf leaves out those who are gone.
func (s *Service) personsOf(ctx context.Context, ids []string) ([]wire.Person, error) {
	found, err := s.people.Named(ctx, ids)
	persons := []wire.Person{}
	for _, id := range ids {
		if person, present := found[id]; present {
			persons = append(persons, personOf(person))
		}
	}
	return persons, err
}

// arbitersEvent returns an event to one of its arbiters.
func (s *Service) arbitersEvent(ctx context.Context, c Caller, id string) (*event.Event, people.Person, error) {
	person, err := s.person(ctx, c)
	if err != nil {
		return nil, person, err
	}
	e, err := s.currentEvent(ctx, id)
	if err == nil && !e.IsArbiter(person.ID) {
		err = event.ErrNotArbiter
	}
	return e, person, err
}

// readNumber reads a parameter that may be left out.
func readNumber(field, text string, otherwise int) (int, error) {
	if text == "" {
		return otherwise, nil
	}
	n, err := strconv.Atoi(text)
	if err != nil {
		return 0, Malformed("organising.bad-setting", "Field", field)
	}
	return n, nil
}

type standingsRequest struct {
	ID    string `param:"id"`
	Round string `param:"round"`
	// Why, if set, asks for the reasons, which are long.
	Why string `param:"why"`
	// Seq is not read. A page gives the event's, and so asks again when that changes.
	Seq string `param:"seq"`
}

// eventStandings ranks after the last round that has all its results, unless it is given another.
func (s *Service) eventStandings(ctx context.Context, c Caller, in standingsRequest) (wire.EventStandings, error) {
	e, err := s.currentEvent(ctx, in.ID)
	if err != nil {
		return wire.EventStandings{}, err
	}
	t := e.Tournament()
	round, err := readNumber("round", in.Round, t.Completed())
	if err != nil {
		return wire.EventStandings{}, err
	}
	standings, err := t.Standings(round)
	if err != nil {
		return wire.EventStandings{}, c.worded(e, err)
	}
	return view.Standings(c.Lang, e, round, standings, in.Why != ""), nil
}

type whyRequest struct {
	ID     string `param:"id"`
	Round  string `param:"round"`
	Player string `param:"player"`
	Other  string `param:"other"`
}

func (s *Service) eventWhy(ctx context.Context, c Caller, in whyRequest) (reasons wire.Reasons, _ error) {
	e, err := s.events.Find(ctx, in.ID)
	round, badRound := readNumber("round", in.Round, 0)
	player, badPlayer := readNumber("player", in.Player, 0)
	other, badOther := readNumber("other", in.Other, 0)
	if err := cmp.Or(err, badRound, badPlayer, badOther); err != nil {
		return reasons, err
	}
	if err := c.turn.take(ctx, len(e.Players) > lightEvent); err != nil {
		return reasons, err
	}
	reasons.Sentences, err = e.Why(ctx, c.Lang, round, player, other)
	return reasons, c.worded(e, err)
}

// lightEvent is the number of players up to which any pairing takes a few milliseconds.
const lightEvent = 100

func (s *Service) deleteEvent(ctx context.Context, c Caller, in logID) (wire.Done, error) {
	e, person, err := s.arbitersEvent(ctx, c, in.ID)
	if err == event.ErrNotFound {
		return wire.Done{}, nil
	} else if err != nil {
		return wire.Done{}, err
	} else if !e.IsOrganiser(person.ID) {
		return wire.Done{}, refuse(Forbidden, "forbidden", "organising.organiser-only")
	}
	return wire.Done{}, s.disband(ctx, event.Kind.Key(e.ID), person.ID, boardsOf(e), func(ctx context.Context) error { return s.events.Delete(ctx, e.ID) })
}

func followInEvent(ctx context.Context, s *Service, key string, person people.Person) error {
	change := event.Rename(person.ID, person.Name)
	if person.Leaving {
		change = event.Forget(person.ID)
	}
	_, err := s.events.Apply(ctx, store.IDOf(key), "", change)
	return err
}
