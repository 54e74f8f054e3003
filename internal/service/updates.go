package service

import (
	"encoding/json"
	"hash/maphash"
	"sync"
	"time"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/wire"
)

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

// encode returns the message that brings a client from a sequence number, or from nothing, to the game as it is.
func (cache *updateCache) encode(c Caller, game *live.Snapshot, since int) ([]byte, error) {
	key := updateKey{game.ID, since, game.Seq, c.Lang, c.Notation}
	slot := &cache[maphash.Comparable(slotSeed, key)%uint64(len(cache))]
	slot.Lock()
	defer slot.Unlock()
	now := time.Now()
	if slot.key == key && now.Sub(slot.made) < shareFor {
		return slot.data, nil
	}
	message := wire.ServerMessage{Type: wire.TypeUpdate}
	if since == 0 {
		message.Type, message.State = wire.TypeState, new(c.view().State(game, now))
	} else {
		message.Update = new(c.view().Update(game, since, now))
	}
	data, err := json.Marshal(&message)
	if err == nil && len(data) <= maxShared {
		slot.key, slot.made, slot.data = key, now, data
	}
	return data, err
}
