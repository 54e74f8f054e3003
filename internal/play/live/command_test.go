package live_test

import (
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/store"
)

func TestAResentCommandCountsOnce(t *testing.T) {
	onSite(t, func(s site) {
		one, other := s.server(), s.server()
		m := s.friendly(one, "")
		send := func(n node, side chess.Color, id, text string) error {
			_, err := n.Do(s.Context(), m.id, live.Holder{Token: m.tokens[side]}, live.Command{ID: id, Play: command(text).Play})
			return err
		}
		one.store.loseNext.Store(true)
		s.expectError(send(one, chess.White, "1", "Nf3"), store.ErrUnavailable)
		s.check(send(one, chess.White, "1", "Nf3"))
		s.check(send(other, chess.Black, "1", "Nf6")) // the same id, from the other seat
		m.play(one, "Ng1 Ng8")
		one.kill()
		s.check(send(s.server(), chess.White, "1", "Nf3"))
		s.expect("plies", m.state(other).Game.Ply(), 4)
	})
}

func TestAFailedWriteIsNeitherAcknowledgedNorShown(t *testing.T) {
	onSite(t, func(s site) {
		n := s.server()
		m := s.friendly(n, "")
		sub := m.follow(n, live.NoSeat)
		n.store.down.Store(true)
		s.expectError(m.try(n, chess.White, "e4"), store.ErrUnavailable)
		s.expectError(n.Ping(s.Context()), store.ErrUnavailable)
		s.expect("plies shown", sub.Take().Snapshot.Game.Ply(), 0)
		s.expect("plies read", m.state(n).Game.Ply(), 0)

		n.store.down.Store(false)
		s.check(n.Ping(s.Context()))
		m.play(n, "d4")
		s.expect("move", sub.Take().Snapshot.Game.MoveAt(0).String(), "d2d4")
	})
}

func TestANodeThatMissedAMoveStillJudgesRightly(t *testing.T) {
	onSite(t, func(s site) {
		one, other := s.server(), s.server()
		m := s.friendly(one, "")
		for _, move := range [][2]string{{"e4", "e5"}, {"Nf3", "Nc6"}} {
			m.do(one, chess.White, move[0])
			m.do(other, chess.Black, move[1])
		}
		m.do(other, chess.White, "Bb5")
		s.expectRefusal(m.try(one, chess.White, "Bc4"), "not-your-turn")
		m.do(one, chess.Black, "a6")
		m.do(other, chess.White, "resign") // accepted on the old snapshot too, so only the store can object
		s.expect("plies", m.stored(one).Game.Ply(), 6)
		s.expect("conflicts", other.Stats().Conflicts, uint64(1))
	})
}

// Two commands sent at once, to two nodes, must leave the game as one order or the other would.
func TestRacingCommandsEndInOneGame(t *testing.T) {
	type sent struct {
		side chess.Color
		text string
	}
	for name, race := range map[string]struct {
		offer    string // by White, who is to move after 1. e4 e5
		commands [2]sent
		outcomes []string
	}{
		"two tabs on one seat": {"", [2]sent{{chess.White, "Nf3"}, {chess.White, "Nc3"}},
			[]string{"[true false] in play 3", "[false true] in play 3"}},
		"a move and a resignation": {"", [2]sent{{chess.White, "Nf3"}, {chess.Black, "resign"}},
			[]string{"[true true] resignation 1-0 3", "[false true] resignation 1-0 2"}},
		"a move and the acceptance of a draw": {"offer-draw", [2]sent{{chess.White, "Nf3"}, {chess.Black, "accept-draw"}},
			[]string{"[true true] agreement 1/2-1/2 3", "[false true] agreement 1/2-1/2 2"}},
		"a move and the acceptance of a takeback": {"offer-takeback", [2]sent{{chess.White, "Bc4"}, {chess.Black, "accept-takeback"}},
			[]string{"[true false] in play 3", "[false true] in play 0"}},
	} {
		t.Run(name, func(t *testing.T) {
			onSite(t, func(s site) {
				nodes := [2]node{s.server(), s.server()}
				for range 10 {
					m := s.friendly(nodes[0], "5+3")
					m.play(nodes[1], "e4 e5 "+race.offer)
					var accepted [2]bool
					var senders sync.WaitGroup
					for i, c := range race.commands {
						senders.Go(func() { accepted[i] = m.try(nodes[i], c.side, c.text) == nil })
					}
					senders.Wait()
					state := m.state(nodes[0])
					if got := fmt.Sprint(accepted, " ", ending(state), " ", state.Game.Ply()); got != race.outcomes[0] && got != race.outcomes[1] {
						s.Errorf("got %q, want one of %q", got, race.outcomes)
					}
					s.expect("the other node's log", m.state(nodes[1]).Summary(), m.stored(nodes[0]).Summary())
				}
			})
		})
	}
}

func TestASubscriptionMissesNothing(t *testing.T) {
	onSite(t, func(s site) {
		one, other := s.server(), s.server()
		m := s.friendly(one, "")
		m.play(one, "d4 Nf6")
		sub := m.follow(other, live.NoSeat)
		seq := func() int {
			s.expect("news", hasNews(sub), true)
			return sub.Take().Snapshot.Seq
		}
		s.expect("seq on resuming", seq(), 4)
		s.expect("news with no move", hasNews(sub), false)

		m.play(one, "c4 e6")
		pass(50 * time.Millisecond)
		s.expect("seq after moves on the other node", seq(), 6)

		other.store.deaf.Store(true)
		m.play(one, "Nc3")
		pass(2 * time.Second)
		s.expect("seq after a move whose hint was lost", seq(), 7)

		other.Close()
		sub.Take()
		_, err := sub.Next(s.Context())
		s.expectError(err, store.ErrUnavailable)
	})
}

func TestASnapshotNeverChanges(t *testing.T) {
	onSite(t, func(s site) {
		n := s.server()
		m := s.friendly(n, "")
		m.play(n, "e4 e5")
		before := m.state(n)
		m.do(n, chess.Black, "offer-takeback")
		m.do(n, chess.White, "accept-takeback")
		m.play(n, "c5")
		s.expect("the old move", before.Game.MoveAt(1).String(), "e7e5")
		s.expect("the old log", []int{before.Seq, len(before.NotableSince(2)), before.PliesKeptSince(4)}, []int{4, 0, 2})
		s.expect("plies kept since then", m.state(n).PliesKeptSince(before.Seq), 1)
	})
}

func TestUnusedGamesLeaveMemory(t *testing.T) {
	onSite(t, func(s site) {
		n := s.server()
		finished, idle, followed := s.friendly(n, ""), s.friendly(n, ""), s.friendly(n, "")
		finished.do(n, chess.White, "resign")
		followed.follow(n, live.NoSeat)
		pass(5 * time.Second)
		s.expect("games in memory soon after one ended", n.Stats().Games, 2)
		pass(30 * time.Second)
		s.expect("games in memory later", n.Stats().Games, 1)
		idle.play(n, "e4")
	})
}

func TestAnIdleHubWritesNothing(t *testing.T) {
	onSite(t, func(s site) {
		n := s.server()
		s.friendly(n, "").play(n, "e4 e5")
		pass(time.Second)
		before := n.store.beats.Load()
		pass(10 * time.Second)
		s.expect("heartbeats", n.store.beats.Load(), before)
	})
}

func TestADamagedGameHarmsNoOther(t *testing.T) {
	onSite(t, func(s site) {
		n := s.server()
		damaged, sound := s.friendly(n, ""), s.friendly(n, "")
		s.check(n.store.Write(store.Change{
			Records: []store.Record{{Seq: 3, At: store.Now(), Body: []byte(`{"kind":"played","events":[{"type":"moved","side":"white","move":"e2e5"}]}`)}},
			Summary: store.Summary{Head: store.Head{Key: damaged.id, Seq: 3}, Updated: store.Now()},
		}))
		_, err := n.Game(s.Context(), damaged.id)
		if damage, ok := err.(*store.DamageError); !ok || damage.Seq != 3 {
			s.Errorf("got %v", err)
		}
		s.expect("games listed", len(s.inPlay(n)), 1)
		sound.play(n, "e4")
	})
}

func TestAFirstPositionThatIsOverIsRuledOn(t *testing.T) {
	onSite(t, func(s site) {
		n, c := s.server(), config(arbiter.Friendly(), "")
		c.Start, _ = chess.ParseFEN("k7/8/1Q6/8/8/8/8/K7 b - - 0 1")
		s.expect("ending", ending(s.match(n, c).stored(n)), "stalemate 1/2-1/2")
	})
}

func TestPlayGoesOnAfterTheStoreLostAMove(t *testing.T) {
	onSite(t, func(s site) {
		n := s.server()
		m := s.friendly(n, "")
		m.play(n, "e4")
		s.execute(`DELETE FROM records WHERE seq = 3; UPDATE logs SET seq = 2, latest = (SELECT max(position) FROM records)`)
		s.expectError(m.try(n, chess.Black, "e5"), store.ErrUnavailable)
		m.do(n, chess.White, "d4")
	})
}

func (s site) inPlay(n node) []live.Summary {
	rows, err := n.store.List(s.Context(), store.Query{Kind: store.Games, Order: store.NewestOpen, Limit: 100})
	s.check(err)
	games, err := live.Summarise(s.Context(), n.store, rows)
	s.check(err)
	return games
}

func TestAListReadsNoLog(t *testing.T) {
	onSite(t, func(s site) {
		n := s.server()
		m := s.friendly(n, "5+3")
		m.play(n, "e4 f5 Qh5")
		want, reads := m.state(n).Summary(), n.store.reads.Load()
		s.expect("the list", s.inPlay(n), []live.Summary{want})
		s.expect("logs read", n.store.reads.Load()-reads, int32(0))
		s.execute(`UPDATE logs SET summary = NULL`)
		s.expect("the list with no index", s.inPlay(n), []live.Summary{want})
	})
}
