package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// crowd is how many boards are set up, ended or checked at the same time.
const crowd = 64

// settling is long enough for a server to drop the games that have ended.
const settling = 6 * time.Second

func measurePlay(ctx context.Context, c *cluster, o options, out io.Writer) error {
	if err := c.start(ctx, o.nodes); err != nil {
		return err
	}
	idle := c.usage()
	boards := c.boards(o.games)
	// The first games have every length, so that games end and begin at a steady rate throughout.
	if err := each(c, boards, crowd, func(b *board) error { return b.begin(ctx, 1+rand.N(gameLength)) }); err != nil {
		return err
	}
	if err := playAll(ctx, c, boards, o, out); err != nil {
		return err
	}
	if err := each(c, boards, crowd, (*board).finish); err != nil {
		return err
	}
	if idle.resident > 0 {
		time.Sleep(min(settling, o.duration))
		after := c.usage()
		fmt.Fprintf(out, "memory     %d MB at the start, %d MB at the peak, %d MB after the games\n", idle.resident, after.peak, after.resident)
	}
	return verify(ctx, c, boards, out)
}

func (c *cluster) boards(count int) []*board {
	boards := make([]*board, count)
	for i := range boards {
		boards[i] = &board{nodes: c.nodes}
	}
	return boards
}

// each runs a step on all boards. The first error stops the servers, and with them the other steps.
func each(c *cluster, boards []*board, atOnce int, step func(*board) error) (first error) {
	var steps sync.WaitGroup
	var failing sync.Once
	places := make(chan struct{}, atOnce)
	for _, b := range boards {
		places <- struct{}{}
		steps.Go(func() {
			defer func() { <-places }()
			if err := step(b); err != nil {
				failing.Do(func() {
					first = err
					c.abort()
				})
			}
		})
	}
	steps.Wait()
	return first
}

func playAll(ctx context.Context, c *cluster, boards []*board, o options, out io.Writer) error {
	var interval time.Duration
	if o.rate > 0 {
		interval = time.Duration(o.games) * time.Second / time.Duration(o.rate)
	}
	servers, tool, began := c.usage(), usageOf(os.Getpid()), time.Now()
	if err := each(c, boards, len(boards), func(b *board) error { return b.play(ctx, interval, began.Add(o.duration)) }); err != nil {
		return err
	}
	elapsed := time.Since(began)
	serverTime, toolTime := c.usage().cpu-servers.cpu, usageOf(os.Getpid()).cpu-tool.cpu

	var delays []time.Duration
	games := 0
	for _, b := range boards {
		delays, games = append(delays, b.delays...), games+len(b.games)
	}
	if len(delays) == 0 {
		return fmt.Errorf("no move was due within %v", o.duration)
	}
	moves := time.Duration(len(delays))
	fmt.Fprintf(out, "games      %d at once, %d in all\n", len(boards), games)
	fmt.Fprintf(out, "moves      %d in %.1f s: %.0f a second\n", len(delays), elapsed.Seconds(), float64(len(delays))/elapsed.Seconds())
	fmt.Fprintf(out, "delivery   %s\n", percentiles(delays))
	if serverTime > 0 {
		fmt.Fprintf(out, "processor  %d µs a move in autrait, %d µs in this tool\n", (serverTime / moves).Microseconds(), (toolTime / moves).Microseconds())
	}
	return nil
}

func percentiles(times []time.Duration) string {
	slices.Sort(times)
	at := func(percent int) float64 { return times[(len(times)*percent+99)/100-1].Seconds() * 1000 }
	return fmt.Sprintf("median %.1f ms, p99 %.1f ms, longest %.1f ms", at(50), at(99), at(100))
}

// verify compares what was acknowledged with what a new server finds in the database.
func verify(ctx context.Context, c *cluster, boards []*board, out io.Writer) error {
	c.kill()
	if err := c.start(ctx, 1); err != nil {
		return err
	}
	var moves atomic.Int64
	err := each(c, boards, crowd, func(b *board) error {
		for _, g := range b.games {
			state, err := c.nodes[0].Game(ctx, g.id)
			if err != nil {
				return err
			}
			if !slices.Equal(state.Moves, g.moves) || state.Ending == nil {
				return fmt.Errorf("game %s has %v (%s), but %v and a resignation were acknowledged", g.id, state.Moves, state.Result, g.moves)
			}
			moves.Add(int64(len(g.moves)))
		}
		return nil
	})
	if err == nil {
		fmt.Fprintf(out, "lost       none of %d moves, after kill -9\n", moves.Load())
	}
	return err
}
