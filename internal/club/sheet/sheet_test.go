package sheet

import (
	"strings"
	"testing"

	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/tournament"
)

func crosstable(t *testing.T, lang i18n.Lang) Sheet {
	e := tournament.Event{
		Tiebreaks: []tournament.Tiebreak{"BH", "ARO"},
		Players: []tournament.Player{
			{ID: 7, Name: "Léger, Inès", Rating: 1500}, {ID: 8, Name: "=1+1"},
			{ID: 9, Name: "Noé\t\"N\"", Byes: map[int]tournament.Outcome{3: tournament.HalfBye}},
		},
		Rounds: []tournament.Round{
			{Games: []tournament.Game{{White: 7, Black: 8, Result: tournament.BlackWins}}, LeftOver: []int{9}},
			{Games: []tournament.Game{{White: 9, Black: 8, Result: tournament.WhiteForfeit}}},
			{Games: []tournament.Game{{White: 8, Black: 7, Result: tournament.Draw}}},
		},
	}
	standings, err := e.Standings(3)
	if err != nil {
		t.Fatal(err)
	}
	return Sheet{Lang: lang, Players: e.Players, Standings: standings, Crosstable: true}
}

func TestText(t *testing.T) {
	var got strings.Builder
	if err := crosstable(t, i18n.French).WriteText(&got); err != nil || got.String() != `N°  Pl.  Nom          Elo   R1    R2    R3     Pts  Bu.  ARO
1   1    =1+1               + 3N  > 2N  = 3B   2½   2½
2   2    Noé "N"            EXE   < 1B  bye ½  1½   4½
3   3    Léger, Inès  1500  - 1B        = 1N   ½    5½
` {
		t.Errorf("got\n%s%v", &got, err)
	}
}

func TestCSV(t *testing.T) {
	english := crosstable(t, i18n.English)
	english.Crosstable, english.Columns = false, []Column{{"School", func(id int) string { return map[int]string{7: "@Ferry"}[id] }}}
	for want, s := range map[string]Sheet{
		`N°;Pl.;Nom;Elo;R1;R2;R3;Pts;Bu.;ARO
1;1;'=1+1;;3N+;2N>;3B=;2,5;2,5;
2;2;"Noé ""N""";;EXE;1B<;bye ½;1,5;4,5;
3;3;Léger, Inès;1500;1B-;;1N=;0,5;5,5;
`: crosstable(t, i18n.French),
		`Rank,Name,Rating,School,Pts,BH,ARO
1,'=1+1,,,2.5,2.5,
2,"Noé ""N""",,,1.5,4.5,
3,"Léger, Inès",1500,'@Ferry,0.5,5.5,
`: english,
	} {
		var got strings.Builder
		if err := s.WriteCSV(&got); err != nil || got.String() != "\ufeff"+strings.ReplaceAll(want, "\n", "\r\n") {
			t.Errorf("got\n%s%v", &got, err)
		}
	}
}

func TestNamesStayText(t *testing.T) {
	for _, name := range []string{"=A1", "+33", "-x", "@x", " =A1", "＝A1", "007", "1-2", "1e5", "VRAI", "true", "Avril 2", "May 4", "#N/A", "'x"} {
		if got := AsText(name); got != "'"+name {
			t.Errorf("%q is written %q", name, got)
		}
	}
	for name, want := range map[string]string{"": "", "Éloi": "Éloi", "Avril": "Avril", "Léa 2": "Léa 2", "李": "李", "\t=A1": "' =A1", "a,=A1": "a,'=A1", "a; +1": "a;' +1"} {
		if got := AsText(name); got != want {
			t.Errorf("%q is written %q, not %q", name, got, want)
		}
	}
}
