package service

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/autrait/autrait/internal/club/people"
	"github.com/autrait/autrait/internal/learn/progress"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/wire"
)

const (
	codeLifetime = 15 * time.Minute
	// A whole class may mistype at once. At the rate that follows, and with a thousand codes valid,
	// a guesser needs about a century.
	wrongCodesAtOnce    = 200
	wrongCodesPerMinute = 20
	// codesAtOnce are checked together, and the others wait: a code counts as wrong until it is known to be right.
	codesAtOnce = 32
	maxAdopted  = 100
)

var errNoName = refuse(Invalid, "bad-name", "service.no-name")

func personOf(p people.Person) wire.Person {
	return wire.Person{ID: p.ID, Name: p.Name, Picture: wire.Picture(p.Picture)}
}

func checkPicture(picture wire.Picture) error {
	if !slices.Contains(wire.Pictures, picture) {
		return BadChoice("picture", picture, wire.Pictures...)
	}
	return nil
}

// readPerson checks a name and a picture.
func readPerson(name string, picture wire.Picture) (_ string, err error) {
	if err := checkPicture(picture); err != nil {
		return "", err
	}
	if name, err = readName(name); err == nil && name == "" {
		err = errNoName
	}
	return name, err
}

func (s *Service) addPerson(ctx context.Context, c Caller, in wire.NewPerson) (wire.Profile, error) {
	picture := cmp.Or(in.Picture, wire.Pictures[rand.N(len(wire.Pictures))])
	name, err := readPerson(in.Name, picture)
	if err = cmp.Or(err, checkRetryKey(in.RetryKey)); err == nil {
		err = c.spend(NewPeople)
	}
	if err != nil {
		return wire.Profile{}, err
	}
	person, token, err := s.people.Create(ctx, people.Person{Name: name, Picture: string(picture)}, in.RetryKey)
	return wire.Profile{Person: personOf(person), Token: token}, err
}

// Everyone lists the people of the store, for a front end that can vouch for any of them.
func (r Reader) Everyone(ctx context.Context) (everyone []wire.Person, err error) {
	all, err := people.People{Store: r.Store}.All(ctx)
	for _, person := range all {
		everyone = append(everyone, personOf(person))
	}
	return everyone, err
}

// Profile returns a token for a person, to a front end that can vouch for them. The same key gives the same token.
func (s *Service) Profile(ctx context.Context, id, deviceKey string) (wire.Profile, error) {
	person, token, err := s.people.AddDevice(ctx, id, deviceKey)
	return wire.Profile{Person: personOf(person), Token: token}, err
}

func (s *Service) me(ctx context.Context, c Caller, _ none) (wire.Person, error) {
	person, err := s.person(ctx, c)
	return personOf(person), err
}

func (s *Service) changeMe(ctx context.Context, c Caller, in wire.PersonChange) (wire.Person, error) {
	person, err := s.person(ctx, c)
	if err != nil {
		return wire.Person{}, err
	}
	picture := cmp.Or(in.Picture, wire.Picture(person.Picture))
	name, err := person.Name, checkPicture(picture)
	if in.Name != nil && *in.Name != name { // an organiser may have given a longer one than can be typed here
		name, err = readPerson(*in.Name, picture)
	}
	if err == nil && name != person.Name {
		err = c.spend(HeavyWork)
	}
	if err == nil {
		person, err = s.people.Change(ctx, person.ID, name, string(picture))
	}
	if err != nil {
		return wire.Person{}, err
	}
	return personOf(person), s.settle(context.WithoutCancel(ctx), person.ID)
}

func (s *Service) deleteMe(ctx context.Context, c Caller, _ none) (wire.Done, error) {
	person, err := s.person(ctx, c)
	if err == nil {
		err = s.people.Leave(ctx, person.ID)
	}
	if err != nil {
		return wire.Done{}, err
	}
	return wire.Done{}, s.settle(context.WithoutCancel(ctx), person.ID)
}

func (s *Service) myCode(ctx context.Context, c Caller, _ none) (wire.DeviceCode, error) {
	person, err := s.person(ctx, c)
	if err == nil {
		err = c.spend(NewPeople)
	}
	if err != nil {
		return wire.DeviceCode{}, err
	}
	code, err := s.people.IssueCode(ctx, person.ID, codeLifetime)
	return wire.DeviceCode{Code: code, Minutes: int(codeLifetime.Minutes())}, err
}

func (s *Service) useCode(ctx context.Context, c Caller, in wire.CodeEntry) (wire.Profile, error) {
	if err := checkRetryKey(in.RetryKey); err != nil {
		return wire.Profile{}, err
	} else if err := s.codeTurns.Acquire(ctx, 1); err != nil {
		return wire.Profile{}, err
	}
	defer s.codeTurns.Release(1)
	// A try is paid for beforehand, so that many at once cannot slip through, and refunded unless it was wrong.
	if err := c.spend(CodeTries); err != nil {
		return wire.Profile{}, err
	}
	now := time.Now()
	try := s.codeTries.ReserveN(now, 1)
	if wait := try.DelayFrom(now); wait > 0 {
		try.CancelAt(now)
		return wire.Profile{}, RateLimited("service.too-many-codes", wait)
	}
	person, token, err := s.people.UseCode(ctx, in.Code, in.RetryKey)
	if err != people.ErrWrongCode {
		s.codeTries.AllowN(time.Now(), -1) // CancelAt would keep what later tries have taken
		c.refund(CodeTries)
	}
	return wire.Profile{Person: personOf(person), Token: token}, err
}

// adopt passes over what is unknown or another person's: a browser may hold seats in games that are gone.
func (s *Service) adopt(ctx context.Context, c Caller, in wire.Belongings) (wire.Adopted, error) {
	adopted := wire.Adopted{Seats: []wire.HeldSeat{}}
	person, err := s.person(ctx, c)
	if err != nil {
		return adopted, err
	}
	if len(in.Seats) > maxAdopted {
		return adopted, refuse(TooLarge, "too-large", "service.too-many-ids", "Limit", maxAdopted)
	}
	if err := s.adoptCollection(ctx, in.Collection, person); err != nil {
		return adopted, err
	}
	for _, seat := range in.Seats {
		switch err := s.hub.Adopt(ctx, seat.Game, live.Holder{Token: seat.Token, Person: person.ID}, person.Name); {
		case err == nil:
			adopted.Seats = append(adopted.Seats, seat)
		case errors.Is(err, store.ErrUnavailable) || ctx.Err() != nil:
			return adopted, err
		}
	}
	return adopted, progress.Add(ctx, s.Store, person.ID, readProgress(wire.Progress{Solved: in.Solved, Stars: in.Stars, Puzzles: in.Puzzles}))
}
