package eventwords

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/tournament"
)

var players = []tournament.Player{{ID: 1, Name: "Inès"}, {ID: 2, Name: "Noé\x1b[2J"}, {ID: 3}}

// constants returns the values of the constants of one type in a file of the tournament package.
func constants(t *testing.T, file, kind string) (values []string) {
	source, err := os.ReadFile("../../../tournament/" + file)
	if err != nil {
		t.Fatal(err)
	}
	for _, match := range regexp.MustCompile(kind+` = "(.*?)"`).FindAllSubmatch(source, -1) {
		values = append(values, string(match[1]))
	}
	if len(values) == 0 {
		t.Fatalf("no constant is a %s", kind)
	}
	return values
}

func TestEverythingHasWords(t *testing.T) {
	rules := []tournament.Rule{"forbidden", "apart", "order", "absent", "table"}
	for i := 1; i <= 21; i++ {
		rules = append(rules, tournament.Rule(fmt.Sprint("C", i)))
	}
	unfilled := regexp.MustCompile(`(pairing|tournament)\.[a-z]|no value|^$`)
	for _, lang := range i18n.Langs() {
		s := WithNumbers(lang, players)
		var texts []string
		for _, code := range constants(t, "reason.go", "Code") {
			for count, rule := range rules {
				tiebreak := tournament.Tiebreak(TiebreakCodes[count%len(TiebreakCodes)])
				if _, err := tournament.ParseTiebreak(string(tiebreak)); err != nil {
					t.Fatal(err)
				} else if tiebreak == "DE" && code == string(tournament.NoTiebreak) {
					continue // it always has a value
				}
				texts = append(texts, s.Reason(tournament.Reason{Code: tournament.Code(code), Rule: rule, Player: 1, Other: 3, Count: count, Color: tournament.Black, Tiebreak: tiebreak}))
			}
		}
		for _, fault := range constants(t, "error.go", "Fault") {
			for _, e := range []tournament.Error{{}, {Text: "white"}, {Line: 2, Player: 1}, {Player: 1, Round: 3}} {
				e.Fault = tournament.Fault(fault)
				texts = append(texts, s.Error(&e))
			}
		}
		for _, text := range texts {
			if unfilled.MatchString(text) {
				t.Errorf("in %s: %q", lang, text)
			}
		}
	}
}

func TestSentences(t *testing.T) {
	for _, c := range []struct {
		reason          tournament.Reason
		english, french string
	}{
		{tournament.Reason{Code: tournament.NotOpponent, Rule: "C1", Player: 1, Other: 3, Round: 2},
			"Inès (1) does not meet no. 3: they met in round 2 (C1).", "Inès (1) ne rencontre pas n° 3 : leur partie a déjà eu lieu, à la ronde 2 (C1)."},
		{tournament.Reason{Code: tournament.DueToBalance, Player: 2, Color: tournament.White, Count: 2},
			"Noé�[2J (2) must have White, having had Black in 2 more games.", "Noé�[2J (2) doit avoir les Blancs, pour avoir eu les Noirs 2 fois de plus."},
		{tournament.Reason{Code: tournament.FewerPoints, Player: 1, Other: 3, Points: 50, OtherPoints: 150},
			"Inès (1) has ½ point, and no. 3 has 1½ points.", "Inès (1) a ½ point, et n° 3 a 1½ point."},
		{tournament.Reason{Code: tournament.FewerPoints, Player: 1, Other: 3, Points: 0, OtherPoints: 1020},
			"Inès (1) has 0 points, and no. 3 has 10.2 points.", "Inès (1) a 0 point, et n° 3 a 10,2 points."},
	} {
		for lang, want := range map[i18n.Lang]string{i18n.English: c.english, i18n.French: c.french} {
			if got := strings.ReplaceAll(WithNumbers(lang, players).Reason(c.reason), "\u00a0", " "); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		}
	}
}
