package service

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/autrait/autrait/internal/club/event"
	"github.com/autrait/autrait/internal/club/people"
	"github.com/autrait/autrait/internal/club/roster"
	"github.com/autrait/autrait/internal/wire"
	"github.com/autrait/autrait/tournament"
)

const maxEventChange = 1 << 20

func checkCommandID(id string) error {
	if len(id) < minRetryKey || len(id) > maxCommandID || !isPlainText(id) {
		return Malformed("organising.bad-setting", "Field", "id")
	}
	return nil
}

func (s *Service) changeEvent(ctx context.Context, c Caller, in inLog[wire.EventCommand]) (wire.ClubEvent, error) {
	before, person, change, err := s.prepareChange(ctx, c, in.ID, in.Body.Change)
	if err = cmp.Or(err, checkCommandID(in.Body.ID)); err == nil {
		err = s.chargeFor(ctx, c, before, person, in.Body.Change)
	}
	if err != nil {
		return wire.ClubEvent{}, err
	}
	after, err := s.events.Apply(ctx, in.ID, in.Body.ID, change)
	if err != nil {
		return wire.ClubEvent{}, c.worded(before, err)
	}
	if err := s.carryOut(context.WithoutCancel(ctx), before, after, in.Body.Change); err != nil {
		return wire.ClubEvent{}, err
	}
	return s.eventFor(ctx, c, person, after)
}

func (s *Service) tryEventChange(ctx context.Context, c Caller, in inLog[wire.EventChange]) (wire.ClubEvent, error) {
	if in.Body.Type != wire.SwapPlayers {
		return wire.ClubEvent{}, BadChoice("type", in.Body.Type, wire.SwapPlayers)
	}
	before, person, change, err := s.prepareChange(ctx, c, in.ID, in.Body)
	if err != nil {
		return wire.ClubEvent{}, err
	}
	after, err := s.events.Try(ctx, in.ID, change)
	if err != nil {
		return wire.ClubEvent{}, c.worded(before, err)
	}
	return s.eventFor(ctx, c, person, after)
}

// prepareChange returns the event as it stands, the person who asks, and the change, which checks their rights.
func (s *Service) prepareChange(ctx context.Context, c Caller, id string, in wire.EventChange) (e *event.Event, person people.Person, change event.Change, err error) {
	if person, err = s.person(ctx, c); err == nil {
		e, err = s.currentEvent(ctx, id)
	}
	switch {
	case err != nil:
	case in.Type == wire.JoinArbiters:
		change = event.Join(person.ID, in.Invitation)
	case in.Type == wire.TakeEventOver && c.keepsStore():
		change = event.TakeOver(person.ID)
	case in.Type == wire.TakeEventOver:
		err = errNotAtHost
	default:
		change, err = s.changeOf(ctx, c, e, person, in)
		change = event.By(person.ID, change)
	}
	return e, person, change, err
}

func (s *Service) changeOf(ctx context.Context, c Caller, e *event.Event, person people.Person, in wire.EventChange) (event.Change, error) {
	at := event.Place{Round: in.Round, White: in.White, Black: in.Black}
	switch in.Type {
	case wire.ChangeSettings:
		settings, err := settingsOf(e.Settings, in.Settings)
		return event.Configure(settings), err
	case wire.AddPlayers:
		entrants := make([]event.Entrant, len(in.Players))
		for i := range entrants {
			var err error
			if entrants[i].Details, err = detailsOf(&in.Players[i]); err != nil {
				return nil, err
			}
		}
		return event.Add(entrants), nil
	case wire.AddClass:
		entrants, err := s.entrantsOf(ctx, c, in.Class)
		return event.Add(entrants), err
	case wire.EditPlayer:
		details, err := detailsOf(in.Details)
		return event.Edit(in.Player, details), err
	case wire.RemovePlayer:
		return event.Remove(in.Player), nil
	case wire.WithdrawPlayer, wire.ReturnPlayer:
		return event.Withdraw(in.Player, in.Type == wire.WithdrawPlayer), nil
	case wire.SetBye:
		return event.SetBye(in.Player, in.Round, tournament.Outcome(in.Bye)), nil
	case wire.PairRound:
		return event.Pair(ctx, in.Round, in.ByRank), nil
	case wire.SwapPlayers:
		return event.Swap(in.Round, in.Player, in.Other), nil
	case wire.MoveBoard:
		return event.Move(at, in.OnScreens), nil
	case wire.StartRound:
		return event.Start(in.Round), nil
	case wire.SetResult:
		return event.SetResult(at, tournament.Result(in.Result), tournament.Result(in.Seen)), nil
	case wire.UndoRound:
		return event.Undo(in.Round), nil
	case wire.DismissArbiter:
		return event.Dismiss(person.ID, in.Arbiter), nil
	}
	return nil, Malformed("organising.bad-setting", "Field", "type")
}

func (s *Service) entrantsOf(ctx context.Context, c Caller, classID string) (entrants []event.Entrant, err error) {
	k, err := s.teachersClass(ctx, c, classID)
	if err != nil {
		return nil, err
	}
	pupils, err := s.personsOf(ctx, k.Pupils)
	for _, pupil := range pupils {
		entrants = append(entrants, event.Entrant{Details: event.Details{Name: pupil.Name}, Person: pupil.ID})
	}
	return entrants, err
}

// chargeFor counts a pairing as heavy work, and each game that a change is to create.
func (s *Service) chargeFor(ctx context.Context, c Caller, e *event.Event, person people.Person, in wire.EventChange) error {
	switch {
	case !e.IsArbiter(person.ID):
	case in.Type == wire.PairRound:
		if err := c.spend(HeavyWork); err != nil {
			return err
		}
		return c.turn.take(ctx, len(e.Players) > lightEvent)
	case in.Type == wire.SwapPlayers || in.Type == wire.MoveBoard:
		return c.spend(NewGames)
	case in.Type == wire.StartRound && in.Round >= 1 && in.Round <= len(e.Rounds) && e.Rounds[in.Round-1].Started.IsZero():
		return c.spendTimes(NewGames, len(slices.DeleteFunc(slices.Clone(e.Rounds[in.Round-1].Boards), func(b event.Board) bool { return !b.OnScreens })))
	}
	return nil
}

// carryOut has games and people follow a change that is stored: it creates the new games, calls off those
// whose boards are gone or decided, and renames or deletes the person who was made for a player.
// For the person it goes by the event as it stands, so a command that is sent again finishes what was cut short.
func (s *Service) carryOut(ctx context.Context, before, after *event.Event, in wire.EventChange) error {
	awaited := after.Awaited()
	_, err := s.tend(ctx, boardsOf(after))
	err = cmp.Or(err, s.callOff(ctx, slices.DeleteFunc(boardsOf(before), func(b screenBoard) bool { return awaited[b.game].Awaited })))
	switch p := after.Player(in.Player); {
	case err != nil:
	case in.Type == wire.RemovePlayer && p == nil:
		err = s.deletePerson(ctx, people.IDFor(after.PersonKey(in.Player)))
	case in.Type == wire.EditPlayer && p != nil && p.Carded:
		err = s.renamePerson(ctx, p.Person, p.Name)
	}
	if err == nil && (in.Type == wire.RemovePlayer || in.Type == wire.EditPlayer || after.Name != before.Name) {
		err = s.Store.Scrub(ctx)
	}
	return err
}

func settingsOf(old event.Settings, in *wire.EventSettings) (s event.Settings, err error) {
	if in == nil {
		return s, missing("settings")
	}
	s = event.Settings{
		System: event.System(in.System), Planned: in.Rounds, Scoring: old.Scoring, UnratedRating: in.UnratedRating, ApartRounds: in.ApartRounds,
		TeamSize: in.TeamSize, Minutes: in.Minutes, OnScreens: in.OnScreens, Rules: string(in.Rules), Clock: in.Clock,
	}
	s.Scoring.Bye = tournament.Points(in.ByePoints)
	for _, code := range in.Tiebreaks {
		s.Tiebreaks = append(s.Tiebreaks, tournament.Tiebreak(code))
	}
	if s.Name = old.Name; in.Name != old.Name {
		s.Name, err = readLabel(in.Name)
	}
	_, _, badGame := configOf(wire.NewGame{Rules: in.Rules, Clock: in.Clock})
	return s, cmp.Or(err, badGame)
}

func detailsOf(in *wire.PlayerDetails) (d event.Details, err error) {
	if in == nil {
		return d, missing("details")
	}
	d = event.Details(*in)
	for _, text := range []*string{&d.Name, &d.Club, &d.Category, &d.Title, &d.Sex, &d.Born, &d.Federation, &d.FIDEID} {
		if *text, err = readLabel(*text); err != nil {
			break
		}
	}
	return d, err
}

type rosterRequest struct {
	// Adults, if set, keeps the surnames of those with no year of birth.
	Adults string `param:"adults"`
	Body   []byte
}

func (s *Service) readRoster(_ context.Context, c Caller, in rosterRequest) (wire.Roster, error) {
	now := time.Now()
	read, err := roster.Read(bytes.NewReader(in.Body), roster.Options{Year: now.Year(), Adults: in.Adults != ""})
	if err != nil {
		return wire.Roster{}, &Failure{Refusal: wire.Refusal{Reason: "bad-roster", Explanation: wire.Explanation{Text: c.Lang.Error(err)}}, Status: Refused}
	}
	list := wire.Roster{Notes: []string{}}
	for _, e := range read.Entries {
		list.Players = append(list.Players, wire.PlayerDetails{
			Name: e.Name, Rating: e.Rating, Club: e.Club, Category: cmp.Or(e.Category, roster.AgeGroup(e.Born, now)),
			Title: e.Title, Sex: e.Sex, Born: e.Born, Federation: e.Federation, FIDEID: e.FIDEID,
		})
	}
	for _, note := range read.Notes {
		list.Notes = append(list.Notes, c.Lang.Error(note))
	}
	return list, nil
}
