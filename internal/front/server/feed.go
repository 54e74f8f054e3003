package server

import (
	"encoding/json"
	"hash/maphash"
	"sync"
	"sync/atomic"
	"time"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/service/view"
	"github.com/autrait/autrait/internal/wire"
)

// A feed is what one socket has been told. It queues nothing: a client that
// falls behind gets one update that covers all it missed.
type feed struct {
	latest atomic.Pointer[live.Snapshot]
	// calls counts the changes that pump has yet to answer. Whoever raises it from zero runs pump.
	calls atomic.Int64

	mu           sync.Mutex
	subscription *live.Subscription // nil while the socket follows nothing
	seq          int                // of the client's state; 0 if it has none
	presence     live.Presence
	trouble      bool
}

// replace ends the subscription, if any, and takes up another, which may be nil.
func (f *feed) replace(next *live.Subscription) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.subscription != nil {
		f.subscription.Close()
	}
	f.subscription = next
	f.latest.Store(nil)
}

// notify has the news sent. A socket that stalls holds one worker, and no more.
func (k *socket) notify() {
	if k.feed.calls.Add(1) == 1 {
		k.server.workers.start(func() { k.guarded(k.pump) })
	}
}

// pump sends the news until there is no more.
func (k *socket) pump() {
	for calls := k.feed.calls.Load(); calls > 0; calls = k.feed.calls.Add(-calls) {
		if k.flush() != nil {
			_ = k.conn.CloseNow()
			return
		}
	}
}

// flush sends whatever the client has not been told.
func (k *socket) flush() error {
	f := &k.feed
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.subscription == nil {
		return nil
	}
	news := f.subscription.Take()
	first := f.latest.Swap(news.Snapshot) == nil
	if game := news.Snapshot; first || game.Seq > f.seq {
		if err := k.sendGame(game, f.seq); err != nil {
			return err
		}
		f.seq = game.Seq
	}
	trouble := k.server.troubleIn(k.request, news.Snapshot)
	if !first && news.Presence == f.presence && (trouble != "") == f.trouble {
		return nil
	}
	f.presence, f.trouble = news.Presence, trouble != ""
	presence := view.Presence(news.Presence, time.Now())
	presence.Trouble = trouble
	return k.write(wire.ServerMessage{Type: wire.TypePresence, Presence: &presence})
}

func (k *socket) sendGame(game *live.Snapshot, since int) error {
	r := k.request
	data, err := k.server.updates.encode(updateKey{game.ID, since, game.Seq, r.lang, r.notation}, func(now time.Time) wire.ServerMessage {
		if since == 0 {
			return wire.ServerMessage{Type: wire.TypeState, State: new(r.view.State(game, now))}
		}
		return wire.ServerMessage{Type: wire.TypeUpdate, Update: new(r.view.Update(game, since, now))}
	})
	if err != nil {
		return err
	}
	return k.writeEncoded(data)
}

const (
	// shareFor bounds how old the clocks in a shared message can be.
	shareFor = 100 * time.Millisecond
	// maxShared keeps long games from staying in memory.
	maxShared = 8 << 10
)

// updateCache lets the players and watchers of a game share one encoding of
// each update. It has a fixed number of slots, and a newcomer takes its slot over.
type updateCache [256]struct {
	sync.Mutex
	key  updateKey
	made time.Time
	data []byte
}

type updateKey struct {
	game       string
	since, seq int
	lang       i18n.Lang
	notation   chess.Notation
}

var slotSeed = maphash.MakeSeed()

func (c *updateCache) encode(key updateKey, compose func(now time.Time) wire.ServerMessage) ([]byte, error) {
	slot := &c[maphash.Comparable(slotSeed, key)%uint64(len(c))]
	slot.Lock()
	defer slot.Unlock()
	now := time.Now()
	if slot.key == key && now.Sub(slot.made) < shareFor {
		return slot.data, nil
	}
	data, err := json.Marshal(compose(now))
	if err == nil && len(data) <= maxShared {
		slot.key, slot.made, slot.data = key, now, data
	}
	return data, err
}
