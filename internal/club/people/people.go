// Package people knows who plays and learns. A person is a first name, a picture, and a secret for each
// of their devices. There is no password and no address: most are children.
package people

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/autrait/autrait/internal/store"
)

// Kind is that of a person's log.
const Kind store.Kind = "person"

// ErrUnknown says that a token or an id is nobody's, or no longer is.
var ErrUnknown = errors.New("no such person")

// maxDevices is how many secrets a person keeps. One more replaces the oldest.
const maxDevices = 50

// unsettledTerm finds the people whose other logs have yet to follow a renaming or a deletion.
const unsettledTerm = "unsettled"

// A Person is the state of a person's log. Its JSON is the summary.
type Person struct {
	ID      string `json:"-"`
	Name    string `json:"name"`
	Picture string `json:"picture"`
	// Leaving says that the person has asked to be deleted, and that this is under way.
	Leaving bool `json:"leaving,omitempty"`
	// MadeFor is the key of the class or event that made this person, to give them a card.
	MadeFor string `json:"-"`

	named     time.Time // when the name or the picture was last set
	devices   []store.Digest
	code      *code
	misses    int // wrong tries at the code
	card      card
	unsettled bool
}

// An entry's JSON is the stored format.
type entry struct {
	Kind    string       `json:"kind"`
	Name    string       `json:"name,omitempty"`
	Picture string       `json:"picture,omitempty"`
	Device  store.Digest `json:"device,omitempty"`
	Code    *code        `json:"code,omitempty"`
	Card    string       `json:"card,omitempty"`
	MadeFor string       `json:"made_for,omitempty"`
	// SignsOut ends the tokens of all the person's devices.
	SignsOut bool `json:"signs_out,omitempty"`
}

// The kinds of entry.
const (
	created     = "created"
	changed     = "changed"
	deviceAdded = "device-added"
	codeIssued  = "code-issued"
	codeMissed  = "code-missed"
	cardIssued  = "card-issued"
	cardMissed  = "card-missed"
	cardUsed    = "card-used"
	leaving     = "leaving"
	settled     = "settled"
)

var logs = store.Logs[Person, entry]{Kind: Kind, Apply: (*Person).apply, Index: index, Erase: eraseNames}

// eraseNames takes the names that a person no longer has out of their log.
func eraseNames(added entry) func(*entry) bool {
	if added.Kind != changed {
		return nil
	}
	return func(earlier *entry) bool {
		if earlier.Name == "" || earlier.Name == added.Name {
			return false
		}
		earlier.Name = ""
		return true
	}
}

// Whole is the [store.Indexer] of people.
var Whole = logs.Whole

func (p *Person) apply(e entry, at time.Time) error {
	switch e.Kind {
	case created, changed:
		p.unsettled = p.unsettled || e.Kind == changed && e.Name != p.Name
		p.Name, p.Picture, p.named, p.MadeFor = e.Name, e.Picture, at, cmp.Or(p.MadeFor, e.MadeFor)
	case deviceAdded:
	case codeIssued:
		p.code, p.misses = e.Code, 0
	case codeMissed:
		if p.misses++; p.misses >= maxMisses {
			p.code = nil
		}
	case cardIssued:
		p.card = card{text: e.Card}
	case cardMissed:
		p.card.misses++
	case cardUsed:
		p.card.misses = 0
	case leaving:
		p.Leaving, p.unsettled, p.code, p.card = true, true, nil, card{}
	case settled:
		p.unsettled = false
	default:
		return fmt.Errorf("an entry of kind %q is unknown", e.Kind)
	}
	if e.SignsOut {
		p.devices = nil
	}
	if e.Device != "" {
		p.devices = append(p.devices[max(0, len(p.devices)-maxDevices+1):], e.Device)
	}
	return nil
}

func index(id string, p *Person) (summary any, terms []string) {
	terms = []string{store.PersonTerm(id)}
	if p.code != nil {
		terms = append(terms, codeTerm(p.code.Prefix))
	}
	if p.card.valid() && (p.code == nil || p.code.Prefix != p.card.prefix()) {
		terms = append(terms, codeTerm(p.card.prefix()))
	}
	if p.MadeFor != "" {
		terms = append(terms, MadeFor(p.MadeFor).Term)
	}
	if p.unsettled {
		terms = append(terms, unsettledTerm)
	}
	return p, terms
}

// MadeFor finds the people whom the class or event with a key has made, even those of whom a crash kept it from hearing.
func MadeFor(key string) store.Query { return store.Query{Kind: Kind, Term: "made-for:" + key} }

// People are those of one store.
type People struct{ Store store.Store }

// IsToken tells a person's token, which is "ID.SECRET", from that of a seat.
func IsToken(token string) bool {
	id, _, found := strings.Cut(token, ".")
	return found && store.IsID(id)
}

// deviceOf returns a new device's secret. The same retry key gives the same one; no key gives a random one.
func deviceOf(retryKey string) string {
	if retryKey == "" {
		return rand.Text()
	}
	return scramble("device "+retryKey, 26)
}

func scramble(text string, length int) string {
	sum := sha256.Sum256([]byte(text))
	return base32.StdEncoding.EncodeToString(sum[:])[:length]
}

// IDFor returns the id of the person whom [People.Create] makes from a retry key, which is not empty.
func IDFor(retryKey string) string { return idOf(deviceOf(retryKey)) }

func idOf(secret string) string {
	return strings.ToLower(scramble("person "+secret, len(store.NewID())))
}

// Create adds a person with the Name, Picture and MadeFor of p, and returns their first device's token.
// Asking again with the same random retry key gives the same person.
func (ps People) Create(ctx context.Context, p Person, retryKey string) (_ Person, token string, err error) {
	secret := deviceOf(retryKey)
	id := idOf(secret)
	log, err := logs.Update(ctx, ps.Store, id, created, func(*store.Log[Person]) ([]entry, error) {
		return []entry{{Kind: created, Name: p.Name, Picture: p.Picture, MadeFor: p.MadeFor, Device: store.DigestOf(secret)}}, nil
	})
	person, err := present(log, err)
	return person, id + "." + secret, err
}

// present returns the person of a log, unless they are gone or going.
func present(log *store.Log[Person], err error) (Person, error) {
	switch {
	case err == store.ErrNoLog || err == nil && (log.State.Leaving || len(log.Records) == 0):
		return Person{}, ErrUnknown
	case err != nil:
		return Person{}, err
	}
	log.State.ID = log.ID
	return log.State, nil
}

// Find returns the person with an id.
func (ps People) Find(ctx context.Context, id string) (Person, error) {
	return present(logs.Load(ctx, ps.Store, id))
}

// Recognise returns the person whose device has a token.
func (ps People) Recognise(ctx context.Context, token string) (Person, error) {
	id, secret, _ := strings.Cut(token, ".")
	person, err := ps.Find(ctx, id)
	if err == nil && !slices.ContainsFunc(person.devices, store.DigestOf(secret).Equals) {
		return Person{}, ErrUnknown
	}
	return person, err
}

// All returns everyone, the first to have come first.
func (ps People) All(ctx context.Context) (all []Person, err error) {
	for row, err := range store.All(ctx, ps.Store, store.Query{Kind: Kind, Order: store.Oldest}) {
		if err != nil {
			return nil, err
		}
		person := Person{ID: store.IDOf(row.Key)}
		if json.Unmarshal(row.Body, &person) == nil && !person.Leaving {
			all = append(all, person)
		}
	}
	return all, nil
}

// Named returns the name and picture of each of these people who is present, by id. It replays no log.
func (ps People) Named(ctx context.Context, ids []string) (map[string]Person, error) {
	found := make(map[string]Person, len(ids))
	for some := range slices.Chunk(ids, 500) {
		keys := make([]string, len(some))
		for i, id := range some {
			keys[i] = Kind.Key(id)
		}
		rows, err := ps.Store.Summaries(ctx, keys)
		if err != nil {
			return nil, store.Unavailable(err)
		}
		for _, row := range rows {
			person := Person{ID: store.IDOf(row.Key)}
			if json.Unmarshal(row.Body, &person) != nil { // the row has yet to be built
				if person, err = ps.Find(ctx, person.ID); err != nil && err != ErrUnknown {
					return nil, err
				}
			}
			if person.ID != "" && !person.Leaving {
				found[person.ID] = person
			}
		}
	}
	return found, nil
}

// update adds the entry that decide returns, if any, to the log of a person who is present.
func (ps People) update(ctx context.Context, id string, decide func(Person) (*entry, error)) (Person, error) {
	return present(logs.Update(ctx, ps.Store, id, "", func(log *store.Log[Person]) ([]entry, error) {
		person, err := present(log, nil)
		if err != nil {
			return nil, err
		}
		if e, err := decide(person); e == nil || err != nil {
			return nil, err
		} else {
			return []entry{*e}, nil
		}
	}))
}

// AddDevice returns the token of one more device.
func (ps People) AddDevice(ctx context.Context, id, retryKey string) (_ Person, token string, err error) {
	secret := deviceOf(retryKey)
	person, err := ps.update(ctx, id, func(p Person) (*entry, error) {
		if slices.Contains(p.devices, store.DigestOf(secret)) {
			return nil, nil
		}
		return &entry{Kind: deviceAdded, Device: store.DigestOf(secret)}, nil
	})
	return person, id + "." + secret, err
}

// Change gives a person a name and a picture. A new name leaves them to be settled.
func (ps People) Change(ctx context.Context, id, name, picture string) (Person, error) {
	return ps.update(ctx, id, func(p Person) (*entry, error) {
		if p.Name == name && p.Picture == picture {
			return nil, nil
		}
		return &entry{Kind: changed, Name: name, Picture: picture}, nil
	})
}

// Leave ends a person's tokens and code at once, and leaves them to be settled.
func (ps People) Leave(ctx context.Context, id string) error {
	_, err := ps.update(ctx, id, func(Person) (*entry, error) { return &entry{Kind: leaving}, nil })
	if err == ErrUnknown {
		return nil
	}
	return err
}

// Settle has a person's other logs follow a renaming or a deletion, by calling follow until the person
// has not changed meanwhile. Only then is the change marked as done, or the person's own log deleted,
// so that work which was cut short is found by [People.Unsettled].
func (ps People) Settle(ctx context.Context, id string, follow func(Person) error) error {
	log, err := logs.Update(ctx, ps.Store, id, "", func(log *store.Log[Person]) ([]entry, error) {
		if log.State.ID = id; !log.State.unsettled {
			return nil, nil
		}
		if err := follow(log.State); err != nil || log.State.Leaving {
			return nil, err
		}
		return []entry{{Kind: settled}}, nil
	})
	if err == nil && log.State.Leaving {
		err = store.Delete(ctx, ps.Store, Kind.Key(id))
	}
	return err
}

// Unsettled returns the ids of those who have yet to be settled.
func (ps People) Unsettled(ctx context.Context) ([]string, error) {
	return ps.having(ctx, unsettledTerm)
}

func (ps People) having(ctx context.Context, term string) (ids []string, err error) {
	for row, err := range store.All(ctx, ps.Store, store.Query{Kind: Kind, Term: term}) {
		if err != nil {
			return nil, err
		}
		ids = append(ids, store.IDOf(row.Key))
	}
	return ids, nil
}
