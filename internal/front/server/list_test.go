package server

import (
	"bytes"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"testing"

	"github.com/autrait/autrait/internal/wire"
	"github.com/autrait/autrait/pgn"
)

func TestGamesAreListedByIDForAnyone(t *testing.T) {
	s := newSite(t, Options{Listing: ListNobody})
	m := s.newMatch(wire.NewGame{Name: "Ada", Computer: 3})
	m.play("e4")
	games := decoded[wire.GameList](s.call("GET /api/games?ids=gone,"+m.id, nil)).Games
	expect(t, "the list", []any{len(games), games[0].White, games[0].Black, games[0].Ply}, `[1,{"name":"Ada"},{"name":"","computer":3},1]`)
	expect(t, "no ids", decoded[wire.GameList](s.call("GET /api/games?ids=", nil)).Games, `[]`)
	s.call("GET /api/games?ids="+strings.Repeat("a,", 100+1), nil).refused(http.StatusRequestEntityTooLarge, "too-large")
}

func TestAListedGameHasWhatASmallBoardShows(t *testing.T) {
	m := newSite(t, Options{}).newMatch(wire.NewGame{Clock: "90+0"})
	for _, move := range []string{"e4", "f6", "Qh5"} {
		m.play(move)
	}
	game := decoded[wire.GameList](m.call("GET /api/games", nil)).Games[0]
	expect(t, "the game", []any{game.Last, game.Check, game.Clocks.Running, game.Paused}, `["d1h5","e8","black",false]`)
}

func TestAListedGameThatIsReopenedIsListedInPlay(t *testing.T) {
	m := newSite(t, Options{}).newMatch(wire.NewGame{Computer: 1})
	phase := func() wire.Phase {
		return decoded[wire.GameList](m.call("GET /api/games?ids="+m.id, nil)).Games[0].Phase
	}
	m.play("e4")
	before := phase()
	m.act(wire.White, wire.Resign)
	over := []wire.Phase{phase(), phase()}
	m.act(wire.White, wire.OfferTakeback)
	expect(t, "the phases", []any{before, over, phase()}, `["playing",["over","over"],"playing"]`)
}

func TestWhoMayListEveryGame(t *testing.T) {
	proxy := []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}
	for name, c := range map[string]struct {
		options Options
		headers []string
		allowed bool
	}{
		"the host":                    {allowed: true},
		"a guest at the LAN address":  {headers: []string{"Host", "192.168.1.20:8064"}},
		"a guest of an unknown proxy": {headers: []string{"X-Forwarded-For", "192.0.2.7"}},
		"a guest of a trusted proxy":  {options: Options{TrustedProxies: proxy}},
		"a guest of a silent proxy":   {options: Options{PublicURL: &url.URL{Scheme: "https", Host: "chess.example.org"}}},
		"the host, when nobody may":   {options: Options{Listing: ListNobody}},
		"a guest, when everyone may":  {Options{Listing: ListEveryone}, []string{"Host", "192.168.1.20:8064"}, true},
	} {
		s := newSite(t, c.options)
		told := decoded[wire.Info](s.call("GET /api/server", nil, c.headers...)).CanList
		for _, path := range []string{"/api/games", "/api/export"} {
			if got := s.call("GET "+path, nil, c.headers...).status == http.StatusOK; got != c.allowed || told != c.allowed {
				t.Errorf("%s: %s is allowed: %t; can_list: %t", name, path, got, told)
			}
		}
	}
}

func TestTheExportAndThePagesHoldEveryGameOnce(t *testing.T) {
	s := newSite(t, Options{})
	const name = `O'Brien "the \ rook"`
	finished := s.newMatch(wire.NewGame{Name: name})
	finished.play("f3 e5 g4 Qh4")
	for range 100 + 1 {
		s.newMatch(wire.NewGame{Side: wire.ChooseBoth})
	}

	first := decoded[wire.GameList](s.call("GET /api/games", nil))
	second := decoded[wire.GameList](s.call("GET /api/games?after="+first.Next, nil))
	over := decoded[wire.GameList](s.call("GET /api/games?finished=true", nil))
	expect(t, "the pages", []any{len(first.Games), len(second.Games), second.Next, over.Games[0].Result}, `[100,1,"","0-1"]`)

	whites := map[string]string{}
	for game, err := range pgn.NewReader(bytes.NewReader(s.call("GET /api/export", nil).body)).All() {
		if err != nil {
			t.Fatal(err)
		}
		if _, twice := whites[game.Tags.Get("GameId")]; twice {
			t.Errorf("%s is exported twice", game.Tags.Get("GameId"))
		}
		whites[game.Tags.Get("GameId")] = game.Tags.Get("White")
	}
	if len(whites) != 100+2 || whites[finished.id] != name {
		t.Errorf("got %d games, and White is %q", len(whites), whites[finished.id])
	}
	if one := s.call("GET "+finished.path+"/pgn", nil); !bytes.Contains(one.body, []byte("2. g4 Qh4#")) {
		t.Errorf("the game's PGN is %s", one.body)
	}
}

func TestABadCursorIsExplainedInTheRequestersLanguage(t *testing.T) {
	a := newSite(t, Options{}).call("GET /api/games?after=x&lang=fr", nil)
	if text := a.refused(http.StatusBadRequest, "bad-request").Text; !strings.Contains(text, "page précédente") {
		t.Errorf("got %q", text)
	}
}
