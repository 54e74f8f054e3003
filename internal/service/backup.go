package service

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"io"

	"github.com/autrait/autrait/internal/club/class"
	"github.com/autrait/autrait/internal/club/event"
	"github.com/autrait/autrait/internal/club/people"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/wire"
)

const (
	backupName    = "autrait-backup.jsonl"
	maxBackup     = 32 << 20
	maxBelongings = 4 << 20
	maxOnDevice   = 1000 // people
)

var errNotOwner = refuse(Forbidden, "forbidden", "backup.not-owner")

// isOwner does not take AtHost alone for enough: behind a proxy that says nothing of itself, everyone seems to be there.
func (s *Service) isOwner(c Caller) bool { return c.OwnsStore || s.controlsHost(c) }

// exportMe also writes the profiles that one's classes and events have made, without which those cannot be restored.
func (s *Service) exportMe(ctx context.Context, c Caller, _ none) (*File, error) {
	person, err := s.person(ctx, c)
	if err != nil {
		return nil, err
	}
	own := store.PersonTerm(person.ID)
	queries := []store.Query{{Term: own}}
	for _, kind := range []store.Kind{class.Kind, event.Kind} {
		for row, err := range store.All(ctx, s.Store, store.Query{Kind: kind, Term: own}) {
			if err != nil {
				return nil, err
			}
			queries = append(queries, people.MadeFor(row.Key))
		}
	}
	return &File{backupName, func(w io.Writer) error { return store.WriteBackup(ctx, w, s.Store, queries...) }}, nil
}

func (s *Service) backUp(ctx context.Context, c Caller, visitors wire.Belongings) (*File, error) {
	if !s.isOwner(c) {
		return nil, errNotOwner
	}
	device, err := json.Marshal(visitors)
	return &File{backupName, func(w io.Writer) error { return store.WriteDeviceBackup(ctx, w, s.Store, device, store.Query{}) }}, err
}

type restoreRequest struct{ Body []byte }

func (s *Service) restore(ctx context.Context, c Caller, in restoreRequest) (wire.Restored, error) {
	first, file, _ := bytes.Cut(in.Body, []byte("\n"))
	var keys wire.DeviceKeys
	if err := Decode(first, &keys); err != nil {
		return wire.Restored{}, err
	}
	if err := checkKeys(keys); err != nil {
		return wire.Restored{}, err
	}
	return s.Restore(ctx, c, keys, bytes.NewReader(file))
}

func checkKeys(keys wire.DeviceKeys) error {
	switch {
	case len(keys.Key) < minRetryKey:
		return Malformed("service.field-too-short", "Field", "key", "Limit", minRetryKey)
	case len(keys.Tokens) > maxOnDevice:
		return refuse(TooLarge, "too-large", "service.too-many-ids", "Limit", maxOnDevice)
	}
	return nil
}

// everyone mends a browser that has kept its database, but lost the tokens that it keeps elsewhere.
func (s *Service) everyone(ctx context.Context, c Caller, keys wire.DeviceKeys) (wire.Profiles, error) {
	if !c.OwnsStore {
		return wire.Profiles{}, errNotOwner
	}
	held, err := s.peopleOf(ctx, keys.Tokens)
	all, listErr := s.Everyone(ctx)
	if err = cmp.Or(checkKeys(keys), err, listErr); err != nil {
		return wire.Profiles{}, err
	}
	var lacking []string
	for _, person := range all {
		if !held[person.ID] {
			lacking = append(lacking, person.ID)
		}
	}
	return s.profiles(ctx, lacking, keys.Key)
}
