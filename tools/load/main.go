// Load measures autrait under many games at once.
//
// It starts its own servers on loopback, on a database that it makes and deletes, and takes no address:
// it cannot be aimed at anything else. Every game is legal, has a clock, and is played over two WebSockets.
// At the end it kills the servers, starts one again, and checks that every acknowledged move is there.
//
//	go -C tools run ./load                        2,000 games, 4,000 moves a second, on SQLite
//	go -C tools run ./load -rate 0                as fast as the server goes
//	go -C tools run ./load -postgres -nodes 2     the two players of each game on different nodes
//	go -C tools run ./load -stored 100000         start-up and lists with that many finished games
//
// Memory and processor time are read from /proc, and so are reported on Linux only.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"
)

// gcPercent makes the tool's own collections rare, since their delays would be counted against the server.
const gcPercent = 800

type options struct {
	binary   string
	games    int
	rate     int
	duration time.Duration
	nodes    int
	postgres bool
	stored   int
}

func main() {
	var o options
	flag.StringVar(&o.binary, "autrait", "", "the binary to measure (default: build this checkout)")
	flag.IntVar(&o.games, "games", 2000, "games in play at once, up to 10,000")
	flag.IntVar(&o.rate, "rate", 4000, "moves a second in all; 0 replies to each move at once")
	flag.DurationVar(&o.duration, "for", 30*time.Second, "how long to play, up to 10m")
	flag.IntVar(&o.nodes, "nodes", 1, "servers, 1 or 2")
	flag.BoolVar(&o.postgres, "postgres", false, "run a private PostgreSQL, with its default settings, in place of SQLite")
	flag.IntVar(&o.stored, "stored", 0, "instead of playing, store this many games, up to 1,000,000, and time start-up and lists")
	flag.Parse()
	debug.SetGCPercent(gcPercent)

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if err := run(ctx, o, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

func (o options) check() error {
	within := func(n, least, most int) bool { return least <= n && n <= most }
	if !within(o.games, 1, 10_000) || !within(o.rate, 0, 1_000_000) || !within(o.nodes, 1, 2) ||
		!within(o.stored, 0, 1_000_000) || o.duration <= 0 || o.duration > 10*time.Minute {
		return errors.New("an option is out of range: see -help")
	}
	return nil
}

func run(ctx context.Context, o options, out io.Writer) error {
	if err := o.check(); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, o.duration+15*time.Minute)
	defer cancel()
	c, err := newCluster(ctx, o)
	if err != nil {
		return err
	}
	defer c.close()
	if o.stored > 0 {
		return measureArchive(ctx, c, o, out)
	}
	return measurePlay(ctx, c, o, out)
}
