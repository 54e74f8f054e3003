package main

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/autrait/autrait/chess"
)

func TestReadingNamesTheBadLine(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.txt")
	if err := os.WriteFile(path, []byte(chess.Start().FEN()+";10;0.5\n"+chess.Start().FEN()+";ten;1\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	if _, err := readRecords(path); err == nil || !strings.Contains(err.Error(), "games.txt:2:") {
		t.Errorf("got %v", err)
	}
}

func TestHindsightFadesByTheHalfMoveAndStopsWithTheGame(t *testing.T) {
	var records []record
	for _, end := range []string{"w - - 0 20;0;1", "w - - 0 21;0;1", "b - - 0 21;0;1", "w - - 0 5;0;0"} {
		r, err := parseRecord("4k3/7p/8/8/8/8/P7/4K3 " + end)
		if err != nil {
			t.Fatal(err)
		}
		records = append(records, r)
	}
	for b, want := range map[blend][]float64{
		{}:                            {0.5, 0.5, 0.5, 0.5},
		{result: 0.5}:                 {0.75, 0.75, 0.75, 0.25},
		{hindsight: 0.5}:              {0.53125, 0.625, 0.75, 0.25},
		{result: 0.5, hindsight: 0.5}: {0.765625, 0.8125, 0.875, 0.125},
	} {
		for i, got := range b.targets(records) {
			if math.Abs(got-want[i]) > 1e-9 {
				t.Errorf("%+v: record %d has the target %g, want %g", b, i, got, want[i])
			}
		}
	}
}

func FuzzParseRecord(f *testing.F) {
	f.Add(chess.Start().FEN() + ";-10;0.5")
	f.Add(chess.Start().FEN() + ";0;NaN")
	f.Fuzz(func(t *testing.T, line string) {
		if r, err := parseRecord(line); err == nil {
			if target := (blend{0.3, 0.9}).targets([]record{r})[0]; !(target >= 0 && target <= 1+1e-9) {
				t.Errorf("the target is %g", target)
			}
		}
	})
}
