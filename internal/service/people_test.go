package service

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/autrait/autrait/internal/learn/lessons"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/store/memory"
	"github.com/autrait/autrait/internal/wire"
)

// solve does the course's first exercise by its hints, and returns its name.
func (h home) solve(token string) string {
	lesson := lessons.Course()[0]
	name, attempt := lesson.ID+"/"+lesson.Exercises[0].ID, wire.Attempt{Hint: true}
	for {
		scene := call[wire.Exercise](h, token, "exercise "+name, attempt)
		if scene.Solved {
			return name
		}
		attempt.Steps = append(attempt.Steps, scene.Hint.ID)
	}
}

func TestAPersonGoesOnFromAnotherDevice(t *testing.T) {
	h := newHome(t)
	tablet := h.add("Léa")
	solved := h.solve(tablet)
	id, seats := h.match(tablet, "")
	h.play(id, tablet, seats[1], "e4 e5")

	code := call[wire.DeviceCode](h, tablet, "myCode", nil).Code
	typed := strings.NewReplacer("-", " ", "0", "o", "1", "l").Replace(strings.ToLower(code))
	laptop := call[wire.Profile](h, "", "useCode", wire.CodeEntry{Code: typed})
	h.expect("the person", []any{laptop.Name, laptop.Token != tablet}, `["Léa",true]`)
	h.expect("the progress", call[wire.Progress](h, laptop.Token, "myProgress", nil).Solved, `["`+solved+`"]`)
	games := h.games(laptop.Token)
	h.expect("the games", []any{len(games), games[0].ID == id, games[0].Seats, games[0].White}, `[1,true,["white"],{"name":"Léa"}]`)
	h.play(id, laptop.Token, seats[1], "Nf3 Nc6")
}

func TestNobodyActsForAnother(t *testing.T) {
	h := newHome(t)
	lea, tom := h.add("Léa"), h.add("Tom")
	h.solve(lea)
	id, seats := h.match(lea, "")
	h.refuses(tom, "command "+id, order(wire.Move, "e4"), "forbidden")
	h.expect("another's progress", call[wire.Progress](h, tom, "myProgress", nil).Solved, `[]`)
	leasID, _, _ := strings.Cut(lea, ".")
	_, tomsSecret, _ := strings.Cut(tom, ".")
	for _, op := range Operations() {
		if strings.HasPrefix(op.Path, "/api/me") {
			h.refuses("", op.Name, nil, "no-token")
			h.refuses(seats[0], op.Name, nil, "no-person")
			h.refuses(leasID+"."+tomsSecret, op.Name, nil, "unknown-person")
			h.refuses(leasID+".", op.Name, nil, "unknown-person")
		}
	}
	h.refuses(tom, "createGame", wire.NewGame{Side: wire.ChooseBoth, People: &wire.BySide{Black: leasID}}, "unknown-person")
	if public := h.text("", "game "+id, nil) + h.text("", "gamePGN "+id, nil); strings.Contains(public, leasID) {
		t.Errorf("a game gives its player's id away: %s", public)
	}
}

func TestAddingAPersonTwiceCountsOnce(t *testing.T) {
	h, request := newHome(t), wire.NewPerson{Name: " Léa ", Picture: wire.Cat, RetryKey: "0123456789abcdef"}
	first, second := call[wire.Profile](h, "", "addPerson", request), call[wire.Profile](h, "", "addPerson", request)
	everyone, _ := h.Everyone(t.Context())
	h.expect("the people", []any{first == second, len(everyone), first.Name, first.Picture}, `[true,1,"Léa","cat"]`)
	for _, name := range []string{strings.Repeat("é", maxName+1), "a\nb", "\x1b[2J", "\x00", "a\u202eb"} {
		h.refuses("", "addPerson", wire.NewPerson{Name: name}, "bad-name")
		h.refuses("", "createGame", wire.NewGame{Name: name}, "bad-name")
	}
	h.refuses("", "addPerson", wire.NewPerson{Name: " "}, "no-name")
	h.refuses("", "addPerson", wire.NewPerson{Name: "Léa", Picture: "<img>"}, "bad-choice")
}

func TestWrongCodesAreLimited(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := homeOn(t, memory.New())
		lea := h.add("Léa")
		newCode := func() wire.CodeEntry { return wire.CodeEntry{Code: call[wire.DeviceCode](h, lea, "myCode", nil).Code} }
		miss := func(right wire.CodeEntry, times int) {
			wrong := right.Code[:8] + map[bool]string{true: "B", false: "A"}[right.Code[8] == 'A']
			for range times {
				h.refuses("", "useCode", wire.CodeEntry{Code: wrong}, "wrong-code")
			}
		}
		replaced, code := newCode(), newCode()
		h.refuses("", "useCode", replaced, "wrong-code")
		h.refuses("", "useCode", wire.CodeEntry{Code: "Léa"}, "not-a-code")
		miss(code, 4)
		h.text("", "useCode", code)
		miss(code, 1)
		h.refuses("", "useCode", code, "wrong-code")

		code = newCode()
		time.Sleep(codeLifetime)
		h.refuses("", "useCode", code, "wrong-code")

		time.Sleep(time.Minute)
		code = newCode()
		for range wrongCodesAtOnce + 1 { // right ones cost nothing
			h.text("", "useCode", code)
		}
		for n := range wrongCodesAtOnce {
			h.refuses("", "useCode", wire.CodeEntry{Code: fmt.Sprintf("%04d-0000", n)}, "wrong-code")
		}
		h.refuses("", "useCode", code, "too-many-codes")
	})
}

func TestAVisitorsGamesAndProgressAreAdopted(t *testing.T) {
	h := newHome(t)
	lea, tom := h.add("Léa"), h.add("Tom")
	played, seats := h.match("", "")
	h.play(played, seats[0], seats[1], foolsMate)
	shared := call[wire.Created](h, "", "createGame", wire.NewGame{Side: wire.ChooseBoth, Name: "Papa", Opponent: "Léa"})
	toms, tomsSeats := h.match(tom, "")
	solved := h.solve("")
	held := wire.Belongings{Solved: []string{solved, "no/such"}, Seats: []wire.HeldSeat{
		{Game: played, Token: seats[1]}, {Game: shared.ID, Token: shared.Token},
		{Game: played, Token: seats[0]}, {Game: toms, Token: tomsSeats[0]}, {Game: toms, Token: "guess"}, {Game: "gone", Token: "x"},
	}}
	for range 2 {
		h.expect("seats adopted", len(call[wire.Adopted](h, lea, "adopt", held).Seats), `2`)
	}
	h.expect("the progress", call[wire.Progress](h, lea, "myProgress", nil).Solved, `["`+solved+`"]`)
	h.expect("the names", [][]string{h.names(played), h.names(shared.ID), h.names(toms)}, `[["","Léa"],["Papa","Léa"],["Tom",""]]`)
	h.expect("games", len(h.games(lea)), `2`)
	h.play(shared.ID, lea, shared.Token, "e4 e5")
}

func TestResultsAreCountedByOpponentAndLevel(t *testing.T) {
	h := newHome(t)
	lea, tom := h.add("Léa"), h.add("Tom")
	id, _ := h.match(lea, tom)
	h.play(id, lea, tom, foolsMate)
	h.text(lea, "command "+id, order(wire.OfferRematch, ""))
	rematch := *call[wire.State](h, tom, "command "+id, order(wire.AcceptRematch, "")).Rematch
	h.play(rematch, tom, lea, foolsMate)
	oneScreen := call[wire.Created](h, tom, "createGame", wire.NewGame{Side: wire.ChooseBoth, People: &wire.BySide{White: tom, Black: lea}})
	h.play(oneScreen.ID, lea, lea, foolsMate)
	for _, level := range []int{3, 1} {
		game := call[wire.Created](h, lea, "createGame", wire.NewGame{Computer: level})
		h.text(lea, "command "+game.ID, order(wire.Resign, ""))
	}
	call[wire.Created](h, lea, "createGame", wire.NewGame{Computer: 1})
	h.expect("the results", call[wire.Results](h, lea, "myResults", nil), `{"won":2,"drawn":0,"lost":3,"opponents":[`+
		`{"name":"Tom","won":2,"drawn":0,"lost":1},{"name":"","computer":1,"won":0,"drawn":0,"lost":1},{"name":"","computer":3,"won":0,"drawn":0,"lost":1}]}`)
}

func (h home) onDisk(text string) bool {
	files, _ := filepath.Glob(h.path + "*")
	for _, file := range files {
		if content, _ := os.ReadFile(file); bytes.Contains(content, []byte(text)) {
			return true
		}
	}
	return false
}

func TestDeletingAPersonLeavesNoNameAndLeavesOpponentsTheirGames(t *testing.T) {
	h := newHome(t)
	leaver, tom := h.add("Philomène"), h.add("Tom")
	h.solve(leaver)
	finished, _ := h.match(tom, leaver)
	h.play(finished, tom, leaver, foolsMate)
	unfinished, _ := h.match(leaver, tom)
	h.play(unfinished, leaver, tom, "e4 e5")
	alone := call[wire.Created](h, leaver, "createGame", wire.NewGame{Computer: 1})
	organised := call[wire.Created](h, leaver, "createGame", wire.NewGame{Side: wire.ChooseNone})
	h.text(tom, "join "+organised.ID, wire.Join{Invite: organised.Invites.White})

	h.text(leaver, "changeMe", wire.PersonChange{Name: new("Bérénice")})
	h.expect("names after a renaming", h.names(finished), `["Tom","Bérénice"]`)
	if export := h.text(tom, "exportMe", nil); strings.Contains(export, "Philomène") || !h.onDisk("Bérénice") {
		t.Errorf("an opponent's records have the old name, or the file lacks the new one:\n%s", export)
	}

	h.text(leaver, "deleteMe", nil)
	h.refuses(leaver, "me", nil, "unknown-person")
	h.refuses("", "game "+alone.ID, nil, "no-game")
	h.expect("what the opponent keeps", []any{len(h.games(tom)), h.names(finished), h.state(finished).Result, h.state(unfinished).Result}, `[3,["Tom",""],"0-1","0-1"]`)
	id, _, _ := strings.Cut(leaver, ".")
	for _, trace := range []string{"Philomène", "Bérénice", id} {
		if h.onDisk(trace) {
			t.Errorf("%s is still in the file", trace)
		}
	}
	h.text(tom, "deleteMe", nil)
	h.refuses("", "game "+finished, nil, "no-game")
}

// A failingStore stops writing after a number of writes, as a process that is killed does.
type failingStore struct {
	store.Store
	writesLeft atomic.Int64
}

func (f *failingStore) Write(change store.Change) error {
	if f.writesLeft.Add(-1) < 0 {
		return errors.New("killed")
	}
	return f.Store.Write(change)
}

func TestADeletionThatIsCutShortIsFinishedAtTheNextStart(t *testing.T) {
	for writes, done := int64(1), false; !done; writes++ {
		synctest.Test(t, func(t *testing.T) {
			db := &failingStore{Store: memory.New()}
			db.writesLeft.Store(1000)
			h := homeOn(t, db)
			leaver, tom := h.add("Philomène"), h.add("Tom")
			h.solve(leaver)
			h.match(leaver, tom)
			h.match(tom, leaver)
			db.writesLeft.Store(writes)
			_, failure := h.try(leaver, "deleteMe", nil)
			done = failure == nil
			h.Close()

			homeOn(t, db.Store)
			synctest.Wait()
			var everything strings.Builder
			if err := store.WriteBackup(t.Context(), &everything, db, store.Query{}); err != nil || strings.Contains(everything.String(), "Philomène") || strings.Contains(everything.String(), "progress/") {
				t.Errorf("after %d writes and a restart (%v):\n%s", writes, err, &everything)
			}
		})
	}
}

func TestAPersonsExportHoldsEveryKindOfLogAndNobodyElses(t *testing.T) {
	h := newHome(t)
	lea, tom := h.add("Léa"), h.add("Tom")
	h.solve(lea)
	h.match(lea, "")
	h.match(tom, "")
	h.upload(lea, "a.pgn", "1.e4 *")
	h.text(lea, "saveGame abcdefgh2345", wire.GameToSave{PGN: "1.d4 *"})
	h.text(lea, "createEvent", wire.NewEvent{Name: "Open"})
	h.text(lea, "createClass", wire.NewClass{Name: "CM1"})
	export := h.text(lea, "exportMe", nil)
	if logs := strings.Count(export, `{"key":`); logs != len(kinds) || strings.Contains(export, "Tom") {
		t.Errorf("%d logs for %d kinds:\n%s", logs, len(kinds), export)
	}
	h.expect("games as PGN", strings.Count(h.text(lea, "myPGN", nil), `[White "Léa"]`), `1`)

	moved := homeOn(t, memory.New())
	if _, err := store.Copy(t.Context(), h.Store, moved.Store, Whole); err != nil {
		t.Fatal(err)
	}
	if moved.text(lea, "exportMe", nil) != export {
		t.Error("a copy of the store has something else")
	}
}
