package live_test

import (
	"context"
	"crypto/rand"
	"errors"
	"path/filepath"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/play/script"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/store/sqlite"
	"github.com/autrait/autrait/internal/store/sqlstore"
)

// A site is one real SQLite file under a fake clock, so times are exact and waiting is free.
type site struct {
	*testing.T
	path string
}

func onSite(t *testing.T, test func(site)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) { test(site{t, filepath.Join(t.TempDir(), "games.db")}) })
}

// A node is a hub with its own connection to the file, which can be made to fail.
type node struct {
	*live.Hub
	store *faultyStore
}

func (s site) start(options live.Options) node {
	s.Helper()
	file, err := sqlite.Open(s.Context(), s.path, sqlstore.ReadWrite)
	s.check(err)
	_, err = file.Writer.Exec(`PRAGMA synchronous = off`) // the machine does not crash here
	s.check(err)
	s.Cleanup(func() { file.Close() })
	db := &faultyStore{Store: file}
	hub, err := live.New(s.Context(), db, options)
	s.check(err)
	s.Cleanup(hub.Close)
	synctest.Wait()
	return node{hub, db}
}

func (s site) server() node { return s.start(live.Options{}) }

// execute changes the file behind the hubs' backs.
func (s site) execute(statements string) {
	s.Helper()
	file, err := sqlite.Open(s.Context(), s.path, sqlstore.ReadWrite)
	s.check(err)
	defer file.Close()
	_, err = file.Writer.Exec(statements)
	s.check(err)
}

// kill stops a node without letting it write another word.
func (n node) kill() {
	n.store.down.Store(true)
	n.Close()
}

var errInjected = errors.New("injected fault")

type faultyStore struct {
	store.Store
	down     atomic.Bool  // no write works
	full     atomic.Bool  // appends fail, though heartbeats work
	deaf     atomic.Bool  // hints are lost
	loseNext atomic.Bool  // the next append works, but is reported as failed
	slow     atomic.Int64 // how long an append takes to begin
	beats    atomic.Int32
	reads    atomic.Int32
}

func (f *faultyStore) Write(change store.Change) error {
	if f.down.Load() || f.full.Load() {
		return errInjected
	}
	time.Sleep(time.Duration(f.slow.Load()))
	err := f.Store.Write(change)
	if f.loseNext.Swap(false) {
		return errInjected
	}
	return err
}

func (f *faultyStore) Read(ctx context.Context, game string, after int) ([]store.Record, error) {
	f.reads.Add(1)
	return f.Store.Read(ctx, game, after)
}

func (f *faultyStore) Beat(ctx context.Context, beat store.Heartbeat) (store.Liveness, error) {
	if f.down.Load() {
		return store.Liveness{}, errInjected
	}
	f.beats.Add(1)
	return f.Store.Beat(ctx, beat)
}

func (f *faultyStore) Listen(ctx context.Context, hear func(store.Head)) {
	f.Store.Listen(ctx, func(head store.Head) {
		if !f.deaf.Load() {
			hear(head)
		}
	})
}

func (s site) check(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s site) expect(what string, got, want any) {
	s.Helper()
	if !reflect.DeepEqual(got, want) {
		s.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func (s site) expectError(err, want error) {
	s.Helper()
	if !errors.Is(err, want) {
		s.Errorf("got error %v, want %v", err, want)
	}
}

// expectRefusal takes a reason, or the cause of a refusal that is only "not-allowed".
func (s site) expectRefusal(err error, want string) {
	s.Helper()
	if r, ok := errors.AsType[*arbiter.Refusal](err); !ok || string(r.Reason) != want && string(r.Cause) != want {
		s.Errorf("got %v, want the refusal %s", err, want)
	}
}

// pass lets time go by, and everything that it brings about.
func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func config(rules arbiter.Rules, control string) arbiter.Config {
	c := arbiter.Config{Rules: rules}
	if control != "" {
		var err error
		if c.Control, err = clock.Parse(control); err != nil {
			panic(err)
		}
	}
	return c
}

// A match is a game and its two tokens.
type match struct {
	site
	id     string
	tokens [2]string
}

func (s site) match(n node, c arbiter.Config) match {
	s.Helper()
	host, err := n.Create(s.Context(), live.NewGame{Config: c, Seats: live.WhiteSeat, Players: [2]live.Player{{Name: "Anne"}}})
	s.check(err)
	guest, err := n.Join(s.Context(), host.ID, live.Guest{Invite: inviteOf(host), Name: "Boris"})
	s.check(err)
	return match{s, host.ID, [2]string{host.Token, guest.Token}}
}

func (s site) friendly(n node, control string) match {
	return s.match(n, config(arbiter.Friendly(), control))
}

// command reads a line of a script. The token will say which side sends it.
func command(text string) live.Command {
	return live.Command{ID: rand.Text(), Play: script.Command(text, chess.White)}
}

func (m match) try(n node, side chess.Color, text string) error {
	_, err := n.Do(m.Context(), m.id, live.Holder{Token: m.tokens[side]}, command(text))
	return err
}

func (m match) do(n node, side chess.Color, text string) {
	m.Helper()
	m.check(m.try(n, side, text))
}

func (m match) play(n node, moves string) {
	m.Helper()
	for move := range strings.FieldsSeq(moves) {
		m.do(n, m.state(n).Game.Position().Turn(), move)
	}
}

func (m match) state(n node) *live.Snapshot {
	m.Helper()
	s, err := n.Game(m.Context(), m.id)
	m.check(err)
	return s
}

// stored returns the game without giving any hub a reason to look at it.
func (m match) stored(n node) *live.Snapshot {
	m.Helper()
	s, err := live.Load(m.Context(), n.store, m.id)
	m.check(err)
	return s
}

func (m match) follow(n node, seats live.Seats) *live.Subscription {
	m.Helper()
	sub, err := n.Subscribe(m.Context(), m.id, seats)
	m.check(err)
	m.Cleanup(sub.Close)
	return sub
}

func inviteOf(ticket live.Ticket) string { return ticket.Invites[0] + ticket.Invites[1] }

func hasNews(sub *live.Subscription) bool { return len(sub.Changed()) > 0 }

func ending(s *live.Snapshot) string {
	if ruling, over := s.Game.Ruling(); over {
		return string(ruling.Ending) + " " + string(ruling.Result)
	}
	return "in play"
}

func countEvents(s *live.Snapshot, kind arbiter.EventType) (n int) {
	for _, entry := range s.NotableSince(0) {
		for _, event := range entry.Events {
			if event.Type == kind {
				n++
			}
		}
	}
	return n
}
