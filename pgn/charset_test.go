package pgn

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
)

func inCharset(t *testing.T, charset *charmap.Charmap, name string) string {
	t.Helper()
	stored, err := charset.NewEncoder().String("1. d4 *\r\n[Event \"x\"]\r\n[White \"" + name + "\"]\r\n*\r\n1. e4 *")
	if err != nil {
		t.Fatal(err)
	}
	return stored
}

func TestOtherCharsetsAreNoticedAndCanBeNamed(t *testing.T) {
	for charset, names := range map[*charmap.Charmap][]string{
		charmap.Windows1251: {"Карпов", "Таль"},
		charmap.KOI8R:       {"Карпов"},
		charmap.Windows1253: {"Παπαδόπουλος"},
		charmap.Windows1250: {"Dvořák", "Jiří", "Němec", "Šťastný", "Michał Wałek", "Łukasz", "Kamiński", "Petrović", "Kovačič", "Černý"},
		charmap.CodePage850: {"Hübner", "Bénédicte"},
		charmap.Macintosh:   {"René"},
	} {
		for _, name := range names {
			stored := inCharset(t, charset, name)
			games := readText(t, stored)
			if w := games[1].Warnings; len(w) != 1 || !errors.Is(w[0], ErrAssumedCharset) || w[0].Line != 3 || len(games[0].Warnings)+len(games[2].Warnings) > 0 {
				t.Errorf("%s in %v: warnings %v", name, charset, w)
			}
			reader := NewReader(strings.NewReader(stored))
			reader.Charset = charset
			reader.Read()
			if game, _ := reader.Read(); game.Tags.Get("White") != name || len(game.Warnings) > 0 {
				t.Errorf("%s in %v: got %v, %v", name, charset, game.Tags, game.Warnings)
			}
		}
	}
}

func TestTheAssumptionIsNoticedOnceAFile(t *testing.T) {
	const text = "créée à Besançon, « l’été »… cœur"
	games := readText(t, strings.Repeat(inCharset(t, charmap.Windows1252, text)+"\n", 3))
	for i, game := range games {
		if noticed := len(game.Warnings) > 0; noticed != (i == 1) || noticed && game.Warnings[0].Token != "créée" || i%3 == 1 && game.Tags.Get("White") != text {
			t.Errorf("game %d: %v, %v", i+1, game.Tags, game.Warnings)
		}
	}
}

func TestAStrayByteSpoilsNothingElseOnItsLine(t *testing.T) {
	if got := moves(readText(t, "1. ♘f3 {été caf\xc3} *")[0]); got != "1. Nf3 {été cafÃ} *" {
		t.Errorf("got %s", got)
	}
}
