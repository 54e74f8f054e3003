package service

import (
	"context"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/club/people"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/service/view"
)

// A Caller is whoever asks for something, as a front end has found them to be.
type Caller struct {
	Lang     i18n.Lang
	Notation chess.Notation
	// Token is a seat's, an organiser's or a person's. It may be empty.
	Token string
	// Person is the id of a person for whom the front end itself vouches, as the terminal
	// does for whoever can open the database.
	Person string
	// AtHost is set for whoever sits at the machine that keeps the data, and so could open it anyway.
	// Over HTTP that is the machine's own browser: never another site, nor a request through a proxy.
	AtHost bool
	// MayList allows listing and exporting every game.
	MayList bool
	// OwnsStore allows backing up and restoring everything, and acting for anyone, as in a browser that has no server.
	OwnsStore bool
	// Origin begins the links that other devices can open. It is empty if there is none.
	Origin string
	// Spend, if set, counts a use of a resource, and refuses one too many.
	Spend func(Resource) error
	// Refund, if set, takes back one use that Spend has counted.
	Refund func(Resource)

	// turn is for a use case whose cost does not show in its body.
	turn *turn
}

// A Resource is something that a caller may use only at a limited rate.
type Resource int

// The resources.
const (
	Requests Resource = iota
	NewGames
	NewPeople
	HeavyWork
	CodeTries
	ResourceCount
)

func (c Caller) spend(what Resource) error {
	if c.Spend == nil {
		return nil
	}
	return c.Spend(what)
}

func (c Caller) refund(what Resource) {
	if c.Refund != nil {
		c.Refund(what)
	}
}

// keepsStore reports whether the data is on the caller's own machine, or in their own browser.
func (c Caller) keepsStore() bool { return c.AtHost || c.OwnsStore }

func (c Caller) spendTimes(what Resource, times int) (err error) {
	for ; times > 0 && err == nil; times-- {
		err = c.spend(what)
	}
	return err
}

func (c Caller) view() view.View { return view.New(c.Lang, c.Notation) }

func (c Caller) words() narrate.Narrator { return narrate.New(c.Lang).WithNotation(c.Notation) }

// visitorOrPerson returns the person who calls. A visitor is the zero Person.
func (s *Service) visitorOrPerson(ctx context.Context, c Caller) (people.Person, error) {
	switch {
	case c.Person != "":
		return s.people.Find(ctx, c.Person)
	case people.IsToken(c.Token):
		return s.people.Recognise(ctx, c.Token)
	}
	return people.Person{}, nil
}

// person returns the person who calls, and refuses a visitor.
func (s *Service) person(ctx context.Context, c Caller) (people.Person, error) {
	person, err := s.visitorOrPerson(ctx, c)
	if err == nil && person.ID == "" {
		err = refuse(Unidentified, "no-token", "service.no-person")
	}
	return person, err
}

func (s *Service) holder(ctx context.Context, c Caller) (live.Holder, error) {
	person, err := s.visitorOrPerson(ctx, c)
	return live.Holder{Token: c.Token, Person: person.ID}, err
}
