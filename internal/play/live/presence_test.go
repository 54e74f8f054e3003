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
		white := m.follow(one, live.WhiteSeat)
		expect := func(online live.Seats, watchers int) {
			s.Helper()
			s.expect("news", hasNews(white), true)
			s.expect("presence", white.Take().Presence, live.Presence{Online: online, Watchers: watchers})
		}
		expect(live.WhiteSeat, 0)

		tab, secondTab := m.follow(other, live.BlackSeat), m.follow(other, live.BlackSeat)
		m.follow(one, live.NoSeat)
		m.follow(other, live.NoSeat)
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
		white, black := m.follow(one, live.WhiteSeat), m.follow(other, live.BlackSeat)
		m.play(one, "e4 e5 Nf3")
		pass(15 * time.Second)
		s.expectRefusal(m.try(one, chess.White, "claim-absence"), "not-abandoned") // Black is only thinking

		black.Close()
		pass(8 * time.Second)
		m.follow(other, live.BlackSeat).Close() // a brief return starts the wait again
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
		pass(2 * time.Minute)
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
	ticket, err := n.Create(s.Context(), live.NewGame{Config: config(arbiter.Friendly(), control), Seats: live.WhiteSeat, Players: [2]live.Player{chess.Black: {Computer: 3}}})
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
		pass(2 * time.Minute)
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

func TestAPauseDoesNotHoldAPlayerWhoseOpponentHasLeft(t *testing.T) {
	for command, want := range map[string]string{"resume": "in play", "claim-absence": "abandonment 1-0"} {
		t.Run(command, func(t *testing.T) {
			onSite(t, func(s site) {
				n := s.start(live.Options{AbsenceLimit: 10 * time.Second})
				m := s.friendly(n, "5+0")
				m.perform(n, "e4 e5 w:offer-pause b:accept-pause") // with White to move
				pass(2 * time.Minute)
				white := m.follow(n, live.WhiteSeat)
				s.expectRefusal(m.try(n, chess.White, "claim-absence"), "not-abandoned") // the first one back waits
				s.expect("who is awaited", white.Take().Presence.Awaited, live.BlackSeat)
				pass(10 * time.Second)
				m.do(n, chess.White, command)
				s.expect("the game", []any{ending(m.state(n)), m.state(n).Game.Clock().Paused()}, []any{want, false})
			})
		})
	}
}

func TestAGameBegunInTheTerminalGoesOnOnTheServer(t *testing.T) {
	onSite(t, func(s site) {
		terminal, server := s.start(live.Options{Service: live.Terminal}), s.server()
		ticket, err := terminal.Create(s.Context(), live.NewGame{Config: config(arbiter.Friendly(), "1+0"), Seats: live.BothSeats})
		s.check(err)
		m := match{s, ticket.ID, [2]string{ticket.Token, ticket.Token}}
		m.play(terminal, "e4 e5")
		terminal.kill()
		pass(2 * time.Minute)
		m.follow(server, live.BothSeats)
		pass(59 * time.Second)
		s.expect("the game", ending(m.stored(server)), "in play")
		pass(2 * time.Second)
		s.expect("the game", ending(m.stored(server)), "timeout 0-1")
	})
}

func TestAGameDeletedOnOneNodeIsGoneOnTheOther(t *testing.T) {
	onSite(t, func(s site) {
		one, other := s.server(), s.server()
		ticket, err := one.Create(s.Context(), live.NewGame{Seats: live.BothSeats, Creator: live.Holder{Person: "someone"}})
		s.check(err)
		watcher := match{site: s, id: ticket.ID}.follow(other, live.NoSeat)
		s.check(one.Forget(s.Context(), ticket.ID, "someone"))
		pass(3 * time.Second)
		s.expect("deleted", watcher.Take().Deleted, true)
		for _, n := range []node{one, other} {
			_, err = n.Game(s.Context(), ticket.ID)
			s.expectError(err, live.ErrNotFound)
		}
	})
}
