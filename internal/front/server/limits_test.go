package server

import (
	"bytes"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"github.com/autrait/autrait/internal/service"
	"github.com/autrait/autrait/internal/wire"
)

func TestFortyPupilsPlayFromOneAddress(t *testing.T) {
	s := newSite(t, Options{Limits: DefaultLimits})
	for range 40 {
		m := s.newMatch(wire.NewGame{})
		tabs := []*tab{m.open(m.tokens[wire.White], nil), m.open(m.tokens[wire.Black], nil), m.open("", nil)}
		tabs[0].command(wire.Command{Type: wire.Move, Move: "e4"})
		for _, tab := range tabs {
			tab.awaitPly(1)
		}
	}
	expect(t, "the open sockets", s.quotas.openSockets(), "120")
}

func TestEachRateAnswers429(t *testing.T) {
	for target, limits := range map[string]Limits{
		"GET /api/server": {RequestsPerMinute: 2},
		"POST /api/games": {GamesPerHour: 2},
		"GET /api/export": {HeavyPerMinute: 2},
	} {
		s := newSite(t, Options{Limits: limits, Listing: ListEveryone})
		for i := range 2 {
			if a := s.call(target, nil, "X-Forwarded-For", "192.0.2."+strconv.Itoa(i)); a.status >= 300 {
				t.Fatalf("%s within the limit: %d", target, a.status)
			}
		}
		over := s.call(target, nil, "X-Forwarded-For", "192.0.2.9")
		over.refused(http.StatusTooManyRequests, "rate-limited")
		if wait, _ := strconv.Atoi(over.header.Get("Retry-After")); wait < 1 {
			t.Errorf("%s: Retry-After is %q", target, over.header.Get("Retry-After"))
		}
		decoded[wire.Health](s.call("GET /healthz", nil))
	}
}

func TestAnAddressHasSoManyWrongCodes(t *testing.T) {
	s := newSite(t, Options{Limits: DefaultLimits})
	tries := 0
	for tries <= 2*codeTriesPerMinute && s.call("POST /api/people/code", wire.CodeEntry{Code: "0000-0000"}).status != http.StatusTooManyRequests {
		tries++
	}
	if tries < codeTriesPerMinute || tries >= 200 { // the whole server's limit
		t.Errorf("it had %d", tries)
	}
}

func TestARematchCountsAsANewGame(t *testing.T) {
	m := newSite(t, Options{Limits: Limits{GamesPerHour: 1}}).newMatch(wire.NewGame{Side: wire.ChooseBoth})
	m.act(wire.White, wire.Resign)
	m.send(wire.White, wire.Command{Type: wire.OfferRematch}).refused(http.StatusTooManyRequests, "rate-limited")
}

func TestAQuotaIsForOneAddressAndComesBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newQuotas(Limits{GamesPerHour: 1})
		allowed := func(addr string) bool { return q.spend(netip.MustParseAddr(addr), service.NewGames) == nil }
		expect(t, "at first", []bool{allowed("192.0.2.1"), allowed("192.0.2.2"), allowed("2001:db8::1"), allowed("2001:db8::2")}, "[true,true,true,false]")
		time.Sleep(30 * time.Minute)
		expect(t, "too soon", allowed("192.0.2.1"), "false")
		time.Sleep(31 * time.Minute)
		expect(t, "after an hour, with the other accounts forgotten", []any{allowed("192.0.2.1"), len(q.accounts)}, "[true,1]")
	})
}

func TestSocketsAreLimited(t *testing.T) {
	for _, limits := range []Limits{{Sockets: 1}, {SocketsPerAddress: 1}} {
		m := newSite(t, Options{Limits: limits}).newMatch(wire.NewGame{})
		first := m.open("", nil)
		_, response, err := websocket.Dial(t.Context(), m.url+m.path+"/ws", nil)
		if err == nil || response.StatusCode != http.StatusTooManyRequests {
			t.Fatalf("a second socket under %+v: %v", limits, err)
		}
		first.close()
		eventually(t, "the socket is released", func() bool { return m.quotas.openSockets() == 0 })
		m.open("", nil).await(wire.TypeState)
	}
}

func TestIdleConnectionsAreLimited(t *testing.T) {
	s := newSite(t, Options{Limits: Limits{ConnectionsPerAddress: 1}})
	idle, err := net.Dial("tcp", strings.TrimPrefix(s.url, "http://"))
	if err != nil {
		t.Fatal(err)
	}
	s.call("GET /api/server", nil).refused(http.StatusTooManyRequests, "rate-limited")
	idle.Close()
	eventually(t, "the connection is released", func() bool { return s.call("GET /api/server", nil).status == http.StatusOK })
}

func TestMessagesAreLimited(t *testing.T) {
	m := newSite(t, Options{Limits: Limits{MessagesPerMinute: 1}}).newMatch(wire.NewGame{Side: wire.ChooseBoth})
	tab := m.open(m.tokens[wire.White], nil)
	tab.command(wire.Command{Type: wire.Move, Move: "e4"})
	tab.command(wire.Command{Type: wire.Move, Move: "e5"})
	expect(t, "the second command", tab.await(wire.TypeRefusal).Error.Reason, `"rate-limited"`)

	tab = m.open("", nil)
	tab.sendRaw(`{"type":"ping"}` + strings.Repeat(" ", service.DefaultBody))
	if got := tab.awaitClose(); got != websocket.StatusMessageTooBig {
		t.Errorf("a long message closes the socket with %v", got)
	}
}

func TestALargeBodyTakesRoomForItsAnswerToo(t *testing.T) {
	s := newSite(t, Options{})
	body, _ := json.Marshal(wire.GameSource{PGN: "1. e4 " + strings.Repeat("(1. d4) ", 3000)})
	room := roomFor(int64(len(body)))
	// The answer is written while the room is held, so the writer can see what is left.
	reader := slowReader{ResponseRecorder: httptest.NewRecorder(), reading: func() {
		if s.heldBodies.TryAcquire(maxHeldBodies - room + 1) {
			t.Error("an answer that is being read takes no room")
		}
	}}
	s.ServeHTTP(reader, httptest.NewRequest("POST", s.url+"/api/pgn/game", bytes.NewReader(body)))
	if size := int64(reader.Body.Len()); reader.Code != http.StatusOK || size > room || size < room/2 {
		t.Errorf("got %d, with %d bytes in a room of %d", reader.Code, size, room)
	}
	if !s.heldBodies.TryAcquire(maxHeldBodies) {
		t.Error("the room was not given back")
	}
	for _, op := range service.Operations() {
		if roomFor(op.MaxBody) > maxHeldBodies {
			t.Errorf("the largest body of %s never gets in", op.Name)
		}
	}
}

type slowReader struct {
	*httptest.ResponseRecorder
	reading func()
}

func (r slowReader) Write(p []byte) (int, error) {
	r.reading()
	return r.ResponseRecorder.Write(p)
}

func TestALargeBodyAnswers413(t *testing.T) {
	s := newSite(t, Options{})
	body := `{"name": "` + strings.Repeat("x", 1<<20) + `"}`
	s.call("POST /api/games", body).refused(http.StatusRequestEntityTooLarge, "too-large")

	response, err := http.Post(s.url+"/api/games", "application/json", io.MultiReader(strings.NewReader(body)))
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	expect(t, "a body of unstated length", response.StatusCode, "413")
}
