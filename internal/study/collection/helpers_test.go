package collection

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/store/memory"
	"github.com/autrait/autrait/pgn"
)

const ada = Owner("person:ada")

// A fixture is Ada's view of a store in memory.
type fixture struct {
	*Collections
	View
	t testing.TB
}

func newFixture(t testing.TB) fixture {
	return fixture{&Collections{Store: memory.New()}, View{Owners: []Owner{ada, Shared}}, t}
}

func (f fixture) as(owners ...Owner) fixture {
	f.Owners = owners
	return f
}

// afresh is the same view from another process.
func (f fixture) afresh() fixture {
	f.Collections = &Collections{Store: f.Store}
	return f
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// add imports a file, and returns how many games were added and how many were duplicates.
func (f fixture) add(file string) [2]int {
	f.t.Helper()
	im := must(f.Import(f.t.Context(), f.View, math.MaxInt))
	var parser pgn.Parser
	for scanner := pgn.NewScanner(strings.NewReader(file)); scanner.Scan(); {
		if err := im.Add(Pack(must(parser.Parse(scanner.Record())), scanner.Record().Text, "games.pgn")); err != nil {
			f.t.Fatal(err)
		}
	}
	if err := im.Close(); err != nil {
		f.t.Fatal(err)
	}
	return [2]int{im.Added, im.Duplicates}
}

func (f fixture) find(q Query) *Found {
	return must(f.Search(f.t.Context(), f.View, must(NewFilter(q))))
}

func (f fixture) rows(q Query, order Order) []Row {
	return must(must(f.find(q).List(f.t.Context(), order)).Rows(f.t.Context(), 0, 1<<20, "en"))
}

// whites lists the White player of each game that a query finds.
func (f fixture) whites(q Query) string {
	var names []string
	for _, row := range f.rows(q, LastAdded) {
		names = append(names, row.White)
	}
	return strings.Join(names, "; ")
}

func (f fixture) export(q Query) string {
	var out strings.Builder
	if err := f.find(q).WritePGN(f.t.Context(), &out); err != nil {
		f.t.Fatal(err)
	}
	return out.String()
}

func (f fixture) tree(q Query) string { return treeText(must(NewFilter(q)), &f.find(q).Tree) }

func treeText(filter *Filter, tree *Tree) string {
	text := fmt.Sprint(tree.Score())
	for _, b := range filter.Branches(tree) {
		text += fmt.Sprint(" ", b.Before.SAN(b.Move), b.Score)
	}
	return text
}

func (f fixture) expect(what string, got, want any) {
	f.t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		f.t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func after(moves string) chess.Position {
	pos := chess.Start()
	for text := range strings.FieldsSeq(moves) {
		must(pos.Advance(text, chess.English))
	}
	return pos
}

// game writes a game, with more tags as names and values.
func game(white, black, moves string, tags ...string) string {
	text := fmt.Sprintf("[White %q]\n[Black %q]\n", white, black)
	for i := 0; i < len(tags); i += 2 {
		text += fmt.Sprintf("[%s %q]\n", tags[i], tags[i+1])
	}
	return text + "\n" + moves + "\n\n"
}

// randomGame is fond of the rare moves, and now and then passes.
func randomGame(random *rand.Rand) *pgn.Game {
	start := chess.Start()
	switch random.IntN(6) {
	case 0:
		start = must(chess.Start960(random.IntN(960)))
	case 1:
		start = must(chess.ParseFEN("r3k2r/1P1p1pp1/8/2P3N1/1q2p3/8/1p1P1P1P/R3K2R b KQkq - 0 20"))
	}
	g := &pgn.Game{Start: start, End: start}
	g.Tags.Set("Round", fmt.Sprint(random.Uint64()))
	g.Tags.Set("Result", results[random.IntN(len(results))])
	for ply := range random.IntN(200) {
		moves := g.End.LegalMoves()
		if len(moves) == 0 {
			break
		}
		node := pgn.Node{Move: moves[random.IntN(min(len(moves), 2+ply))]} // few openings, so that games meet
		for _, m := range moves {
			if (m.IsCastling() || m.IsEnPassant() || m.Promotion() != chess.NoRole) && random.IntN(3) == 0 {
				node.Move = m
			}
		}
		if random.IntN(300) == 0 && !g.End.InCheck() {
			node.Move = chess.Move{}
		}
		g.Main.Nodes, g.End = append(g.Main.Nodes, node), node.After(g.End)
	}
	return g
}
