package repair

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/autrait/autrait/pgn"
)

// Morphy against the Duke of Brunswick and Count Isouard, Paris 1858.
const opera = "1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5 " +
	"10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8# 1-0"

func read(text string) *pgn.Game {
	game, _ := pgn.NewReader(strings.NewReader(text)).Read()
	return game
}

// mend takes the first repair for as long as there is one, as a player would on the page.
func mend(text string) (mended string, kinds []Kind) {
	for range maxChanges {
		game := read(text)
		if len(game.Errors) == 0 {
			break
		}
		repairs := Find(game, game.Errors[0])
		if repairs == nil {
			break
		}
		text, kinds = repairs[0].Apply(text), append(kinds, repairs[0].Kind)
	}
	return text, kinds
}

func TestTheFirstRepairGivesTheGameBack(t *testing.T) {
	for _, test := range []struct {
		kinds string
		slips []string // pairs of what was played and what is written
	}{
		{"[miswritten]", []string{"Nf6", "Nf3"}},
		{"[miswritten]", []string{"3. d4", "3. d3"}}, // legal, and found two half-moves later
		{"[miswritten]", []string{"Bxf3", "Bxe2"}},
		{"[miswritten]", []string{"Nbd7", "Nd7"}},
		{"[miswritten]", []string{"O-O-O", "O-O"}},
		{"[miswritten]", []string{"Qe7", "illegible"}},
		{"[miswritten]", []string{"Bg4", "g4"}},
		{"[missing]", []string{" Nf6", ""}},
		{"[missing]", []string{"7. Qb3 ", "7. "}},
		{"[missing]", []string{" 8. Nc3 c6", ""}},
		{"[extra]", []string{"Qe7", "Qe7 Qe7"}},
		{"[extra]", []string{" 9. Bg5", " 8. Nc3 c6 9. Bg5"}},
		{"[swapped]", []string{"Bc4 Nf6", "Nf6 Bc4"}},
		{"[swapped]", []string{"Qb3 Qe7 8. Nc3 c6 9. Bg5 b5", "Qe7 Qb3 8. c6 Nc3 9. b5 Bg5"}},
		{"[miswritten miswritten miswritten]", []string{"Nf3", "Nf6", "Qb3", "Qb6", "Rd8 13", "Rd1 13"}},
		{"[miswritten miswritten]", []string{"8. Nc3", "8. Na3", "c6", "c3", "Nbd7", "Nbd2"}},
		{"[miswritten missing swapped]", []string{"Bg4", "Bg5", " Qe7", "", "Rd1 Qe6", "Qe6 Rd1"}},
	} {
		sheet, want := strings.NewReplacer(test.slips...).Replace(opera), opera
		if slices.Contains(test.slips, "8. Na3") {
			want = strings.Replace(want, "8. Nc3", "8. Na3", 1) // no later move shows that one
		}
		got, kinds := mend(sheet)
		if strings.Join(strings.Fields(got), " ") != want || fmt.Sprint(kinds) != test.kinds {
			t.Errorf("%q: %v gave\n%s", test.slips, kinds, got)
		}
	}
}

func TestARepairTouchesNothingButItsMove(t *testing.T) {
	for sheet, want := range map[string]string{
		"[White \"Zoé\"]\n1. e4 {é} e5 2. Cf6!? (2. Cc3) Cc6 3. Cxe5":            "[White \"Zoé\"]\n1. e4 {é} e5 2. Cf3!? (2. Cc3) Cc6 3. Cxe5",
		"1. e4 e5   3. Fb5 a6\n2. Cf3 Cc3   4. Fxc6 dxc6":                        "1. e4 e5   3. Fb5 a6\n2. Cf3 Cc6   4. Fxc6 dxc6",
		"1. e4 e5\n2. Nf3! {a} (2. f4)\n3. Bb5 a6\n4. Ba4 Nf6\n5. O-O Nd4":       "1. e4 e5\n2. Nf3! {a} (2. f4) Nc6\n3. Bb5 a6\n4. Ba4 Nf6\n5. O-O Nd4",
		"1. e4 e5 2. cf3 cc3 3. fb5 a6 4. fxc6":                                  "1. e4 e5 2. cf3 Cc6 3. fb5 a6 4. fxc6",
		`[FEN "8/8/3k4/7p/7P/4K3/8/8 b - - 0 49"] 49... Ke6 50. Ke4 Ke5 1/2-1/2`: `[FEN "8/8/3k4/7p/7P/4K3/8/8 b - - 0 49"] 49... Ke6 50. Ke4  1/2-1/2`,
		"1. e4 hello": "1. e4 hello",
	} {
		if got, _ := mend(sheet); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

// Swapping the columns would make this sheet legal too.
func TestABlankCellIsAMissingMove(t *testing.T) {
	got, kinds := mend("1;e4;e5\n2;Cf3;Cc6\n3;Fb5;\n4;Fa4;Cf6\n5;0-0;Fe7\n6;Te1;b5\n7;Fb3;d6\n")
	if fmt.Sprint(kinds) != "[missing]" || len(read(got).Main.Nodes) != 14 {
		t.Errorf("%v gave\n%s", kinds, got)
	}
}

func TestOtherLettersAreRewritten(t *testing.T) {
	czech := strings.NewReplacer("Q", "D", "R", "V", "B", "S", "N", "J").Replace(opera)
	_, r, ok := OtherLetters(read(czech))
	if got := read(r.Apply(czech)); !ok || got.End != read(opera).End {
		t.Errorf("got %v", got)
	}
}

// Any one character of any move is changed at random.
func TestRandomSlipsAreAmongTheFirstThree(t *testing.T) {
	random, moves := rand.New(rand.NewPCG(7, 8)), read(opera).WrittenMoves()
	found, faulty := 0, 0
	for range 200 {
		m := moves[random.IntN(len(moves))]
		sheet, at := []byte(opera), m.Start+random.IntN(m.End-m.Start)
		for _, set := range []string{"abcdefgh", "12345678", "KQRBN"} {
			if strings.IndexByte(set, sheet[at]) >= 0 {
				sheet[at] = set[random.IntN(len(set))]
			}
		}
		if game := read(string(sheet)); len(game.Errors) > 0 {
			faulty++
			repairs := Find(game, game.Errors[0])
			if slices.ContainsFunc(repairs[:min(len(repairs), 3)], func(r Repair) bool { return r.Apply(string(sheet)) == opera }) {
				found++
			}
		}
	}
	if faulty < 100 || found < faulty*95/100 {
		t.Errorf("found %d of %d", found, faulty)
	}
}

// FuzzFind checks that every repair can be applied, and takes the game past its error.
func FuzzFind(f *testing.F) {
	f.Add(strings.Replace(opera, "Nf6", "Nf3", 1))
	f.Add("1. e4 e5   3. Fb5\n2. Cf3 Cc6 (2... Cc3)  4. Fxc6 dxc6")
	f.Add("1. e4 -- 2. e5 e5 Ke4 Ke5")
	f.Fuzz(func(t *testing.T, text string) {
		scanner := pgn.NewScanner(strings.NewReader(text))
		if !scanner.Scan() {
			return
		}
		game, _ := new(pgn.Parser).Parse(scanner.Record())
		if _, r, ok := OtherLetters(game); ok {
			r.Apply(scanner.Record().Text)
		}
		for _, fault := range game.Errors {
			for _, r := range Find(game, fault) {
				pos := r.Before
				for _, move := range r.Played {
					if !move.IsZero() && !pos.IsLegal(move) {
						t.Fatalf("%v is illegal in %v", move, pos)
					}
					pos = (&pgn.Node{Move: move}).After(pos)
				}
				if text := scanner.Record().Text; !fault.InVariation && r.Apply(text) == text {
					t.Fatalf("%+v changes nothing", r)
				}
			}
		}
	})
}
