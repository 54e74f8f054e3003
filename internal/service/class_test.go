package service

import (
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/autrait/autrait/internal/learn/puzzles"
	"github.com/autrait/autrait/internal/store/memory"
	"github.com/autrait/autrait/internal/study/tactics"
	"github.com/autrait/autrait/internal/wire"
)

// A room is a class, and its teacher.
type room struct {
	home
	teacher, id string
}

func (h home) room(names ...string) room {
	token := h.add("Maîtresse")
	r := room{h, token, call[wire.Class](h, token, "createClass", wire.NewClass{Name: "CM1"}).ID}
	r.change(wire.ClassChange{Type: wire.AddPupils, Names: names})
	return r
}

func (r room) change(change wire.ClassChange) wire.Class {
	r.t.Helper()
	return call[wire.Class](r.home, r.teacher, "changeClass "+r.id, wire.ClassCommand{ID: rand.Text(), Change: change})
}

func (r room) cards(replace string) []wire.Card {
	return call[wire.Cards](r.home, r.teacher, "classCards "+r.id, wire.CardRequest{Replace: replace}).Cards
}

// devices returns a token for each pupil, by name.
func (r room) devices() (tokens []string) {
	for _, card := range r.cards("") {
		tokens = append(tokens, call[wire.Profile](r.home, "", "useCode", wire.CodeEntry{Code: card.Code}).Token)
	}
	return tokens
}

func TestACardLastsUntilItIsGuessedAtOrReplaced(t *testing.T) {
	r := homeOn(t, memory.New()).room("Inès")
	card := r.cards("")[0]
	wrong := wire.CodeEntry{Code: card.Code[:5] + map[bool]string{true: "BBBB", false: "AAAA"}[card.Code[5:] == "AAAA"]}
	mistype := func(times int) {
		for range times {
			r.refuses("", "useCode", wrong, "wrong-code")
		}
	}
	var token string
	for range 2 {
		mistype(9)
		token = r.devices()[0]
		r.text(token, "myCode", nil) // a code for another device leaves the card as it is
		r.expect("the card", r.cards("")[0].Code, fmt.Sprintf("%q", card.Code))
	}
	mistype(10)
	r.refuses("", "useCode", wire.CodeEntry{Code: card.Code}, "wrong-code")
	second := r.cards("")[0]
	r.text(token, "me", nil)
	if third := r.cards(card.Holder)[0]; second.Code == card.Code || third.Code == second.Code {
		t.Errorf("got %s, %s and %s", card.Code, second.Code, third.Code)
	}
	r.refuses("", "useCode", wire.CodeEntry{Code: second.Code}, "wrong-code")
	r.refuses(token, "me", nil, "unknown-person")
}

func TestTheTeacherSeesEveryPupilAndAPupilThemselves(t *testing.T) {
	r := homeOn(t, memory.New()).room("Tom", "=Inès", "tom")
	r.change(wire.ClassChange{Type: wire.SetWork, Work: wire.WorkKey{Lesson: "turns"}})
	tokens := r.devices()
	for _, step := range []string{"e2e5", "e2e6", "e2e4", "e2e5"} {
		r.text(tokens[0], "exercise turns/first", wire.Attempt{Step: step})
	}
	grid := call[wire.Class](r.home, r.teacher, "class "+r.id, nil)
	r.expect("work", [][]wire.WorkDone{grid.Pupils[0].Work, grid.Pupils[1].Work}, `[[{"done":1,"wrong":1}],[{"done":0,"wrong":0}]]`)
	r.expect("namesakes", []string{grid.Pupils[1].Label, grid.Pupils[2].Label}, `["Tom (1)","tom (2)"]`)
	missed := grid.Pupils[0].Troubles[0].Exercises[0]
	if expectIn(t, missed.Question, "Make the first move"); missed.Misses != 2 || !missed.Solved {
		t.Errorf("got %+v", missed)
	}
	expectIn(t, r.text(r.teacher, "classCSV "+r.id, nil), "'=Inès,1,1,", "Tom (1),0,0,")

	for _, name := range []string{"class " + r.id, "exportMe"} {
		if own := r.text(tokens[1], name, nil); strings.Contains(own, "Inès") || strings.Contains(own, grid.Pupils[0].ID) {
			t.Errorf("%s shows a pupil another: %s", name, own)
		}
	}
	for _, name := range []string{"classCards", "classCSV", "exportClass", "deleteClass"} {
		r.refuses(tokens[1], name+" "+r.id, nil, "not-teacher")
	}
	remove := wire.ClassCommand{ID: rand.Text(), Change: wire.ClassChange{Type: wire.DeletePupil, Pupil: grid.Pupils[0].ID}}
	r.refuses(tokens[1], "changeClass "+r.id, remove, "not-teacher")
	r.refuses("", "class "+r.id, nil, "not-in-class")
	r.expect("what the host sees", as[wire.Class](r.home, Caller{AtHost: true}, "class", map[string]string{"id": r.id}, nil).Pupils, "[]")

	stranger := r.add("Stranger")
	remove.Change.Pupil = call[wire.Person](r.home, stranger, "me", nil).ID
	r.text(r.teacher, "changeClass "+r.id, remove)
	r.text(stranger, "me", nil)
}

func TestPuzzlesCountFromWhenTheyAreSet(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := homeOn(t, memory.New()).room("Inès")
		token := r.devices()[0]
		next := func(right bool) {
			p := call[wire.PuzzleList](r.home, token, "choosePuzzles", wire.PuzzleChoice{Set: "mateIn1"}).Puzzles[0].Puzzle
			attempt := wire.Attempt{Hint: true}
			if right {
				attempt = wire.Attempt{Step: strings.Fields(p.Moves)[1]}
			}
			r.text(token, "tryPuzzle", wire.PuzzleAttempt{Puzzle: p, Attempt: attempt})
			time.Sleep(time.Minute)
		}
		next(true)
		set := wire.ClassChange{Type: wire.SetWork, Work: wire.WorkKey{Theme: "mateIn1"}, Puzzles: 3}
		r.change(set)
		next(false)
		next(true)
		pupil := call[wire.Class](r.home, r.teacher, "class "+r.id, nil).Pupils[0]
		r.expect("work", pupil.Work, `[{"done":2,"wrong":1}]`)
		r.expect("trouble", pupil.Troubles[0], `{"theme":"mateIn1","title":"Mate in one","wrong":1,"tried":3}`)
		r.expect("set again", r.change(set).Pupils[0].Work, `[{"done":0,"wrong":0}]`)
	})
	for _, theme := range tactics.AllThemes() {
		if count := len(slices.DeleteFunc(slices.Clone(puzzles.BuiltIn()), func(p puzzles.Puzzle) bool { return !p.Has(theme) })); count < maxPuzzlesSet {
			t.Errorf("%s has %d puzzles, and %d can be set", theme, count, maxPuzzlesSet)
		}
	}
}

func TestPairingEveryoneGivesNewOpponentsAndSharesTheRest(t *testing.T) {
	r := homeOn(t, memory.New()).room("A", "B", "C", "D", "E", "F", "G", "H", "I", "Absent")
	tokens, absent := r.devices(), r.cards("")[1].Holder
	met, rested := map[[2]string]bool{}, map[string]bool{}
	for range 3 {
		round := r.change(wire.ClassChange{Type: wire.PairEveryone, Absent: []string{absent}, Clock: "5+3"}).Round
		for _, game := range round.Games {
			names := r.names(game)
			met[[2]string{min(names[0], names[1]), max(names[0], names[1])}] = true
		}
		rested[round.LeftOver] = true
		called := 0
		for _, token := range tokens {
			if game := r.calledTo(token); game != "" && strings.Contains(strings.Join(round.Games, " "), game) {
				called++
			}
		}
		if called != 8 || r.calledTo(tokens[1]) != "" {
			t.Errorf("%d pupils are called", called)
		}
	}
	if len(met) != 12 || len(rested) != 3 {
		t.Errorf("%d pairs have met, and %d pupils rested", len(met), len(rested))
	}
}

func TestAClassPlaysATournamentAndIsExportedAndDeleted(t *testing.T) {
	r := newHome(t).room("Zéphyrine", "Barnabé", "Cunégonde", "Dagobert")
	tokens := r.devices()
	e := hall{r.home, r.teacher, call[wire.ClubEvent](r.home, r.teacher, "createEvent", wire.NewEvent{Name: "Coupe"}).ID}
	for range 2 {
		e.change(wire.EventChange{Type: wire.AddClass, Class: r.id})
	}
	r.expect("cards of the event", e.onScreens(), "{}")
	e.pair()
	e.change(wire.EventChange{Type: wire.StartRound, Round: 1})
	if len(e.labels()) != 4 || r.calledTo(tokens[0]) == "" {
		t.Errorf("got %+v", e.read())
	}
	other := r.hall()
	other.refusesChange(wire.EventChange{Type: wire.AddClass, Class: r.id}, "not-teacher")

	r.change(wire.ClassChange{Type: wire.PairEveryone})
	gone := r.cards("")[3].Holder
	r.text(tokens[3], "deleteMe", nil)
	r.change(wire.ClassChange{Type: wire.RenamePupil, Pupil: r.cards("")[0].Holder, Name: "Boris"})
	r.expectErased("Zéphyrine", "Barnabé", gone)
	r.expect("pupils", call[wire.Club](r.home, r.teacher, "myClub", nil).Classes[0].Pupils, "3")
	elsewhere := r
	elsewhere.home = homeOn(t, memory.New())
	if _, err := elsewhere.Restore(t.Context(), Caller{}, aPhone, strings.NewReader(r.text(r.teacher, "exportClass "+r.id, nil))); err != nil {
		t.Fatal(err)
	}
	if got := elsewhere.cards(""); !slices.Equal(got, r.cards("")) {
		t.Errorf("restored on another server, the class has the cards %+v", got)
	}
	r.text(r.teacher, "deleteClass "+r.id, nil)
	r.expectErased("Boris", "Cunégonde", "Dagobert", "CM1")
	r.refuses(tokens[0], "me", nil, "unknown-person")
}
