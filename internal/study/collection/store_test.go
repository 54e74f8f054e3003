package collection

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"strings"
	"sync"
	"testing"

	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/store/memory"
)

const annotated = `[Event "Club"]
[Site "?"]
[Date "2024.03.02"]
[Round "?"]
[White "Zoé"]
[Black "Léo"]
[Result "1-0"]
[Annotator "Zoé"]

{Before} 1. e4 $1 {[%clk 0:05:00] Best by test} 1... e5 (1... c5 2. Nf3 (2. c3)
2... d6) 2. Nf3 1-0

`

func manyGames(from, to int) string {
	var file strings.Builder
	for i := from; i < to; i++ {
		file.WriteString(game(fmt.Sprint("Player ", i), "X", "1.e4 e5 *"))
	}
	return file.String()
}

func whole(key string, records []store.Record) (store.Change, error) {
	if store.KindOf(key) == SavedKind {
		return WholeSaved(key, records)
	}
	return WholeBlock(key, records)
}

func TestDuplicates(t *testing.T) {
	f := newFixture(t)
	mate := "1.e4 e5 2.Bc4 Nc6 3.Qh5 Nf6 4.Qxf7# 1-0"
	f.expect("other names", f.add(game("A", "B", mate)+game("C", "D", mate)+game("E", "F", mate)), [2]int{3, 0})
	f.expect("the start", f.tree(Query{Position: after("")}), "{3 3 0 0} e4{3 3 0 0}")
	f.expect("the mate", f.tree(Query{Position: after("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7")}), "{3 3 0 0}")
	f.expect("other letters and layout", f.add(game("a", "B", "1. e4 e5\r\n2. Fc4 Cc6 3. Dh5 Cf6 4. Dxf7# 1-0", "Event", "?", "PlyCount", "7")), [2]int{0, 1})
	f.expect("another round, twice", f.add(strings.Repeat(game("A", "B", mate, "Round", "2"), 2)), [2]int{1, 1})
	f.expect("annotated", f.add(game("A", "B", "{Again!} "+mate)+annotated), [2]int{2, 0})
	f.expect("other rights", f.add(game("A", "B", "*", "FEN", "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1")+game("A", "B", "*", "FEN", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1")), [2]int{2, 0})
	must(f.Save(t.Context(), ada, 1, game("G", "H", "1.d4 {saved} *"), nil))
	f.expect("an export", f.afresh().add(f.export(Query{})), [2]int{0, 9})
}

func TestAnImportedGameLosesNothing(t *testing.T) {
	f := newFixture(t)
	f.add(strings.NewReplacer("Nf3", "Cf3").Replace(annotated))
	f.expect("text", must(f.afresh().Read(t.Context(), f.View, f.rows(Query{}, LastAdded)[0].ID)), Text{annotated, FromImport, 0})
}

func TestAnInterruptedImportIsRunAgain(t *testing.T) {
	f := newFixture(t)
	im := must(f.Import(t.Context(), f.View, math.MaxInt))
	for i := range blockGames + 10 {
		im.Add(Pack(must(readOne(manyGames(i, i+1))), "", "games.pgn"))
	}
	im.await()
	f = f.afresh() // the process has died
	f.expect("again", f.add(manyGames(0, blockGames+50)), [2]int{50, blockGames})
	f.expect("games", len(f.rows(Query{}, Newest)), blockGames+50)
}

func TestImportsAtTheSameTimeGiveEachGameOnce(t *testing.T) {
	f := newFixture(t)
	var imports sync.WaitGroup
	for i := range 6 {
		imports.Go(func() { f.afresh().add(manyGames(i/2*10, 100)) })
	}
	imports.Wait()
	f.expect("found", f.find(Query{}).Tree.Score().Games, 100)
	f.expect("deleted", must(f.Delete(t.Context(), f.Owners, f.find(Query{}).IDs())), 100)
	f.expect("logs", len(must(f.Store.List(t.Context(), store.Query{Limit: 10}))), 0)
}

func TestAFullCollectionKeepsWhatFits(t *testing.T) {
	f := newFixture(t)
	f.add(manyGames(0, 2))
	im := must(f.Import(t.Context(), f.View, 3))
	for i, want := range []error{nil, nil, nil, ErrFull} {
		f.expect("error", im.Add(Pack(must(readOne(manyGames(i, i+1))), "", "")), want)
	}
	f.expect("close", im.Close(), nil)
	f.expect("games", f.find(Query{}).Searched, 3)
}

func TestSaving(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	f.as(Shared).add(game("Shared", "B", "1.e4 *"))
	id := f.rows(Query{}, LastAdded)[0].ID
	faulty := "[White \"Mine\"]\n1.d4 d5   2.Ke3 Nf6"
	f.expect("first", must(f.Save(ctx, ada, id, annotated, new(0))), 1)
	f.expect("second", must(f.Save(ctx, ada, id, faulty, new(1))), 2)
	f.expect("sent twice", must(f.Save(ctx, ada, id, faulty, new(1))), 2)
	for text, want := range map[string]error{annotated: ErrStale, "": ErrNotOneGame, annotated + annotated: ErrNotOneGame} {
		_, err := f.Save(ctx, ada, id, text, new(1))
		f.expect("refusal", err, want)
	}
	f.expect("read", must(f.afresh().Read(ctx, f.View, id)), Text{faulty, FromBoard, 2})
	f.expect("exported as it is", f.export(Query{}), faulty+"\n\n")
	f.expect("it hides the original", f.tree(Query{}), "{1 0 0 0} d4{1 0 0 0}")
	f.expect("from others only", f.as("person:bob", Shared).whites(Query{}), "Shared")
	f.expect("earlier text", string(must(f.Store.Read(ctx, savedKey(ada, id), 0))[0].Body), "{}")
	must(f.Delete(ctx, []Owner{ada}, []ID{id}))
	f.expect("deleted", f.whites(Query{}), "Shared")
	must(f.Save(ctx, ada, id, "1.Cf3 d5", nil))
	f.expect("exported clean", strings.HasSuffix(f.export(Query{}), "[Result \"*\"]\n\n1. Nf3 d5 *\n\n"), true)
}

func TestDeletingLeavesNoTraceAndIsSeenElsewhere(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	f.add(game("A", "B", "1.d4 *") + annotated + game("C", "D", "1.c4 {kept} *"))
	other, copied := f.afresh(), fixture{&Collections{Store: memory.New()}, f.View, t}
	f.expect("before", other.find(Query{}).Searched, 3)
	must(store.Copy(ctx, f.Store, copied.Store, whole))
	ids := f.find(Query{White: "zoe"}).IDs()
	must(f.Save(ctx, ada, ids[0], annotated+" ", nil))
	f.expect("deleted", must(f.Delete(ctx, []Owner{ada}, ids)), 1)
	must(store.Copy(ctx, f.Store, copied.Store, whole))
	for _, view := range []fixture{f, other, copied} {
		f.expect("left", view.whites(Query{}), "A; C")
		_, err := view.Read(ctx, f.View, ids[0])
		f.expect("read", err, ErrNoGame)
	}
	logs := must(f.Store.List(ctx, store.Query{Limit: 10}))
	for _, record := range must(f.Store.Read(ctx, logs[0].Key, 0))[:tagsPart] {
		if plain := inflate(must(unseal(record.Body))).data; len(logs) > 1 || bytes.Contains(plain, []byte("Zoé")) {
			t.Errorf("%d logs, and part %d holds %q", len(logs), record.Seq, plain)
		}
	}
}

func TestMoving(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	visitor := f.as(OfVisitor("secret"))
	visitor.add(game("A", "B", "1.d4 *") + game("C", "D", "1.c4 *"))
	f.add(game("C", "D", "1.c4 *"))
	must(f.Save(ctx, visitor.Owners[0], 1, "1.a3", nil))
	must(f.Save(ctx, visitor.Owners[0], 1, annotated, nil))
	must(f.Save(ctx, visitor.Owners[0], 2, "1.b3", nil))
	must(f.Save(ctx, ada, 2, "1.g3", nil))
	for range 2 {
		f.expect("move", f.Move(ctx, visitor.Owners[0], ada), nil)
		f.expect("hers", f.tree(Query{}), "{5 1 0 0} b3{1 0 0 0} c4{1 0 0 0} d4{1 0 0 0} e4{1 1 0 0} g3{1 0 0 0}")
		f.expect("left", visitor.find(Query{}).Searched, 0)
	}
	f.expect("version", must(f.Read(ctx, f.View, 1)), Text{annotated, FromBoard, 2})
}

func TestADamagedBlockIsToldAndTheOthersAreSearched(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	f.add(game("A", "B", "1.d4 *"))
	summary := must(f.Store.List(ctx, store.Query{Limit: 1}))[0]
	f.add(game("C", "D", "1.c4 *"))
	body := bytes.Clone(must(f.Store.Read(ctx, summary.Key, 0))[linesPart-1].Body)
	body[5] ^= 1
	f.Store.Write(store.Change{Summary: summary, Amended: []store.Record{{Seq: int(linesPart), Body: body}}})
	f = f.afresh()
	if _, err := f.Search(ctx, f.View, must(NewFilter(Query{}))); !errors.As(err, new(*store.DamageError)) {
		t.Errorf("got %v", err)
	}
	f.Skip = func(error) {}
	f.expect("the rest", f.whites(Query{}), "C")
}

// Stored games must read the same in every later release.
func TestTheStoredFormatIsFixed(t *testing.T) {
	g := Pack(must(readOne(game("Zoé", "Léo", "1.e4 d5 2.e5 f5 3.exf6 Nc6 4.fxg7 Be6 5.gxh8=N Qd7 6.Bb5 O-O-O 7.Qh5 Re8 8.Nf7 Kb8 *"))), "", "")
	got := fmt.Sprintf("%v %x", g.id, encodeLines([]Game{g}))
	if want := "7jexwtmh576y fffff0ffff1f2ff32729262500148985888de42d108b20f63f2d53fc384608ff354e"; got != want {
		t.Errorf("got %s", got)
	}
}

// A backup is a file from anywhere, so its checksums prove nothing.
func FuzzBlock(f *testing.F) {
	games := []Game{Pack(must(readOne(annotated)), annotated, "a"), Pack(must(readOne("1.e4 e5 2.Ke2 *")), "", "b")}
	f.Add(encodeTags(games), encodeLines(games))
	f.Fuzz(func(t *testing.T, tags, lines []byte) {
		change := newBlock(games, header{Owner: ada})
		change.Records[tagsPart-1].Body, change.Records[linesPart-1].Body = seal(deflate(tags)), seal(lines)
		x := newFixture(t)
		x.Skip = func(error) {}
		x.Store.Write(change)
		x.tree(Query{Position: after("e4 e5")})
		x.rows(Query{Words: "zoe"}, Newest)
		x.export(Query{})
	})
}
