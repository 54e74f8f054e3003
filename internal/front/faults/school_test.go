//go:build linux || darwin

package faults

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/autrait/autrait/internal/front/client"
	"github.com/autrait/autrait/internal/learn/progress"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/store/sqlite"
	"github.com/autrait/autrait/internal/store/sqlstore"
	"github.com/autrait/autrait/internal/wire"
)

// A school has a server that dies during every request, and a view of what it has stored.
type school struct {
	t      *testing.T
	url    string
	db     store.Store
	server *node
}

func (s *school) logs() (heads []store.Head) {
	for row, err := range store.All(s.t.Context(), s.db, store.Query{}) {
		check(s.t, err)
		heads = append(heads, row.Head)
	}
	return heads
}

// cut kills the server as soon as a request has written something, and then sends it again, as the page would.
func cut[Out any](s *school, token, operation, id string, body any) Out {
	s.t.Helper()
	request := client.Request{Token: token, Params: map[string]string{"id": id}, Body: body}
	before, dying, answered := s.logs(), s.server, make(chan error, 1)
	go func() {
		_, err := dying.Fetch(s.t.Context(), operation, request)
		answered <- err
	}()
	for len(answered) == 0 && slices.Equal(s.logs(), before) {
	}
	dying.kill()
	<-answered
	s.server = serve(s.t, s.url)
	out, err := client.Call[Out](s.t.Context(), s.server.Client, operation, request)
	if refusal, ok := errors.AsType[*client.Refusal](err); !ok || operation != "deleteMe" || refusal.Reason != "unknown-person" {
		check(s.t, err)
	}
	return out
}

func (s *school) expect(what string, got any, want string) {
	s.t.Helper()
	if encoded, _ := json.Marshal(got); string(encoded) != want {
		s.t.Fatalf("%s: got %s, want %s", what, encoded, want)
	}
}

func (s *school) count(kind store.Kind) int {
	return len(slices.DeleteFunc(s.logs(), func(head store.Head) bool { return store.KindOf(head.Key) != kind }))
}

func TestKillsDuringASchoolsDay(t *testing.T) {
	t.Parallel()
	path := newFile(t)
	server := serve(t, path)
	db, err := sqlite.Open(t.Context(), path, sqlstore.ReadOnly)
	check(t, err)
	defer db.Close()
	(&school{t, path, db, server}).day()
}

func killsDuringASchoolsDay(t *testing.T, c *cluster) {
	c.nodes[1].kill()
	(&school{t, c.url, c.db, c.nodes[0]}).day()
}

// day makes each kind of write of people, progress, classes and events. Each counts once, and nothing is left at the end.
func (s *school) day() {
	var names []string
	var players []wire.PlayerDetails
	for i := range 20 {
		names, players = append(names, fmt.Sprint("Pupil ", i)), append(players, wire.PlayerDetails{Name: fmt.Sprint("Player ", i)})
	}
	odile := cut[wire.Profile](s, "", "addPerson", "", wire.NewPerson{Name: "Odile", RetryKey: rand.Text()}).Token
	class := cut[wire.Class](s, odile, "createClass", "", wire.NewClass{Name: "CM1", RetryKey: rand.Text()}).ID
	teach := func(change wire.ClassChange) wire.Class {
		return cut[wire.Class](s, odile, "changeClass", class, wire.ClassCommand{ID: rand.Text(), Change: change})
	}
	s.expect("pupils, people", []int{len(teach(wire.ClassChange{Type: wire.AddPupils, Names: names}).Pupils), s.count("person")}, "[20,21]")
	card := cut[wire.Cards](s, odile, "classCards", class, nil).Cards[0]
	pupil := cut[wire.Profile](s, "", "useCode", "", wire.CodeEntry{Code: card.Code, RetryKey: rand.Text()}).Token
	cut[wire.Adopted](s, pupil, "adopt", "", wire.Belongings{Puzzles: []wire.PuzzleResult{{Puzzle: "a", At: "2026-01-01T10:00:00Z"}}})
	made, err := progress.Of(s.t.Context(), s.db, card.Holder)
	check(s.t, err)
	s.expect("puzzles", len(made.Puzzles), "1")
	s.expect("games", len(teach(wire.ClassChange{Type: wire.PairEveryone}).Round.Games), "10")

	e := cut[wire.ClubEvent](s, odile, "createEvent", "", wire.NewEvent{Name: "Open", RetryKey: rand.Text()})
	run := func(change wire.EventChange) wire.ClubEvent {
		return cut[wire.ClubEvent](s, odile, "changeEvent", e.ID, wire.EventCommand{ID: rand.Text(), Change: change})
	}
	e.Settings.OnScreens = true
	run(wire.EventChange{Type: wire.ChangeSettings, Settings: &e.Settings})
	run(wire.EventChange{Type: wire.AddPlayers, Players: players})
	s.expect("players", len(run(wire.EventChange{Type: wire.AddClass, Class: class}).Players), "40")
	s.expect("cards, people", []int{len(cut[wire.Cards](s, odile, "eventCards", e.ID, nil).Cards), s.count("person")}, "[20,41]")
	run(wire.EventChange{Type: wire.PairRound, Round: 1})
	b := run(wire.EventChange{Type: wire.StartRound, Round: 1}).Rounds[0].Boards[0]
	s.expect("games", s.count(store.Games), "30")
	s.expect("result", run(wire.EventChange{Type: wire.SetResult, Round: 1, White: b.White, Black: b.Black, Result: wire.BoardDrawn}).Rounds[0].Boards[0].Result, `"1/2-1/2"`)
	cut[wire.Person](s, pupil, "changeMe", "", wire.PersonChange{Name: new("Zoé")})
	e = run(wire.EventChange{Type: wire.UndoRound, Round: 1})
	s.expect("renamed", slices.ContainsFunc(e.Players, func(p wire.EventPlayer) bool { return p.Name == "Zoé" }), "true")

	cut[wire.Done](s, pupil, "deleteMe", "", nil)
	cut[wire.Done](s, odile, "deleteEvent", e.ID, nil)
	cut[wire.Done](s, odile, "deleteClass", class, nil)
	cut[wire.Done](s, odile, "deleteMe", "", nil)
	eventually(s.t, "the deletions to be finished", func() bool { return len(s.logs()) == 0 })
}
