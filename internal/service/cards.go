package service

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"sync"

	"github.com/autrait/autrait/internal/club/event"
	"github.com/autrait/autrait/internal/club/people"
	"github.com/autrait/autrait/internal/club/roster"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/wire"
)

// A cardHolder is a person whom a teacher or an organiser has made, or is to make.
type cardHolder struct {
	holder, name, retryKey string
	person                 string
}

// makePeople sets each holder's person, for the class or event with a key. Pictures go round, so that neighbours in
// a list have different ones. They go backwards, since a device offers its own people, such as the teacher, the first ones.
func (s *Service) makePeople(ctx context.Context, c Caller, key string, holders []*cardHolder, first int) error {
	if err := c.spendTimes(NewPeople, len(holders)); err != nil {
		return err
	}
	return together(holders, func(h *cardHolder) error {
		picture := wire.Pictures[len(wire.Pictures)-1-(first+slices.Index(holders, h))%len(wire.Pictures)]
		person, _, err := s.people.Create(ctx, people.Person{Name: h.name, Picture: string(picture), MadeFor: key}, h.retryKey)
		h.person = person.ID
		return err
	})
}

// cardsOf returns the holders' cards by name, and replaces that of one holder.
func (s *Service) cardsOf(ctx context.Context, holders []*cardHolder, replace string) (wire.Cards, error) {
	cards := []wire.Card{}
	var adding sync.Mutex
	err := together(holders, func(h *cardHolder) error {
		person, code, err := s.people.Card(ctx, h.person, h.holder == replace)
		if err == nil {
			adding.Lock()
			defer adding.Unlock()
			cards = append(cards, wire.Card{Holder: h.holder, Name: cmp.Or(h.name, person.Name), Picture: wire.Picture(person.Picture), Code: code})
		} else if err != people.ErrUnknown {
			return err
		}
		return nil
	})
	slices.SortFunc(cards, func(a, b wire.Card) int {
		return cmp.Or(roster.CompareNames(a.Name, b.Name), cmp.Compare(a.Holder, b.Holder))
	})
	return wire.Cards{Cards: cards}, err
}

// eventCards gives no card for a player who came from a class: that one opens their progress, and is the teacher's to give.
func (s *Service) eventCards(ctx context.Context, c Caller, in inLog[wire.CardRequest]) (wire.Cards, error) {
	e, person, err := s.arbitersEvent(ctx, c, in.ID)
	if err != nil {
		return wire.Cards{}, err
	}
	var holders []*cardHolder
	var ids []int
	for _, p := range e.InOrder() {
		if p.Person == "" && p.Name != "" {
			holders, ids = append(holders, &cardHolder{name: p.Name, retryKey: e.PersonKey(p.ID)}), append(ids, p.ID)
		}
	}
	if err := s.makePeople(ctx, c, event.Kind.Key(e.ID), holders, len(e.Players)-len(holders)); err != nil {
		return wire.Cards{}, err
	}
	made := map[int]string{}
	for i, id := range ids {
		made[id] = holders[i].person
	}
	if e, err = s.events.Apply(ctx, in.ID, "", event.By(person.ID, event.Card(made))); err != nil {
		return wire.Cards{}, c.worded(nil, err)
	}
	holders = nil
	speaker := e.Speaker(c.Lang)
	for _, p := range e.InOrder() {
		if p.Carded {
			holders = append(holders, &cardHolder{holder: strconv.Itoa(p.ID), name: speaker.Player(p.ID), person: p.Person})
		}
	}
	return s.cardsOf(ctx, holders, in.Body.Replace)
}

func (s *Service) renamePerson(ctx context.Context, id, name string) error {
	person, err := s.people.Find(ctx, id)
	if err == nil {
		_, err = s.people.Change(ctx, id, name, person.Picture)
	}
	if err == people.ErrUnknown {
		return nil
	}
	return cmp.Or(err, s.settle(ctx, id))
}

func (s *Service) deletePerson(ctx context.Context, id string) error {
	return cmp.Or(s.people.Leave(ctx, id), s.settle(ctx, id))
}

// madeFor returns the ids of some of the people who were made for a class or an event.
func (s *Service) madeFor(ctx context.Context, key string, wanted func(store.Summary) bool) (ids []string, _ error) {
	for row, err := range store.All(ctx, s.Store, people.MadeFor(key)) {
		if err != nil {
			return nil, err
		} else if wanted(row) {
			ids = append(ids, store.IDOf(row.Key))
		}
	}
	return ids, nil
}

// disband deletes an event or a class, with the people who were made for it, but for the one who asks. They leave
// first, so that the next start finishes their deletion if this is cut short.
func (s *Service) disband(ctx context.Context, key, asker string, boards []screenBoard, deleteLog func(context.Context) error) error {
	ctx = context.WithoutCancel(ctx)
	made, err := s.madeFor(ctx, key, func(row store.Summary) bool { return store.IDOf(row.Key) != asker })
	if err == nil {
		err = cmp.Or(s.callOff(ctx, boards), together(made, func(id string) error { return s.people.Leave(ctx, id) }))
	}
	if err == nil {
		err = deleteLog(ctx)
	}
	if err == nil {
		err = s.settle(ctx, made...)
	}
	return cmp.Or(err, s.Store.Scrub(ctx))
}
