package collection

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/opening"
	"github.com/autrait/autrait/pgn"
)

func TestSearchAgreesWithAFullReplay(t *testing.T) {
	f, random := newFixture(t), rand.New(rand.NewPCG(1, 2))
	key := func(pos chess.Position) string { return strings.Join(strings.Fields(pos.FEN())[:2], " ") }
	var file strings.Builder
	var games []*pgn.Game
	var positions []chess.Position
	want := map[string]*Tree{}
	for range 300 {
		g := randomGame(random)
		games = append(games, g)
		file.WriteString(g.String())
		met, pos := map[string]bool{}, g.Start
		for _, node := range append(g.Main.Nodes[:len(g.Main.Nodes):len(g.Main.Nodes)], pgn.Node{}) {
			if k := key(pos); !met[k] {
				if met[k] = true; want[k] == nil {
					want[k] = new(Tree)
				}
				want[k].add(moveOf(node.Move), resultOf(g))
				if random.IntN(40) == 0 {
					positions = append(positions, pos)
				}
			}
			pos = node.After(pos)
		}
		line, _ := g.MainLine()
		named, _ := opening.Of(line)
		f.expect("opening", openingOf(g), strings.TrimSpace(named.ECO+" "+named.English))
	}
	f.add(file.String())
	if f = f.afresh(); f.export(Query{}) != file.String() {
		t.Error("the games have not come back as they were")
	}
	for _, pos := range positions {
		filter, inFile := must(NewFilter(Query{Position: pos})), new(Tree)
		for _, g := range games {
			filter.Match(g, inFile)
		}
		f.expect("stored, "+pos.FEN(), f.tree(Query{Position: pos}), treeText(filter, want[key(pos)]))
		f.expect("in a file, "+pos.FEN(), treeText(filter, inFile), treeText(filter, want[key(pos)]))
	}
}

func TestATranspositionIsFoundWhateverTheEnPassantSquare(t *testing.T) {
	f := newFixture(t)
	f.add(game("A", "B", "1.d4 Nf6 2.c4 e6 3.Nf3 *") + game("C", "D", "1.c4 e6 2.Nf3 Nf6 3.d4 *"))
	for _, square := range []string{"d3", "-"} {
		pos := must(chess.ParseFEN("rnbqkb1r/pppp1ppp/4pn2/8/2PP4/5N2/PP2PPPP/RNBQKB1R b KQkq " + square + " 0 3"))
		f.expect(square, f.whites(Query{Position: pos}), "A; C")
	}
}

func TestTheTree(t *testing.T) {
	f := newFixture(t)
	f.add(game("A", "B", "1.e4 Nf6 2.Nf3 Nxe4 0-1") + game("C", "D", "1.e4 e5 2.Nf3 Nf6 1-0") + game("E", "F", "1.e4 e5 2.Nf3 Nf6 1/2-1/2") +
		game("G", "H", "1.e4 e5 2.Nf3 Nf6 3.Ng1 Ng8 4.Bc4 Bc5 5.Nf3 Nf6 6.O-O *") + game("I", "J", "1.e4 a6 2.e5 d5 3.exd6 *"))
	f.expect("no move is borrowed", f.tree(Query{Position: after("e4 Nf6 Nf3")}), "{1 0 0 1} Nxe4{1 0 0 1}")
	f.expect("a game counts once", f.tree(Query{Position: after("e4 e5")}), "{3 1 1 0} Nf3{3 1 1 0}")
	f.expect("no position", f.tree(Query{White: "c"}), "{1 1 0 0} e4{1 1 0 0}")
	for moves, want := range map[string]string{"e4 e5 Bc4 Bc5 Nf3 Nf6": "O-O", "e4 a6 e5 d5": "exd6"} {
		withoutRights := must(chess.ParseFEN(strings.Fields(after(moves).FEN())[0] + " w - - 0 1"))
		f.expect(moves, f.tree(Query{Position: withoutRights}), "{1 0 0 0} "+want+"{1 0 0 0}")
	}
}

func TestSearchByText(t *testing.T) {
	games := []string{
		game("Vachier Lagrave, Maxime", "Carlsen,M", "1.e4 c5 2.Nf3 d6 3.d4 cxd4 4.Nxd4 Nf6 5.Nc3 a6 1-0", "Date", "2018.10.12", "Event", "Côte d’Azur"),
		game("Anand, Viswanathan", "Carlsen, Magnus", "1.e4 e5 2.Nf3 Nc6 3.Bb5 1/2-1/2", "Date", "2013.??.??", "ECO", "C65"),
		game("O'Kelly, Albéric", "Le, Kostya", "1.d4 Nf6 2.c4 g6 3.Nc3 0-1", "Date", "25/03/1950"),
		game("Wojtaszek, Radosław", "Anandan, Carl", "1.e4 c5 *", "Date", "????.??.??", "UTCDate", "2018.11.01", "ECO", "?"),
		game("Карпов", "?", "1.h3 *"),
	}
	f := newFixture(t)
	f.add(strings.Join(games, ""))
	player := func(name string) Query { return Query{Players: []string{name}} }
	for _, c := range []struct {
		Query
		want string
	}{
		{player("Vachier-Lagrave"), "0"}, {player("vachierlagrave"), "0"}, {player("MAXIME vachier"), "0"},
		{player("Magnus Carlsen"), "01"}, {player("Carlsen, M."), "01"}, {player("Carlsen, C"), ""}, {player("Henrik Carlsen"), ""},
		{player("Anand"), "13"}, {player(`"Anand"`), "1"}, {player("Anand – Carlsen"), "1"}, {player("Carlsen vs Anand"), "1"},
		{player("okelly alberic"), "2"}, {player("Leko"), ""}, {player("radoslaw"), "3"}, {player("КАРПОВ"), "4"}, {player("?"), "4"},
		{Query{White: "carlsen"}, ""}, {Query{White: "anand", Black: "carlsen"}, "1"},
		{Query{Words: "Vachier-Lagrave"}, "0"}, {Query{Words: "Anand – Carlsen"}, "1"}, {Query{Words: "B90"}, "0"},
		{Query{Words: "Sicilian"}, "03"}, {Query{Words: "sicilienne"}, "03"}, {Query{Words: "carlsen najdorf 2018"}, "0"},
		{Query{Words: "cote d'azur"}, "0"}, {Query{Words: "« Anand » contre Carlsen"}, "1"}, {Query{Words: "2013"}, "1"},
		{Query{Opening: "Défense Sicilienne : Najdorf"}, "0"}, {Query{Opening: "Kings Indian defence"}, "2"}, {Query{Opening: "est-indienne"}, "2"},
		{Query{Opening: "spanish"}, "1"}, {Query{Opening: "b20"}, "3"},
		{Query{ECO: "b9"}, "0"}, {Query{ECO: "C65"}, "1"}, {Query{ECO: "C60"}, ""}, {Query{ECO: "B20-99, e"}, "023"},
		{Query{Result: "½-½"}, "1"}, {Query{Result: "*"}, "34"}, {Query{Result: "0–1"}, "2"},
		{Query{Since: "2018"}, "03"}, {Query{Until: "2018-10"}, "012"}, {Query{Since: "2013.06.01", Until: "2018/10/11"}, "1"},
		{Query{Since: "25.3.1950", Until: "19500325"}, "2"},
	} {
		var stored, inFile string
		all, found := f.rows(Query{}, LastAdded), f.rows(c.Query, LastAdded)
		for i, text := range games {
			if len(found) > 0 && found[0].ID == all[i].ID {
				stored, found = stored+fmt.Sprint(i), found[1:]
			}
			if _, found := must(NewFilter(c.Query)).Match(must(readOne(text)), new(Tree)); found {
				inFile += fmt.Sprint(i)
			}
		}
		if stored != c.want || inFile != c.want {
			t.Errorf("%+v: stored %q, in a file %q, want %q", c.Query, stored, inFile, c.want)
		}
	}
}

func TestABadQueryIsRefused(t *testing.T) {
	for _, q := range []Query{
		{ECO: "F00"}, {ECO: "B99-B20"}, {Result: "2-0"}, {Since: "03/04/2018"}, {Since: "2018-13"}, {Until: "2018-02-30"}, {Since: "18"},
		{Since: "2019", Until: "2018"}, {Words: strings.Repeat("a ", 200)},
	} {
		if _, err := NewFilter(q); err == nil {
			t.Errorf("%+v is accepted", q)
		}
	}
}

func TestOrders(t *testing.T) {
	f := newFixture(t)
	f.add(game("A", "?", "1.e4 *", "Date", "2001.01.01", "WhiteElo", "2000") + game("B", "?", "1.e4 *"))
	f.add(game("C", "?", "1.e4 *", "Date", "1990.??.??", "BlackElo", "2500") + game("D", "?", "1.e4 *", "Date", "2010.01.01"))
	for order, want := range map[Order]string{LastAdded: "CDAB", Newest: "DACB", Oldest: "CADB", Strongest: "CADB"} {
		got := ""
		for _, row := range f.rows(Query{}, order) {
			got += row.White
		}
		f.expect(string(order), got, want)
	}
}

func FuzzQuery(f *testing.F) {
	f.Add("Anand – Carlsen", "B20-B99", "2018-10", "Carlsen,M")
	f.Fuzz(func(t *testing.T, words, code, date, name string) {
		if filter, err := NewFilter(Query{Words: words, Players: []string{words}, ECO: code, Since: date}); err == nil {
			filter.Match(&pgn.Game{Start: chess.Start(), Tags: pgn.Tags{{Name: "White", Value: name}, {Name: "Date", Value: name}}}, new(Tree))
		}
		if test := newPattern(words).test(); test.matches(name) && test.beginnings != 0 && test.beginnings&beginnings(appendFolded(nil, name)) == 0 {
			t.Errorf("%q finds %q, but not by its beginnings", words, name)
		}
		if p := newPattern(name); p.joined != "" && !p.matches(name) {
			t.Errorf("%q does not find itself", name)
		}
	})
}
