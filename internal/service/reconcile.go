package service

import (
	"context"
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"slices"
	"strings"

	"github.com/autrait/autrait/internal/club/people"
	"github.com/autrait/autrait/internal/learn/progress"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/study/collection"
)

// reconcile takes a log of a backup that has gone on differently here, from the seq fork on.
func (r *restoration) reconcile(ctx context.Context, ours []store.Record, theirs store.Change, fork int) (outcome, error) {
	switch store.KindOf(theirs.Summary.Key) {
	case people.Kind:
		return present, nil // Devices are each store's own, and finish sees to the name.
	case progress.Kind:
		return r.merge(ctx, ours, theirs)
	case collection.BlockKind:
		return present, nil // A key names the games of one import, so ours lacks only those that were deleted here.
	case collection.SavedKind:
		if key, apart := collection.SavedApart(ours, theirs.Records); key != "" {
			return r.keepBoth(ctx, key, apart)
		}
		return present, nil
	case store.Games:
		return r.keepBothGames(ctx, theirs, fork)
	}
	return keptOurs, nil
}

// merge adds their records after ours. It suits a log in which each record is a fact that stands alone.
func (r *restoration) merge(ctx context.Context, ours []store.Record, theirs store.Change) (outcome, error) {
	identity := func(record store.Record) string { return fmt.Sprint(record.At.UnixMilli(), string(record.Body)) }
	known, merged := map[string]bool{}, slices.Clip(ours)
	for _, record := range ours {
		known[identity(record)] = true
	}
	for _, record := range theirs.Records {
		if record.Seq = len(merged) + 1; !known[identity(record)] {
			merged = append(merged, record)
		}
	}
	if len(merged) == len(ours) {
		return present, nil
	}
	whole, ok := wholeOf(theirs.Summary.Key, merged)
	if !ok {
		return keptOurs, nil
	}
	return r.extend(ctx, ours, whole)
}

// keepBothGames stores their game under another id, which follows from where the two part.
func (r *restoration) keepBothGames(ctx context.Context, theirs store.Change, fork int) (outcome, error) {
	id, parted := theirs.Summary.Key, theirs.Records[fork-1:]
	if !live.HasPlay(parted) {
		return present, nil
	}
	other := idOfFork(id, parted[0])
	r.mu.Lock()
	for _, seat := range r.seats[id] {
		seat.Game = other
		r.belongings.Seats, r.seats[other] = append(r.belongings.Seats, seat), append(r.seats[other], seat)
	}
	r.mu.Unlock()
	return r.keepBoth(ctx, other, theirs.Records)
}

func (r *restoration) keepBoth(ctx context.Context, newKey string, records []store.Record) (outcome, error) {
	result, err := r.take(ctx, newKey, records)
	if result == addedGame || result == addedOther {
		result = keptBoth
	}
	return result, err
}

func idOfFork(key string, first store.Record) string {
	sum := sha256.Sum256(fmt.Append(nil, key, first.Seq, first.At.UnixMilli()))
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:])[:len(store.NewID())])
}
