package service

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/autrait/autrait/internal/club/class"
	"github.com/autrait/autrait/internal/club/event"
	"github.com/autrait/autrait/internal/club/people"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/store/memory"
	"github.com/autrait/autrait/internal/wire"
)

// A watched store counts its scrubs, and fails to write the logs of one kind.
type watched struct {
	store.Store
	scrubs  atomic.Int32
	failing atomic.Value
}

func (w *watched) Scrub(ctx context.Context) error {
	w.scrubs.Add(1)
	return w.Store.Scrub(ctx)
}

func (w *watched) Write(change store.Change) error {
	if store.KindOf(change.Summary.Key) == w.failing.Load() {
		return errors.New("killed")
	}
	return w.Store.Write(change)
}

// cutShort makes a call whose writes to one kind of log are lost.
func (w *watched) cutShort(e hall, kind store.Kind, operation string, body any) {
	e.t.Helper()
	w.failing.Store(kind)
	if _, failure := e.try(e.organiser, operation+" "+e.id, body); failure == nil {
		e.t.Errorf("%s was acknowledged", operation)
	}
	w.failing.Store(store.Kind(""))
}

func (h home) expectNowhere(names ...string) {
	h.t.Helper()
	for _, name := range names {
		if strings.Contains(h.logs(), name) {
			h.t.Errorf("%s is still stored", name)
		}
	}
}

func renaming(player int, name string) wire.EventChange {
	return wire.EventChange{Type: wire.EditPlayer, Player: player, Details: &wire.PlayerDetails{Name: name}}
}

func TestWhatAnOrganiserReplacesLeavesTheFile(t *testing.T) {
	e := newHome(t).hall("Zéphyrine", "Barnabé", "Cunégonde", "Dagobert")
	e.change(renaming(1, "Zoé"))
	e.expectErased("Zéphyrine")
	e.change(wire.EventChange{Type: wire.RemovePlayer, Player: 2})
	e.expectErased("Barnabé")
	e.pair()
	e.set(func(s *wire.EventSettings) { s.Name = "Coupe" })
	e.expectErased("mercredi")
	e.expect("name", e.read().Settings.Name, `"Coupe"`)

	r := e.room("Inès")
	e.expect("name", r.change(wire.ClassChange{Type: wire.RenameClass, Name: "Les grands"}).Name, `"Les grands"`)
	e.expectErased(`"CM1"`)
}

func TestThePeopleOfAnEventFollowAChangeThatWasCutShort(t *testing.T) {
	db := &watched{Store: memory.New()}
	e := homeOn(t, db).hall("Zéphyrine", "Barnabé", "Cunégonde")
	e.onScreens()
	for _, change := range []wire.EventChange{renaming(1, "Zoé"), {Type: wire.RemovePlayer, Player: 2}} {
		command := changeTo(change)
		db.cutShort(e, people.Kind, "changeEvent", command)
		e.text(e.organiser, "changeEvent "+e.id, command)
	}
	e.expectNowhere("Zéphyrine", "Barnabé")

	e.enter("Dagobert")
	db.cutShort(e, event.Kind, "eventCards", nil)
	e.text(e.organiser, "deleteEvent "+e.id, nil)
	e.expectNowhere("Zoé", "Cunégonde", "Dagobert")
}

func TestPupilsWhoNeverJoinedAreDeleted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db := &watched{Store: memory.New()}
		r := homeOn(t, db).room("Inès")
		cutShort := func(name string) {
			add := wire.ClassChange{Type: wire.AddPupils, Names: []string{name}}
			db.cutShort(hall{r.home, r.teacher, r.id}, class.Kind, "changeClass", wire.ClassCommand{ID: rand.Text(), Change: add})
		}
		cutShort("Zéphyrine")
		time.Sleep(2 * longestAdding)
		r.expect("pupils", len(r.change(wire.ClassChange{Type: wire.RenameClass, Name: "CM2"}).Pupils), "1")
		r.expectNowhere("Zéphyrine")
		cutShort("Barnabé")
		r.text(r.teacher, "deleteClass "+r.id, nil)
		r.expectNowhere("Barnabé", "Inès")
	})
}

func TestAnOrganisersOwnExportMovesTheirEventAndItsCards(t *testing.T) {
	e := newHall(t, numbered(4)...)
	e.onScreens()
	e.text(e.add("Gaspard"), "changeEvent "+e.id, changeTo(wire.EventChange{Type: wire.JoinArbiters, Invitation: e.read().Desk.Invitation}))
	e.playRound("1-0")
	moved := hall{home: inMemory(t), id: e.id}
	onDevice := moved.restores(Caller{}, aPhone, e.text(e.organiser, "exportMe", nil), "5 people; 1 other").People
	if len(onDevice) != 1 {
		t.Fatalf("the device got %+v", onDevice)
	}
	moved.organiser = onDevice[0].Token
	moved.expect("cards", moved.text(moved.organiser, "eventCards "+e.id, nil) == e.text(e.organiser, "eventCards "+e.id, nil), "true")
}

// Every move waits while SQLite is scrubbed.
func TestTheStoreIsScrubbedOnlyOnceANameIsGone(t *testing.T) {
	db := &watched{Store: memory.New()}
	e := homeOn(t, db).hall(numbered(20)...)
	e.onScreens()
	e.text(e.organiser, "changeMe", wire.PersonChange{Picture: wire.Star})
	e.restores(owner, aTablet, e.logs(), "22 ")
	e.expect("scrubs", db.scrubs.Load(), "0")
	if e.text(e.organiser, "deleteEvent "+e.id, nil); db.scrubs.Load() > 2 {
		t.Errorf("got %d scrubs", db.scrubs.Load())
	}
}

func TestARestoredGameAndOneThatWasHereBothHaveTheLatestName(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, renamedHere := range []bool{true, false} {
			here, there := inMemory(t), inMemory(t)
			ada := here.add("Zéphyrine")
			there.restores(owner, aTablet, here.logs(), "1 person")
			time.Sleep(time.Second)
			here.alone(ada, "")
			there.alone(ada, "")
			map[bool]home{true: here, false: there}[renamedHere].text(ada, "changeMe", wire.PersonChange{Name: new("Zoé")})
			for range 2 {
				if _, err := here.Restore(t.Context(), Caller{}, wire.DeviceKeys{Key: aPhone.Key, Tokens: []string{ada}}, strings.NewReader(there.logs())); err != nil {
					t.Fatal(err)
				}
				here.expectNowhere("Zéphyrine")
				here.expect("games", len(here.games(ada)), "2")
			}
		}
	})
}

func TestAPlayersLongNameSurvivesABackup(t *testing.T) {
	e := newHall(t, "Bob")
	e.change(wire.EventChange{Type: wire.AddPlayers, Players: []wire.PlayerDetails{{Name: strings.Repeat("a", maxLabel)}}})
	for _, token := range e.onScreens() {
		e.text(token, "changeMe", wire.PersonChange{Picture: wire.Star})
	}
	e.pair()
	e.change(wire.EventChange{Type: wire.StartRound, Round: 1})
	inMemory(t).restores(owner, aTablet, e.logs(), "1 game; 3 people; 1 ")
}

func TestAnImportThatOutlivesItsOwnerLeavesNothing(t *testing.T) {
	h := inMemory(t)
	ada, game := h.add("Ada"), `[White "Zéphyrine"] 1. e4 e5 *`
	steps, err := h.importGames(t.Context(), Caller{Token: ada}, importRequest{Body: fmt.Appendf(nil, `[{"name":"a.pgn","size":%d}]`+"\n%s", len(game), game)})
	if h.text(ada, "deleteMe", nil); err != nil {
		t.Fatal(err)
	}
	if err := steps(func(wire.ImportStep) {}); err != people.ErrUnknown {
		t.Errorf("got %v", err)
	}
	h.expectNowhere(`"key"`)
}

func TestATRFGivesAChildOnlyTheirFirstNameAndYear(t *testing.T) {
	h, year := inMemory(t), time.Now().Year()-9
	line := func(number int, name, id, born string) string {
		return fmt.Sprintf("001 %4d      %-33s 1500 FRA %11s %-10s  0.0 %4d\n", number, name, id, born, number)
	}
	file := "012 Open\n" + line(1, "Tournesol, Lea", "36012345", fmt.Sprint(year, "/03/04")) + line(2, "Haddock, Archibald", "600024", "1970/05/06") + line(3, "Lampion, Serge", "", "")
	var got []string
	for _, p := range call[wire.ClubEvent](h, h.add("Odile"), "importEvent", []byte(file)).Players {
		got = append(got, p.Name+" "+p.Born+" "+p.FIDEID)
	}
	h.expect("players", got, fmt.Sprintf(`["Lea %d ","Haddock, Archibald 1970/05/06 600024","Lampion, Serge  "]`, year))
}

func TestALargePairingAndEverySearchTakeATurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		large, fill := newHall(t, numbered(lightEvent+1)...), func(turns chan struct{}) {
			for len(turns) < cap(turns) {
				turns <- struct{}{}
			}
		}
		large.pair()
		large.change(wire.EventChange{Type: wire.UndoRound, Round: 1})
		fill(large.heavy.heavy)
		large.hall("Ada", "Bob").pair()
		large.refusesChange(wire.EventChange{Type: wire.PairRound, Round: 1}, "too-much-work")
		fill(large.heavy.light)
		for _, name := range []string{"findGames", "exportFound", "deleteFound"} {
			large.refuses(visitor, name, nil, "too-much-work")
		}
		large.refuses("", "exercise fork/queen", wire.Attempt{Hint: true}, "too-much-work")
		large.refuses("", "worksheet", wire.WorksheetRequest{Lesson: "fork"}, "too-much-work")
	})
}

func TestAddingPupilsTwiceCountsOnce(t *testing.T) {
	r := inMemory(t).room()
	add := wire.ClassCommand{ID: rand.Text(), Change: wire.ClassChange{Type: wire.AddPupils, Names: append(numbered(150), "Zéphyrine")}}
	pupils := call[wire.Class](r.home, r.teacher, "changeClass "+r.id, add).Pupils
	r.change(wire.ClassChange{Type: wire.DeletePupil, Pupil: pupils[150].ID})
	r.expect("pupils", len(call[wire.Class](r.home, r.teacher, "changeClass "+r.id, add).Pupils), "150")
	r.expectNowhere("Zéphyrine")
}

func TestPlayersWhoLeaveAtOnceLeaveNoGame(t *testing.T) {
	h := newHome(t)
	lea, tom := h.add("Léa"), h.add("Tom")
	var ids []string
	for range 20 {
		id, _ := h.match(lea, tom)
		ids = append(ids, id)
	}
	err := together([]string{lea, tom}, func(token string) error {
		_, err := h.deleteMe(t.Context(), Caller{Token: token}, none{})
		return err
	})
	left, _ := h.Store.Heads(t.Context(), ids)
	h.expect("the error, the games", []any{err, len(left)}, `[null,0]`)
}
