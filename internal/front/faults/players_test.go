//go:build linux || darwin

package faults

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/internal/front/client"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/play/live/livetest"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/store/sqlite"
	"github.com/autrait/autrait/internal/store/sqlstore"
	"github.com/autrait/autrait/internal/wire"
)

// A game has its two tokens: White's, then Black's.
type game struct {
	id     string
	tokens [2]string
}

func newGame(t *testing.T, server *client.Client, settings wire.NewGame) game {
	t.Helper()
	settings.Side = wire.ChooseWhite
	created, err := server.Create(t.Context(), settings)
	check(t, err)
	g := game{created.ID, [2]string{created.Token}}
	if settings.Computer == 0 {
		joined, err := server.Join(t.Context(), created.ID, wire.Join{Invite: created.Invite})
		check(t, err)
		g.tokens[1] = joined.Token
	}
	return g
}

// timed is a game in which White's clock runs from the start.
func timed(clock string) wire.NewGame { return wire.NewGame{Rules: wire.Tournament, Clock: clock} }

func move(text string) wire.Command { return wire.Command{Type: wire.Move, Move: text} }

const white, black = 0, 1

func (g game) connect(t *testing.T, server *client.Client, side int) *client.Conn {
	t.Helper()
	conn := server.Connect(t.Context(), g.id, g.tokens[side])
	t.Cleanup(conn.Close)
	await(t, conn, "the first state", func(v client.View) bool { return v.Online })
	return conn
}

func await(t *testing.T, conn *client.Conn, what string, condition func(client.View) bool) client.View {
	t.Helper()
	eventually(t, what, func() bool { return condition(conn.View()) })
	return conn.View()
}

func awaitPly(t *testing.T, conn *client.Conn, ply int) client.View {
	t.Helper()
	return await(t, conn, "a move", func(v client.View) bool { return v.Ply == ply })
}

func send(t *testing.T, conn *client.Conn, command wire.Command) error {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	return conn.Send(ctx, command)
}

func (g game) state(t *testing.T, server *client.Client) wire.State {
	t.Helper()
	state, err := server.Game(t.Context(), g.id)
	check(t, err)
	return state
}

// A club is several games that go on, whatever happens to the servers, until it is closed.
type club struct {
	boards  []*board
	closing atomic.Bool
	playing sync.WaitGroup
}

type board struct {
	game
	moves        []string
	players      [2]*client.Conn
	acknowledged atomic.Int64 // commands
}

func openClub(t *testing.T, whites, blacks *client.Client) *club {
	t.Helper()
	c := &club{}
	for seed := range uint64(6) {
		b := &board{game: newGame(t, whites, wire.NewGame{Clock: "90+30"}), moves: livetest.RandomGame(seed, 200)}
		b.players = [2]*client.Conn{b.connect(t, whites, white), b.connect(t, blacks, black)}
		c.boards = append(c.boards, b)
	}
	for _, b := range c.boards {
		c.playing.Go(func() { b.play(t, &c.closing) })
	}
	t.Cleanup(c.playing.Wait)
	return c
}

// play sends the moves, then offers and declines draws for as long as it takes.
// A command that counted twice would be refused the second time.
func (b *board) play(t *testing.T, closing *atomic.Bool) {
	for n := 0; !closing.Load(); n++ {
		command := wire.Command{Type: []wire.CommandType{wire.OfferDraw, wire.DeclineDraw}[n%2]}
		if n < len(b.moves) {
			command = move(b.moves[n])
		}
		if err := send(t, b.players[n%2], command); err != nil {
			if t.Context().Err() == nil {
				t.Errorf("game %s, command %d: %v", b.id, n, err)
			}
			return
		}
		b.acknowledged.Add(1)
		time.Sleep(2 * time.Millisecond)
	}
}

// awaitProgress waits until both players on every board have had another command acknowledged.
func (c *club) awaitProgress(t *testing.T) {
	t.Helper()
	for i, before := range c.acknowledged() {
		eventually(t, "play to go on", func() bool { return c.boards[i].acknowledged.Load() > before+2 })
	}
}

func (c *club) acknowledged() (counts []int64) {
	for _, b := range c.boards {
		counts = append(counts, b.acknowledged.Load())
	}
	return counts
}

// expectStored checks that a store has every command acknowledged so far, and at most the one in flight besides.
func (c *club) expectStored(t *testing.T, db store.Store) {
	t.Helper()
	for i, acknowledged := range c.acknowledged() {
		b := c.boards[i]
		stored, err := live.Load(t.Context(), db, b.id)
		check(t, err)
		commands := int64(stored.Game.Ply()) + count(stored, arbiter.DrawOffered, arbiter.DrawDeclined)
		if commands < acknowledged || commands > b.acknowledged.Load()+1 {
			t.Errorf("game %s has %d commands, and %d were acknowledged", b.id, commands, acknowledged)
		}
	}
}

// close stops play, and checks that both players and a server agree with what was acknowledged.
func (c *club) close(t *testing.T, server *client.Client) {
	t.Helper()
	c.closing.Store(true)
	c.playing.Wait()
	for _, b := range c.boards {
		want := b.moves[:min(len(b.moves), int(b.acknowledged.Load()))]
		if state := b.state(t, server); !slices.Equal(state.Moves, want) || state.Ending != nil {
			t.Errorf("game %s has %v (%s), want %v", b.id, state.Moves, state.Result, want)
		}
		for _, player := range b.players {
			await(t, player, "a player to see every move", func(v client.View) bool { return slices.Equal(v.Moves, want) })
		}
	}
}

func count(game *live.Snapshot, kinds ...arbiter.EventType) (n int64) {
	for _, entry := range game.NotableSince(0) {
		for _, event := range entry.Events {
			if slices.Contains(kinds, event.Type) {
				n++
			}
		}
	}
	return n
}

// expectInFile is expectStored on an SQLite file, which it also has SQLite check.
func (c *club) expectInFile(t *testing.T, path string) {
	t.Helper()
	db, err := sqlite.Open(t.Context(), path, sqlstore.ReadOnly)
	check(t, err)
	defer db.Close()
	c.expectStored(t, db)
	var verdict string
	check(t, db.Reader.QueryRow(`PRAGMA integrity_check`).Scan(&verdict))
	expectText(t, verdict, "ok")
}

// expectSpared runs an outage during a game with a clock, and checks that White is not charged for it.
// The outage returns how long it is sure to have lasted, and a server to ask afterwards.
func expectSpared(t *testing.T, server *client.Client, outage func() (time.Duration, *client.Client)) {
	t.Helper()
	began := time.Now()
	g := newGame(t, server, timed("5+0"))
	down, server := outage()
	charged := 5*time.Minute - time.Duration(g.state(t, server).Clocks.WhiteMS)*time.Millisecond
	if up := time.Since(began) - down; charged > up+100*time.Millisecond {
		t.Errorf("White was charged %v, though the service was up for only %v and down for %v", charged, up, down)
	}
}
