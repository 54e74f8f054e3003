package server

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/service"
	"github.com/autrait/autrait/internal/service/servicetest"
	"github.com/autrait/autrait/internal/wire"
)

// longWait only ends a test that would hang.
const longWait = 30 * time.Second

func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(longWait); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("never: %s", what)
		}
	}
}

// A tab is a bare WebSocket that keeps a state, as the page does.
type tab struct {
	t     testing.TB
	conn  *websocket.Conn
	state wire.State
}

func (m *match) dial() *tab {
	m.t.Helper()
	return m.dialWith("", nil)
}

func (m *match) dialWith(query string, header http.Header) *tab {
	m.t.Helper()
	conn, _, err := websocket.Dial(m.t.Context(), m.url+m.path+"/ws"+query, &websocket.DialOptions{HTTPHeader: header})
	if err != nil {
		m.t.Fatal(err)
	}
	tab := &tab{t: m.t, conn: conn}
	m.t.Cleanup(tab.close)
	return tab
}

// open says hello, and resumes from a state if there is one.
func (m *match) open(token string, from *wire.State) *tab {
	m.t.Helper()
	tab, hello := m.dial(), wire.ClientMessage{Type: wire.TypeHello, Token: token}
	if from != nil {
		tab.state, hello.Seq = *from, &from.Seq
	}
	tab.send(hello)
	return tab
}

func (b *tab) close() { _ = b.conn.CloseNow() }

func (b *tab) sendRaw(text string) {
	b.t.Helper()
	if err := b.conn.Write(b.t.Context(), websocket.MessageText, []byte(text)); err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) send(message wire.ClientMessage) {
	b.t.Helper()
	encoded, _ := json.Marshal(message)
	conforms(b.t, "#/components/schemas/ClientMessage", encoded)
	b.sendRaw(string(encoded))
}

func (b *tab) command(command wire.Command) {
	b.t.Helper()
	if command.ID == "" {
		command.ID = rand.Text()
	}
	b.send(wire.ClientMessage{Type: wire.TypeCommand, Command: &command})
}

func (b *tab) read() (message wire.ServerMessage, err error) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.t.Context(), longWait)
	defer cancel()
	_, data, err := b.conn.Read(ctx)
	if err != nil {
		return message, err
	}
	conforms(b.t, "#/components/schemas/ServerMessage", data)
	err = json.Unmarshal(data, &message)
	if message.State != nil {
		b.state = *message.State
	} else if message.Update != nil {
		b.state.Apply(message.Update)
	}
	return message, err
}

func (b *tab) until(what string, found func(wire.ServerMessage) bool) wire.ServerMessage {
	b.t.Helper()
	for {
		message, err := b.read()
		if err != nil {
			b.t.Fatalf("waiting for %s: %v", what, err)
		}
		if found(message) {
			return message
		}
	}
}

func (b *tab) await(kind wire.ServerMessageType) wire.ServerMessage {
	b.t.Helper()
	return b.until(string(kind), func(m wire.ServerMessage) bool { return m.Type == kind })
}

func (b *tab) awaitPly(ply int) {
	b.t.Helper()
	if b.state.Ply != ply {
		b.until("a ply", func(wire.ServerMessage) bool { return b.state.Ply == ply })
	}
}

func (b *tab) awaitClose() websocket.StatusCode {
	for {
		if _, err := b.read(); err != nil {
			return websocket.CloseStatus(err)
		}
	}
}

func TestAMoveIsAcknowledgedAfterItsUpdateAndReachesEveryTab(t *testing.T) {
	m := newSite(t, Options{}).newMatch(wire.NewGame{})
	m.play("d4 d5")
	white, twin, watcher := m.open(m.tokens[wire.White], nil), m.open(m.tokens[wire.White], nil), m.open("", nil)
	expect(t, "the seats", [][]wire.Side{white.await(wire.TypeWelcome).Seats, watcher.await(wire.TypeWelcome).Seats}, `[["white"],null]`)
	watcher.await(wire.TypeState)
	twin.await(wire.TypeState)

	white.command(wire.Command{ID: "gambit", Type: wire.Move, Move: "c4", Ply: new(2)})
	expect(t, "the ack", []any{white.await(wire.TypeAck).ID, white.state.Moves}, `["gambit",["d2d4","d7d5","c2c4"]]`)
	update := watcher.await(wire.TypeUpdate).Update
	expect(t, "the update", []any{update.Keep, len(update.Plies), update.Plies[0].Spoken}, `[2,1,"pawn c4"]`)

	twin.command(wire.Command{ID: "late", Type: wire.Resign, Ply: new(2)})
	refusal := twin.await(wire.TypeRefusal)
	expect(t, "the other tab", []any{refusal.ID, refusal.Error.Reason, twin.state.Ply}, `["late","stale",3]`)
	watcher.command(wire.Command{Type: wire.Resign})
	expect(t, "the watcher", watcher.await(wire.TypeRefusal).Error.Reason, `"forbidden"`)
	watcher.send(wire.ClientMessage{Type: wire.TypePing})
	watcher.await(wire.TypePong)
}

func TestResumingGivesWhatWasMissed(t *testing.T) {
	m := newSite(t, Options{}).newMatch(wire.NewGame{})
	left := m.play("d4 Nf6 Bh6 gxh6")
	m.act(wire.White, wire.OfferTakeback)
	m.act(wire.Black, wire.AcceptTakeback)
	now := m.play("c4 e6 Nc3")

	tab := m.open(m.tokens[wire.White], &left)
	update := tab.await(wire.TypeUpdate).Update
	expect(t, "the update", []int{update.Keep, len(update.Plies), len(update.Notices)}, `[2,3,2]`)
	want, _ := json.Marshal(now)
	expect(t, "the resumed state", tab.state, string(want))

	expect(t, "with nothing missed", m.open("", &now).await(wire.TypeUpdate).Update.Plies, `[]`)
	now.Seq += 10
	expect(t, "from a future that a restored backup has lost", m.open("", &now).await(wire.TypeState).State.Ply, `5`)
}

func TestASilentSocketWatchesUntilItsHelloComes(t *testing.T) {
	m := newSite(t, Options{}).newMatch(wire.NewGame{})
	left := m.play("d4")
	tab := m.dial()
	m.play("d5")
	tab.awaitPly(2)

	tab.send(wire.ClientMessage{Type: wire.TypeHello, Token: m.tokens[wire.White], Seq: &left.Seq})
	expect(t, "the seats", tab.await(wire.TypeWelcome).Seats, `["white"]`)
	expect(t, "what is sent twice", tab.await(wire.TypeUpdate).Update.Plies, `[]`)
	expect(t, "who is there", tab.await(wire.TypePresence).Presence, `{"white":true,"black":false,"watchers":0}`)
	tab.command(wire.Command{Type: wire.Move, Move: "c4"})
	tab.await(wire.TypeAck)
	expect(t, "the moves", tab.state.Moves, `["d2d4","d7d5","c2c4"]`)
}

func TestTheHandshakeStandsInForAHello(t *testing.T) {
	m := newSite(t, Options{}).newMatch(wire.NewGame{})
	left := m.play("d4")
	m.play("d5")
	tab := m.dialWith("?seq="+strconv.Itoa(left.Seq), http.Header{"Authorization": {"Bearer " + m.tokens[wire.White]}})
	tab.state = left
	tab.command(wire.Command{Type: wire.Move, Move: "c4"})
	expect(t, "where it resumes", tab.await(wire.TypeUpdate).Update.Keep, `1`)
	tab.await(wire.TypeAck)
	expect(t, "the moves", tab.state.Moves, `["d2d4","d7d5","c2c4"]`)

	expect(t, "a wrong token", m.dialWith("", http.Header{"Authorization": {"Bearer x"}}).await(wire.TypeFatal).Error.Reason, `"forbidden"`)
	m.call("GET "+m.path+"/ws?seq=last", nil, upgrade...).refused(http.StatusBadRequest, "bad-request")
}

var upgrade = []string{"Upgrade", "websocket", "Connection", "keep-alive, Upgrade", "Sec-WebSocket-Version", "13", "Sec-WebSocket-Key", "AAAAAAAAAAAAAAAAAAAAAA=="}

func TestAHandshakeThatLacksAHeaderIsRefusedAsAnyRequestIs(t *testing.T) {
	m := newSite(t, Options{}).newMatch(wire.NewGame{})
	for i := 0; i < len(upgrade); i += 2 {
		m.call("GET "+m.path+"/ws", nil, slices.Concat(upgrade[:i], upgrade[i+2:])...).refused(http.StatusUpgradeRequired, "bad-request")
	}
}

func TestTheFlagFallsWithNobodyAsking(t *testing.T) {
	m := newSite(t, Options{}).newMatch(wire.NewGame{Rules: wire.Tournament, Clock: "0.2s+0", Side: wire.ChooseBoth})
	tab := m.open("", nil)
	tab.until("the end", func(wire.ServerMessage) bool { return tab.state.Phase == wire.Over })
	expect(t, "the ruling", []any{tab.state.Ending, tab.state.Ruling.Article, tab.state.Clocks.WhiteMS, tab.state.Legal}, `["timeout","6.9",0,[]]`)
}

func TestPresenceLeadsToAClaimAgainstAPlayerWhoLeft(t *testing.T) {
	impatient := servicetest.Start(t, service.Options{Games: live.Options{AbsenceLimit: time.Millisecond}})
	m := newSite(t, Options{Service: impatient}).newMatch(wire.NewGame{})
	m.play("e4 e5")
	white, black := m.open(m.tokens[wire.White], nil), m.open(m.tokens[wire.Black], nil)
	m.open("", nil)
	black.until("everyone", func(m wire.ServerMessage) bool {
		return m.Presence != nil && *m.Presence == wire.Presence{White: true, Black: true, Watchers: 1}
	})
	white.close()
	gone := black.until("White to leave", func(m wire.ServerMessage) bool { return m.Presence != nil && !m.Presence.White })
	time.Sleep(time.Duration(*gone.Presence.ClaimAbsenceMS+1) * time.Millisecond)
	expect(t, "the result", m.act(wire.Black, wire.ClaimAbsence).Result, `"0-1"`)
}

func TestAHopelessSocketIsToldSo(t *testing.T) {
	s := newSite(t, Options{})
	m := s.newMatch(wire.NewGame{})
	expect(t, "a wrong token", m.open("wrong", nil).await(wire.TypeFatal).Error.Reason, `"forbidden"`)
	expect(t, "no such game", (&match{site: s, path: "/api/games/gone"}).open("", nil).await(wire.TypeFatal).Error.Reason, `"not-found"`)
	const hello = `{"type":"hello"}`
	for _, messages := range [][]string{{`{"type":"move"}`}, {`e4`}, {hello, `{"type":"command"}`}, {hello, `{"type":"ping","pong":1}`}} {
		tab := m.dial()
		for _, text := range messages {
			tab.sendRaw(text)
		}
		expect(t, strings.Join(messages, " "), tab.await(wire.TypeFatal).Error.Reason, `"bad-request"`)
	}
}

func TestAClientThatStopsReadingIsDropped(t *testing.T) {
	s := newSite(t, Options{}, func(s *Server) { s.patience = 100 * time.Millisecond })
	m := s.newMatch(wire.NewGame{})
	m.open(m.tokens[wire.Black], nil)
	m.dial() // and one that never says hello
	m.play("e4 e5")
	eventually(t, "both are dropped", func() bool { return s.quotas.openSockets() == 0 && s.service.Stats().Subscriptions == 0 })
}

func TestAClientThatReadsIsKeptThroughManyPings(t *testing.T) {
	t.Parallel()
	// A slow machine must have time to answer each ping.
	m := newSite(t, Options{}, func(s *Server) { s.patience = 3 * time.Second }).newMatch(wire.NewGame{})
	pings := make(chan struct{}, 8)
	conn, _, err := websocket.Dial(t.Context(), m.url+m.path+"/ws", &websocket.DialOptions{OnPingReceived: func(context.Context, []byte) bool {
		pings <- struct{}{}
		return true
	}})
	if err != nil {
		t.Fatal(err)
	}
	tab := &tab{t: t, conn: conn}
	defer tab.close()
	tab.send(wire.ClientMessage{Type: wire.TypeHello})
	tab.await(wire.TypePresence)
	closed := conn.CloseRead(t.Context())
	for range 2 {
		select {
		case <-pings:
		case <-closed.Done():
			t.Fatal("it was dropped")
		case <-time.After(longWait):
			t.Fatal("it is not pinged")
		}
	}
}

func TestDrainingTellsSocketsToComeBack(t *testing.T) {
	m := newSite(t, Options{}).newMatch(wire.NewGame{})
	tab := m.open(m.tokens[wire.White], nil)
	tab.await(wire.TypeState)
	go m.stop()
	if got := tab.awaitClose(); got != websocket.StatusServiceRestart {
		t.Errorf("the socket closed with %v", got)
	}
}

func TestACommandIsNeitherAcknowledgedNorRefusedWhileTheStoreIsDown(t *testing.T) {
	m := newSite(t, Options{}).newMatch(wire.NewGame{})
	tab := m.open(m.tokens[wire.White], nil)
	tab.await(wire.TypePresence)
	m.service.Close()
	move := wire.Command{Type: wire.Move, Move: "e4"}
	m.send(wire.White, move).refused(http.StatusServiceUnavailable, "unavailable")
	m.call("GET /healthz", nil).refused(http.StatusServiceUnavailable, "unavailable")
	tab.command(move)
	for {
		message, err := tab.read()
		if err != nil {
			expect(t, "the close code", websocket.CloseStatus(err), "1013")
			return
		}
		if message.Type != wire.TypePresence {
			t.Fatalf("got %+v", message)
		}
	}
}
