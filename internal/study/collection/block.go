package collection

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/autrait/autrait/internal/store"
)

// BlockKind is the kind of the log of a block of imported games.
const BlockKind store.Kind = "block"

// A block is full at this many games, or bytes of lines, tags and texts.
const (
	blockGames = 4096
	blockBytes = 4 << 20
)

const blockFormat = 1

// A header is the last record of a block, and its summary. Deleting games amends the parts, and adds a header.
type header struct {
	Format int   `json:"format"`
	Owner  Owner `json:"owner"`
	Games  int   `json:"games"`
	// Import is when the import began, in Unix milliseconds, and Number the block's place in it.
	Import int64 `json:"import"`
	Number int   `json:"number"`
}

// errChanged says that a block is no longer as it was listed.
var errChanged = store.Unavailable(errors.New("games were deleted while they were being read"))

// A block holds the parts that have been needed so far. Once read, they do not change.
type block struct {
	store.Head
	header
	created time.Time

	mu    sync.Mutex
	ids   []ID
	lines *lineTable
	tags  *tagTable

	singles []single // if it is made of these, and not stored
}

func readHeader(head store.Head, body []byte) (h header, err error) {
	if err = json.Unmarshal(body, &h); err == nil && (h.Format != blockFormat || h.Games < 1 || h.Games > blockGames) {
		err = fmt.Errorf("format %d with %d games is unknown", h.Format, h.Games)
	}
	if err != nil {
		return h, &store.DamageError{Head: head, Cause: err}
	}
	return h, nil
}

// WholeBlock is the [store.Indexer] of [BlockKind].
func WholeBlock(key string, records []store.Record) (store.Change, error) {
	last := records[len(records)-1]
	b := block{Head: store.Head{Key: key, Seq: len(records)}}
	var err error
	if b.header, err = readHeader(b.Head, last.Body); err == nil {
		_, err = b.decode(records, textsPart)
	}
	summary := store.Summary{Head: b.Head, Created: records[0].At, Updated: last.At, Body: last.Body}
	return store.Change{Summary: summary, Records: records, Terms: []string{string(b.Owner)}}, err
}

// recordsOf returns the parts that hold some games, and a header with this sequence number.
func recordsOf(games []Game, h header, seq int) (parts []store.Record, last store.Record) {
	now := store.Now()
	for i, data := range encode(games) {
		parts = append(parts, store.Record{Seq: i + 1, At: now, Body: seal(data)})
	}
	h.Format, h.Games = blockFormat, len(games)
	body, _ := json.Marshal(h) // it holds only numbers and text
	return parts, store.Record{Seq: seq, At: now, Body: body}
}

// newBlock returns the change that creates a block. Its key follows from its games, so that two
// programs that import one file at the same time write it once.
func newBlock(games []Game, h header) store.Change {
	parts, last := recordsOf(games, h, int(firstHeader))
	key := BlockKind.Key(hashID(append([]byte(h.Owner), parts[idsPart-1].Body...)).String())
	summary := store.Summary{Head: store.Head{Key: key, Seq: last.Seq}, Created: last.At, Updated: last.At, Body: last.Body}
	return store.Change{Summary: summary, Records: append(parts, last), Terms: []string{string(h.Owner)}}
}

// keepOnly returns the change that leaves only these games in a block, and no trace of the others.
func (b *block) keepOnly(games []Game) store.Change {
	if len(games) == 0 {
		return store.Change{Summary: store.Summary{Head: b.Head}, Delete: true}
	}
	parts, last := recordsOf(games, b.header, b.Seq+1)
	summary := store.Summary{Head: store.Head{Key: b.Key, Seq: last.Seq}, Created: b.created, Updated: last.At, Body: last.Body}
	return store.Change{Summary: summary, Records: []store.Record{last}, Amended: parts}
}

// load reads the parts from one on, unless it has them. It keeps them all but the texts, which it returns.
func (b *block) load(ctx context.Context, s store.Store, from part) (texts []string, err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if from == idsPart && b.ids != nil || from == linesPart && b.lines != nil || from == tagsPart && b.tags != nil {
		return nil, nil
	}
	records, err := s.Read(ctx, b.Key, int(from)-1)
	if err != nil {
		return nil, store.Unavailable(err)
	} else if len(records) == 0 || records[len(records)-1].Seq != b.Seq {
		return nil, errChanged
	}
	return b.decode(records, from)
}

func (b *block) decode(records []store.Record, from part) (texts []string, _ error) {
	for p := idsPart; p >= from; p-- {
		if p == idsPart && b.ids != nil || p == linesPart && b.lines != nil || p == tagsPart && b.tags != nil {
			continue
		}
		data, err := []byte(nil), errBadPart
		if i := int(p - from); i < len(records) && records[i].Seq == int(p) {
			data, err = unseal(records[i].Body)
		}
		if err == nil {
			texts, err = b.decodePart(p, data)
		}
		if err != nil {
			return nil, &store.DamageError{Head: store.Head{Key: b.Key, Seq: int(p)}, Cause: err}
		}
	}
	return texts, nil
}

func (b *block) decodePart(p part, data []byte) (texts []string, err error) {
	switch p {
	case idsPart:
		b.ids, err = decodeIDs(data, b.Games)
	case linesPart:
		if b.lines, err = decodeLines(data, b.Games); err != nil {
			b.lines = nil
		}
	case tagsPart:
		if b.tags, err = decodeTags(inflate(data), b.Games); err != nil {
			b.tags = nil
		}
	case textsPart:
		c := inflate(data)
		all, ends := c.texts(b.Games)
		if err = c.err(); err == nil {
			for i, all := 0, string(all); i < b.Games; i++ {
				texts = append(texts, all[ends[i]:ends[i+1]])
			}
		}
	}
	return texts, err
}

// games reads the whole block, and returns a function that gives any of its games.
func (b *block) games(ctx context.Context, s store.Store) (func(i int) Game, error) {
	texts, err := b.load(ctx, s, textsPart)
	return func(i int) Game {
		return Game{
			id: b.ids[i], tags: b.tags.tags(i), opening: b.tags.field(i, openingField), file: b.tags.field(i, fileField),
			result: b.lines.result(i), outline: b.lines.outline(i), line: b.lines.line(i), text: texts[i],
		}
	}, err
}
