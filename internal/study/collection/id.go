package collection

import (
	"crypto/sha256"
	"encoding/binary"
	"math/bits"
	"strings"

	"github.com/autrait/autrait/internal/store"
)

// An ID names a game. As text it has the form of a log's id. That of an imported game is its fingerprint.
type ID uint64

const (
	idLetters = "abcdefghijklmnopqrstuvwxyz234567"
	idLength  = 12
)

// ParseID reads an id.
func ParseID(text string) (id ID, ok bool) {
	if !store.IsID(text) {
		return 0, false
	}
	for i := range idLength {
		id = id<<5 | ID(strings.IndexByte(idLetters, text[i]))
	}
	return id, true
}

func (id ID) String() string {
	var text [idLength]byte
	for i := range text {
		text[i] = idLetters[id>>(5*(idLength-1-i))&31]
	}
	return string(text[:])
}

func hashID(content []byte) ID {
	sum := sha256.Sum256(content)
	return ID(binary.BigEndian.Uint64(sum[:]) >> (64 - 5*idLength))
}

// An idSet takes about 12 bytes an id, half of what a map does. The zero value is empty.
type idSet struct {
	// It grows a shard at a time, so that it never needs twice its room.
	shards [64]struct {
		slots []ID // an id plus one, or 0
		used  int
	}
}

// reserve gives an empty set room for this many ids.
func (s *idSet) reserve(count int) {
	for i := range s.shards {
		s.shards[i].slots = make([]ID, 8+count*3/2/len(s.shards))
	}
}

// slotOf returns where an id is, or would go.
func slotOf(slots []ID, id ID) *ID {
	i, _ := bits.Mul64(uint64(id)*0x9e37_79b9_7f4a_7c15, uint64(len(slots)))
	for slots[i] != 0 && slots[i] != id+1 {
		if i++; i == uint64(len(slots)) {
			i = 0
		}
	}
	return &slots[i]
}

func (s *idSet) has(id ID) bool {
	shard := &s.shards[id%64]
	return shard.used > 0 && *slotOf(shard.slots, id) != 0
}

// add reports whether the id is new.
func (s *idSet) add(id ID) bool {
	shard := &s.shards[id%64]
	if shard.used >= len(shard.slots)*4/5 {
		old := shard.slots
		shard.slots = make([]ID, 8+len(old)*3/2)
		for _, kept := range old {
			if kept != 0 {
				*slotOf(shard.slots, kept-1) = kept
			}
		}
	}
	slot := slotOf(shard.slots, id)
	if *slot != 0 {
		return false
	}
	*slot = id + 1
	shard.used++
	return true
}
