package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// e2e/site runs what this command builds.

func TestEveryLaterPackageIsInTheService(t *testing.T) {
	t.Chdir("..")
	listing, err := goForBrowser("list", "-deps", programPath+"service")
	if err != nil {
		t.Fatal(err)
	}
	for _, pkg := range laterPackages {
		if !strings.Contains(listing, pkg) {
			t.Errorf("the service no longer has %s", pkg)
		}
	}
}

func TestWhatComesLater(t *testing.T) {
	for name, want := range map[string]bool{
		"github.com/autrait/autrait/pgn":                                    true,
		"github.com_autrait_autrait_tournament_internal_matching.Solve":     true,
		"slices.SortFunc_go.shape.__github.com_autrait_autrait_pgn.Tag_":    true,
		"compress_flate.NewReader":                                          true,
		"github.com_autrait_autrait_chess.Position.UCI":                     false,
		"github.com_autrait_autrait_internal_service.__Service_.reviewGame": false,
		"github.com_autrait_autrait_internal_study_explain.Ask":             false,
	} {
		if isLater(name) != want {
			t.Errorf("%s: want %t", name, want)
		}
	}
}

func TestANewBuildReplacesTheOldAndNothingElse(t *testing.T) {
	folder := t.TempDir()
	for _, site := range []files{{"build-000000000000/app.js": {1}, "CNAME": {1}, "build-notes/a": {1}}, {"build-ffffffffffff/app.js": {2}}} {
		if err := site.write(folder); err != nil {
			t.Fatal(err)
		}
	}
	for name, kept := range map[string]bool{"build-000000000000": false, "build-ffffffffffff": true, "CNAME": true, "build-notes": true} {
		if _, err := os.Stat(filepath.Join(folder, name)); (err == nil) != kept {
			t.Errorf("%s: %v", name, err)
		}
	}
}
