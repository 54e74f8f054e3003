package tui

import (
	"context"
	"net/http/httptest"
	"sync"
	"testing"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/internal/front/client"
	"github.com/autrait/autrait/internal/front/server"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/play/bot"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/play/live/livetest"
	"github.com/autrait/autrait/internal/wire"
)

// A setup is a local game. The zero value is a friendly one between two players.
type setup struct {
	lang        i18n.Lang
	rules       func() arbiter.Rules
	fen, clock  string
	manualPress bool
	computer    int
}

func (s setup) options(t *testing.T) Options {
	t.Helper()
	game := live.NewGame{Seats: live.BothSeats, Computer: s.computer, Config: arbiter.Config{Rules: arbiter.Friendly()}}
	if s.rules != nil {
		game.Config.Rules = s.rules()
	}
	game.Config.Rules.ManualPress = s.manualPress
	must(t, game.Config.Control.UnmarshalText([]byte(s.clock)))
	if s.fen != "" {
		must(t, game.Config.Start.UnmarshalText([]byte(s.fen)))
	}
	hub, pool := livetest.NewHub(t), bot.NewPool(1)
	if s.computer > 0 {
		game.Seats = live.WhiteSeat
		var running sync.WaitGroup
		running.Go(func() { bot.New(hub, bot.Options{Pool: pool}).Run(t.Context()) })
		t.Cleanup(running.Wait)
	}
	ticket, err := hub.Create(t.Context(), game)
	must(t, err)
	words := narrate.New(i18n.Match(string(s.lang)))
	return Options{Open: Local{hub, pool, words, ticket.Token}.Open, ID: ticket.ID, Words: words, AlsoEnglish: true}
}

// servedGame returns the options of White and Black at a game on a server.
func servedGame(t *testing.T) (white, black Options) {
	t.Helper()
	site := httptest.NewServer(server.New(server.Options{Hub: livetest.NewHub(t)}))
	t.Cleanup(site.Close)
	c := client.New(site.URL, client.Options{})
	created, err := c.Create(context.Background(), wire.NewGame{Name: "Ada", Clock: "10+0"})
	must(t, err)
	joined, err := c.Join(context.Background(), created.ID, wire.Join{Invite: created.Invite})
	must(t, err)
	seat := func(token string) Options {
		return Options{Open: Served{c, token}.Open, ID: created.ID, Words: narrate.New(i18n.English)}
	}
	return seat(created.Token), seat(joined.Token)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
