package collection

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/pgn"
)

// This file makes blocks, in memory, of the games that are kept one by one.

// A single is a saved or a played game.
type single struct {
	Game
	source      Played
	origin      Origin
	fingerprint ID
	unmended    bool
}

// sources lists an owner's saved games, and the played ones that they do not hide, the latest first.
func (c *Collections) sources(ctx context.Context, owner Owner, played []Played) (singles []single, _ error) {
	summaries, err := c.list(ctx, SavedKind, owner)
	var saved idSet
	for _, summary := range summaries {
		v, damage := readVersion(summary.Key, store.Record{Seq: summary.Seq, Body: summary.Body})
		if damage != nil {
			err = cmp.Or(err, c.tolerate(damage))
			continue
		}
		id, _ := ParseID(v.ID)
		saved.add(id)
		source := Played{id, summary.Updated, fmt.Sprint(summary.Seq, summary.Updated.UnixMilli()), func(ctx context.Context) (string, error) {
			_, text, err := c.latest(ctx, summary.Key)
			return text, err
		}}
		singles = append(singles, single{source: source, origin: FromBoard})
	}
	for _, source := range played {
		if !saved.has(source.ID) {
			singles = append(singles, single{source: source, origin: FromPlay})
		}
	}
	slices.SortStableFunc(singles, func(a, b single) int { return b.source.At.Compare(a.source.At) })
	return singles, err
}

func (c *Collections) refreshSingles(ctx context.Context, owner Owner, old *layer, played []Played) (*layer, error) {
	sources, err := c.sources(ctx, owner, played)
	if err != nil {
		return nil, err
	}
	known := make(map[ID]*single, old.games)
	for _, b := range old.blocks {
		for i := range b.singles {
			known[b.ids[i]] = &b.singles[i]
		}
	}
	singles, same := sources[:0], len(sources) == old.games
	for _, s := range sources {
		if kept := known[s.source.ID]; kept != nil && kept.source.Version == s.source.Version {
			singles = append(singles, *kept)
			continue
		}
		same = false
		text, err := s.source.PGN(ctx)
		if err := c.tolerate(err); err != nil {
			return nil, err
		}
		if game, err := readOne(text); err == nil { // or else it has been deleted meanwhile
			s.read(game)
			singles = append(singles, s)
		}
	}
	if same {
		return old, nil
	}
	var blocks []*block
	for some := range slices.Chunk(singles, blockGames) {
		blocks = append(blocks, blockOfSingles(owner, some))
	}
	return newLayer(blocks), nil
}

func (s *single) read(game *pgn.Game) {
	game.Start = cmp.Or(game.Start, chess.Start()) // its FEN tag may be the fault
	s.Game, s.unmended = index(game), len(game.Errors) > 0
	s.id, s.fingerprint = s.source.ID, s.id
}

func blockOfSingles(owner Owner, singles []single) *block {
	b := &block{header: header{Owner: owner, Games: len(singles)}, singles: singles}
	games := make([]Game, len(singles))
	for i := range singles {
		games[i], b.ids = singles[i].Game, append(b.ids, singles[i].id)
	}
	// What has just been encoded can be decoded.
	b.lines, _ = decodeLines(encodeLines(games), len(games))
	b.tags, _ = decodeTags(&cursor{data: encodeTags(games)}, len(games))
	return b
}
