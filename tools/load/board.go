package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/autrait/autrait/internal/play/live/livetest"
	"github.com/autrait/autrait/internal/wire"
)

// gameLength is the number of half-moves after which a player resigns.
const gameLength = 80

var scripts = sync.OnceValue(func() (scripts [256][]string) {
	for i := range scripts {
		scripts[i] = livetest.RandomGame(uint64(i), gameLength)
	}
	return scripts
})

// A game is what the server has acknowledged.
type game struct {
	id    string
	moves []string
}

// A board is a pair of players, who start another game whenever one ends.
type board struct {
	nodes  []*node
	seats  []*seat // White's, then Black's
	script []string
	games  []game
	delays []time.Duration // from sending each move to the opponent's receiving it
}

// begin starts a game that is to last so many half-moves.
func (b *board) begin(ctx context.Context, length int) error {
	first := rand.N(len(b.nodes))
	nodes := [2]*node{b.nodes[first], b.nodes[(first+1)%len(b.nodes)]}
	created, err := nodes[0].Create(ctx, wire.NewGame{Side: wire.ChooseWhite, Clock: "5+3", Name: "White"})
	if err != nil {
		return err
	}
	joined, err := nodes[1].Join(ctx, created.ID, wire.Join{Invite: created.Invite, Name: "Black"})
	if err != nil {
		return err
	}
	for i, token := range []string{created.Token, joined.Token} {
		seat, err := sit(ctx, nodes[i], created.ID, token)
		if err != nil {
			return err
		}
		b.seats = append(b.seats, seat)
	}
	b.script, b.games = scripts()[rand.N(len(scripts()))][:length], append(b.games, game{id: created.ID})
	return nil
}

// play makes a move at each interval until the end. A move that is late does not put off those after it.
func (b *board) play(ctx context.Context, interval time.Duration, end time.Time) error {
	for due := time.Now().Add(rand.N(interval + 1)); due.Before(end) && time.Now().Before(end); due = due.Add(interval) {
		time.Sleep(time.Until(due))
		if err := b.move(); err != nil {
			return err
		}
		if len(b.current().moves) < len(b.script) {
			continue
		}
		if err := b.finish(); err != nil {
			return err
		}
		if err := b.begin(ctx, gameLength); err != nil {
			return err
		}
	}
	return nil
}

func (b *board) current() *game { return &b.games[len(b.games)-1] }

func (b *board) move() error {
	ply := len(b.current().moves)
	mover, opponent := b.seats[ply%2], b.seats[1-ply%2]
	sent := time.Now()
	if err := mover.send(wire.Command{Type: wire.Move, Move: b.script[ply], Ply: &ply}); err != nil {
		return err
	}
	if err := opponent.awaitPly(ply + 1); err != nil {
		return err
	}
	b.delays = append(b.delays, time.Since(sent))
	if err := mover.await(wire.TypeAck); err != nil {
		return err
	}
	b.current().moves = b.script[:ply+1]
	return nil
}

// finish has White resign, and both players leave.
func (b *board) finish() error {
	defer b.leave()
	if err := b.seats[0].send(wire.Command{Type: wire.Resign}); err != nil {
		return err
	}
	return errors.Join(b.seats[0].await(wire.TypeAck), b.seats[1].await(wire.TypeUpdate))
}

func (b *board) leave() {
	for _, seat := range b.seats {
		seat.socket.CloseNow()
	}
	b.seats = nil
}
