package live_test

import (
	"context"
	"testing"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/play/live"
)

func TestPresenceSpansNodes(t *testing.T) {
	onSite(t, func(s site) {
		one, other := s.server(), s.server()
		m := s.friendly(one, "")
		white := m.follow(one, live.WhiteSeat, 0)
		expect := func(online live.Seats, watchers int) {
			s.Helper()
			s.expect("news", hasNews(white), true)
			s.expect("presence", white.Take().Presence, live.Presence{Online: online, Watchers: watchers})
		}
		expect(live.WhiteSeat, 0)

		tab, secondTab := m.follow(other, live.BlackSeat, 0), m.follow(other, live.BlackSeat, 0)
		m.follow(one, live.NoSeat, 0)
		m.follow(other, live.NoSeat, 0)
		pass(2 * time.Second)
		expect(live.BothSeats, 2)

		tab.Close()
		pass(10 * time.Second)
		s.expect("news of a second tab closing", hasNews(white), false)
		secondTab.Close()
		pass(2 * time.Second)
		expect(live.WhiteSeat, 2)

		other.kill()
		pass(6 * time.Second)
		expect(live.WhiteSeat, 1)
	})
}

func TestAPlayerWhoLeftDoesNotHoldTheOther(t *testing.T) {
	onSite(t, func(s site) {
		options := live.Options{AbsenceLimit: 10 * time.Second}
		one, other := s.start(options), s.start(options)
		m := s.friendly(one, "")
		white, black := m.follow(one, live.WhiteSeat, 0), m.follow(other, live.BlackSeat, 0)
		m.play(one, "e4 e5 Nf3")
		pass(15 * time.Second)
		s.expectRefusal(m.try(one, chess.White, "claim-absence"), "not-abandoned") // Black is only thinking

		black.Close()
		pass(8 * time.Second)
		m.follow(other, live.BlackSeat, 0).Close() // a brief return starts the wait again
		pass(8 * time.Second)
		s.expectRefusal(m.try(other, chess.White, "claim-absence"), "not-abandoned")

		pass(3 * time.Second)
		if at := white.Take().Presence.ClaimAt; at.IsZero() || at.After(time.Now()) {
			s.Errorf("White is told to wait until %v", at)
		}
		s.expectRefusal(m.try(one, chess.Black, "claim-absence"), "not-abandoned")
		m.do(one, chess.White, "claim-absence")
		s.expect("ending", ending(m.state(other)), "abandonment 1-0")
	})
}

func TestNeitherAnOutageNorAPauseIsAnAbsence(t *testing.T) {
	onSite(t, func(s site) {
		n := s.server()
		interrupted, paused := s.friendly(n, ""), s.friendly(n, "5+0")
		interrupted.play(n, "e4 e5 Nf3")
		paused.play(n, "e4 e5 Nf3 offer-pause")
		paused.do(n, chess.White, "accept-pause")
		n.kill()
		pass(time.Hour)
		n = s.start(live.Options{AbsenceLimit: 5 * time.Second})
		s.expectRefusal(interrupted.try(n, chess.White, "claim-absence"), "not-abandoned")
		pass(5 * time.Second)
		interrupted.do(n, chess.White, "claim-absence")
		s.expectRefusal(paused.try(n, chess.White, "claim-absence"), "not-abandoned")
	})
}

// computerTurn returns the next game that waits for the computer, or nil if none comes in time.
func (s site) computerTurn(n node, within time.Duration) *live.Snapshot {
	ctx, cancel := context.WithTimeout(s.Context(), within)
	defer cancel()
	turn, _ := n.NextComputerTurn(ctx)
	return turn
}

func (s site) againstComputer(n node, control string) match {
	ticket, err := n.Create(s.Context(), live.NewGame{Config: config(arbiter.Friendly(), control), Seats: live.WhiteSeat, Computer: 3})
	s.check(err)
	return match{s, ticket.ID, [2]string{ticket.Token}}
}

func TestTheComputerMovesOnce(t *testing.T) {
	onSite(t, func(s site) {
		one, other := s.server(), s.server()
		m := s.againstComputer(one, "")
		s.expect("a turn before White has moved", s.computerTurn(one, 7*time.Second) != nil, false)
		m.play(one, "e4")
		here, there := s.computerTurn(one, time.Millisecond), s.computerTurn(other, 7*time.Second)
		_, err := other.DoAsComputer(s.Context(), there, command("Nf6").Play)
		s.check(err)
		m.play(other, "e5")
		_, err = one.DoAsComputer(s.Context(), here, command("Nc6").Play) // legal, and its turn again, but from another position
		s.expectError(err, live.ErrMovedOn)
		s.expect("the next turn's ply", s.computerTurn(one, time.Millisecond).Game.Ply(), 3)
	})
}

func TestTheComputerResumesAfterARestart(t *testing.T) {
	onSite(t, func(s site) {
		n := s.server()
		m := s.againstComputer(n, "1+0")
		m.play(n, "e4")
		_, err := n.DoAsComputer(s.Context(), m.state(n), command("e5").Play)
		s.check(err)
		m.play(n, "Nf3")
		n.kill()
		pass(time.Hour)
		n = s.server()
		state, err := n.DoAsComputer(s.Context(), s.computerTurn(n, time.Millisecond), command("Nc6").Play)
		s.check(err)
		s.expect("plies", state.Game.Ply(), 4)
	})
}

func TestTheComputerAnswersOffersAndPlaysAgain(t *testing.T) {
	onSite(t, func(s site) {
		n := s.server()
		m := s.againstComputer(n, "")
		m.play(n, "offer-draw")
		_, err := n.DoAsComputer(s.Context(), s.computerTurn(n, time.Millisecond), command("decline-draw").Play)
		s.check(err)
		m.play(n, "e4")
		m.do(n, chess.White, "resign")
		m.do(n, chess.White, "offer-rematch")
		turn := s.computerTurn(n, time.Millisecond)
		s.expect("the game that waits", turn.ID, m.state(n).Rematch)
		s.expect("White's level", turn.Players[chess.White].Computer, 3)
		s.expectRefusal(m.try(n, chess.White, "offer-takeback"), "game-over")
	})
}
