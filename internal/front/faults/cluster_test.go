//go:build linux || darwin

package faults

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/internal/front/client"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/store/postgres"
	"github.com/autrait/autrait/internal/store/postgres/pgtest"
	"github.com/autrait/autrait/internal/store/sqlstore"
	"github.com/autrait/autrait/internal/wire"
)

// A cluster is two nodes on one PostgreSQL database, and a view of what is stored there.
type cluster struct {
	url   string
	nodes [2]*node
	db    store.Store
}

func newCluster(t *testing.T, server *pgtest.Server) *cluster {
	c := &cluster{url: server.NewDatabase(t)}
	c.nodes = [2]*node{serve(t, c.url), serve(t, c.url)}
	db, err := postgres.Open(t.Context(), c.url, sqlstore.ReadOnly)
	check(t, err)
	t.Cleanup(func() { db.Close() })
	c.db = db
	return c
}

func (c *cluster) stored(t *testing.T, g game) *live.Snapshot {
	t.Helper()
	snapshot, err := live.Load(t.Context(), c.db, g.id)
	check(t, err)
	return snapshot
}

func TestTwoNodesOnPostgreSQL(t *testing.T) {
	t.Parallel()
	server := pgtest.Start(t)
	for name, test := range map[string]func(*testing.T, *cluster){
		"moves arrive at once":              movesArriveAtOnce,
		"a flag is ruled once":              aFlagIsRuledOnce,
		"the computer moves once":           theComputerMovesOnce,
		"killing either node loses nothing": killingEitherNode,
		"games move in from SQLite":         gamesMoveIn,
		"kills during a school's day":       killsDuringASchoolsDay,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, newCluster(t, server))
		})
	}
}

// Without notifications each move would wait for a poll, which comes every two seconds.
// One slow move is put down to the machine.
func movesArriveAtOnce(t *testing.T, c *cluster) {
	g := newGame(t, c.nodes[0].Client, wire.NewGame{})
	players := [2]*client.Conn{g.connect(t, c.nodes[0].Client, white), g.connect(t, c.nodes[1].Client, black)}
	await(t, players[white], "Black's presence", func(v client.View) bool { return v.Presence.Black })
	var delays []time.Duration
	for ply, text := range []string{"e4", "e5", "Nf3", "Nc6", "Bb5", "a6", "Ba4", "Nf6", "O-O"} {
		check(t, send(t, players[ply%2], move(text)))
		sent := time.Now()
		awaitPly(t, players[1-ply%2], ply+1)
		delays = append(delays, time.Since(sent))
	}
	if slices.Sort(delays); delays[len(delays)-2] > time.Second {
		t.Errorf("moves took %v", delays)
	}
}

func aFlagIsRuledOnce(t *testing.T, c *cluster) {
	followed := newGame(t, c.nodes[0].Client, timed("1s+0"))
	for side, node := range c.nodes {
		followed.connect(t, node.Client, side)
	}
	eventually(t, "the flag", func() bool { return c.stored(t, followed).Over() })

	orphan := newGame(t, c.nodes[0].Client, timed("1s+0"))
	c.nodes[0].kill()
	eventually(t, "the flag in the dead node's game", func() bool { return c.stored(t, orphan).Over() })
	for _, g := range []game{followed, orphan} {
		if stored := c.stored(t, g); count(stored, arbiter.Ended) != 1 || stored.Game.Result() != arbiter.BlackWins {
			t.Errorf("the log is %+v", stored.NotableSince(0))
		}
	}
}

func theComputerMovesOnce(t *testing.T, c *cluster) {
	g := newGame(t, c.nodes[0].Client, wire.NewGame{Computer: 1})
	player := g.connect(t, c.nodes[1].Client, white)
	for turn, text := range []string{"Nf3", "Ng1"} {
		_, err := c.nodes[turn%2].Do(t.Context(), g.id, g.tokens[white], move(text))
		check(t, err)
		awaitPly(t, player, 2*turn+2)
	}
	_, err := c.nodes[0].Do(t.Context(), g.id, g.tokens[white], move(player.View().Legal[0]))
	check(t, err)
	c.nodes[0].kill()
	c.nodes[0] = serve(t, c.url) // which looks for waiting games at once, as the other node soon does
	awaitPly(t, player, 6)
	if moves := c.stored(t, g).Game.Ply(); moves != 6 {
		t.Errorf("%d moves are stored", moves)
	}
}

func killingEitherNode(t *testing.T, c *cluster) {
	networks := [2]*proxy{newProxy(t, c.nodes[0]), newProxy(t, c.nodes[1])}
	club := openClub(t, networks[white].Client, networks[black].Client)
	for victim := range c.nodes {
		club.awaitProgress(t)
		c.nodes[victim].kill()
		for _, network := range networks {
			network.target.Store(c.nodes[1-victim])
		}
		club.expectStored(t, c.db)
		club.awaitProgress(t)
		c.nodes[victim] = serve(t, c.url)
		networks[victim].target.Store(c.nodes[victim])
		networks[victim].drop()
	}
	club.close(t, c.nodes[0].Client)
}

func gamesMoveIn(t *testing.T, c *cluster) {
	db := newFile(t)
	laptop := serve(t, db)
	network := newProxy(t, laptop)
	club := openClub(t, network.Client, network.Client)
	club.awaitProgress(t)
	expectSpared(t, laptop.Client, func() (time.Duration, *client.Client) {
		laptop.kill()
		time.Sleep(500 * time.Millisecond)
		expectText(t, run(t, 0, autrait(t.Context(), "migrate", "--db", db, c.url)), "Copied 7 games")
		return 500 * time.Millisecond, serve(t, c.url).Client
	})
	expectText(t, run(t, 0, autrait(t.Context(), "migrate", "--db", db, c.url)), "7 games were already there")
	network.target.Store(c.nodes[1])
	club.awaitProgress(t)
	club.close(t, c.nodes[0].Client)
	expectText(t, run(t, 0, autrait(t.Context(), "export", "--db", c.url)), club.boards[0].id)
}

func TestRestartingPostgreSQLLosesNothing(t *testing.T) {
	t.Parallel()
	server := pgtest.Start(t)
	c := newCluster(t, server)
	quiet := newGame(t, c.nodes[0].Client, wire.NewGame{})
	club := openClub(t, c.nodes[0].Client, c.nodes[1].Client)
	club.awaitProgress(t)
	expectSpared(t, c.nodes[0].Client, func() (time.Duration, *client.Client) {
		server.Crash()
		began := time.Now()
		c.nodes[0].awaitHealth(t, http.StatusServiceUnavailable)
		expectUnavailable(t, c.nodes[1], quiet)
		time.Sleep(500 * time.Millisecond)
		down := time.Since(began)
		check(t, server.Restart())
		for _, node := range c.nodes {
			node.awaitHealth(t, http.StatusOK)
		}
		return down, c.nodes[1].Client
	})
	club.awaitProgress(t)
	club.close(t, c.nodes[0].Client)
}
