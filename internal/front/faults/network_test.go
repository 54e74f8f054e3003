//go:build linux || darwin

package faults

import (
	"slices"
	"testing"

	"github.com/autrait/autrait/internal/front/client"
	"github.com/autrait/autrait/internal/wire"
)

func TestDroppedConnectionsLoseNothing(t *testing.T) {
	t.Parallel()
	server := serve(t, newFile(t))
	network := newProxy(t, server)
	club := openClub(t, network.Client, server.Client)
	for range 3 {
		club.awaitProgress(t)
		network.drop()
	}
	club.close(t, server.Client)
}

func TestAStalledConnectionHoldsNobodyUp(t *testing.T) {
	t.Parallel()
	server := serve(t, newFile(t))
	network := newProxy(t, server)
	g := newGame(t, server.Client, wire.NewGame{})
	stalled, opponent := g.connect(t, network.Client, white), g.connect(t, server.Client, black)

	network.muted.Store(true)
	answer := make(chan error)
	go func() { answer <- send(t, stalled, move("d4")) }()
	awaitPly(t, opponent, 1)
	check(t, send(t, opponent, move("Nf6")))

	network.drop()
	check(t, <-answer) // sent again, and acknowledged
	if moves := awaitPly(t, stalled, 2).Moves; !slices.Equal(moves, []string{"d2d4", "g8f6"}) {
		t.Errorf("White sees %v", moves)
	}
}

func TestTwoTabsOnOneSeatMakeOneMove(t *testing.T) {
	t.Parallel()
	db := newFile(t)
	one, other := serve(t, db), serve(t, db)
	for range 5 {
		g := newGame(t, one.Client, wire.NewGame{})
		tabs := map[string]*client.Conn{"e2e4": g.connect(t, one.Client, white), "d2d4": g.connect(t, other.Client, white)}
		outcomes := make(chan []string)
		for text, tab := range tabs {
			go func() {
				if send(t, tab, move(text)) != nil {
					outcomes <- nil
				} else {
					outcomes <- []string{text}
				}
			}()
		}
		accepted := append(<-outcomes, <-outcomes...)
		for _, tab := range tabs {
			if moves := awaitPly(t, tab, 1).Moves; !slices.Equal(moves, accepted) {
				t.Errorf("a tab shows %v, and %v was accepted", moves, accepted)
			}
		}
	}
}

func TestAPlayerWhoLeftForGoodCanBeClaimedAgainst(t *testing.T) {
	t.Parallel()
	server := serve(t, newFile(t), "--absence-limit", "1s")
	g := newGame(t, server.Client, wire.NewGame{})
	stays, leaves := g.connect(t, server.Client, white), g.connect(t, server.Client, black)
	check(t, send(t, stays, move("e4")))
	check(t, send(t, leaves, move("e5")))
	check(t, send(t, stays, move("Nf3")))
	claim := func() error { return send(t, stays, wire.Command{Type: wire.ClaimAbsence}) }
	if claim() == nil {
		t.Fatal("the claim succeeded against a player who is there")
	}
	leaves.Close()
	await(t, stays, "word of the absence", func(v client.View) bool { return v.Presence.ClaimAbsenceMS != nil })
	eventually(t, "the claim to succeed", func() bool { return claim() == nil })
	if result := stays.View().Result; result != "1-0" {
		t.Errorf("result %s", result)
	}
}
