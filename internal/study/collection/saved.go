package collection

import (
	"context"
	"encoding/json"
	"errors"
	"strings"

	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/pgn"
)

// SavedKind is the kind of the log of a game that is saved as it is edited.
const SavedKind store.Kind = "saved"

// MaxSaved is how many such games an owner may have.
const MaxSaved = 20_000

// The errors of saving a game.
var (
	ErrNotOneGame   = errors.New("the text is not one game")
	ErrStale        = errors.New("the game has been saved from elsewhere since that version")
	ErrTooManySaved = errors.New("too many saved games")
)

// A version is a record of a saved game. Saving empties the record before, so only the last has a text.
// Without its text, it is the summary.
type version struct {
	Owner Owner  `json:"owner"`
	ID    string `json:"id"`
	PGN   string `json:"pgn,omitempty"`
}

func savedKey(owner Owner, id ID) string {
	return SavedKind.Key(hashID([]byte(string(owner) + " " + id.String())).String())
}

func readVersion(key string, record store.Record) (v version, err error) {
	if err = json.Unmarshal(record.Body, &v); err == nil && !store.IsID(v.ID) {
		err = errors.New("the game has no id")
	}
	if err != nil {
		return v, &store.DamageError{Head: store.Head{Key: key, Seq: record.Seq}, Cause: err}
	}
	return v, nil
}

// WholeSaved is the [store.Indexer] of [SavedKind].
func WholeSaved(key string, records []store.Record) (store.Change, error) {
	last := records[len(records)-1]
	v, err := readVersion(key, last)
	if id, _ := ParseID(v.ID); err == nil && key != savedKey(v.Owner, id) {
		err = &store.DamageError{Head: store.Head{Key: key, Seq: last.Seq}, Cause: errors.New("the key is another game's")}
	}
	v.PGN = ""
	body, _ := json.Marshal(v) // it holds only text
	summary := store.Summary{Head: store.Head{Key: key, Seq: last.Seq}, Created: records[0].At, Updated: last.At, Body: body}
	return store.Change{Summary: summary, Records: records, Terms: []string{string(v.Owner)}}, err
}

// latest returns the summary of a saved game and its text. For an unknown one, they are zero.
func (c *Collections) latest(ctx context.Context, key string) (store.Summary, string, error) {
	summaries, err := c.Store.Summaries(ctx, []string{key})
	var records []store.Record
	if err == nil && len(summaries) > 0 {
		records, err = c.Store.Read(ctx, key, summaries[0].Seq-1)
	}
	if err != nil {
		return store.Summary{}, "", store.Unavailable(err)
	} else if len(records) == 0 {
		return store.Summary{}, "", nil
	}
	last := records[len(records)-1]
	v, err := readVersion(key, last)
	summaries[0].Seq = last.Seq
	return summaries[0], v.PGN, err
}

// readOne reads a text that must hold one game, with faults or without.
func readOne(text string) (*pgn.Game, error) {
	scanner := pgn.NewScanner(strings.NewReader(text))
	found := scanner.Scan()
	record := scanner.Record()
	if !found || scanner.Scan() {
		return nil, ErrNotOneGame
	}
	game, _ := new(pgn.Parser).Parse(record) // a scoresheet may be kept before it is mended
	return game, nil
}

// Save keeps the text of one game, exactly, in place of any that the owner sees under this id, and returns
// its version. If based is not nil, it must be the version that is replaced. Saving the same text again does nothing.
func (c *Collections) Save(ctx context.Context, owner Owner, id ID, text string, based *int) (int, error) {
	if _, err := readOne(text); err != nil {
		return 0, err
	}
	key := savedKey(owner, id)
	body, _ := json.Marshal(version{owner, id.String(), text}) // it holds only text
	for {
		before, kept, err := c.latest(ctx, key)
		switch {
		case err != nil || kept == text:
			return before.Seq, err
		case before.Seq == 0:
			err = c.roomToSave(ctx, owner)
		case based != nil && *based != before.Seq:
			err = ErrStale
		}
		if err != nil {
			return 0, err
		}
		change, _ := WholeSaved(key, []store.Record{{Seq: before.Seq + 1, At: store.Now(), Body: body}})
		if before.Seq > 0 {
			change.Summary.Created, change.Terms = before.Created, nil
			change.Amended = []store.Record{{Seq: before.Seq, Body: []byte("{}")}}
		}
		if err := c.Store.Write(change); err == nil {
			return before.Seq + 1, nil
		} else if err != store.ErrConflict {
			return 0, store.Unavailable(err)
		}
	}
}

func (c *Collections) roomToSave(ctx context.Context, owner Owner) error {
	saved, err := c.Store.List(ctx, store.Query{Kind: SavedKind, Term: string(owner), Limit: MaxSaved})
	if err != nil {
		return store.Unavailable(err)
	} else if len(saved) == MaxSaved {
		return ErrTooManySaved
	}
	return nil
}

// SavedApart returns the log of a saved game under another id, so that it can be kept beside our
// version of it, which was edited differently. The key is empty if the two have the same text.
func SavedApart(ours, theirs []store.Record) (key string, records []store.Record) {
	last := theirs[len(theirs)-1]
	mine, _ := readVersion("", ours[len(ours)-1])
	v, err := readVersion("", last)
	if err != nil || v.PGN == mine.PGN {
		return "", nil
	}
	id := hashID([]byte(v.ID + v.PGN))
	last.Seq = 1
	last.Body, _ = json.Marshal(version{v.Owner, id.String(), v.PGN}) // it holds only text
	return savedKey(v.Owner, id), []store.Record{last}
}
