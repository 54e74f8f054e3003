package live_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/store/sqlite"
	"github.com/autrait/autrait/internal/store/sqlstore"
)

var writeSpecimens = flag.String("write-specimens", "", "play a game of every kind into new files PATH.db and PATH.json")

// A specimen is what a stored game has to come back as.
type specimen struct {
	Name    string
	ID      string
	Tokens  [2]string
	Invite  string `json:",omitempty"`
	Players [2]live.Player
	Seq     int
	FEN     string
	Ending  string
	LeftMS  [2]int64 // as of the last entry
	Rematch string   `json:",omitempty"`
	Next    string   `json:",omitempty"` // a step that is legal now
}

func (want specimen) of(s *live.Snapshot) specimen {
	want.Players, want.Seq, want.FEN, want.Ending, want.Rematch = s.Players, s.Seq, s.Game.Position().FEN(), ending(s), s.Rematch
	for _, side := range []clock.Side{clock.White, clock.Black} {
		want.LeftMS[side] = s.Game.Clock().Left(side, s.Updated).Milliseconds()
	}
	return want
}

// Each versionN.db was written in that format, and versionN.json says what is in it.
// Every later release must read both as they are: a new format gets files of its own.
func TestADatabaseOfEachFormatOpensAndPlaysOn(t *testing.T) {
	for version := 1; version <= sqlstore.Version; version++ {
		t.Run(fmt.Sprint(version), func(t *testing.T) { playOn(t, fmt.Sprint("testdata/version", version)) })
	}
}

func playOn(t *testing.T, files string) {
	onSite(t, func(s site) {
		var specimens []specimen
		description, err := os.ReadFile(files + ".json")
		s.check(err)
		s.check(json.Unmarshal(description, &specimens))
		s.expect("kinds of game", len(specimens) >= 30, true)
		database, err := os.ReadFile(files + ".db")
		s.check(err)
		s.check(os.WriteFile(s.path, database, 0o600))

		time.Sleep(10 * 365 * 24 * time.Hour)
		n := s.server()
		for _, want := range specimens {
			m := match{s, want.ID, want.Tokens}
			if want.Next == "" {
				s.expect(want.Name, want.of(m.state(n)), want)
				continue
			}
			// A running clock may already have been given the ten years back, which is one more entry.
			got := want.of(m.state(n))
			s.expect(want.Name, []any{got.Players, got.FEN, got.Ending}, []any{want.Players, want.FEN, want.Ending})
			if want.Invite != "" {
				_, err := n.Join(s.Context(), want.ID, live.Guest{Invite: want.Invite})
				s.check(err)
			}
			m.perform(n, want.Next)
		}
	})
}

// perform takes steps: a move by the side to move, "w:COMMAND" or "b:COMMAND" with an optional
// ":ARGUMENT", "computer:MOVE", or a duration to wait.
func (m match) perform(n node, steps string) {
	m.Helper()
	for step := range strings.FieldsSeq(steps) {
		first, rest, _ := strings.Cut(step, ":")
		if wait, err := time.ParseDuration(step); err == nil {
			pass(wait)
		} else if first == "computer" {
			_, err := n.DoAsComputer(m.Context(), m.state(n), command(rest).Play)
			m.check(err)
		} else if rest != "" {
			c := command(strings.ReplaceAll(step, ":", " "))
			c.Side = &c.Play.Side
			_, err := n.Do(m.Context(), m.id, live.Holder{Token: m.tokens[*c.Side]}, c)
			m.check(err)
		} else {
			m.play(n, step)
		}
	}
}

func TestWriteSpecimens(t *testing.T) {
	if *writeSpecimens == "" {
		t.Skip("run with -write-specimens to freeze a new format")
	}
	onSite(t, func(s site) {
		n := s.start(live.Options{AbsenceLimit: time.Second})
		var specimens []specimen
		for _, kind := range kindsOfGame {
			specimens = append(specimens, s.playKind(n, kind))
		}
		n.kill()
		pass(time.Minute)
		n = s.server()
		for i, game := range specimens {
			specimens[i] = game.of(match{site: s, id: game.ID}.state(n))
			s.expect(game.Name, specimens[i].Ending, kindsOfGame[i].ending)
		}
		n.Close()
		file, err := sqlite.Open(s.Context(), s.path, sqlstore.ReadOnly)
		s.check(err)
		defer file.Close()
		_, err = file.Backup(s.Context(), *writeSpecimens+".db") // which overwrites nothing
		s.check(err)
		description, err := json.MarshalIndent(specimens, "", " ")
		s.check(err)
		s.check(os.WriteFile(*writeSpecimens+".json", append(description, '\n'), 0o644))
	})
}

func (s site) playKind(n node, kind kindOfGame) specimen {
	game := live.NewGame{Config: config(kind.rules, kind.clock), Seats: max(kind.seats, live.WhiteSeat)}
	game.Players = [2]live.Player{{Name: `Zoë "Z" \ 李`}, {Computer: kind.computer}}
	if kind.seats == live.BlackSeat {
		slices.Reverse(game.Players[:])
	}
	var err error
	if strings.HasSuffix(kind.name, "Chess960") {
		game.Config.Start, err = chess.ParseFEN960(kind.fen)
	} else if kind.fen != "" {
		game.Config.Start, err = chess.ParseFEN(kind.fen)
	}
	s.check(err)
	host, err := n.Create(s.Context(), game)
	s.check(err)
	m := match{s, host.ID, [2]string{host.Token, host.Token}}
	if inviteOf(host) != "" && !kind.unjoined {
		guest, err := n.Join(s.Context(), host.ID, live.Guest{Invite: inviteOf(host), Name: "Léo"})
		s.check(err)
		m.tokens[chess.Black], host.Invites = guest.Token, [2]string{}
	}
	m.perform(n, kind.steps)
	return specimen{Name: kind.name, ID: m.id, Tokens: m.tokens, Invite: inviteOf(host), Next: kind.next}
}

type kindOfGame struct {
	name       string
	rules      arbiter.Rules
	clock, fen string
	seats      live.Seats
	computer   int
	unjoined   bool
	steps      string
	ending     string
	next       string
}

var kindsOfGame = func() []kindOfGame {
	friendly, online, tournament, manual := arbiter.Friendly(), arbiter.Online(), arbiter.Tournament(), arbiter.Tournament()
	manual.ManualPress = true
	const dance, mate, inPlay = "Nf3 Nf6 Ng1 Ng8 ", "f3 e5 g4 Qh4 ", "in play"
	const rookEnding, bareKing = "4k3/8/8/8/8/8/8/R3K3 w - - ", "4k3/8/8/8/8/8/8/Q3K3 w - - 0 1"
	return []kindOfGame{
		{name: "mate", rules: friendly, clock: "5+3", steps: "f3 e5 2s g4 1500ms Qh4", ending: "checkmate 0-1"},
		{name: "special moves", rules: friendly, steps: "e4 Nf6 e5 d5 exd6 e6 dxc7 Be7 cxb8=N O-O b:resign", ending: "resignation 1-0"},
		{name: "castling in Chess960", rules: online, fen: "rk4r1/pppppppp/8/8/8/8/PPPPPPPP/RK4R1 w GAga - 0 1", steps: "O-O-O O-O w:resign", ending: "resignation 0-1"},
		{name: "stalemate", rules: friendly, fen: "k7/8/8/1Q6/8/8/8/K7 w - - 0 1", steps: "Qb6", ending: "stalemate 1/2-1/2"},
		{name: "bare kings", rules: friendly, fen: "4k3/8/8/8/8/8/4r3/4K3 w - - 0 1", steps: "Kxe2", ending: "dead-position 1/2-1/2"},
		{name: "pawn wall", rules: friendly, fen: "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1", ending: "dead-position 1/2-1/2"},
		{name: "claimed repetition", rules: tournament, steps: dance + "Nf3 Nf6 Ng1 b:claim-draw:Ng8", ending: "threefold 1/2-1/2"},
		{name: "automatic repetition", rules: online, steps: dance + dance, ending: "threefold 1/2-1/2"},
		{name: "fivefold", rules: friendly, steps: dance + dance + dance + dance, ending: "fivefold 1/2-1/2"},
		{name: "fifty moves", rules: friendly, fen: rookEnding + "99 80", steps: "Ra2 w:claim-draw", ending: "fifty-moves 1/2-1/2"},
		{name: "seventy-five moves", rules: friendly, fen: rookEnding + "149 100", steps: "Ra2", ending: "seventy-five-moves 1/2-1/2"},
		{name: "agreement", rules: friendly, clock: "5d3", steps: "e4 e5 5s w:offer-draw b:decline-draw Nf3 w:offer-draw b:accept-draw", ending: "agreement 1/2-1/2"},
		{name: "drawn resignation", rules: tournament, fen: bareKing, steps: "w:resign", ending: "resignation 1/2-1/2"},
		{name: "lost on time", rules: tournament, clock: "2s+0", steps: "e4 4s", ending: "timeout 1-0"},
		{name: "drawn on time", rules: tournament, clock: "2s+0", fen: bareKing, steps: "4s", ending: "timeout 1/2-1/2"},
		{name: "illegal moves", rules: tournament, clock: "5b3", steps: "1s e2e5 e4 e5 Ke3", ending: "illegal-moves 0-1"},
		{name: "aborted", rules: friendly, steps: "e4 b:abort", ending: "aborted *"},
		{name: "abandoned", rules: friendly, steps: "e4 e5 2s b:claim-absence", ending: "abandonment 0-1"},
		{name: "rematched", rules: friendly, steps: mate + "w:offer-rematch b:decline-rematch b:offer-rematch w:accept-rematch", ending: "checkmate 0-1"},
		{name: "rematch offered", rules: friendly, steps: mate + "w:offer-rematch", ending: "checkmate 0-1", next: "b:accept-rematch"},
		{name: "waiting for a guest", rules: tournament, clock: "5+0", unjoined: true, ending: inPlay, next: "e4"},
		{name: "one screen", rules: friendly, seats: live.BothSeats, steps: "e4 e5", ending: inPlay, next: "Nf3 Nc6"},
		{name: "computer to move", rules: friendly, seats: live.BlackSeat, computer: 4, ending: inPlay, next: "computer:e4 e5"},
		{name: "reopened against the computer", rules: friendly, computer: 1, steps: "f3 computer:e5 g4 computer:Qh4 w:offer-takeback", ending: inPlay, next: "e4"},
		{name: "takebacks", rules: friendly, clock: "5+3", steps: "e4 e5 2s Nf3 w:offer-takeback b:decline-takeback w:offer-takeback b:accept-takeback b:offer-takeback", ending: inPlay, next: "w:accept-takeback c5"},
		{name: "draw offered", rules: online, steps: "e4 e5 Nf3 w:offer-draw", ending: inPlay, next: "b:accept-draw"},
		{name: "paused", rules: friendly, clock: "5+0", steps: "e4 e5 1s w:offer-pause b:decline-pause w:offer-pause b:accept-pause w:resume b:decline-pause w:resume b:resume b:offer-pause w:accept-pause", ending: inPlay, next: "w:resume b:resume Nf3"},
		{name: "touched", rules: tournament, steps: "w:adjust:e2 w:touch:g1", ending: inPlay, next: "Nf3"},
		{name: "wrong claim", rules: tournament, clock: "90+30", steps: "e4 e5 w:claim-draw:Nf3", ending: inPlay, next: "Nc6"},
		{name: "unpressed", rules: manual, clock: "15+10", steps: "e4 1s w:press e7e4 b:press e5", ending: inPlay, next: "b:press Nf3"},
		{name: "second period", rules: tournament, clock: "2/90+30,30+30", steps: "1s e4 e5 Nf3 Nc6 2s Bb5", ending: inPlay, next: "a6"},
	}
}()
