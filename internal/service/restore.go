package service

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/autrait/autrait/internal/club/class"
	"github.com/autrait/autrait/internal/club/event"
	"github.com/autrait/autrait/internal/club/people"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/study/collection"
	"github.com/autrait/autrait/internal/wire"
)

// An outcome is what became of one log of a backup. It is the end of its sentence's key.
type outcome string

const (
	addedGame   outcome = "games"
	addedPerson outcome = "people"
	addedOther  outcome = "others"
	keptBoth    outcome = "kept-both"
	present     outcome = "present"

	keptOurs   outcome = "kept-ours"
	withheld   outcome = "withheld"
	unreadable outcome = "unreadable"
)

// A restoration is the reading of one backup file.
type restoration struct {
	*Service
	caller Caller
	keys   wire.DeviceKeys
	// held are the people whose tokens the sender has. arriving are those of the file for whom they may act.
	held     map[string]bool
	arriving []people.Person
	holders  []live.Holder
	// renamed are those arriving who have another name here.
	renamed map[string]bool
	// cardGivers are the keys of the file's classes and events. Their people come by card, and not onto the
	// sender's device, unless that holds the store.
	cardGivers map[string]bool

	mu         sync.Mutex
	counts     map[outcome]int
	belongings wire.Belongings
	seats      map[string][]wire.HeldSeat // those of the belongings, by game
}

// Restore adds to the store what a backup file holds and the store lacks. A file with a fault changes nothing. Each log
// arrives whole or not at all, so a reading that was cut short can be repeated. Without a device's key, nobody gets a token.
func (s *Service) Restore(ctx context.Context, c Caller, keys wire.DeviceKeys, file io.ReadSeeker) (wire.Restored, error) {
	r := &restoration{Service: s, caller: c, keys: keys, renamed: map[string]bool{}, counts: map[outcome]int{}, seats: map[string][]wire.HeldSeat{}}
	r.caller.OwnsStore, r.cardGivers = s.isOwner(c), map[string]bool{}
	err := r.check(ctx, file)
	if c.OwnsStore {
		clear(r.cardGivers)
	}
	if err == nil {
		_, err = file.Seek(0, io.SeekStart)
	}
	if err == nil {
		err = r.write(ctx, file)
	}
	if err != nil {
		return wire.Restored{}, fileFault(err)
	}
	return r.finish(ctx)
}

func fileFault(err error) error {
	if line, bad := errors.AsType[store.BadLineError](err); bad {
		return refuse(Refused, "bad-backup", "backup.bad-line", "Line", int(line))
	}
	for fault, key := range map[error]string{
		store.ErrNotABackup: "backup.foreign", store.ErrNewerBackup: "backup.newer",
		store.ErrBackupCut: "backup.cut", store.ErrBackupAltered: "backup.altered",
	} {
		if err == fault {
			return refuse(Refused, "bad-backup", key)
		}
	}
	return err
}

// check reads the whole file, and settles for whom its sender may act.
func (r *restoration) check(ctx context.Context, file io.Reader) error {
	var inFile []people.Person
	device, err := store.ReadBackup(file, func(key string, records []store.Record) error {
		if store.KindOf(key) == people.Kind && isWellFormed(key, records) {
			if person, err := readBackedUpPerson(key, records); err == nil {
				inFile = append(inFile, person)
			}
		} else if kind := store.KindOf(key); kind == class.Kind || kind == event.Kind {
			r.cardGivers[key] = true
		}
		return ctx.Err()
	})
	if err != nil {
		return err
	}
	if device != nil && json.Unmarshal(device, &r.belongings) != nil {
		return store.BadLineError(1)
	}
	r.belongings.Seats = slices.DeleteFunc(r.belongings.Seats, func(seat wire.HeldSeat) bool { return !store.IsID(seat.Game) })
	for _, seat := range r.belongings.Seats {
		r.seats[seat.Game] = append(r.seats[seat.Game], seat)
	}
	return r.identify(ctx, inFile)
}

func readBackedUpPerson(key string, records []store.Record) (people.Person, error) {
	person, err := people.Replay(key, records)
	name, badName := readLabel(person.Name) // a player's card has their whole name
	if name == "" {
		badName = errNoName
	}
	return person, cmp.Or(err, badName, checkPicture(wire.Picture(person.Picture)))
}

// isWellFormed holds a log to what every store can keep.
func isWellFormed(key string, records []store.Record) bool {
	id := store.IDOf(key)
	return store.IsID(id) && key == store.KindOf(key).Key(id) && !slices.ContainsFunc(records, func(r store.Record) bool {
		return r.At.UnixMilli() <= 0 || r.At.Year() > 9999 || len(r.Body) == 0 || len(r.CommandID) > DefaultBody || strings.ContainsRune(r.CommandID, 0)
	})
}

// wholeOf replays a log of a backup, which anyone may have written. Its names are held to the rules of those that are typed.
func wholeOf(key string, records []store.Record) (whole store.Change, ok bool) {
	defer func() { ok = recover() == nil && ok }() // Replaying trusts its input.
	if !isWellFormed(key, records) {
		return whole, false
	}
	var err error
	switch store.KindOf(key) {
	case people.Kind:
		_, err = readBackedUpPerson(key, records)
	case store.Games:
		err = checkBackedUpGame(key, records)
	}
	if err == nil {
		whole, err = Whole(key, records)
	}
	return whole, err == nil
}

func (r *restoration) write(ctx context.Context, file io.Reader) error {
	const together = 32 // so that they share a flush to disk
	writes, ctx := errgroup.WithContext(ctx)
	writes.SetLimit(together)
	_, err := store.ReadBackup(file, func(key string, records []store.Record) error {
		writes.Go(func() error {
			result, err := r.take(ctx, key, records)
			r.mu.Lock()
			defer r.mu.Unlock()
			r.counts[result]++
			return err
		})
		return ctx.Err()
	})
	if failure := writes.Wait(); failure != nil {
		return failure
	}
	return err
}

// take brings one log in, and starts again whenever another writer gets there first.
func (r *restoration) take(ctx context.Context, key string, records []store.Record) (outcome, error) {
	whole, ok := wholeOf(key, records)
	if !ok {
		return unreadable, nil
	}
	for {
		ours, err := r.Store.Read(ctx, key, 0)
		if err != nil {
			return "", store.Unavailable(err)
		}
		if result, err := r.compare(ctx, ours, whole); err != store.ErrConflict {
			return result, err
		}
	}
}

func (r *restoration) compare(ctx context.Context, ours []store.Record, theirs store.Change) (outcome, error) {
	switch lacking, fork := store.Lacking(ours, theirs); {
	case fork > 0:
		return r.reconcile(ctx, ours, theirs, fork)
	case len(lacking.Records) == 0:
		return present, nil
	case store.KindOf(theirs.Summary.Key) == people.Kind && r.renamed[store.IDOf(theirs.Summary.Key)]:
		return present, nil // Theirs says that every log has the new name, which finish has yet to make true here.
	}
	return r.extend(ctx, ours, theirs)
}

// extend brings our records, of which there may be none, up to a whole log that begins with them.
func (r *restoration) extend(ctx context.Context, ours []store.Record, whole store.Change) (_ outcome, err error) {
	key := whole.Summary.Key
	if allowed, err := r.mayWrite(ctx, ours, whole); !allowed || err != nil {
		return withheld, err
	}
	if !whole.Summary.Deadline.IsZero() {
		if whole, err = live.Resumed(key, whole.Records); err != nil {
			return unreadable, nil
		}
	}
	change, _ := store.Lacking(ours, whole)
	if err := r.Store.Write(change); err == store.ErrConflict {
		return "", err
	} else if err != nil {
		return "", store.Unavailable(err)
	}
	switch kind := store.KindOf(key); {
	case kind == store.Games:
		return addedGame, nil
	case kind == people.Kind && len(ours) == 0:
		// At once, or a reading that is cut short would leave a person whom the sender cannot claim.
		_, err := r.profiles(context.WithoutCancel(ctx), []string{store.IDOf(key)}, r.keys.Key)
		return addedPerson, err
	}
	return addedOther, nil
}

// finish gives the people their latest names and their tokens, and words the counts.
func (r *restoration) finish(ctx context.Context) (done wire.Restored, err error) {
	var lacking []string
	for _, person := range r.arriving {
		if err := r.giveLatestName(context.WithoutCancel(ctx), person); err != nil && err != people.ErrUnknown {
			return done, err
		}
		if !r.held[person.ID] && !r.cardGivers[person.MadeFor] {
			lacking = append(lacking, person.ID)
		}
	}
	if err := r.joinCollections(ctx); err != nil {
		return done, err
	}
	done.Profiles, err = r.profiles(ctx, lacking, r.keys.Key)
	done.Belongings = r.belongings
	done.Summary = r.sentences(r.caller.Lang, addedGame, addedPerson, addedOther, keptBoth, present)
	done.Warnings = r.sentences(r.caller.Lang, keptOurs, withheld, unreadable)
	if len(r.counts) == 0 {
		done.Summary = []string{r.caller.Lang.T("backup.empty")}
	}
	return done, err
}

// giveLatestName gives the later of a person's two names to the logs that were here, and to those that the file has brought.
func (r *restoration) giveLatestName(ctx context.Context, inFile people.Person) error {
	tookTheirs, err := r.people.Follow(ctx, inFile)
	if err = cmp.Or(r.settle(ctx, inFile.ID), err); err != nil || tookTheirs || !r.renamed[inFile.ID] {
		return err
	}
	ours, err := r.people.Find(ctx, inFile.ID)
	if err != nil {
		return err
	}
	return cmp.Or(r.follow(ctx, ours), r.Store.Scrub(ctx))
}

// joinCollections moves the visitor's collection into the file's, which a second reading then finds in place.
func (r *restoration) joinCollections(ctx context.Context) error {
	brought, err := r.Store.List(ctx, store.Query{Term: r.visitorsTerm(), Limit: 1})
	switch {
	case err != nil:
		return store.Unavailable(err)
	case r.visitorsTerm() == "" || len(brought) == 0:
		r.belongings.Collection = ""
	case visitorKey.MatchString(r.keys.Collection) && r.keys.Collection != r.belongings.Collection:
		return r.collections.Move(ctx, collection.OfVisitor(r.keys.Collection), collection.OfVisitor(r.belongings.Collection))
	}
	return nil
}

func (r *restoration) sentences(lang i18n.Lang, outcomes ...outcome) []string {
	sentences := []string{}
	for _, o := range outcomes {
		if count := r.counts[o]; count > 0 {
			sentences = append(sentences, lang.N("backup.count."+string(o), count))
		}
	}
	return sentences
}

// profiles puts people on a device, if there is one.
func (s *Service) profiles(ctx context.Context, ids []string, deviceKey string) (wire.Profiles, error) {
	added := wire.Profiles{People: []wire.Profile{}}
	for i := 0; i < len(ids) && deviceKey != ""; i++ {
		if profile, err := s.Profile(ctx, ids[i], deviceKey); err == nil {
			added.People = append(added.People, profile)
		} else if err != people.ErrUnknown {
			return added, err
		}
	}
	return added, nil
}
