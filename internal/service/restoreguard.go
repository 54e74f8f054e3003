package service

// Anyone can write a backup file, checksum included. So unless its sender owns the store, it may speak only for
// people who are new here or whose tokens the sender has, and change only what concerns nobody else.

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/autrait/autrait/internal/club/class"
	"github.com/autrait/autrait/internal/club/event"
	"github.com/autrait/autrait/internal/club/people"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/study/collection"
)

// peopleOf returns the ids of those who have these tokens.
func (s *Service) peopleOf(ctx context.Context, tokens []string) (map[string]bool, error) {
	held := map[string]bool{}
	for _, token := range tokens {
		if person, err := s.people.Recognise(ctx, token); err == nil {
			held[person.ID] = true
		} else if errors.Is(err, store.ErrUnavailable) {
			return nil, err
		}
	}
	return held, nil
}

// identify settles for whom the sender may act.
func (r *restoration) identify(ctx context.Context, inFile []people.Person) (err error) {
	if r.held, err = r.peopleOf(ctx, r.keys.Tokens); err != nil {
		return err
	}
	for _, person := range inFile {
		here, err := r.isHere(ctx, person.ID)
		if err == nil && !here {
			err = r.caller.spend(NewPeople)
		}
		if err != nil {
			return err
		}
		if ours, _ := r.people.Find(ctx, person.ID); !here || r.caller.OwnsStore || r.held[person.ID] || ours.HasDevice(r.keys.Key) {
			r.arriving, r.holders = append(r.arriving, person), append(r.holders, live.Holder{Person: person.ID})
			r.renamed[person.ID] = here && ours.Name != person.Name
		}
	}
	for id := range r.held {
		r.holders = append(r.holders, live.Holder{Person: id})
	}
	return nil
}

func (r *restoration) isHere(ctx context.Context, person string) (bool, error) {
	heads, err := r.Store.Heads(ctx, []string{people.Kind.Key(person)})
	if err != nil {
		return false, store.Unavailable(err)
	}
	return len(heads) > 0, nil
}

func (r *restoration) actsFor(person string) bool {
	return slices.Contains(r.holders, live.Holder{Person: person})
}

// mayWrite reports whether the sender may bring our records, of which there may be none, up to a whole log.
func (r *restoration) mayWrite(ctx context.Context, ours []store.Record, whole store.Change) (bool, error) {
	key := whole.Summary.Key
	switch {
	case r.caller.OwnsStore:
		return true, nil
	case store.KindOf(key) == people.Kind:
		return r.actsFor(store.IDOf(key)), nil
	case len(ours) > 0 && !r.owns(key, ours):
		return false, nil
	}
	terms := whole.Terms
	if store.KindOf(key) == event.Kind { // mayMention still refuses a helper who is here
		for _, helper := range event.Helpers(key, whole.Records) {
			terms = slices.DeleteFunc(slices.Clone(terms), func(term string) bool { return term == store.MemberTerm(helper) })
		}
	}
	for _, term := range terms {
		if allowed, err := r.mayUse(ctx, key, term); !allowed || err != nil {
			return false, err
		}
	}
	switch {
	case store.KindOf(key) != store.Games:
		return r.mayMention(ctx, idsIn(whole.Records[len(ours):]))
	case whole.Summary.Ended.IsZero() && len(ours) == 0:
		return true, r.caller.spend(NewGames)
	}
	return true, nil
}

// idsIn returns every text of some records that could be an id.
func idsIn(records []store.Record) (ids []string) {
	for _, record := range records {
		tokens := json.NewDecoder(bytes.NewReader(record.Body))
		tokens.UseNumber()
		for token, err := tokens.Token(); err == nil; token, err = tokens.Token() {
			if text, _ := token.(string); store.IsID(text) {
				ids = append(ids, text)
			}
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// mayMention refuses the id of another's person or game, on which a class or a tournament would then act.
func (r *restoration) mayMention(ctx context.Context, ids []string) (bool, error) {
	for _, id := range slices.DeleteFunc(ids, r.actsFor) {
		if here, err := r.isHere(ctx, id); here || err != nil {
			return false, err
		}
		records, err := r.Store.Read(ctx, id, 0)
		if err != nil {
			return false, store.Unavailable(err)
		} else if len(records) == 0 {
			continue
		}
		if game, err := Whole(id, records); err != nil || len(game.Terms) > 0 && !slices.ContainsFunc(game.Terms, r.isOwnTerm) {
			return false, nil
		}
	}
	return true, nil
}

// owns reports whether a log that is here is the sender's alone.
func (r *restoration) owns(key string, records []store.Record) bool {
	if store.KindOf(key) == store.Games {
		game, err := live.Replay(key, records)
		return err == nil && game.IsPlayedOnlyBy(slices.Concat(r.holders, r.seatsIn(key)))
	}
	whole, err := Whole(key, records)
	return err == nil && slices.ContainsFunc(whole.Terms, r.isOwnTerm) && !slices.ContainsFunc(whole.Terms, func(term string) bool {
		return strings.HasPrefix(term, store.PersonTerm("")) && !r.isOwnTerm(term)
	})
}

func (r *restoration) isOwnTerm(term string) bool {
	person, isPerson := strings.CutPrefix(term, store.PersonTerm(""))
	return isPerson && r.actsFor(person) || term == r.visitorsTerm() && term != ""
}

// visitorsTerm is that of the collection whose key the file holds, if any.
func (r *restoration) visitorsTerm() string {
	if !visitorKey.MatchString(r.belongings.Collection) {
		return ""
	}
	return string(collection.OfVisitor(r.belongings.Collection))
}

// mayUse allows a log the sender's own terms. A game may also name an opponent who is not here. Nothing else may:
// a class would have power over them if they came later.
func (r *restoration) mayUse(ctx context.Context, key, term string) (bool, error) {
	_, person, _ := strings.Cut(term, ":")
	switch kind := store.KindOf(key); {
	case r.isOwnTerm(term) || r.actsFor(person) || kind == class.Kind && term == class.Term(store.IDOf(key)):
		return true, nil
	case kind != store.Games:
		return false, nil
	}
	here, err := r.isHere(ctx, person)
	return !here, err
}

// seatsIn returns the visitor's tokens for a game.
func (r *restoration) seatsIn(game string) (holders []live.Holder) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, seat := range r.seats[game] {
		holders = append(holders, live.Holder{Token: seat.Token})
	}
	return holders
}

func checkBackedUpGame(id string, records []store.Record) error {
	if len(records) > 2*live.MaxEntries {
		return live.ErrTooLong
	}
	game, err := live.Replay(id, records)
	for side := 0; err == nil && side < len(game.Players); side++ {
		_, err = readLabel(game.Players[side].Name)
	}
	return err
}
