package worker

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/autrait/autrait/internal/service"
	"github.com/autrait/autrait/internal/service/servicetest"
	"github.com/autrait/autrait/internal/wire"
)

// A page has one exchange under way at a time.
type page struct {
	*Worker
	replies chan Reply
}

func newPage(t *testing.T) page {
	p := page{replies: make(chan Reply, 1000)}
	p.Worker = New(servicetest.Start(t, service.Options{}), func(r Reply) {
		r.Data = bytes.Clone(r.Data)
		p.replies <- r
	})
	return p
}

func (p page) call(request Request, body string) (head Reply, answer string) {
	request.Type, request.Body = "call", []byte(body)
	p.Take(request)
	head = <-p.replies
	for reply := head; ; reply = <-p.replies {
		if answer += string(reply.Data); reply.Last {
			return head, answer
		}
	}
}

// hear returns the next message of a line that is not about presence.
func (p page) hear() (message wire.ServerMessage, last bool) {
	for {
		reply := <-p.replies
		if message = (wire.ServerMessage{}); reply.Last || json.Unmarshal(reply.Data, &message) != nil || message.Type != wire.TypePresence {
			return message, reply.Last
		}
	}
}

func TestACallIsAnsweredAsOverHTTP(t *testing.T) {
	p := newPage(t)
	for _, c := range []struct {
		request    Request
		body       string
		status     service.Status
		media, has string
	}{
		{Request{Operation: "createGame"}, "{}", 201, "application/json", `"token"`},
		{Request{Operation: "createGame"}, "{", 400, "application/json", `"bad-request"`},
		{Request{Operation: "explain", Language: "fr", Notation: "fr"}, `{"move":"Cf3"}`, 200, "application/json", "Cf3"},
		{Request{Operation: "backUp"}, "{}", 200, "application/x-ndjson", `"sha256"`},
		{Request{Operation: "gamePGN", Params: map[string]string{"id": "none"}}, "", 404, "application/json", `"not-found"`},
		{Request{Operation: "none"}, "", 404, "application/json", `"not-found"`},
	} {
		if head, answer := p.call(c.request, c.body); head.Status != c.status || head.Headers["Content-Type"] != c.media || !strings.Contains(answer, c.has) {
			t.Errorf("%s: %d %v %s", c.request.Operation, head.Status, head.Headers, answer)
		}
	}
}

func TestALineCarriesAGame(t *testing.T) {
	p := newPage(t)
	var game wire.Created
	if _, answer := p.call(Request{Operation: "createGame"}, `{"side":"both"}`); json.Unmarshal([]byte(answer), &game) != nil {
		t.Fatal(answer)
	}
	p.Take(Request{Type: "follow", ID: 1, Params: map[string]string{"id": game.ID}})
	for _, step := range [][2]string{
		{`{"type":"hello","token":"` + game.Token + `"}`, "welcome state"},
		{`{"type":"command","command":{"id":"a","type":"move","move":"e4"}}`, "update ack"},
		{`{"type":"command","command":{"id":"b","type":"move","move":"Ke3"}}`, "refusal"},
		{`{"type":`, "fatal"},
	} {
		p.Take(Request{Type: "say", ID: 1, Body: []byte(step[0])})
		for want := range strings.FieldsSeq(step[1]) {
			if got, _ := p.hear(); string(got.Type) != want {
				t.Fatalf("after %s: got %q, want %s", step[0], got.Type, want)
			}
		}
	}
	if _, last := p.hear(); !last {
		t.Error("the line outlives a fatal message")
	}
}
