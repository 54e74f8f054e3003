package tui

import (
	"context"
	"net/http/httptest"
	"testing"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/internal/front/client"
	"github.com/autrait/autrait/internal/front/server"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/service"
	"github.com/autrait/autrait/internal/service/servicetest"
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
	game := wire.NewGame{Side: wire.ChooseBoth, Computer: s.computer, ManualPress: s.manualPress, Clock: s.clock, FEN: s.fen}
	if s.rules != nil {
		game.Rules = wire.RuleSetName(s.rules().Name)
	}
	if s.computer > 0 {
		game.Side = wire.ChooseWhite
	}
	words := narrate.New(i18n.Match(string(s.lang)))
	local := client.Local(servicetest.Start(t, service.Options{}), service.Caller{Lang: words.Lang(), Notation: words.Notation()})
	created, err := local.Create(t.Context(), game)
	must(t, err)
	return Options{Open: Player{local, created.Token}.Open, ID: created.ID, Words: words, AlsoEnglish: true}
}

// servedGame returns the options of White and Black at a game on a server.
func servedGame(t *testing.T) (white, black Options) {
	t.Helper()
	site := httptest.NewServer(server.New(server.Options{Service: servicetest.Start(t, service.Options{})}))
	t.Cleanup(site.Close)
	c := client.New(site.URL, client.Options{})
	created, err := c.Create(context.Background(), wire.NewGame{Name: "Ada", Clock: "10+0"})
	must(t, err)
	joined, err := c.Join(context.Background(), created.ID, wire.Join{Invite: created.Invite})
	must(t, err)
	seat := func(token string) Options {
		return Options{Open: Player{c, token}.Open, ID: created.ID, Words: narrate.New(i18n.English)}
	}
	return seat(created.Token), seat(joined.Token)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
