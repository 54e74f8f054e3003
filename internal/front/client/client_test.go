package client

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/autrait/autrait/internal/front/server"
	"github.com/autrait/autrait/internal/service"
	"github.com/autrait/autrait/internal/service/servicetest"
	"github.com/autrait/autrait/internal/wire"
)

// A cable relays connections to a server, and can lose what the server says or be cut.
type cable struct {
	url        string
	deaf, down atomic.Bool
	open       sync.Map // of net.Conn
}

func (c *cable) relay(near net.Conn, to string) {
	defer near.Close()
	c.open.Store(near, true)
	far, err := net.Dial("tcp", to)
	if err != nil {
		return
	}
	defer far.Close()
	if c.down.Load() {
		return
	}
	go func() {
		defer near.Close()
		for buffer := make([]byte, 4096); ; {
			n, err := far.Read(buffer)
			if err != nil {
				return
			}
			if !c.deaf.Load() {
				_, _ = near.Write(buffer[:n])
			}
		}
	}()
	_, _ = io.Copy(far, near)
}

func (c *cable) cut() {
	c.down.Store(true)
	for conn := range c.open.Range {
		conn.(net.Conn).Close()
	}
	c.deaf.Store(false)
}

// A table is a game whose White is connected through a cable. Black uses plain HTTP.
type table struct {
	*testing.T
	ctx    context.Context
	direct *Client
	cable  *cable
	id     string
	white  *Conn
	black  string
}

func newTable(t *testing.T) *table {
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	t.Cleanup(cancel)
	site := httptest.NewServer(server.New(server.Options{Service: servicetest.Start(t, service.Options{})}))
	t.Cleanup(site.Close)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	g := &table{T: t, ctx: ctx, direct: New(site.URL, Options{}), cable: &cable{url: "http://" + listener.Addr().String()}}
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			go g.cable.relay(conn, site.Listener.Addr().String())
		}
	}()

	created, err := g.direct.Create(ctx, wire.NewGame{Clock: "10+0"})
	g.must(err)
	joined, err := g.direct.Join(ctx, created.ID, wire.Join{Invite: created.Invite})
	g.must(err)
	g.id, g.black = created.ID, joined.Token
	g.white = New(g.cable.url, Options{Lang: "fr", Notation: "fr"}).Connect(ctx, created.ID, created.Token)
	t.Cleanup(g.white.Close)
	g.await(func(v View) bool { return v.Online })
	return g
}

func (g *table) must(err error) {
	g.Helper()
	if err != nil {
		g.Fatal(err)
	}
}

func (g *table) await(holds func(View) bool) View {
	g.Helper()
	for {
		view, err := g.white.Next(g.ctx)
		if g.must(err); holds(view) {
			return view
		}
	}
}

func move(text string) wire.Command { return wire.Command{Type: wire.Move, Move: text} }

func TestAMoveMadeDuringADisconnectionArrives(t *testing.T) {
	g := newTable(t)
	g.must(g.white.Send(g.ctx, move("d4")))
	before := g.white.View()
	g.cable.cut()
	g.await(func(v View) bool { return !v.Online })
	_, err := g.direct.Do(g.ctx, g.id, g.black, move("Nf6"))
	g.must(err)
	g.cable.down.Store(false)

	view := g.await(func(v View) bool { return v.Online })
	if view.Ply != 2 || view.Plies[1].SAN != "Cf6" || *view.Clocks.Running != wire.White || !slices.Equal(view.Seats, []wire.Side{wire.White}) {
		t.Errorf("after reconnecting: %+v", view)
	}
	if len(before.Moves) != 1 {
		t.Errorf("an earlier view became %v", before.Moves)
	}
}

func TestACommandWhoseAckIsLostCountsOnce(t *testing.T) {
	g := newTable(t)
	watcher := g.direct.Connect(g.ctx, g.id, "")
	defer watcher.Close()
	g.cable.deaf.Store(true)
	sent := make(chan error)
	go func() { sent <- g.white.Send(g.ctx, move("e4")) }()
	for watcher.View().Ply == 0 {
		_, err := watcher.Next(g.ctx)
		g.must(err)
	}
	g.cable.cut()
	g.cable.down.Store(false)

	g.must(<-sent)
	record, err := g.direct.PGN(g.ctx, g.id)
	if got := g.white.View().Moves; err != nil || !slices.Equal(got, []string{"e2e4"}) || !strings.Contains(string(record), "1. e4") {
		t.Errorf("the moves are %v in %s: %v", got, record, err)
	}
}

func TestACommandSentWhileOfflineWaits(t *testing.T) {
	g := newTable(t)
	g.cable.cut()
	g.await(func(v View) bool { return !v.Online })
	time.AfterFunc(50*time.Millisecond, func() { g.cable.down.Store(false) })
	g.must(g.white.Send(g.ctx, move("Cf3")))
	if state, err := g.direct.Game(g.ctx, g.id); err != nil || state.Ply != 1 {
		t.Errorf("ply %d: %v", state.Ply, err)
	}
}

func reasonOf(err error) string {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal.Reason
	}
	return ""
}

func TestWhatCannotSucceedIsNotTriedForEver(t *testing.T) {
	g := newTable(t)
	if err := g.white.Send(g.ctx, move("Ta3")); reasonOf(err) != "blocked" || !strings.Contains(err.Error(), "tour") {
		t.Errorf("an illegal move: %v", err)
	}
	if err := g.white.Send(g.ctx, move(strings.Repeat("e", 17<<10))); err == nil || g.ctx.Err() != nil {
		t.Errorf("a command too long for the server: %v", err)
	}
	g.must(g.white.Send(g.ctx, move("e4")))
	if _, err := g.direct.Hint(g.ctx, g.id, g.black); reasonOf(err) != "not-allowed" {
		t.Errorf("a hint: %v", err)
	}
	for want, conn := range map[string]*Conn{"forbidden": g.direct.Connect(g.ctx, g.id, "wrong"), "not-found": g.direct.Connect(g.ctx, "gone", "")} {
		if _, err := conn.Next(g.ctx); reasonOf(err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
		conn.Close()
	}
	g.white.Close()
	if err := g.white.Send(g.ctx, move("d4")); !errors.Is(err, ErrClosed) {
		t.Errorf("after Close: %v", err)
	}
}

func TestParseLink(t *testing.T) {
	for text, want := range map[string]Link{
		"http://192.168.1.20:8064/game/abc#invite=XY": {"http://192.168.1.20:8064", "abc", "XY"},
		" https://chess.example.org/game/abc/\n":      {"https://chess.example.org", "abc", ""},
		"http://localhost/learn":                      {},
		"http://localhost/game/":                      {},
		"ftp://localhost/game/abc":                    {},
		"abc":                                         {},
	} {
		if got, err := ParseLink(text); got != want || (err != nil) != (want == Link{}) {
			t.Errorf("%q: got %+v, %v", text, got, err)
		}
	}
}

func FuzzParseLink(f *testing.F) {
	f.Add("http://[::1]:8064/game/a%20b#invite=c%26d")
	f.Fuzz(func(t *testing.T, text string) {
		link, err := ParseLink(text)
		if again, _ := ParseLink(link.String()); err == nil && again != link {
			t.Errorf("%q is %+v, and then %+v", text, link, again)
		}
	})
}
