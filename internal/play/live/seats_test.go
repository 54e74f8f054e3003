package live_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/store"
)

func TestASeatIsTakenOnce(t *testing.T) {
	onSite(t, func(s site) {
		nodes := []node{s.server(), s.server()}
		host, err := nodes[0].Create(s.Context(), live.NewGame{Seats: live.BlackSeat, Players: [2]live.Player{chess.Black: {Name: "Anne"}}})
		s.check(err)
		for _, invite := range []string{"", host.Token, inviteOf(host) + "A"} {
			_, err = nodes[0].Join(s.Context(), host.ID, live.Guest{Invite: invite})
			s.expectError(err, live.ErrBadInvitation)
		}
		var admitted atomic.Int32
		var guests sync.WaitGroup
		for i := range 8 {
			guests.Go(func() {
				ticket, err := nodes[i%2].Join(s.Context(), host.ID, live.Guest{Invite: inviteOf(host), Name: "Boris"})
				if err != nil {
					s.expectError(err, live.ErrSeatTaken)
					return
				}
				admitted.Add(1)
				s.expect("the guest's seat", ticket.Seats, live.WhiteSeat)
			})
		}
		guests.Wait()
		s.expect("guests admitted", admitted.Load(), int32(1))
		s.expect("players", match{site: s, id: host.ID}.state(nodes[1]).Players, [2]live.Player{{Name: "Boris", Seated: true}, {Name: "Anne", Seated: true}})
	})
}

func TestAGuestWhoseAnswerWasLostGetsTheSameSeat(t *testing.T) {
	onSite(t, func(s site) {
		one, other := s.server(), s.server()
		host, err := one.Create(s.Context(), live.NewGame{Seats: live.WhiteSeat})
		s.check(err)
		invitation := live.Guest{Invite: inviteOf(host), RetryKey: "0123456789abcdef"}
		one.store.loseNext.Store(true)
		_, err = one.Join(s.Context(), host.ID, invitation)
		s.expectError(err, store.ErrUnavailable)

		guest, err := other.Join(s.Context(), host.ID, invitation)
		s.check(err)
		match{s, host.ID, [2]string{host.Token, guest.Token}}.play(one, "e4 e5")

		for key, want := range map[string]error{"fedcba9876543210": live.ErrSeatTaken, "": live.ErrSeatTaken} {
			_, err = one.Join(s.Context(), host.ID, live.Guest{Invite: inviteOf(host), RetryKey: key})
			s.expectError(err, want)
		}
	})
}

func TestOnlyASeatsTokenCanAct(t *testing.T) {
	onSite(t, func(s site) {
		n := s.server()
		elsewhere := s.friendly(n, "")
		host, err := n.Create(s.Context(), live.NewGame{Seats: live.BlackSeat})
		s.check(err)
		for _, token := range []string{"", "guess", inviteOf(host), elsewhere.tokens[chess.White]} {
			_, err := n.Do(s.Context(), host.ID, live.Holder{Token: token}, command("e4"))
			s.expectError(err, live.ErrForbidden)
		}
		asWhite := command("e4")
		asWhite.Side = new(chess.White)
		_, err = n.Do(s.Context(), host.ID, live.Holder{Token: host.Token}, asWhite)
		s.expectError(err, live.ErrForbidden)
		s.expect("seq", match{site: s, id: host.ID}.state(n).Seq, 1)

		for _, hostOnly := range []arbiter.CommandType{arbiter.Start, arbiter.Tick, arbiter.Outage, arbiter.Abandon, "fly"} {
			s.expectRefusal(elsewhere.try(n, chess.White, string(hostOnly)), "unknown-command")
		}
	})
}

func TestOneTokenCanHoldBothSeats(t *testing.T) {
	onSite(t, func(s site) {
		n := s.server()
		ticket, err := n.Create(s.Context(), live.NewGame{Seats: live.BothSeats, Players: [2]live.Player{{Name: "Anne"}, {Name: "Léo"}}})
		s.check(err)
		m := match{s, ticket.ID, [2]string{ticket.Token, ticket.Token}}
		m.play(n, "e4 e5")
		resign := command("resign")
		resign.Side = new(chess.Black)
		state, err := n.Do(s.Context(), ticket.ID, live.Holder{Token: ticket.Token}, resign)
		s.check(err)
		s.expect("ending", ending(state), "resignation 1-0")
		s.expect("Black", state.Players[chess.Black].Name, "Léo")
		s.expect("invitation", inviteOf(ticket), "")
		_, err = n.Join(s.Context(), ticket.ID, live.Guest{})
		s.expectError(err, live.ErrBadInvitation)
	})
}

func TestSecretsAreNotStored(t *testing.T) {
	onSite(t, func(s site) {
		n := s.server()
		host, err := n.Create(s.Context(), live.NewGame{Seats: live.WhiteSeat, Players: [2]live.Player{{Name: "Annabelle"}}})
		s.check(err)
		guest, err := n.Join(s.Context(), host.ID, live.Guest{Invite: inviteOf(host), RetryKey: "0123456789abcdef"})
		s.check(err)
		var disk []byte
		files, _ := filepath.Glob(s.path + "*")
		for _, file := range files {
			content, _ := os.ReadFile(file)
			disk = append(disk, content...)
		}
		for text, want := range map[string]bool{"Annabelle": true, host.Token: false, inviteOf(host): false, guest.Token: false, "0123456789abcdef": false} {
			s.expect("on disk: "+text, bytes.Contains(disk, []byte(text)), want)
		}
	})
}

func TestAskingForUnknownGamesLeavesNoTrace(t *testing.T) {
	onSite(t, func(s site) {
		n := s.server()
		for _, id := range []string{"", "aaaaaaaaaaaa", "aaaaa\x00aaaaaa", strings.Repeat("a", 1000)} {
			_, err := n.Game(s.Context(), id)
			s.expectError(err, live.ErrNotFound)
			_, err = n.Subscribe(s.Context(), id, live.NoSeat)
			s.expectError(err, live.ErrNotFound)
		}
		s.expect("stats", n.Stats(), live.Stats{})
	})
}

func TestARematchKeepsTheTokensAndSwapsTheColours(t *testing.T) {
	onSite(t, func(s site) {
		one, other := s.server(), s.server()
		m := s.friendly(one, "5+3")
		s.expectRefusal(m.try(one, chess.White, "offer-rematch"), "game-not-over")
		m.play(one, "f3 e5 g4 Qh4")
		s.expectRefusal(m.try(one, chess.White, "accept-rematch"), "no-offer")
		m.do(one, chess.White, "offer-rematch")
		s.expectRefusal(m.try(one, chess.White, "accept-rematch"), "offer-stands")
		m.do(other, chess.Black, "decline-rematch")
		s.expect("offer", m.state(one).RematchOffer, live.NoSeat)

		var both sync.WaitGroup
		both.Go(func() { s.expectError(m.try(one, chess.White, "offer-rematch"), nil) })
		both.Go(func() { s.expectError(m.try(other, chess.Black, "offer-rematch"), nil) })
		both.Wait()
		m.do(one, chess.White, "accept-rematch")

		rematch := match{s, m.state(other).Rematch, [2]string{m.tokens[chess.Black], m.tokens[chess.White]}}
		rematch.play(other, "d4 d5")
		state := rematch.state(one)
		s.expect("White", state.Players[chess.White].Name, "Boris")
		s.expect("previous game", state.Previous, m.id)
		s.expect("settings", state.Game.Config(), m.state(one).Game.Config())
		s.expect("games in play", len(s.inPlay(one)), 1)
	})
}
