package live_test

import (
	"context"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/store"
)

// timed starts a game in which White's clock runs from now.
func (s site) timed(n node, control string) match {
	return s.match(n, config(arbiter.Tournament(), control))
}

// expectLeft allows for the time since the last heartbeat, which is given back along with an outage.
func (m match) expectLeft(n node, want time.Duration) {
	m.Helper()
	if got := m.state(n).Game.Clock().Left(clock.White, time.Now()); got < want || got > want+250*time.Millisecond {
		m.Errorf("White has %v, want %v", got, want)
	}
}

func TestAFlagIsRuledUnaskedAndOnce(t *testing.T) {
	onSite(t, func(s site) {
		one, other := s.server(), s.server()
		m := s.timed(one, "5s+0")
		watcher := m.follow(other, live.NoSeat)
		deadline, _ := m.state(one).Game.Deadline()
		pass(time.Until(deadline) - time.Millisecond)
		s.expect("just before the deadline", ending(m.stored(one)), "in play")
		pass(520 * time.Millisecond) // each node waits for a move that the other may be storing
		s.expect("just after", ending(m.stored(one)), "timeout 0-1")
		pass(time.Second)
		s.expect("rulings that the watcher sees", countEvents(watcher.Take().Snapshot, arbiter.Ended), 1)
		s.expect("entries", m.stored(one).Seq, 3)
	})
}

func TestAClockStartedOnAQuietServerIsNoOutage(t *testing.T) {
	onSite(t, func(s site) {
		n := s.server()
		pass(1630 * time.Millisecond)
		s.friendly(n, "") // brings a heartbeat between two rounds of upkeep
		pass(950 * time.Millisecond)
		m := s.timed(n, "1+0")
		pass(2 * time.Second)
		s.expect("outages", countEvents(m.state(n), arbiter.TimeReturned), 0)
	})
}

// slowHeart is a store whose heartbeats take a while, and cannot be cut short.
type slowHeart struct {
	store.Store
	beating, overlaps atomic.Int32
}

func (s *slowHeart) Beat(ctx context.Context, beat store.Heartbeat) (store.Liveness, error) {
	if s.beating.Add(1) > 1 {
		s.overlaps.Add(1)
	}
	defer s.beating.Add(-1)
	time.Sleep(100 * time.Millisecond)
	return s.Store.Beat(ctx, beat)
}

func TestClosingWaitsForAHeartbeatUnderWay(t *testing.T) {
	onSite(t, func(s site) {
		other := s.server()
		s.timed(other, "1+0")
		db := &slowHeart{Store: other.store}
		hub, err := live.New(s.Context(), db, live.Options{})
		s.check(err)
		for db.beating.Load() == 0 {
			pass(10 * time.Millisecond)
		}
		hub.Close()
		s.expect("heartbeats that overlapped", db.overlaps.Load(), int32(0))
	})
}

func TestAFlagIsRuledAfterItsNodeDied(t *testing.T) {
	onSite(t, func(s site) {
		one, other := s.server(), s.server()
		m := s.timed(one, "5s+0")
		one.kill()
		pass(7 * time.Second)
		s.expect("ending", ending(m.stored(other)), "timeout 0-1")
	})
}

func TestAFlagIsRuledAfterItsGameLeftMemory(t *testing.T) {
	onSite(t, func(s site) {
		n := s.server()
		m := s.timed(n, "40s+0")
		deadline, _ := m.state(n).Game.Deadline()
		pass(35 * time.Second)
		s.expect("games in memory", n.Stats().Games, 0)
		pass(time.Until(deadline))
		s.expect("ending", ending(m.stored(n)), "timeout 0-1")
	})
}

func TestAMoveRacingTheFlagEndsInOneGame(t *testing.T) {
	onSite(t, func(s site) {
		nodes := []node{s.server(), s.server()}
		var games sync.WaitGroup
		for i := range 12 {
			m := s.timed(nodes[0], "2s+0")
			deadline, _ := m.state(nodes[0]).Game.Deadline()
			games.Go(func() {
				early := []time.Duration{-time.Millisecond, 0, time.Millisecond}[i/4]
				time.Sleep(time.Until(deadline) - early)
				move := command("e4")
				move.Play.Lag = time.Minute
				_, err := nodes[i%2].Do(s.Context(), m.id, live.Holder{Token: m.tokens[chess.White]}, move)
				state := m.stored(nodes[0])
				s.expect("accepted if in time", err == nil, early > 0)
				s.expect("played if accepted", state.Game.Ply() == 1, err == nil)
				s.expect("lost if not", state.Over(), err != nil)
			})
		}
		games.Wait()
	})
}

func TestALoneNodeRulesAFlagAtItsDeadline(t *testing.T) {
	onSite(t, func(s site) {
		n := s.server()
		m := s.timed(n, "5s+0")
		deadline, _ := m.state(n).Game.Deadline()
		pass(time.Until(deadline) + 20*time.Millisecond)
		s.expect("ending", ending(m.stored(n)), "timeout 0-1")
	})
}

func TestAMoveInTimeBeatsAnotherNodesFlag(t *testing.T) {
	onSite(t, func(s site) {
		slow, other := s.server(), s.server()
		m := s.timed(other, "2s+0")
		deadline, _ := m.state(other).Game.Deadline()
		pass(time.Until(deadline) - time.Millisecond)
		slow.store.slow.Store(int64(400 * time.Millisecond))
		var opponent sync.WaitGroup
		opponent.Go(func() {
			time.Sleep(10 * time.Millisecond)
			m.do(other, chess.Black, "offer-draw") // any command makes a node look at the flag
		})
		_, err := slow.Do(s.Context(), m.id, live.Holder{Token: m.tokens[chess.White]}, command("e4 lag=60"))
		opponent.Wait()
		s.check(err)
		s.expect("ending", ending(m.state(other)), "in play")
	})
}

func TestALateMoveBringsTheRulingOnTheFlag(t *testing.T) {
	onSite(t, func(s site) {
		n := s.server()
		m := s.timed(n, "2s+0")
		pass(2*time.Second + time.Millisecond) // the flag is down, though the wait for a lagging move is not over
		s.expectRefusal(m.try(n, chess.White, "e4"), "game-over")
		s.expect("ending", ending(m.stored(n)), "timeout 0-1")
	})
}

func TestAnOutageIsGivenBack(t *testing.T) {
	for name, outage := range map[string]func(s site, n node) node{
		"crash": func(s site, n node) node {
			n.kill()
			pass(time.Hour)
			return s.server()
		},
		"brief crash": func(s site, n node) node {
			n.kill()
			pass(600 * time.Millisecond)
			return s.server()
		},
		"shutdown": func(s site, n node) node {
			n.Close()
			pass(time.Hour)
			return s.server()
		},
		"crash after crash, with nobody looking at the game": func(s site, n node) node {
			for range 3 {
				n.kill()
				pass(2 * time.Hour)
				n = s.server()
			}
			return n
		},
		"database down": func(s site, n node) node {
			n.store.down.Store(true)
			pass(40 * time.Second)
			n.store.down.Store(false)
			pass(250 * time.Millisecond)
			return n
		},
		"crash while a terminal on the same file goes on": func(s site, n node) node {
			terminal := s.start(live.Options{Service: live.Terminal})
			s.timed(terminal, "90+0")
			n.kill()
			pass(40 * time.Second)
			return s.server()
		},
	} {
		t.Run(name, func(t *testing.T) {
			onSite(t, func(s site) {
				n := s.server()
				m := s.timed(n, "30s+0")
				pass(10*time.Second + 100*time.Millisecond)
				n = outage(s, n)
				m.expectLeft(n, 19900*time.Millisecond)
				m.expectLeft(s.server(), 19900*time.Millisecond) // and not a second time
				pass(23 * time.Second)
				s.expect("ending", ending(m.stored(n)), "timeout 0-1")
			})
		})
	}
}

func TestAMoveThatCannotBeStoredCostsNoTime(t *testing.T) {
	onSite(t, func(s site) {
		n := s.server()
		m := s.timed(n, "7s+0")
		pass(4 * time.Second)
		n.store.full.Store(true)
		for range 20 {
			s.expectError(m.try(n, chess.White, "e4"), store.ErrUnavailable)
			pass(500 * time.Millisecond)
		}
		n.store.full.Store(false)
		m.play(n, "e4")
		m.expectLeft(n, 3*time.Second)
	})
}

func TestAPlayerShortOfTimeCanReconnectAfterAnOutage(t *testing.T) {
	onSite(t, func(s site) {
		n := s.server()
		m := s.timed(n, "5s+0")
		pass(4900 * time.Millisecond)
		n.kill()
		pass(time.Minute)
		n = s.server()
		pass(1500 * time.Millisecond)
		m.play(n, "e4")
	})
}

func TestPlayersSeeTheirTimeComeBack(t *testing.T) {
	onSite(t, func(s site) {
		n := s.server()
		m := s.timed(n, "5+0")
		sub := m.follow(n, live.WhiteSeat)
		n.store.down.Store(true)
		pass(3 * time.Second)
		n.store.down.Store(false)
		pass(250 * time.Millisecond)
		s.expect("refunds", countEvents(sub.Take().Snapshot, arbiter.TimeReturned), 1)
	})
}

func TestQuietTimeIsNoOutage(t *testing.T) {
	onSite(t, func(s site) {
		n := s.server()
		m := s.friendly(n, "1+0")
		pass(10 * time.Second)
		m.play(n, "e4 e5")
		pass(10 * time.Second)
		s.expect("refunds", countEvents(m.state(n), arbiter.TimeReturned), 0)
		m.expectLeft(n, 50*time.Second)
	})
}

func TestAPlayerWhoseNodeDiedIsNotCharged(t *testing.T) {
	onSite(t, func(s site) {
		dying, surviving := s.server(), s.server()
		stranded, unaffected, gone := s.timed(dying, "5s+0"), s.timed(dying, "1+0"), s.timed(dying, "5s+0")
		stranded.follow(dying, live.WhiteSeat)
		gone.follow(dying, live.WhiteSeat)
		unaffected.follow(dying, live.BlackSeat)
		pass(2*time.Second + 100*time.Millisecond)
		dying.kill()
		pass(10 * time.Second)
		stranded.follow(surviving, live.WhiteSeat)
		stranded.expectLeft(surviving, 2900*time.Millisecond)
		unaffected.expectLeft(surviving, 47900*time.Millisecond)

		pass(4 * time.Second)
		s.expect("the game of the player who came back", ending(stranded.stored(surviving)), "timeout 0-1")
		s.expect("the game of the one who did not", ending(gone.stored(surviving)), "in play")
		pass(6 * time.Second)
		s.expect("the same, once the allowance is spent", ending(gone.stored(surviving)), "timeout 0-1")
	})
}

func TestClocksRunAfterTheDateWasSetBack(t *testing.T) {
	onSite(t, func(s site) {
		s.server().Close()
		s.execute(`UPDATE outages SET ended_at = ended_at + 86400000; UPDATE services SET beat_at = beat_at + 86400000`)
		n := s.server()
		m := s.timed(n, "2s+0")
		pass(4 * time.Second)
		s.expect("ending", ending(m.stored(n)), "timeout 0-1")
	})
}
