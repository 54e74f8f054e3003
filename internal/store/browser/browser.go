//go:build js

// Package browser keeps logs in IndexedDB. Several tabs may share one database: each write checks where its log
// ends in the transaction that extends it, and the tabs pass each other hints on a BroadcastChannel.
package browser

import (
	"context"
	"encoding/json"
	"errors"
	"sync"
	"syscall/js"
	"time"

	"github.com/autrait/autrait/internal/store"
)

// The object stores, and the one index.
const (
	records    = "records"    // [key, seq] → {at, command, body}
	summaries  = "summaries"  // key → {row, places}
	heartbeats = "heartbeats" // "all" → store.Heartbeats, as JSON
	places     = "places"     // of summaries: see placesOf
)

// Store is a [store.Store] in a browser's IndexedDB.
type Store struct {
	name  string
	hints js.Value

	connecting sync.Mutex
	db         js.Value // undefined while there is no connection

	writing sync.Mutex
	queued  []*write
}

// Open opens a database, and creates whatever it lacks. It fails if the browser refuses storage.
func Open(name string) (*Store, error) {
	s := &Store{name: name}
	return s, catch(func() {
		s.connection()
		s.hints = js.Global().Get("BroadcastChannel").New(name)
	})
}

func (s *Store) connection() js.Value {
	s.connecting.Lock()
	defer s.connecting.Unlock()
	if !s.db.IsUndefined() {
		return s.db
	}
	db := open(s.name)
	for !hasStore(db, records) || !hasStore(db, summaries) || !hasStore(db, heartbeats) {
		db.Call("close")
		db = open(s.name, db.Get("version").Int()+1)
	}
	// Another tab's upgrade must not wait for this one, which connects again when it next needs to.
	db.Set("onversionchange", db.Get("close").Call("bind", db))
	s.db = db
	return db
}

func (s *Store) disconnect() {
	s.connecting.Lock()
	defer s.connecting.Unlock()
	if !s.db.IsUndefined() {
		s.db.Call("close")
	}
	s.db = js.Undefined()
}

func hasStore(db js.Value, name string) bool {
	return db.Get("objectStoreNames").Call("contains", name).Bool()
}

func open(nameAndVersion ...any) js.Value {
	factory := js.Global().Get("Reflect").Call("get", js.Global(), "indexedDB") // The getter itself may throw.
	if !factory.Truthy() {
		panic(js.Error{Value: js.Global().Get("Error").New("there is no IndexedDB")})
	}
	request := factory.Call("open", nameAndVersion...)
	switch await(request, "upgradeneeded", "success", "error") {
	case "error":
		panic(js.Error{Value: request.Get("error")})
	case "upgradeneeded":
		upgrade(request.Get("result"), request.Get("transaction"))
		return result(request)
	}
	return request.Get("result")
}

func upgrade(db, tx js.Value) {
	for _, name := range []string{records, heartbeats} {
		if !hasStore(db, name) {
			db.Call("createObjectStore", name)
		}
	}
	if hasStore(db, summaries) {
		return
	}
	rows := db.Call("createObjectStore", summaries)
	rows.Call("createIndex", places, places, map[string]any{"multiEntry": true})
	// Any log that is already there gets a row with no body, which the service then builds.
	keys, ends := result(objects(tx, records).Call("getAllKeys")), map[string]int{}
	for i := range keys.Length() {
		ends[keys.Index(i).Index(0).String()] = keys.Index(i).Index(1).Int()
	}
	for key, seq := range ends {
		rows.Call("put", valueOf(store.Summary{Head: store.Head{Key: key, Seq: seq}}, nil), key)
	}
}

// Beat implements [store.Store]. It answers even when there is no room to store the heartbeat,
// so that the service of a full browser starts, and its games can be read, saved and deleted.
func (s *Store) Beat(_ context.Context, beat store.Heartbeat) (answer store.Liveness, _ error) {
	err := s.transact(lightly, func(tx js.Value) {
		var beats store.Heartbeats
		if stored := result(objects(tx, heartbeats).Call("get", "all")); stored.Truthy() && json.Unmarshal([]byte(stored.String()), &beats) != nil {
			beats = store.Heartbeats{}
		}
		answer = beats.Add(beat, onAgenda(tx))
		encoded, _ := json.Marshal(beats) // It holds only texts, times and bytes.
		objects(tx, heartbeats).Call("put", string(encoded), "all")
	}, summaries, heartbeats)
	if errors.Is(err, store.ErrFull) && !answer.At.IsZero() {
		err = nil
	}
	// JSON has lost the zone of the earlier times.
	for i, outage := range answer.Outages {
		answer.Outages[i] = store.Outage{From: outage.From.Local(), To: outage.To.Local()}
	}
	for i, peer := range answer.Peers {
		answer.Peers[i].At = peer.At.Local()
	}
	return answer, err
}

// Agenda implements [store.Store].
func (s *Store) Agenda(_ context.Context, service string, deadlineBy, computerSince time.Time) (agenda store.Agenda, _ error) {
	err := s.transact(reading, func(tx js.Value) { agenda = store.AgendaOf(onAgenda(tx), service, deadlineBy, computerSince) }, summaries)
	return agenda, err
}

// Listen implements [store.Store].
func (s *Store) Listen(ctx context.Context, hear func(store.Head)) {
	handler := js.FuncOf(func(_ js.Value, args []js.Value) any {
		hint := args[0].Get("data")
		hear(store.Head{Key: hint.Index(0).String(), Seq: hint.Index(1).Int()})
		return nil
	})
	defer handler.Release()
	s.hints.Call("addEventListener", "message", handler)
	<-ctx.Done()
	s.hints.Call("removeEventListener", "message", handler)
}

// Scrub implements [store.Store]. The browser alone decides when its files are compacted.
func (s *Store) Scrub(context.Context) error { return nil }

// Ping implements [store.Store].
func (s *Store) Ping(context.Context) error {
	return s.transact(reading, func(tx js.Value) { result(objects(tx, heartbeats).Call("count")) }, heartbeats)
}
