//go:build linux || darwin

package faults

import (
	"math/rand/v2"
	"os"
	"syscall"
	"testing"
	"time"

	"github.com/autrait/autrait/internal/front/client"
	"github.com/autrait/autrait/internal/wire"
)

func TestKillingTheServerLosesNothing(t *testing.T) {
	t.Parallel()
	db := newFile(t)
	server := serve(t, db)
	network := newProxy(t, server)
	club := openClub(t, network.Client, network.Client)
	moments := rand.New(rand.NewPCG(1, 2))
	for range 5 {
		club.awaitProgress(t)
		time.Sleep(time.Duration(moments.Int64N(int64(50 * time.Millisecond))))
		server.kill()
		club.expectInFile(t, db)
		server = serve(t, db)
		network.target.Store(server)
	}
	club.awaitProgress(t)
	club.close(t, server.Client)
}

func TestSIGTERMDrains(t *testing.T) {
	t.Parallel()
	db := newFile(t)
	server := serve(t, db)
	network := newProxy(t, server)
	club := openClub(t, network.Client, network.Client)
	club.awaitProgress(t)
	server.signal(t, syscall.SIGTERM)
	check(t, server.process.Wait())
	if _, err := os.Stat(db + "-wal"); err == nil {
		t.Error("the journal was left behind, so the file alone does not hold every game")
	}
	club.expectInFile(t, db)

	server = serve(t, db)
	network.target.Store(server)
	club.awaitProgress(t)
	club.close(t, server.Client)
}

func TestClocksGetACrashBack(t *testing.T) {
	t.Parallel()
	db := newFile(t)
	server := serve(t, db)
	expectSpared(t, server.Client, func() (time.Duration, *client.Client) {
		server.kill()
		time.Sleep(time.Second)
		return time.Second, serve(t, db).Client
	})
}

// A frozen process is what a laptop with its lid closed looks like.
func TestClocksGetAFreezeBack(t *testing.T) {
	t.Parallel()
	server := serve(t, newFile(t))
	expectSpared(t, server.Client, func() (time.Duration, *client.Client) {
		server.signal(t, syscall.SIGSTOP)
		time.Sleep(1500 * time.Millisecond)
		server.signal(t, syscall.SIGCONT)
		return 1400 * time.Millisecond, server.Client
	})
}

func TestTheComputerResumesAfterACrash(t *testing.T) {
	t.Parallel()
	db := newFile(t)
	server := serve(t, db)
	g := newGame(t, server.Client, wire.NewGame{Computer: 1})
	_, err := server.Do(t.Context(), g.id, g.tokens[white], move("e4"))
	check(t, err)
	server.kill()
	awaitPly(t, g.connect(t, serve(t, db).Client, white), 2)
}
