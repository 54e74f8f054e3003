package i18n

import (
	"errors"
	"io/fs"
	"os"
	"testing"
)

func TestMatch(t *testing.T) {
	for preference, want := range map[string]Lang{
		"": English, "C": English, "C.UTF-8": English, "de_DE": English, "fry": English, "*": English,
		"fr": French, "FR": French, "fr_FR.UTF-8": French, "fr_BE@euro": French, "fr-CA": French,
		"de-CH,de;q=0.9,fr;q=0.8,en;q=0.7": French,
		"fr;q=0.4,en-GB;q=0.9":             English,
	} {
		if got := Match(preference); got != want {
			t.Errorf("%q gives %s, want %s", preference, got, want)
		}
	}
	if got := Match("", "de", "fr", "en"); got != French {
		t.Errorf("got %s, want the first that is known", got)
	}
}

func TestWording(t *testing.T) {
	_, missing := os.Open("no\x1bsuch")
	for _, c := range [][2]string{
		{English.N("words.role.pawn", 0), "pawns"},
		{French.N("words.role.pawn", 0), "pion"},
		{French.N("words.role.pawn", 1_000_000), "pions"},
		{French.List([]string{"a1", "b1", "c1"}), "a1, b1 et c1"},
		{French.T("cli.usage.no-command", "Command", "l'x ?{{.}}"), "la commande «\u00a0l'x ?{{.}}\u00a0» n’existe pas"},
		{French.Error(Errorf("cli.error", "Text", missing)), "autrait\u00a0: no\ufffdsuch\u00a0: fichier ou dossier introuvable"},
		{Printable("a\r\nb\x1b[2J\u202e\u009b\xff é"), "a  b\ufffd[2J\ufffd\ufffd\ufffd é"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
	if !errors.Is(Errorf("cli.error", "Text", missing), fs.ErrNotExist) {
		t.Error("the cause is lost")
	}
}
