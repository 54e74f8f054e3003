package server

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/autrait/autrait/internal/play/bot"
	"github.com/autrait/autrait/internal/service"
	"github.com/autrait/autrait/internal/service/servicetest"
	"github.com/autrait/autrait/internal/wire"
)

// A site is a real server on loopback. Every answer that a test gets from it is
// held to the OpenAPI document.
type site struct {
	*Server
	t    testing.TB
	url  string
	stop func() // drains it
}

var testPage = fstest.MapFS{
	"index.html":    {Data: []byte("<!doctype html><title>autrait</title>")},
	"assets/app.js": {Data: []byte(strings.Repeat("console.log('e4');\n", 100))},
}

// newSite fills in the page, and a service whose computer takes an hour to move. Each adjustment runs before the first request.
func newSite(t testing.TB, options Options, adjust ...func(*Server)) *site {
	t.Helper()
	if options.Service == nil {
		options.Service = servicetest.Start(t, service.Options{Computer: bot.Options{Pace: time.Hour}})
	}
	options.Page = testPage
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	s := &site{Server: New(options), t: t, url: "http://" + listener.Addr().String()}
	for _, change := range adjust {
		change(s.Server)
	}
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() {
		if err := s.Run(ctx, listener); err != nil {
			t.Error(err)
		}
	})
	s.stop = func() {
		cancel()
		running.Wait()
	}
	t.Cleanup(s.stop)
	return s
}

// An answer is a response that has been read.
type answer struct {
	t      testing.TB
	status int
	header http.Header
	body   []byte
}

// call sends "METHOD /path". A body is sent as it is if it is a string, and
// otherwise as JSON. Headers are pairs of a name and a value.
func (s *site) call(target string, body any, headers ...string) answer {
	s.t.Helper()
	method, path, _ := strings.Cut(target, " ")
	text, raw := body.(string)
	if !raw && body != nil {
		encoded, _ := json.Marshal(body)
		text = string(encoded)
	}
	request, err := http.NewRequest(method, s.url+path, strings.NewReader(text))
	if err != nil {
		s.t.Fatal(err)
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		s.t.Fatal(err)
	}
	defer response.Body.Close()
	a := answer{t: s.t, status: response.StatusCode, header: response.Header}
	if a.body, err = io.ReadAll(response.Body); err != nil {
		s.t.Fatal(err)
	}
	s.checkAgainstDocument(request, a)
	return a
}

// decoded returns the message of a success.
func decoded[T any](a answer) (message T) {
	a.t.Helper()
	if a.status >= 300 {
		a.t.Fatalf("got %d %s, want a success", a.status, a.body)
	}
	if err := json.Unmarshal(a.body, &message); err != nil {
		a.t.Fatal(err)
	}
	return message
}

// refused returns the refusal, which must have this status and reason.
func (a answer) refused(status int, reason string) wire.Refusal {
	a.t.Helper()
	var failure wire.Failure
	_ = json.Unmarshal(a.body, &failure)
	if a.status != status || failure.Error.Reason != reason {
		a.t.Fatalf("got %d %s, want %d %s", a.status, bytes.TrimSpace(a.body), status, reason)
	}
	if text := failure.Error.Text; text == "" || strings.HasPrefix(text, "server.") || strings.Contains(text, "<no value>") {
		a.t.Errorf("the refusal has no proper sentence: %s", a.body)
	}
	var fields struct{ Error object }
	_ = json.Unmarshal(a.body, &fields)
	if fields.Error["article"] == nil || fields.Error["squares"] == nil {
		a.t.Errorf("the refusal lacks a field: %s", a.body)
	}
	return failure.Error
}

// A match is a game with both of its tokens.
type match struct {
	*site
	id, path string
	tokens   map[wire.Side]string
}

// newMatch seats White as the creator, and Black if that seat is free.
func (s *site) newMatch(game wire.NewGame) *match {
	s.t.Helper()
	created := decoded[wire.Created](s.call("POST /api/games", game))
	m := &match{s, created.ID, "/api/games/" + created.ID, map[wire.Side]string{}}
	for _, side := range created.Seats {
		m.tokens[side] = created.Token
	}
	if created.Invite != "" {
		joined := decoded[wire.Joined](s.call("POST "+m.path+"/join", wire.Join{Invite: created.Invite}))
		m.tokens[joined.Seats[0]] = joined.Token
	}
	return m
}

func (m *match) state() wire.State {
	m.t.Helper()
	return decoded[wire.State](m.call("GET "+m.path, nil))
}

func (m *match) send(side wire.Side, command wire.Command) answer {
	m.t.Helper()
	if command.ID == "" {
		command.ID = rand.Text()
	}
	return m.call("POST "+m.path+"/commands", command, "Authorization", "Bearer "+m.tokens[side])
}

// act sends a command that must be accepted.
func (m *match) act(side wire.Side, what wire.CommandType) wire.State {
	m.t.Helper()
	return decoded[wire.State](m.send(side, wire.Command{Type: what}))
}

// play sends moves for each side in turn.
func (m *match) play(moves string) wire.State {
	m.t.Helper()
	state := m.state()
	for _, move := range strings.Fields(moves) {
		state = decoded[wire.State](m.send(state.Turn, wire.Command{Type: wire.Move, Move: move}))
	}
	return state
}

// expect compares the JSON of a value with want.
func expect(t testing.TB, what string, got any, want string) {
	t.Helper()
	if encoded, _ := json.Marshal(got); string(encoded) != want {
		t.Errorf("%s: got %s, want %s", what, encoded, want)
	}
}
