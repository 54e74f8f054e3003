package service

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/autrait/autrait/internal/play/bot"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/store/sqlite"
	"github.com/autrait/autrait/internal/store/sqlstore"
	"github.com/autrait/autrait/internal/wire"
)

// A home is a service on an SQLite file, with a computer that takes an hour to move.
type home struct {
	*Service
	t    *testing.T
	path string
}

func newHome(t *testing.T) home {
	path := filepath.Join(t.TempDir(), "games.db")
	db, err := sqlite.Open(t.Context(), path, sqlstore.ReadWrite)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	h := homeOn(t, db)
	h.path = path
	return h
}

func homeOn(t *testing.T, db store.Store) home {
	s, err := Start(t.Context(), Options{Store: db, Computer: bot.Options{Pace: time.Hour}})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return home{Service: s, t: t}
}

// try calls "NAME" or "NAME ID" with a token. A body is sent as JSON, unless it is bytes.
func (h home) try(token, operation string, body any) ([]byte, *Failure) {
	name, id, _ := strings.Cut(operation, " ")
	lesson, exercise, _ := strings.Cut(id, "/")
	in := Input{Params: map[string]string{"id": id, "lesson": lesson, "exercise": exercise}}
	if raw, ok := body.([]byte); ok {
		in.Body = raw
	} else if body != nil {
		in.Body, _ = json.Marshal(body)
	}
	c := Caller{Token: token}
	reply, err := Lookup(name).Call(h.t.Context(), h.Service, c, in)
	answer := bytes.NewBuffer(reply.JSON)
	if err == nil && reply.File != nil {
		err = reply.Write(answer)
	}
	if err != nil {
		return nil, h.Explain(c, err)
	}
	return answer.Bytes(), nil
}

func (h home) text(token, operation string, body any) string {
	h.t.Helper()
	answer, failure := h.try(token, operation, body)
	if failure != nil {
		h.t.Fatalf("%s: %v", operation, failure)
	}
	return string(answer)
}

func call[Out any](h home, token, operation string, body any) (out Out) {
	h.t.Helper()
	if err := json.Unmarshal([]byte(h.text(token, operation, body)), &out); err != nil {
		h.t.Fatal(err)
	}
	return out
}

// refuses takes the refusal's cause or, if it has none, its reason.
func (h home) refuses(token, operation string, body any, want string) {
	h.t.Helper()
	if _, failure := h.try(token, operation, body); failure == nil || cmp.Or(failure.Cause, failure.Reason) != want {
		h.t.Errorf("%s: got %+v, want %s", operation, failure, want)
	}
}

// expect compares the JSON of a value with want.
func (h home) expect(what string, got any, want string) {
	h.t.Helper()
	if encoded, _ := json.Marshal(got); string(encoded) != want {
		h.t.Errorf("%s: got %s, want %s", what, encoded, want)
	}
}

// add returns a new person's token.
func (h home) add(name string) string {
	return call[wire.Profile](h, "", "addPerson", wire.NewPerson{Name: name}).Token
}

// match starts a game between two tokens, either of which may be "" for a visitor, and returns the seats' tokens too.
func (h home) match(white, black string) (id string, seats [2]string) {
	h.t.Helper()
	created := call[wire.Created](h, white, "createGame", wire.NewGame{})
	return created.ID, [2]string{created.Token, call[wire.Joined](h, black, "join "+created.ID, wire.Join{Invite: created.Invite}).Token}
}

func order(what wire.CommandType, move string) wire.Command {
	return wire.Command{ID: rand.Text(), Type: what, Move: move}
}

// play sends moves for the two tokens in turn.
func (h home) play(id, first, second, moves string) {
	h.t.Helper()
	for i, move := range strings.Fields(moves) {
		h.text([]string{first, second}[i%2], "command "+id, order(wire.Move, move))
	}
}

func (h home) state(id string) wire.State {
	h.t.Helper()
	return call[wire.State](h, "", "game "+id, nil)
}

func (h home) names(id string) []string {
	players := h.state(id).Players
	return []string{players.White.Name, players.Black.Name}
}

func (h home) games(token string) []wire.Summary {
	h.t.Helper()
	return call[wire.GameList](h, token, "myGames", nil).Games
}

const foolsMate = "f3 e5 g4 Qh4"
