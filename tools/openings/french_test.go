package main

import (
	"os"
	"strings"
	"testing"
)

func TestInFrench(t *testing.T) {
	for name, want := range map[string]string{
		"Sicilian Defense: Najdorf Variation, English Attack": "Défense sicilienne : variante Najdorf, attaque anglaise",
		"Queen's Gambit Declined: Exchange Variation":         "Gambit dame refusé : variante d’échange",
		"Ruy Lopez: Closed Berlin Defense, Chigorin":          "Partie espagnole : défense de Berlin fermée, variante Tchigorine",
		"King's Indian Defense: Main Line with Bb5":           "Défense est-indienne : ligne principale avec Fb5",
		"Anderssen's Opening":                                 "Ouverture Anderssen",
	} {
		if got := strings.ReplaceAll(inFrench(name), "\u00a0", " "); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestTheEmbeddedNamesAreUpToDate(t *testing.T) {
	list, err := os.ReadFile("../../opening/openings.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for row := range strings.Lines(string(list)) {
		if fields := strings.Split(row, "\t"); fields[2] != inFrench(fields[1]) {
			t.Fatalf("%s is now %s: run go generate ./opening", fields[2], inFrench(fields[1]))
		}
	}
}
