package collection

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/pgn"
)

// ErrNoGame says that a view has no game with an id.
var ErrNoGame = errors.New("no such game")

// A Text is a game as PGN.
type Text struct {
	PGN    string
	Origin Origin
	// Version is 0 until the game has been saved.
	Version int
}

// Read returns a game of a view. One that was saved is exactly as it was.
func (c *Collections) Read(ctx context.Context, v View, id ID) (text Text, _ error) {
	summary, saved, err := c.latest(ctx, savedKey(v.Owners[0], id))
	if err != nil || summary.Seq > 0 {
		return Text{saved, FromBoard, summary.Seq}, err
	}
	err = retry(ctx, func() error {
		found, err := c.only(ctx, v, []ID{id})
		if err != nil {
			return err
		}
		for n, hits := range found.hits {
			if len(hits) > 0 {
				var out strings.Builder
				err = found.writeBlock(ctx, &out, n)
				text = Text{PGN: out.String(), Origin: found.blocks[n].origin(int(hits[0].index))}
				return err
			}
		}
		return ErrNoGame
	})
	return text, err
}

// only finds the games of a view that have these ids.
func (c *Collections) only(ctx context.Context, v View, ids []ID) (*Found, error) {
	layers, err := c.layers(ctx, v, idsPart)
	found, ids := &Found{c: c}, slices.Clone(ids)
	for _, l := range layers {
		for _, b := range l.blocks {
			var hits []hit
			ids = slices.DeleteFunc(ids, func(id ID) bool {
				i := -1
				if l.ids.has(id) {
					i = slices.Index(b.ids, id)
				}
				if i >= 0 {
					hits = append(hits, hit{block: uint32(len(found.blocks)), index: uint16(i)})
				}
				return i >= 0
			})
			found.blocks, found.hits = append(found.blocks, b), append(found.hits, hits)
		}
	}
	return found, err
}

// WritePGN writes the games with all their tags and annotations, in the order of the view.
func (f *Found) WritePGN(ctx context.Context, w io.Writer) error {
	for n := range f.blocks {
		if err := f.c.tolerate(f.writeBlock(ctx, w, n)); err != nil {
			return err
		}
	}
	return nil
}

// exported returns a saved text as clean PGN, or as it is if it has an error that is yet to be mended.
func exported(text string) string {
	if game, err := readOne(text); err == nil && len(game.Errors) == 0 {
		return game.String()
	}
	return strings.TrimSpace(text) + "\n\n"
}

func (f *Found) writeBlock(ctx context.Context, w io.Writer, n int) error {
	b, hits := f.blocks[n], f.hits[n]
	if b.singles != nil || len(hits) == 0 {
		for _, h := range hits {
			text, err := b.singles[h.index].source.PGN(ctx)
			if err == nil {
				_, err = io.WriteString(w, exported(text))
			}
			if err != nil {
				return err
			}
		}
		return nil
	}
	gameAt, err := b.games(ctx, f.c.Store)
	if err != nil {
		return err
	}
	var out bytes.Buffer
	writer := pgn.NewWriter(&out)
	for _, h := range hits {
		game, err := new(gameAt(int(h.index))).unpack()
		if err == nil {
			err = writer.Write(game)
		}
		if err != nil {
			return &store.DamageError{Head: b.Head, Cause: err}
		}
	}
	_, err = out.WriteTo(w)
	return err
}
