package service

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/autrait/autrait/internal/learn/progress"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/store/memory"
	"github.com/autrait/autrait/internal/wire"
)

var (
	owner    = Caller{OwnsStore: true}
	aTablet  = wire.DeviceKeys{Key: "the key of a tablet"}
	aPhone   = wire.DeviceKeys{Key: "the key of a phone!"}
	checksum = regexp.MustCompile(`\{"sha256":.*\n`)
)

func inMemory(t *testing.T) home { return homeOn(t, memory.New()) }

func (h home) backup(visitors wire.Belongings) string {
	h.t.Helper()
	var out strings.Builder
	file, err := h.backUp(h.t.Context(), owner, visitors)
	if err != nil || file.Write(&out) != nil {
		h.t.Fatal(err)
	}
	return out.String()
}

// logs is a backup of the store alone.
func (h home) logs() string { return h.backup(wire.Belongings{}) }

// restores expects what the sentences of the answer begin with, such as "2 games, 1 person".
func (h home) restores(c Caller, keys wire.DeviceKeys, file, want string) wire.Restored {
	h.t.Helper()
	done, err := h.Restore(h.t.Context(), c, keys, strings.NewReader(file))
	got, wanted := append(done.Summary, done.Warnings...), strings.Split(want, "; ")
	for i := range max(len(got), len(wanted)) {
		if err != nil || len(got) != len(wanted) || !strings.HasPrefix(got[i], wanted[i]) {
			h.t.Fatalf("got %q, %v; want %q", got, err, want)
		}
	}
	return done
}

// resealed gives an edited backup its checksum.
func resealed(file string) string {
	file = checksum.ReplaceAllString(file, "")
	return fmt.Sprintf("%s{\"sha256\":\"%x\"}\n", file, sha256.Sum256([]byte(file)))
}

func idOf(token string) string { return token[:strings.IndexByte(token, '.')] }

func (h home) learn(token string, exercises ...string) {
	time.Sleep(2 * time.Millisecond) // so that two stores' records differ
	if err := progress.Add(h.t.Context(), h.Store, idOf(token), progress.Progress{Solved: exercises}); err != nil {
		h.t.Fatal(err)
	}
}

func (h home) alone(token, clock string) wire.Created {
	return call[wire.Created](h, token, "createGame", wire.NewGame{Side: "both", Clock: clock})
}

// family has two people, a game between them, and some progress.
func family(t *testing.T) (h home, ada, bob, game string) {
	h = inMemory(t)
	ada, bob = h.add("Ada"), h.add("Bob")
	game, _ = h.match(ada, bob)
	h.play(game, ada, bob, "e4 e5")
	h.learn(ada, "pawn/one")
	return h, ada, bob, game
}

func TestABackupMovesEverythingOnce(t *testing.T) {
	from, ada, _, game := family(t)
	from.upload(ada, "a.pgn", "[White \"Imported\"]\n1.e4 *")
	from.text(visitor, "saveGame abcdefgh2345", wire.GameToSave{PGN: "[White \"Theirs\"]\n1.d4 *"})
	seat := from.alone("", "")
	file := from.backup(wire.Belongings{Seats: []wire.HeldSeat{{Game: seat.ID, Token: seat.Token}}, Solved: []string{"pawn/two"}, Collection: visitor})

	for _, c := range []Caller{owner, {}} {
		to, keys := newHome(t), aTablet
		keys.Collection = visitor + "2"
		to.text(keys.Collection, "saveGame bbcdefgh2345", wire.GameToSave{PGN: "[White \"Ours\"]\n1.c4 *"})
		done := to.restores(c, keys, file, "2 games were added; 2 people; 3 other")
		once := to.logs()
		again := to.restores(c, keys, file, "7 items were already")
		if to.logs() != once || fmt.Sprint(again.Profiles) != fmt.Sprint(done.Profiles) {
			t.Errorf("a second reading changed the store, or gave %v after %v", again.Profiles, done.Profiles)
		}
		tokens := map[string]string{}
		for _, person := range done.People {
			tokens[person.Name] = person.Token
		}
		to.play(game, tokens["Ada"], tokens["Bob"], "Nf3 Nc6")
		to.play(seat.ID, done.Belongings.Seats[0].Token, "", "d4")
		to.expect("progress", call[wire.Progress](to, tokens["Ada"], "myProgress", nil).Solved, `["pawn/one"]`)
		to.expect("Ada's collection", to.found(tokens["Ada"], wire.GameSearch{}), `["Imported imported"]`)
		to.expect("the visitor's", len(to.found(done.Belongings.Collection, wire.GameSearch{})), "2")
		to.expect("the visitor's progress", done.Belongings.Solved, `["pawn/two"]`)
	}
}

func TestWhatWentOnInBothPlacesIsKept(t *testing.T) {
	tablet, ada, bob, game := family(t)
	tablet.text(ada, "saveGame abcdefgh2345", wire.GameToSave{PGN: "1.d4 *"})
	server := inMemory(t)
	server.restores(owner, aPhone, tablet.logs(), "1 game was; 2 people; 2 other")

	tablet.play(game, ada, bob, "Nf3")
	tablet.learn(ada, "pawn/two")
	tablet.text(ada, "saveGame abcdefgh2345", wire.GameToSave{PGN: "1.d4 d5 *"})
	tablet.text(bob, "changeMe", wire.PersonChange{Name: new("Robert")})
	server.learn(ada, "pawn/three")
	server.play(game, ada, bob, "f4")
	server.text(ada, "saveGame abcdefgh2345", wire.GameToSave{PGN: "1.d4 f5 *"})

	server.restores(owner, aPhone, tablet.logs(), "1 other; 2 games had gone on differently; 2 items were already")
	server.restores(owner, aPhone, tablet.logs(), "5 items were already")
	server.expect("progress", call[wire.Progress](server, ada, "myProgress", nil).Solved, `["pawn/one","pawn/three","pawn/two"]`)
	server.expect("games", len(server.games(ada)), "2")
	server.expect("saved games", len(server.found(ada, wire.GameSearch{})), "2")
	server.expect("the later name", server.names(game), `["Ada","Robert"]`)
}

func TestAnOldBackupUndoesNothing(t *testing.T) {
	h, ada, bob, game := family(t)
	old := h.logs()
	h.play(game, ada, bob, "Nf3")
	h.text(bob, "changeMe", wire.PersonChange{Name: new("Robert")})
	before := h.logs()
	h.restores(Caller{}, wire.DeviceKeys{Key: aPhone.Key, Tokens: []string{ada, bob}}, old, "4 items were already")
	h.expect("the store is as it was", h.logs() == before, "true")
}

func TestARestoredClockLosesNoTimeAndGivesNone(t *testing.T) {
	from := inMemory(t)
	timed := from.alone("", "1+0")
	from.play(timed.ID, timed.Token, timed.Token, "e4 e5")
	// The file is made a day old.
	file := regexp.MustCompile(`\b1\d{12}\b`).ReplaceAllStringFunc(from.logs(), func(text string) string {
		var at int64
		fmt.Sscan(text, &at)
		return fmt.Sprint(at - 24*3600_000)
	})
	to := inMemory(t)
	outages := func() []store.Outage {
		liveness, _ := to.Store.Beat(t.Context(), store.Heartbeat{Service: "server", Node: "test", Tolerance: time.Hour})
		return liveness.Outages
	}
	before := len(outages())
	to.restores(Caller{}, aTablet, resealed(file), "1 game was")
	for _, outage := range outages()[before:] {
		if outage.To.Sub(outage.From) > time.Hour {
			t.Errorf("every other game was given %v", outage)
		}
	}
	to.play(timed.ID, timed.Token, timed.Token, "Nf3")
}

func TestAFileCannotSpeakForOthersOnAServer(t *testing.T) {
	server, ada, bob, game := family(t)
	server.upload(bob, "a.pgn", "1.e4 *")
	// Ada works on a copy of the server, where she can be anyone.
	forge := inMemory(t)
	forge.restores(owner, aPhone, server.logs(), "1 game was; 2 people; 2 other")
	forge.text(bob, "command "+game, order(wire.Resign, ""))
	invented, _ := forge.match(bob, ada)
	forge.play(invented, bob, ada, foolsMate)
	forge.learn(bob, "pawn/one")
	forge.upload(bob, "b.pgn", "1.d4 *")
	forge.text(bob, "changeMe", wire.PersonChange{Name: new("Loser")})
	forge.text(ada, "saveGame abcdefgh2345", wire.GameToSave{PGN: "1.d4 *"})
	file := forge.logs()
	file = resealed(strings.Replace(file, `{"owner":"person:`+idOf(ada), `{"owner":"collection:shared`, 1))

	before := server.text(bob, "exportMe", nil)
	done := server.restores(Caller{AtHost: true}, wire.DeviceKeys{Key: aPhone.Key, Tokens: []string{ada}}, file,
		"1 other; 2 items were already; 5 items were left out, because; 1 item was left out: it")
	server.expect("tokens", done.People, "[]")
	server.expect("Bob's logs are as they were", server.text(bob, "exportMe", nil) == before, "true")
	server.refuses(ada, "backUp", nil, "not-owner")
	server.refuses(ada, "everyone", aPhone, "not-owner")
}

func TestAFaultyFileChangesNothing(t *testing.T) {
	from, _, _, _ := family(t)
	file, to := from.logs(), inMemory(t)
	lines, empty := strings.SplitAfter(file, "\n"), to.logs()
	for _, c := range [][2]string{
		{"", "foreign"},
		{"[Event \"?\"]\n\n1.e4 *\n", "foreign"},
		{"SQLite format 3\x00", "foreign"},
		{`{"note":"autrait-backup"}` + "\n", "foreign"},
		{strings.Replace(file, `"version":2`, `"version":3`, 1), "newer"},
		{file[:len(file)/2], "cut"},
		{strings.Join(lines[:4], ""), "cut"},
		{strings.Replace(file, "Ada", "Eva", 1), "altered"},
		{strings.Replace(file, lines[2], "", 1), "altered"},
		{strings.Replace(file, lines[2], "\x00"+lines[2], 1), "bad-line"},
		{resealed(strings.Replace(file, lines[2], lines[2]+lines[2], 1)), "bad-line"},
		{file + file, "bad-line"},
	} {
		to.refuses("", "restore", []byte(`{"key":"`+aPhone.Key+"\"}\n"+c[0]), c[1])
	}
	to.refuses("", "restore", []byte("{}\n"+file), "field-too-short")
	to.expect("the store is as it was", to.logs() == empty, "true")
	to.restores(Caller{}, aPhone, "\ufeff"+strings.ReplaceAll(file, "\n", "\r\n")+"\r\n", "1 game was; 2 people; 1 other")
	inMemory(t).restores(Caller{}, aPhone, strings.TrimSpace(empty), "This backup holds no game")
}

func TestALogThatCannotBeReadIsLeftOut(t *testing.T) {
	from, _, _, game := family(t)
	for _, edit := range [][2]string{
		{`"e7e5"`, `"e7e4"`}, {`"key":"` + game, `"key":"../` + game}, {`"key":"` + game, `"key":"later/` + game}, {`"name":"Ada"`, `"name":"\u001b[2J"`},
	} {
		file := strings.Replace(from.logs(), edit[0], edit[1], 1)
		done, err := inMemory(t).Restore(t.Context(), owner, aPhone, strings.NewReader(resealed(file)))
		if err != nil || len(done.Warnings) != 1 || !strings.HasPrefix(done.Warnings[0], "1 item was left out: it") {
			t.Errorf("with %s: %+v, %v", edit[1], done, err)
		}
	}
}

func TestTheOwnersDeviceGetsEveryoneBack(t *testing.T) {
	h, ada, _, _ := family(t)
	got, err := h.everyone(t.Context(), owner, wire.DeviceKeys{Key: aPhone.Key, Tokens: []string{ada, "stale"}})
	if err != nil || len(got.People) != 1 {
		t.Fatal(got, err)
	}
	h.expect("the one who was lacking", call[wire.Person](h, got.People[0].Token, "me", nil).Name, `"Bob"`)
}

// Whatever a file brings in can be read, and brings nothing more the second time.
func FuzzRestore(f *testing.F) {
	f.Add([]byte(`{"format":"autrait-backup","version":2}
{"key":"abcdefgh2345","records":[{"at":1800000000000,"body":{"kind":"created","setup":{"config":{},"service":"server","white":{"token":"a"},"black":{"token":"b"}}}}]}
{"key":"person/abcdefgh2345","records":[{"at":1800000000000,"body":{"kind":"created","name":"Ada","picture":"cat"}}]}
{"key":"progress/abcdefgh2345","records":[{"at":1800000000000,"body":{"kind":"solved","exercise":"a/b"}}]}
`))
	f.Fuzz(func(t *testing.T, lines []byte) {
		h, file := inMemory(t), []byte(resealed(string(lines)))
		if _, err := h.Restore(t.Context(), Caller{}, aPhone, bytes.NewReader(file)); err != nil {
			return
		}
		count := strings.Count(h.logs(), "\n")
		for row := range store.All(t.Context(), h.Store, store.Query{Kind: store.Games}) {
			h.state(row.Key)
			h.text("", "gamePGN "+row.Key, nil)
		}
		if _, err := h.Restore(t.Context(), Caller{}, aPhone, bytes.NewReader(file)); err != nil || strings.Count(h.logs(), "\n") != count {
			t.Errorf("a second reading added logs, or failed: %v", err)
		}
	})
}

func TestAForgedClassGetsNoPowerOverAnyone(t *testing.T) {
	server, ada, bob, _ := family(t)
	others, _ := server.match(bob, server.add("Cleo"))
	classWith := func(entry string) string {
		return resealed(fmt.Sprintf(`{"format":"autrait-backup","version":2}
{"key":"class/%s","records":[{"at":1,"body":{"kind":"created","name":"A","person":%q}},{"at":2,"body":%s}]}
`, store.NewID(), idOf(ada), entry))
	}
	keys := wire.DeviceKeys{Key: aPhone.Key, Tokens: []string{ada}}
	server.restores(Caller{}, keys, classWith(`{"kind":"renamed","name":"B"}`), "1 other")
	for _, entry := range []string{
		`{"kind":"joined","pupils":["` + idOf(bob) + `"]}`,
		`{"kind":"joined","pupils":["` + store.NewID() + `"]}`,
		fmt.Sprintf(`{"kind":"renamed","name":"\u%04x%s"}`, bob[0], idOf(bob)[1:]),
		`{"kind":"renamed","name":"` + others + `"}`,
	} {
		server.restores(Caller{}, keys, classWith(entry), "1 item was left out, because")
	}
}
