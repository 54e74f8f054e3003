package service

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/store/memory"
	"github.com/autrait/autrait/internal/wire"
	"github.com/autrait/autrait/pgn"
	"github.com/autrait/autrait/tournament"
)

// A hall is an event, and its organiser.
type hall struct {
	home
	organiser, id string
}

func newHall(t *testing.T, names ...string) hall { return homeOn(t, memory.New()).hall(names...) }

func (h home) hall(names ...string) hall {
	h.t.Helper()
	token := h.add("Odile")
	e := hall{h, token, call[wire.ClubEvent](h, token, "createEvent", wire.NewEvent{Name: "Open du mercredi"}).ID}
	if len(names) > 0 {
		e.enter(strings.Join(names, "\n"))
	}
	return e
}

func numbered(count int) (names []string) {
	for i := range count {
		names = append(names, fmt.Sprintf("P%c%c %d", 'a'+i/26, 'a'+i%26, 1900-i))
	}
	return names
}

func changeTo(change wire.EventChange) wire.EventCommand {
	return wire.EventCommand{ID: rand.Text(), Change: change}
}

func (e hall) change(change wire.EventChange) wire.ClubEvent {
	e.t.Helper()
	return call[wire.ClubEvent](e.home, e.organiser, "changeEvent "+e.id, changeTo(change))
}

func (e hall) refusesChange(change wire.EventChange, want string) {
	e.t.Helper()
	e.refuses(e.organiser, "changeEvent "+e.id, changeTo(change), want)
}

func (e hall) enter(list string) wire.ClubEvent {
	e.t.Helper()
	return e.change(wire.EventChange{Type: wire.AddPlayers, Players: call[wire.Roster](e.home, "", "readRoster", []byte(list)).Players})
}

func (e hall) read() wire.ClubEvent {
	e.t.Helper()
	return *call[wire.EventReading](e.home, e.organiser, "event "+e.id, nil).Event
}

func (e hall) set(edit func(*wire.EventSettings)) wire.ClubEvent {
	e.t.Helper()
	settings := e.read().Settings
	edit(&settings)
	return e.change(wire.EventChange{Type: wire.ChangeSettings, Settings: &settings})
}

func (e hall) swiss(rounds int) hall {
	e.set(func(s *wire.EventSettings) { s.System, s.Rounds = wire.Swiss, rounds })
	return e
}

func (e hall) pair() wire.EventRound {
	e.t.Helper()
	number := len(e.read().Rounds) + 1
	return e.change(wire.EventChange{Type: wire.PairRound, Round: number}).Rounds[number-1]
}

func resultOf(round int, b wire.EventBoard, result wire.BoardResult) wire.EventChange {
	return wire.EventChange{Type: wire.SetResult, Round: round, White: b.White, Black: b.Black, Result: result, Seen: b.Result}
}

// playRound pairs a round, and gives every board that needs one the same result.
func (e hall) playRound(result wire.BoardResult) wire.EventRound {
	e.t.Helper()
	round, number := e.pair(), len(e.read().Rounds)
	for _, b := range round.Boards {
		if b.Result == "" {
			e.change(resultOf(number, b, result))
		}
	}
	return round
}

func (e hall) standings() wire.EventStandings {
	e.t.Helper()
	return call[wire.EventStandings](e.home, "", "eventStandings "+e.id, nil)
}

func (e hall) labels() (labels []string) {
	for _, p := range e.read().Players {
		labels = append(labels, p.Label)
	}
	return labels
}

// throughTRF exports the event, and imports it as another.
func (e hall) throughTRF() (hall, string) {
	e.t.Helper()
	file := e.text(e.organiser, "eventTRF "+e.id, nil)
	e.id = call[wire.ClubEvent](e.home, e.organiser, "importEvent", []byte(file)).ID
	return e, file
}

// as calls an operation with any caller and parameters.
func as[Out any](h home, c Caller, name string, params map[string]string, body any) (out Out) {
	h.t.Helper()
	in := Input{Params: params}
	if body != nil {
		in.Body, _ = json.Marshal(body)
	}
	reply, err := Lookup(name).Call(h.t.Context(), h.Service, c, in)
	if err != nil {
		h.t.Fatalf("%s: %v", name, err)
	}
	return reply.Value.(Out)
}

func (e hall) why(round, player, other int) string {
	params := map[string]string{"id": e.id, "round": fmt.Sprint(round), "player": fmt.Sprint(player), "other": fmt.Sprint(other)}
	return strings.Join(as[wire.Reasons](e.home, Caller{}, "eventWhy", params, nil).Sentences, " ")
}

func expectIn(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in\n%s", want, text)
		}
	}
}

func TestTheSystemFollowsTheNumberOfPlayersUntilRoundOne(t *testing.T) {
	for count, want := range map[int]string{2: "double-round-robin 2", 4: "double-round-robin 6", 5: "round-robin 5", 8: "round-robin 7", 9: "swiss 5", 13: "swiss 5", 60: "swiss 7", 300: "swiss 9"} {
		if e := newHall(t, numbered(count)...).read(); fmt.Sprint(e.System, " ", e.Planned) != want {
			t.Errorf("%d players: got %s in %d rounds, want %s", count, e.System, e.Planned, want)
		}
	}
	e := newHall(t, numbered(16)...)
	e.pair()
	if after := e.enter("Late"); after.Planned != 5 {
		t.Errorf("a seventeenth player made it %d rounds", after.Planned)
	}
	settings := e.read().Settings
	settings.System = wire.RoundRobin
	e.refusesChange(wire.EventChange{Type: wire.ChangeSettings, Settings: &settings}, "system-fixed")
}

func TestARoundRobinOfTooManyIsRefusedAndLeavesTheEventAsItWas(t *testing.T) {
	large := newHall(t, numbered(232)...)
	settings := large.read().Settings
	settings.System = wire.RoundRobin
	large.refusesChange(wire.EventChange{Type: wire.ChangeSettings, Settings: &settings}, "range.rounds")
	large.expect("system", large.read().System, `"swiss"`)

	empty := newHall(t)
	empty.change(wire.EventChange{Type: wire.ChangeSettings, Settings: &settings})
	empty.refusesChange(wire.EventChange{Type: wire.AddPlayers, Players: slices.Repeat([]wire.PlayerDetails{{Name: "Léa"}}, 232)}, "range.rounds")
	empty.expect("players", len(empty.read().Players), "0")
}

func TestARosterFromASpreadsheetIsEnteredWhole(t *testing.T) {
	e := newHall(t)
	e.enter("Nom;Pr\xe9nom;Elo\r\nMARTIN;Zo\xe9;1200\r\nDURAND;;\r\nPETIT;In\xe8s;1350\r\n")
	e.expect("players", e.labels(), `["Inès","Zoé","DURAND"]`)
	e.enter("Max 1300")
	e.expect("with a late entry", e.labels(), `["Inès","Max","Zoé","DURAND"]`)
}

func TestNamesakesAreToldApart(t *testing.T) {
	e := newHall(t, "Prénom;École", "Léa;Jaurès", "LEA;Ferry", "Tom;Ferry", "Tom;Ferry", "Zoé;Ferry")
	e.expect("labels", e.labels(), `["Léa (Jaurès)","LEA (Ferry)","Tom (1)","Tom (2)","Zoé"]`)
	if players := e.read().Players; !players[0].Namesake || players[4].Namesake {
		t.Errorf("got %+v", players)
	}
}

func TestThePairingsByeIsGivenOnceThroughAFile(t *testing.T) {
	for _, points := range []int{100, 50} {
		e := newHall(t, numbered(5)...).swiss(5)
		e.set(func(s *wire.EventSettings) { s.ByePoints = points })
		byes := e.playRound(wire.BoardDrawn).LeftOver
		e, file := e.throughTRF()
		if expectIn(t, file, "0000 - U"); strings.Contains(file, "0000 - F") || strings.Contains(file, "0000 - H") {
			t.Errorf("the bye is written as a requested one:\n%s", file)
		}
		if got, want := e.read().Players[4].Scores[1], map[int]string{100: "1", 50: "½"}[points]; got != want {
			t.Errorf("the bye is worth %s, want %s", got, want)
		}
		for range 4 {
			byes = append(byes, e.playRound(wire.BoardDrawn).LeftOver...)
		}
		e.expect("byes", slices.Sorted(slices.Values(byes)), "[1,2,3,4,5]")
	}
	e := newHall(t, numbered(5)...).swiss(3)
	e.change(wire.EventChange{Type: wire.SetBye, Player: 2, Round: 1, Bye: wire.HalfBye})
	e.playRound(wire.WhiteWon)
	_, file := e.throughTRF()
	expectIn(t, file, "0000 - H")
}

func TestAnUndoneRoundIsPairedAgainTheSame(t *testing.T) {
	for _, system := range []wire.EventSystem{wire.Swiss, wire.RoundRobin} {
		e := newHall(t, numbered(5)...)
		e.set(func(s *wire.EventSettings) { s.System = system })
		first := e.playRound(wire.WhiteWon)
		for _, p := range e.change(wire.EventChange{Type: wire.UndoRound, Round: 1}).Players {
			e.expect("scores", p.Scores, `["0"]`)
		}
		if again := e.pair(); !slices.Equal(again.Boards, first.Boards) || !slices.Equal(again.LeftOver, first.LeftOver) {
			t.Errorf("%s: got %+v, then %+v", system, first, again)
		}
	}
}

func TestARoundRobinsRestIsWorthNothing(t *testing.T) {
	e := newHall(t, numbered(3)...)
	e.set(func(s *wire.EventSettings) { s.System = wire.RoundRobin })
	var rests []int
	for range 3 {
		rests = append(rests, e.playRound(wire.BoardDrawn).LeftOver...)
	}
	e.expect("rests", slices.Sorted(slices.Values(rests)), "[1,2,3]")
	standings := e.standings()
	for _, row := range standings.Rows {
		if row.Points != "1" || strings.Contains(strings.Join(row.Games, " "), "bye") || len(standings.Rows) != 3 {
			t.Errorf("got %+v", row)
		}
	}
	if !e.read().Over {
		t.Error("it is not over")
	}
	e.refusesChange(wire.EventChange{Type: wire.AddPlayers, Players: []wire.PlayerDetails{{Name: "Late"}}}, "round-robin-closed")
}

func TestDirectEncounterReadsBothGames(t *testing.T) {
	e := newHall(t, numbered(4)...)
	// 1 and 2 each win with White against the other. 1 draws twice with 3, while 2 wins one and loses one. Both beat 4.
	for round := 1; round <= 6; round++ {
		for _, b := range e.pair().Boards {
			result := wire.WhiteWon
			if b.White*b.Black == 1*3 || b.White*b.Black == 3*4 {
				result = wire.BoardDrawn
			} else if b.White == 4 {
				result = wire.BlackWon
			}
			e.change(resultOf(round, b, result))
		}
	}
	standings := as[wire.EventStandings](e.home, Caller{}, "eventStandings", map[string]string{"id": e.id, "why": "true"}, nil)
	e.expect("the first two", []int{standings.Rows[0].Player, standings.Rows[1].Player}, "[2,1]")
	expectIn(t, standings.Rankings[0].Places[1].Why, "the number of wins", "3 against 4")
}

func TestATRFHasEachRoundAndEachRank(t *testing.T) {
	e := newHall(t, numbered(8)...).swiss(3)
	e.playRound(wire.WhiteWon)
	e.enter("Late 1895")
	e.change(wire.EventChange{Type: wire.WithdrawPlayer, Player: 3})
	e.playRound(wire.BlackWon)
	e.playRound(wire.BoardDrawn)
	before := e.standings()
	e, file := e.throughTRF()
	for line := range strings.Lines(strings.ReplaceAll(file, "\r", "")) {
		if line = strings.TrimRight(line, " \n"); strings.HasPrefix(line, "001") && (len(line) != 119 || strings.TrimSpace(line[85:89]) == "") {
			t.Errorf("not three rounds and a rank: %q", line)
		}
	}
	for i, row := range e.standings().Rows {
		if was := before.Rows[i]; !slices.Equal(row.Games, was.Games) || !slices.Equal(row.Tiebreaks, was.Tiebreaks) {
			t.Errorf("got %+v, want %+v", row, was)
		}
	}
}

func TestATRFOfPlayersAloneCanBePaired(t *testing.T) {
	e, file := newHall(t), ""
	for n := 1; n <= 6; n++ {
		file += fmt.Sprintf("001 %4d      %-33s %4d%28s%4.1f %4d\n", n, fmt.Sprint("Name ", n), 1000+n, "", 0.0, n)
	}
	e.id = call[wire.ClubEvent](e.home, e.organiser, "importEvent", []byte(file)).ID
	if round := e.pair(); len(round.Boards) != 3 || round.Boards[0].White+round.Boards[0].Black != 1+4 {
		t.Errorf("got %+v", round)
	}
	_, failure := e.try(e.organiser, "importEvent", []byte(strings.Replace(file, "001    3", "001    2", 1)))
	expectIn(t, fmt.Sprint(failure), "Line 3")
}

func TestACorrectionPairsNothingAgain(t *testing.T) {
	e := newHall(t, numbered(8)...).swiss(4)
	e.playRound(wire.WhiteWon)
	second := e.pair()
	board := e.read().Rounds[0].Boards[0]
	expectIn(t, e.why(2, board.White, board.Black), "they met in round 1")
	after := e.change(resultOf(1, board, wire.BlackWon))
	if !slices.Equal(after.Rounds[1].Boards, second.Boards) || e.standings().Rows[7].Points != "0" || after.Players[board.Black-1].Scores[1] != "1" {
		t.Errorf("got %+v", after)
	}
	expectIn(t, e.why(2, board.White, 0), "something was corrected after the round was paired")
}

func TestASwapIsWarnedOf(t *testing.T) {
	e := newHall(t, numbered(7)...).swiss(4)
	first := e.playRound(wire.WhiteWon)
	second, a, b := e.pair(), first.Boards[0].White, first.Boards[0].Black
	at := slices.IndexFunc(second.Boards, func(board wire.EventBoard) bool { return board.White == a || board.Black == a })
	swap := wire.EventChange{Type: wire.SwapPlayers, Round: 2, Player: second.Boards[at].White + second.Boards[at].Black - a, Other: b}
	trial := call[wire.ClubEvent](e.home, e.organiser, "tryEventChange "+e.id, swap)
	expectIn(t, strings.Join(trial.Rounds[1].Warnings, " "), "they met in round 1")
	if !slices.Equal(e.read().Rounds[1].Boards, second.Boards) {
		t.Error("the trial was stored")
	}
	if after := e.change(swap); !slices.Equal(after.Rounds[1].Boards, trial.Rounds[1].Boards) {
		t.Errorf("got %+v", after.Rounds[1])
	}
	e.refusesChange(resultOf(2, second.Boards[at], wire.WhiteWon), "stale")

	e.enter("Late")
	round := e.read().Rounds[1]
	after := e.change(wire.EventChange{Type: wire.SwapPlayers, Round: 2, Player: 8, Other: round.LeftOver[0]}).Rounds[1]
	if len(after.LeftOver) != 0 || after.Boards[3] != (wire.EventBoard{White: 8, Black: round.LeftOver[0]}) {
		t.Errorf("the latecomer does not meet the bye's player: %+v", after)
	}
}

func TestWithNoLegalPairingTheArbiterDecides(t *testing.T) {
	e := newHall(t, numbered(2)...).swiss(2)
	e.playRound(wire.WhiteWon)
	e.refusesChange(wire.EventChange{Type: wire.PairRound, Round: 2}, "no-pairing")
	round := e.change(wire.EventChange{Type: wire.PairRound, Round: 2, ByRank: true}).Rounds[1]
	expectIn(t, strings.Join(round.Warnings, " ")+e.why(2, 1, 0), "they met in round 1", "the arbiter's own")
}

func TestSchoolsAreKeptApartAndRanked(t *testing.T) {
	e := newHall(t, "Prénom;Elo;École;Catégorie;Sexe", "A;1600;Ferry;U10;F", "B;1500;Jaurès;U10;M", "C;1400;ferry;U12;M", "D;1300;Jaurès;U12;F").swiss(2)
	e.set(func(s *wire.EventSettings) { s.ApartRounds, s.TeamSize = 1, 1 })
	for _, b := range e.pair().Boards {
		if (b.White+b.Black)%2 == 0 {
			t.Errorf("%d and %d are of one school", b.White, b.Black)
		}
		e.change(resultOf(1, b, map[bool]wire.BoardResult{true: wire.WhiteWon, false: wire.BlackWon}[b.White%2 == 0]))
	}
	standings := e.standings()
	var names []string
	for _, ranking := range standings.Rankings {
		names = append(names, fmt.Sprint(ranking.Name, " ", standings.Rows[ranking.Places[0].Row].Player))
	}
	e.expect("rankings", names, `[" 2","U10 2","U12 4","Girls and women 4","Ferry 1","Jaurès 2"]`)
	e.expect("teams", standings.Teams, `[{"name":"Jaurès","rank":1,"points":"1","players":[2]},{"name":"Ferry","rank":2,"points":"0","players":[1]}]`)
	if seen := call[wire.EventReading](e.home, "", "event "+e.id, nil).Event; seen.Players[0].Sex != "" || seen.Desk != nil {
		t.Errorf("a visitor sees %+v", seen)
	}
}

func TestOnlyTheOrganiserAndThoseInvitedChangeAnEvent(t *testing.T) {
	e := newHall(t, numbered(4)...)
	guest, pair := e.add("Gaspard"), wire.EventChange{Type: wire.PairRound, Round: 1}
	send := func(change wire.EventChange, want string) {
		t.Helper()
		e.refuses(guest, "changeEvent "+e.id, changeTo(change), want)
	}
	e.refuses("", "changeEvent "+e.id, changeTo(pair), "no-token")
	send(pair, "not-arbiter")
	send(wire.EventChange{Type: wire.JoinArbiters}, "bad-invitation")
	send(wire.EventChange{Type: wire.TakeEventOver}, "not-at-host")
	for _, name := range []string{"eventCards", "eventTRF", "deleteEvent"} {
		e.refuses(guest, name+" "+e.id, nil, "not-arbiter")
	}

	join := wire.EventChange{Type: wire.JoinArbiters, Invitation: e.read().Desk.Invitation}
	desk := call[wire.ClubEvent](e.home, guest, "changeEvent "+e.id, changeTo(join)).Desk
	if e.text(guest, "changeEvent "+e.id, changeTo(pair)); desk.Invitation != "" {
		t.Error("an arbiter can invite others")
	}
	e.refuses(guest, "deleteEvent "+e.id, nil, "organiser-only")
	send(wire.EventChange{Type: wire.DismissArbiter, Arbiter: desk.Organiser}, "organiser-only")
	e.change(wire.EventChange{Type: wire.DismissArbiter, Arbiter: desk.Arbiters[1].ID})
	send(join, "bad-invitation")
	e.expect("the guest's events", call[wire.Club](e.home, guest, "myClub", nil).Events, "[]")

	host := Caller{Token: guest, AtHost: true}
	listed := as[wire.Club](e.home, host, "myClub", nil, nil).Events
	taken := as[wire.ClubEvent](e.home, host, "changeEvent", map[string]string{"id": listed[0].ID}, changeTo(wire.EventChange{Type: wire.TakeEventOver}))
	if taken.Desk.Organiser != desk.Arbiters[1].ID {
		t.Errorf("got %+v", taken.Desk)
	}
}

func TestTwoArbitersEnterResultsAtOnce(t *testing.T) {
	e := newHall(t, numbered(40)...)
	round := e.pair()
	var arbiters sync.WaitGroup
	for _, b := range round.Boards {
		for range 2 {
			arbiters.Go(func() {
				if _, failure := e.try(e.organiser, "changeEvent "+e.id, changeTo(resultOf(1, b, wire.WhiteWon))); failure != nil {
					t.Error(failure)
				}
			})
		}
	}
	arbiters.Wait()
	if got := e.standings(); got.Round != 1 || got.Rows[19].Points != "1" {
		t.Errorf("got %+v", got)
	}
	e.refusesChange(resultOf(1, round.Boards[0], wire.BlackWon), "result-changed")

	add := changeTo(wire.EventChange{Type: wire.AddPlayers, Players: []wire.PlayerDetails{{Name: "Twice"}}})
	e.text(e.organiser, "changeEvent "+e.id, add)
	if got := call[wire.ClubEvent](e.home, e.organiser, "changeEvent "+e.id, add); len(got.Players) != 41 {
		t.Errorf("a command that was sent twice made %d players", len(got.Players))
	}
}

// onScreens gives every player a card, and returns the tokens of their devices, by player.
func (e hall) onScreens() map[int]string {
	e.set(func(s *wire.EventSettings) { s.OnScreens = true })
	tokens := map[int]string{}
	for _, card := range call[wire.Cards](e.home, e.organiser, "eventCards "+e.id, nil).Cards {
		id, _ := readNumber("", card.Holder, 0)
		tokens[id] = call[wire.Profile](e.home, "", "useCode", wire.CodeEntry{Code: card.Code}).Token
	}
	return tokens
}

func (h home) calledTo(token string) string {
	return call[wire.BoardCall](h, token, "myBoard", nil).Game
}

func TestWoodAndScreensMixInOneRound(t *testing.T) {
	e := newHall(t, numbered(8)...).swiss(3)
	tokens := e.onScreens()
	wooden := e.pair().Boards[3]
	e.change(wire.EventChange{Type: wire.MoveBoard, Round: 1, White: wooden.White, Black: wooden.Black})
	if e.calledTo(tokens[1]) != "" {
		t.Error("a player is called before the round starts")
	}
	boards := e.change(wire.EventChange{Type: wire.StartRound, Round: 1}).Rounds[0].Boards
	if e.calledTo(tokens[boards[0].Black]) != boards[0].Game || boards[0].Game == "" || e.calledTo(tokens[wooden.White]) != "" {
		t.Fatalf("got %+v", boards)
	}
	// A result that was entered by mistake, and cleared, leaves the game to give its own.
	e.play(boards[0].Game, tokens[boards[0].White], tokens[boards[0].Black], "f3 e5")
	e.change(resultOf(1, e.change(resultOf(1, boards[0], wire.WhiteWon)).Rounds[0].Boards[0], ""))
	e.play(boards[0].Game, tokens[boards[0].White], tokens[boards[0].Black], "g4 Qh4")
	e.text(tokens[boards[1].White], "command "+boards[1].Game, order(wire.Abort, ""))
	e.change(resultOf(1, boards[2], wire.BlackForfeit))
	after := e.change(resultOf(1, wooden, wire.BoardDrawn)).Rounds[0].Boards
	e.expect("results", []any{after[0].Result, after[1].Result, after[1].Awaited, e.state(boards[2].Game).Ending}, `["0-1","",false,"aborted"]`)
	if e.calledTo(tokens[boards[0].Black]) != "" {
		t.Error("a player is called to a game that is over")
	}

	again := e.change(wire.EventChange{Type: wire.MoveBoard, Round: 1, White: after[1].White, Black: after[1].Black, OnScreens: true}).Rounds[0].Boards[1]
	e.play(again.Game, tokens[again.White], tokens[again.Black], foolsMate)
	e.change(resultOf(1, e.read().Rounds[0].Boards[1], wire.BoardDrawn))
	var got []string
	for games := pgn.NewReader(strings.NewReader(e.text("", "eventPGN "+e.id, nil))); ; {
		game, err := games.Read()
		if err != nil {
			break
		}
		got = append(got, fmt.Sprint(game.Tags.Get("Round"), " ", len(game.Main.Nodes), " ", game.Result(), " ", game.Tags.Get("EventResult")))
	}
	e.expect("games", got, `["1.1 4 0-1 ","1.2 4 1/2-1/2 1/2-1/2","1.3 0 1-0 +/-","1.4 0 1/2-1/2 "]`)
}

// A dyingStore fails every write after a number of them, as if its process had been killed.
type dyingStore struct {
	store.Store
	writes atomic.Int64
}

func (s *dyingStore) Write(change store.Change) error {
	if s.writes.Add(-1) < 0 {
		return errors.New("killed")
	}
	return s.Store.Write(change)
}

func TestAKillWhileARoundStartsLosesNoGame(t *testing.T) {
	for writes := range int64(4) {
		db := &dyingStore{Store: memory.New()}
		db.writes.Store(1000)
		e := homeOn(t, db).hall(numbered(6)...)
		tokens := e.onScreens()
		e.pair()
		db.writes.Store(writes)
		start := changeTo(wire.EventChange{Type: wire.StartRound, Round: 1})
		if _, failure := e.try(e.organiser, "changeEvent "+e.id, start); failure == nil {
			t.Fatalf("it was acknowledged after %d writes", writes)
		}
		e.Close()
		if e.home = homeOn(t, db.Store); writes == 0 {
			e.text(e.organiser, "changeEvent "+e.id, start)
		}
		for id, token := range tokens {
			if game := e.calledTo(token); game == "" || len(e.games(token)) != 1 {
				t.Errorf("after %d writes, player %d is called to %q, and has %d games", writes, id, game, len(e.games(token)))
			}
		}
	}
}

// expectErased fails if the database's files still hold a text.
func (h home) expectErased(texts ...string) {
	h.t.Helper()
	for _, path := range []string{h.path, h.path + "-wal"} {
		content, _ := os.ReadFile(path)
		for _, text := range texts {
			if bytes.Contains(content, []byte(text)) {
				h.t.Errorf("%s is still in %s", text, path)
			}
		}
	}
}

func TestADeletedPlayerLeavesTheirResultsAndNoName(t *testing.T) {
	e := newHome(t).hall("Prénom;École", "Zéphyrine;Tournesol", "Barnabé;", "Cunégonde;", "Dagobert;").swiss(3)
	tokens := e.onScreens()
	e.playRound(wire.BoardDrawn)
	if export := e.text(tokens[1], "exportMe", nil); strings.Contains(export, "Barnabé") {
		t.Error("a player's export has the others' names")
	}
	e.text(tokens[2], "changeMe", wire.PersonChange{Name: new("Boris")})
	e.text(tokens[1], "deleteMe", nil)
	e.expect("labels", e.labels(), `["Boris","Cunégonde","Dagobert","Player 1"]`)
	e.expectErased("Zéphyrine", "Tournesol", "Barnabé")
	if round := e.pair(); len(round.Boards) != 1 || len(e.standings().Rows) != 4 {
		t.Errorf("got %+v", round)
	}
	e.text(e.organiser, "deleteEvent "+e.id, nil)
	e.refuses("", "event "+e.id, nil, "no-event")
	e.refuses(tokens[3], "me", nil, "unknown-person")
	e.expectErased("Cunégonde", "Boris", "mercredi")
}

func TestNamesStayTextInEveryExport(t *testing.T) {
	e := newHall(t)
	names := []string{`=1+1`, `"]  [Result "1-0"]`, `@SUM(A1);-2`, `<b>é</b>`}
	for _, name := range names {
		e.change(wire.EventChange{Type: wire.AddPlayers, Players: []wire.PlayerDetails{{Name: name, Club: "+33"}}})
	}
	e.refusesChange(wire.EventChange{Type: wire.AddPlayers, Players: []wire.PlayerDetails{{Name: "a\n001 b"}}}, "bad-name")
	e.playRound(wire.BoardDrawn)
	expectIn(t, e.text("", "eventCSV "+e.id, nil), `,'=1+1,`, `,'@SUM(A1);'-2,`, `,'+33,`)
	read, err := tournament.ReadTRF(strings.NewReader(e.text(e.organiser, "eventTRF "+e.id, nil)))
	if err != nil {
		t.Fatal(err)
	}
	games := pgn.NewReader(strings.NewReader(e.text("", "eventPGN "+e.id, nil)))
	for range 2 {
		game, err := games.Read()
		if err != nil || !slices.Contains(names, game.Tags.Get("White")) || !slices.Contains(names, game.Tags.Get("Black")) || game.Result() != "1/2-1/2" {
			t.Errorf("got %+v, %v", game, err)
		}
	}
	for _, p := range read.Players {
		if !slices.Contains(names, p.Name) {
			t.Errorf("the TRF has %q", p.Name)
		}
	}
}

// A server goes on from its last reading of an event, which must not hide or undo what another has done.
func TestTwoServersRunOneEvent(t *testing.T) {
	one := newHall(t, "Zéphyrine", "Bob", "Cleo", "Dan")
	other := hall{homeOn(t, one.Store), one.organiser, one.id}
	boards := one.pair().Boards
	other.change(resultOf(1, boards[0], "1-0"))
	one.change(renaming(1, "Zoé"))
	other.change(renaming(2, "Bill"))
	other.change(resultOf(1, boards[1], "0-1"))
	one.expectNowhere("Zéphyrine", "Bob")
	fresh := homeOn(t, one.Store).text(one.organiser, "eventTRF "+one.id, nil)
	for _, server := range []hall{one, other} {
		expectIn(t, server.text(one.organiser, "eventTRF "+one.id, nil), fresh)
	}
	other.text(one.organiser, "deleteEvent "+one.id, nil)
	one.refuses("", "event "+one.id, nil, "no-event")
}
