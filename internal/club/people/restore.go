package people

import (
	"context"
	"slices"

	"github.com/autrait/autrait/internal/store"
)

// HasDevice reports whether [People.AddDevice] has been called for a person with this retry key.
func (p Person) HasDevice(retryKey string) bool {
	return retryKey != "" && slices.ContainsFunc(p.devices, store.DigestOf(deviceOf(retryKey)).Equals)
}

// Replay returns the person of a log that comes from elsewhere.
func Replay(key string, records []store.Record) (Person, error) {
	return present(logs.Replay(key, records))
}

// Follow gives a person the name and the picture that they have elsewhere, if those were set later.
// A new name leaves them to be settled.
func (ps People) Follow(ctx context.Context, elsewhere Person) (differed bool, err error) {
	_, err = ps.update(ctx, elsewhere.ID, func(p Person) (*entry, error) {
		if differed = elsewhere.named.After(p.named) && (p.Name != elsewhere.Name || p.Picture != elsewhere.Picture); !differed {
			return nil, nil
		}
		return &entry{Kind: changed, Name: elsewhere.Name, Picture: elsewhere.Picture}, nil
	})
	return differed, err
}
