package tournament

import (
	"context"
	"errors"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func clubFile(t testing.TB, replacements ...string) string {
	content, err := os.ReadFile("testdata/club.trf")
	if err != nil {
		t.Fatal(err)
	}
	text := strings.ReplaceAll(string(content), "\r", "")
	for pair := range slices.Chunk(replacements, 2) {
		if !strings.Contains(text, pair[0]) {
			t.Fatalf("the file has no %q", pair[0])
		}
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	return text
}

func mustRead(t testing.TB, text string) *Event {
	t.Helper()
	e, err := ReadTRF(strings.NewReader(text))
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return e
}

func TestReadAndWriteTRF(t *testing.T) {
	e := mustRead(t, clubFile(t))
	want := &Event{
		Name: "Open du mercredi", Planned: 4, InitialColor: White, Details: []string{"022 Lyon"},
		Players: []Player{
			{ID: 1, Name: "Léger, Inès", Rating: 2105, Title: "WFM", Sex: "w", Federation: "FRA", FIDEID: "600001", Born: "1998/04/12"},
			{ID: 2, Name: "de la Tour, Éloi", Rating: 1890, Sex: "m", Federation: "FRA", Born: "1975"},
			{ID: 3, Name: "Zoé", Rating: 1500}, {ID: 4, Name: "Noé", Rating: 1200, Byes: map[int]Outcome{3: HalfBye}}, {ID: 5, Name: "Ali"},
		},
		Rounds: []Round{
			{Games: []Game{{White: 1, Black: 3, Result: WhiteWins}, {White: 4, Black: 2, Result: WhiteForfeit}}, LeftOver: []int{5}},
			{Games: []Game{{White: 2, Black: 1, Result: Draw}, {White: 3, Black: 5, Result: WhiteWins, Unrated: true}}, LeftOver: []int{4}},
		},
		Apart: []Group{{Players: []int{3, 4}, From: 3, To: 4}},
	}
	if !reflect.DeepEqual(e, want) {
		t.Errorf("got  %+v\nwant %+v", e, want)
	}
	if got := trfOf(t, e); got != clubFile(t, "\n", "\r\n") {
		t.Errorf("written again as\n%s", got)
	}
}

func TestDialectsReadAlike(t *testing.T) {
	want := mustRead(t, clubFile(t))
	for name, replacements := range map[string][]string{
		"indented":                   {"\n", "\n    "},
		"bare CR":                    {"\n", "\r"},
		"a BOM and blank lines":      {"012 Open", "\ufeff012 Open", "\n", " \t\n\n"},
		"comments, unknown records":  {"142 4", "### rounds\n142 4\n#\nFRA    1      Léger\n013 Club   1 2\n172 FRA\né"},
		"JaVaFo's records":           {"142 4", "XXR 4", "152 W", "XXC white1\nXXS WW=1.0 BW=1 WD=0.5 FL=0.0 PAB=1.0"},
		"headers last":               {"142 4\n", "", "240 H", "142 4\n240 H"},
		"no initial colour":          {"152 W\n", ""},
		"byes without an opponent":   {"0000 - U", "       U"},
		"the bye as a forfeit win":   {"0000 - U", "0000 - +"},
		"other cases":                {"5 w W", "5 W w", "- U", "- u"},
		"an old title":               {"wWFM", "w wf"},
		"a rating of 0":              {"Ali                                   ", "Ali                                  0"},
		"a bye in its column":        {"2 w -  0000 - U", "2 w -  0000 - U  0000 - H", "240 H   3    4\n", ""},
		"and counted already":        {"1.0    5     2 w -  0000 - U", "1.5    5     2 w -  0000 - U  0000 - ="},
		"no points and no rank":      {"1.5    1", "        "},
		"a decimal comma":            {" 1.5 ", " 1,5 "},
		"columns counted in bytes":   {"Inès  ", "Inès", "Éloi ", "Éloi", "oé ", "oé"},
		"the standard scores listed": {"152 W", "152 W\n162  W 1.0    D 0.5    L 0.0    A 0.0    P 1.0    X 0.5"},
	} {
		if got := mustRead(t, clubFile(t, replacements...)); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
	if got := mustRead(t, clubFile(t, "Zoé", "Zoe\u0301")).Players[2]; got.Rating != 1500 || got.Name != "Zoe\u0301" {
		t.Errorf("an accent apart from its letter: %+v", got)
	}
}

func TestRecordsThatChangeThePairing(t *testing.T) {
	read := func(replacements ...string) *Event { return mustRead(t, clubFile(t, replacements...)) }
	first := strings.Split(clubFile(t), "\n")[8] + "\n"
	for name, c := range map[string][2]any{
		"XXZ":      {read("240 H   3    4", "XXZ 2 5").Players[4].Byes, map[int]Outcome{3: Absent}},
		"XXP":      {read("260   3   4    3    4", "XXP 1 4 5").Apart, []Group{{Players: []int{1, 4, 5}, From: 1}}},
		"XXA":      {read("152 W", "XXA    2  1.0       0.5").Players[1].Virtual, []Points{100, 0, 50}},
		"250":      {read("152 W", "250       1.0   2   3    1    2").Players[1].Virtual, []Points{0, 100, 100}},
		"Baku":     {read("FIDE_DUTCH", "FIDE_DUTCH_2026_BAKU").Players[3].Virtual, []Points{100, 50}},
		"250 wins": {read("FIDE_DUTCH", "FIDE_DUTCH_BAKU\n250       1.0   1   1    1    2").Players[3].Virtual, []Points(nil)},
		"162":      {read("152 W", "162  W10.0    D 5.0", " 1.5 ", "15.0 ", " 1.0 ", "10.0 ").Scoring, Scoring{Win: 1000, Draw: 500, Bye: 1000}},
		"212":      {read("152 W", "212 PTS,bh-c1, AOB").Tiebreaks, []Tiebreak{"BH/C1", "AOB"}},
		"shuffled": {read(first, "", "240 H", first+"240 H").Players[0].ID, 1},
		"XXC rank": {read(first, "", "240 H", first+"XXC rank\n240 H").Players[0].ID, 2},
		"teams":    {read("FIDE_DUTCH", "FIDE_TEAM_BAKU").System, Teams},
		"Dubov":    {read("FIDE_DUTCH", "FIDE_DUBOV").System, OtherSwiss},
		"092":      {read("192 FIDE_DUTCH", "092 Individual: Round-Robin").System, RoundRobin},
		"double":   {read("FIDE_DUTCH", "BERGER_ROUNDROBIN_G2").System, DoubleRoundRobin},
		"forfeit":  {read("4 b +", "4 - +", "2 w -", "2   -").Rounds[0].Games[1], Game{White: 2, Black: 4, Result: BlackForfeit, NoColors: true}},
		"playing":  {read("1.5 ", "1.0 ", "2 b =", "2 b", "1 w =", "1 w").Completed(), 1},
		"all away": {len(read("b =\n", "b =  0000 - Z\n", "w =\n", "w =  0000 - Z\n", "w W\n", "w W  0000 - Z\n", "U\n", "U  0000 - Z\n", "L\n", "L  0000 - Z\n").Rounds), 3},
	} {
		if !reflect.DeepEqual(c[0], c[1]) {
			t.Errorf("%s: got %+v, want %+v", name, c[0], c[1])
		}
	}
}

func TestFaultsOfAFileHaveTheirPlace(t *testing.T) {
	for _, c := range []struct {
		old, new string
		want     Error
	}{
		{"001 ", "002 ", Error{Fault: noPlayers}},
		{"Zoé", "Zo\xe9", Error{Fault: notUTF8, Line: 11}},
		{"001    5", "001    6", Error{Fault: missingNumber, Line: 13, Player: 5}},
		{"001    5", "001    4", Error{Fault: repeatedPlayer, Line: 13, Player: 4}},
		{"001    5", "001    x", Error{Fault: badField, Line: 13, Column: 5, Text: "x"}},
		{"1500", "15O0", Error{Fault: badField, Line: 11, Column: 49, Player: 3, Text: "15O0"}},
		{"Ali ", "Ali", Error{Fault: badField, Line: 13, Column: 92, Player: 5, Round: 1, Text: "0000 -"}},
		{"1 b 0", "1 b 2", Error{Fault: badField, Line: 11, Column: 99, Player: 3, Round: 1, Text: "2"}},
		{"1 b 0", "1 n 0", Error{Fault: badField, Line: 11, Column: 97, Player: 3, Round: 1, Text: "n"}},
		{"3 w 1", "9 w 1", Error{Fault: unknownPlayer, Line: 9, Player: 1, Round: 1, Other: 9}},
		{"3 w 1", "1 w 1", Error{Fault: ownOpponent, Line: 9, Player: 1, Round: 1, Other: 1}},
		{"3 w 1", "0 w 1", Error{Fault: noOpponent, Line: 9, Player: 1, Round: 1, Text: "1"}},
		{"3 w 1", "3 w U", Error{Fault: byeWithOpponent, Line: 9, Player: 1, Round: 1, Other: 3}},
		{"     3 b L", "", Error{Fault: opponentsDiffer, Line: 11, Player: 3, Round: 2, Other: 5}},
		{"1 b 0", "1 w 0", Error{Fault: colorsClash, Line: 9, Player: 1, Round: 1, Other: 3, Text: "white"}},
		{"1 b 0", "1 - 0", Error{Fault: colorsClash, Line: 9, Player: 1, Round: 1, Other: 3}},
		{"1 b 0", "1 b =", Error{Fault: resultsClash, Line: 9, Player: 1, Round: 1, Other: 3, Text: "1 ="}},
		{"2 w -", "2 w 0", Error{Fault: resultsClash, Line: 10, Player: 2, Round: 1, Other: 4, Text: "+ 0"}},
		{"1.0    3", "2.0    3", Error{Fault: wrongPoints, Line: 11, Player: 3, Text: "2.0", Points: 100}},
		{"142 4", "142 1", Error{Fault: beyondPlanned, Line: 9, Player: 1, Round: 2}},
		{"142 4", "142 four", Error{Fault: badField, Line: 5, Column: 5, Text: "four"}},
		{"142 4", "142 201", Error{Fault: TooManyRounds, Line: 5}},
		{"3 b L", "3 b L" + strings.Repeat("  0000 - Z", MaxRounds), Error{Fault: TooManyRounds, Line: 13, Player: 5}},
		{"152 W", "152 blanc", Error{Fault: badField, Line: 6, Column: 5, Text: "blanc"}},
		{"152 W", "XXS WW=1 BW=1.5", Error{Fault: unsupportedScore, Line: 6, Text: "BW=1.5 WW=1"}},
		{"152 W", "XXA    1  1.0\nXXA    1  0.5", Error{Fault: virtualTwice, Line: 7, Player: 1, Round: 1}},
		{"240 H   3    4", "240 H   3    6", Error{Fault: unknownPlayer, Line: 14, Other: 6}},
		{"240 H", "240 U", Error{Fault: badField, Line: 14, Column: 5, Text: "U"}},
		{"022", strings.Repeat("\n", MaxFileSize), Error{Fault: FileTooLarge}},
	} {
		_, err := ReadTRF(strings.NewReader(clubFile(t, c.old, c.new)))
		if got, ok := errors.AsType[*Error](err); !ok || *got != c.want {
			t.Errorf("%q as %.20q: got %v, want %v", c.old, c.new, err, &c.want)
		}
	}
}

func TestAnEventSurvivesItsFile(t *testing.T) {
	forSeeds(40, func(seed uint64) {
		s := randomEvent(seed, 4+int(seed%30), 6)
		for i := range s.Players {
			s.Players[i].ID = i + 1
		}
		s.Apart = nil
		s.play(t, func(round int, p *Pairing) {
			text := trfOf(t, s.Event)
			read := mustRead(t, text)
			if again := trfOf(t, read); again != text {
				t.Fatalf("seed %d: written as\n%s\nthen as\n%s", seed, text, again)
			}
			if p != nil && !reflect.DeepEqual(mustPair(t, read, round).Round, p.Round) {
				t.Fatalf("seed %d: round %d is paired otherwise from\n%s", seed, round, text)
			}
			if round > 1 && len(s.Rounds[0].Games) > 0 && s.Players[0].Virtual == nil {
				if got := mustRead(t, strings.Replace(text, "\n152", "\n###", 1)).InitialColor; got != s.InitialColor {
					t.Fatalf("seed %d: the initial colour is taken for %s", seed, got)
				}
			}
		})
	})
}

func TestWrittenLinesHaveEachRoundAndNoMore(t *testing.T) {
	e := numbered(4, 5)
	e.Scoring, e.Players[3].Withdrawn = Scoring{Win: 100, Draw: 50, Bye: 50}, 2
	e.Players[0].Name = "A\r\n001    9 with a name that is far too long"
	e.Apart = []Group{{Players: []int{1, 2, 3}, IfPossible: true}}
	playNext(t, e, WhiteWins)
	e.Players = slices.Insert(e.Players, 0, Player{ID: 20, Name: "Late", Rating: 2500})
	e.Players[2].Byes = map[int]Outcome{2: HalfBye}
	playNext(t, e, Draw)
	_, got, _ := strings.Cut(strings.ReplaceAll(trfOf(t, e), "\r\n", "\n"), "152 W\n")
	if want := `162  W 1.0    D 0.5    L 0.0    P 0.5
182 autrait
192 FIDE_DUTCH
001    1      Late                              2500                             0.5    3  0000 - Z     2 w =
001    2      A  001    9 with a name that is f 2000                             1.5    1     4 w 1     1 b =
001    3                                        1900                             0.5    3     5 b 0  0000 - H
001    4                                        1800                             0.5    3     2 b 0  0000 - U
001    5                                        1700                             1.0    2     3 w 1  0000 - Z
240 Z   3    5
240 Z   4    5
240 Z   5    5
260   2   5    2    3    4
`; got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestRoundRobinThroughAFile(t *testing.T) {
	for _, system := range []System{RoundRobin, DoubleRoundRobin} {
		e := roundRobin(t, system, 5)
		read := mustRead(t, trfOf(t, e))
		if !reflect.DeepEqual(mustRank(t, read), mustRank(t, e)) || read.System != system {
			t.Errorf("a %s is read as %+v", system, read)
		}
	}
}

func TestATeamEventIsNotWrittenWithoutItsTeams(t *testing.T) {
	var text strings.Builder
	if err := mustRead(t, clubFile(t, "152 W", "310   1 Lyon")).WriteTRF(&text); !errors.Is(err, TeamEvent) || text.Len() > 0 {
		t.Errorf("got %v, and\n%s", err, &text)
	}
}

func TestPlayersAloneCanBePaired(t *testing.T) {
	e := numbered(6, 0)
	_, players, _ := strings.Cut(trfOf(t, e), "FIDE_DUTCH")
	read := mustRead(t, players)
	read.InitialColor = Black
	if got := boardsOf(mustPair(t, read, 1).Round); !maps.Equal(got, map[int]int{4: 1, 2: 5, 6: 3}) {
		t.Errorf("got %v", got)
	}
}

// Whatever is read can be ranked, paired or refused, and written so that it reads the same.
func FuzzReadTRF(f *testing.F) {
	f.Add(clubFile(f))
	f.Add(clubFile(f, "152 W", "XXC rank black1\nXXS W=1 D=0.5\nXXA    2  1.0\nXXZ 1\nXXP 1 2\n202 DE,TPR,KS"))
	f.Add(clubFile(f, "192 FIDE_DUTCH", "092 round robin\n162  W 1.0    P 1.0\n250       1.0   2   3    1    2"))
	f.Fuzz(func(t *testing.T, text string) {
		e, err := ReadTRF(strings.NewReader(text))
		if err != nil {
			if _, ok := errors.AsType[*Error](err); !ok {
				t.Fatal(err)
			}
			return
		}
		for round := 1; round <= len(e.Rounds)+1; round++ {
			e.Warnings(round)
			if p, err := e.Pair(context.Background(), round); err == nil {
				p.Why(context.Background(), 1)
			}
		}
		if e.System.refusal() != nil {
			return
		}
		written := trfOf(t, e)
		read := mustRead(t, written)
		if len(read.Players) != len(e.Players) || len(read.Rounds) != len(e.Rounds) || read.Scoring != e.Scoring {
			t.Fatalf("%+v is read back as %+v from\n%s", e, read, written)
		}
	})
}
