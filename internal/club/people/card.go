package people

import (
	"context"

	"github.com/autrait/autrait/internal/store"
)

// maxCardMisses, in a row, ends a card. A child who mistypes and then gets it right starts afresh.
const maxCardMisses = 10

// A card is a short code that lasts, for a teacher or an organiser to print. It is stored as it is,
// so that it can be printed again.
type card struct {
	text   string
	misses int
}

func (c card) valid() bool { return len(c.text) == 2*halfCode && c.misses < maxCardMisses }

func (c card) prefix() string { return c.text[:halfCode] }

// try returns whether a code is the card's, and the entry that counts the try, if it needs one.
func (c card) try(text string) (right bool, _ *entry) {
	switch {
	case !store.DigestOf(c.text).Equals(store.DigestOf(text)):
		return false, &entry{Kind: cardMissed}
	case c.misses > 0:
		return true, &entry{Kind: cardUsed}
	}
	return true, nil
}

// Card returns a person and the code of their card. It issues one if they have none that works.
// With replace it always does, and signs all their devices out, for the old card may be in other hands.
func (ps People) Card(ctx context.Context, id string, replace bool) (Person, string, error) {
	person, err := ps.update(ctx, id, func(p Person) (*entry, error) {
		if p.card.valid() && !replace {
			return nil, nil
		}
		return &entry{Kind: cardIssued, Card: newCode(), SignsOut: replace}, nil
	})
	if err != nil {
		return Person{}, "", err
	}
	return person, withDash(person.card.text), nil
}
