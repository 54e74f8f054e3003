package roster

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/tournament"
)

// describe returns the entries' fields that are set, or the error in English.
func describe(text string, adults bool) (entries string, notes []string) {
	r, err := Read(strings.NewReader(text), Options{Year: 2026, Adults: adults})
	if err != nil {
		return err.Error(), nil
	}
	var all []string
	for _, e := range r.Entries {
		fields := []string{e.Name, fmt.Sprint(e.Rating) + e.RatingKind, e.Title, e.Sex, e.Born, e.Club, e.Category, e.Federation, e.FIDEID}
		all = append(all, strings.Join(slices.DeleteFunc(fields, func(s string) bool { return s == "" || s == "0" }), "/"))
	}
	for _, note := range r.Notes {
		notes = append(notes, note.Error())
	}
	return strings.Join(all, " | "), notes
}

const saved = `Nom;Prénom;Sexe;Année;Elo;Type;Club
D'EXEMPLE-LÉGER;Zoé;F;2017;1299;E;École Ferry
DE LA TOUR;Jean-Éloi;M;1975;1890;F;
MARTIN;Noé;M;2016;;;École Ferry
`

func TestSpreadsheetsReadAlike(t *testing.T) {
	const want = "Zoé/1299E/w/2017/École Ferry | DE LA TOUR, Jean-Éloi/1890F/m/1975 | Noé/m/2016/École Ferry"
	for name, replacements := range map[string][]string{
		"as it is":             {},
		"Windows":              {"\n", "\r\n", "é", "\xe9", "É", "\xc9"},
		"a BOM and commas":     {"Nom", "\ufeffNom", ";", ","},
		"pasted":               {";", "\t"},
		"an old Macintosh":     {"\n", "\r"},
		"spaces":               {";", " ; ", "École ", "École\u00a0 "},
		"quoted":               {"Zoé", `"Zoé"`, "1299", `"=""1299"""`},
		"accents apart":        {"é", "e\u0301"},
		"titles and gaps":      {"Nom;", "sep=;\nJoueurs;;\nLe \"grand\" tournoi\n;;;\nNom;", "\nMARTIN", "\n;;;;;;\n\nMARTIN"},
		"English headings":     {"Nom;Prénom;Sexe;Année;Elo;Type;Club", "LAST_NAME;First name;Gender;Date of birth;Rating;Type;School"},
		"scientific":           {"1299", "1,299E+03"},
		"dates":                {"2017", "03/04/2017", "1975", "1975-04-03 00:00:00", "2016", "3 avril 2016"},
		"formatted numbers":    {"1299", "1\u202f299,00", "1890", "1.890 F", "2017", "2,017", "2016;;", "2016.0;NC;"},
		"short and long lines": {"1890;F;", "1890F", "Ferry\n", "Ferry;;\n"},
		"headings again":       {"MARTIN", "Nom;Prénom;Sexe;Année;Elo;Type;Club\nMARTIN"},
		"a total":              {";;;École Ferry\n", ";;;École Ferry\nTotal;3\n"},
		"one column of names":  {"Nom;Prénom", "Nom Prénom", ";Zoé", " Zoé", ";Jean", ", Jean", "MARTIN;Noé", "Noé de MARTIN"},
	} {
		if got, _ := describe(strings.NewReplacer(replacements...).Replace(saved), false); got != want {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestTypedLists(t *testing.T) {
	for text, want := range map[string]string{
		"Léa\n\n  Tom  \nMarie Claire\nLéa B.\nLéa 2":   "Léa | Tom | Marie Claire | Léa B. | Léa 2",
		"Léa, Tom 1200, Inès,":                          "Léa | Tom/1200 | Inès",
		"Mes élèves :\nLÉA, TOM":                        "LÉA | TOM",
		"1. Léa\n2) Tom\n- Inès\n• Noé\n5\tAli\n6 Zoé,": "Léa | Tom | Inès | Noé | Ali | Zoé",
		"Léa 1250\nTom (999)\nInès;1299 E\nNoé\t2016":   "Léa/1250 | Tom/999 | Inès/1299E | Noé/2016",
		"DUPONT Léa\nTom d'ARC\nLE GALL;Inès;1100\nNOÉ": "Léa | Tom | Inès/1100 | NOÉ",
		"Prénom\nLéa\nTom":                              "Léa | Tom",
		"Name\nSmith, Ann\n'=1+1\n李":                    "Ann | =1+1 | 李",
	} {
		if got, _ := describe(text, false); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestOnlyAdultsKeepTheirSurname(t *testing.T) {
	const list = "Name,Surname,Born,Title,Fed,FIDE ID,Class\nAnn,Hill,2008,wfm,ENG,41,5B\nBob,Dale,2007,MI,ENG,42,\nCai,Ford,,,WLS,43,\n"
	for adults, last := range map[bool]string{false: "Cai", true: "Ford, Cai/WLS/43"} {
		if got, _ := describe(list, adults); got != "Ann/WFM/2008/5B | Dale, Bob/IM/2007/ENG/42 | "+last {
			t.Errorf("adults %v: got %s", adults, got)
		}
	}
}

func TestNotes(t *testing.T) {
	got, notes := describe("Tournoi\nNom;Prénom;Sexe;Tél.\nA;Léa;F\nB;;X\nC;LEA\n", false)
	if want := []string{
		"2 players are called Léa: lines 3, 5.",
		`The column "Tél." is not used.`,
		`Line 1 is not taken for a player: "Tournoi".`,
		`Line 4: "X" is not read as M or F, so it is left out.`,
		`Line 4 has no first name, so "B" is used.`,
	}; got != "Léa/w | B | LEA" || !slices.Equal(notes, want) {
		t.Errorf("got %s, with %q", got, notes)
	}
	if _, notes := describe("Ann Hill\nLéa B.", false); len(notes) != 1 || !strings.Contains(notes[0], `"Ann Hill" is kept whole`) {
		t.Errorf("got %q", notes)
	}
}

func TestRefusalsNameTheLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		" \n;;\n":                              "The list has no names.",
		"Nom;Elo\n":                            "The list has no names.",
		"PK\x03\x04\x00\x00x":                  "This file is not text.",
		"Nom;Elo\nLéa;12OO":                    `Line 2: "12OO" is not a rating.`,
		"Nom;Elo\nLéa;1200,5":                  `Line 2: "1200,5" is not a rating.`,
		"Nom;Elo\nLéa;-1200":                   `Line 2: "-1200" is not a rating.`,
		"Nom;Elo\nLéa;9000":                    `Line 2: "9000" is not a rating.`,
		"Nom;Né(e) le\nLéa;03/04/17":           `Line 2: "03/04/17" is not a year`,
		"Nom;Année\nLéa;2030":                  `Line 2: "2030" is not a year`,
		"Nom;Elo\nLéa\n;1200":                  "Line 3 has no name.",
		"Nom;Elo\n\"Léa;1200\nTom;1100":        "Line 2: a quotation mark",
		"Name,Club\nHill, Ann,York":            `Line 2: "York" is beyond the last column.`,
		"Nom;Elo\nLéa,1200":                    `Line 2: "Léa,1200" is not separated as the headings are.`,
		"Nom;Elo;Rating\nLéa":                  `Line 1: the columns "Elo" and "Rating"`,
		"Dupont;Léa\nMartin;Tom":               `Line 1: it is not clear what "Léa" is.`,
		"Léa;2016;1200\nTom":                   `Line 1: it is not clear what "1200" is.`,
		"Léa;9\nTom;10":                        `Line 1: it is not clear what "9" is.`,
		"Ali\nLéa 2016\nTom 2017":              "Line 2: 2016 could be a rating or a year of birth.",
		strings.Repeat("a", 81):                "is too long for a name.",
		strings.Repeat("a\n", 10000):           "more than 9999 names",
		strings.Repeat("a,", 10000):            "more than 9999 names",
		"Nom\n" + strings.Repeat("a\n", 10000): "more than 9999 names",
		strings.Repeat("a", MaxSize+1):         "larger than 4 MB",
	} {
		if got, _ := describe(text, false); !strings.Contains(got, want) {
			t.Errorf("%.40q: got %.200s", text, got)
		}
	}
}

func TestSeedingByName(t *testing.T) {
	r, err := Read(strings.NewReader("Zoé\nd'Arc\nÉloi\nDe La Tour\nŒdipe\nemma\nPaul 1100"), Options{Year: 2026})
	if err != nil {
		t.Fatal(err)
	}
	var players []tournament.Player
	for _, e := range r.Entries {
		players = append(players, e.Player)
	}
	tournament.Seed(players, CompareNames)
	var ids []int
	for _, p := range players {
		ids = append(ids, p.ID)
	}
	if !slices.Equal(ids, []int{7, 2, 4, 3, 6, 5, 1}) {
		t.Errorf("got %v", players)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(saved)
	f.Add("1. DUPONT Léa (1200)\n- Tom;999\n")
	f.Add("Name\tRating\n\"a\nb\"\t1,200")
	f.Fuzz(func(t *testing.T, text string) {
		r, err := Read(strings.NewReader(text), Options{Year: 2026})
		if err != nil {
			r.Notes = append(r.Notes, err.(*i18n.Error))
		}
		for _, note := range r.Notes {
			if !i18n.French.Has(note.Key) {
				t.Errorf("%s has no words", note.Key)
			}
		}
		for _, e := range r.Entries {
			if e.Name == "" || strings.ContainsFunc(e.Name, unicode.IsControl) || e.Rating > maxRating || e.Line < 1 {
				t.Errorf("got %+v", e)
			}
		}
	})
}
