package main

import (
	"bytes"
	"os/exec"
	"testing"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/tools/internal/sample"
)

func TestASampleIsTheCalmEndOfAVariation(t *testing.T) {
	for info, want := range map[string]int{ // 0 if there is no sample
		"score cp 30 nodes 20 pv e2e4":           -30,
		"score cp 30 nodes 20 pv e2e4 e7e5":      30,
		"score cp 90 nodes 20 pv e2e4 f7f5":      0, // a pawn is still to be taken
		"score mate 3 nodes 20 pv e2e4 e7e5":     0,
		"score cp 10 nodes 20 pv e2e4 f7f6 d1h5": 0, // in check
	} {
		a, err := parseAnswer(chess.Start(), "info depth 1 multipv 1 "+info)
		if err != nil {
			t.Fatal(err)
		}
		if got, fit := a.sample(); fit != (want != 0) || fit && got.Score() != want {
			t.Errorf("%s: got %d, fit: %t", info, got.Score(), fit)
		}
	}
	if _, err := parseAnswer(chess.Start(), "info multipv 1 score cp 1 nodes 1 pv e2e5"); err == nil {
		t.Error("an illegal variation was read")
	}
}

func TestAFileDependsOnItsNumberAlone(t *testing.T) {
	program, err := exec.LookPath("stockfish")
	if err != nil {
		t.Skip("stockfish is not on PATH")
	}
	var files [3][]byte
	for i, number := range []uint64{1, 1, 2} {
		if files[i], err = playGames(settings{program: program, games: 2, depth: 1}, number); err != nil {
			t.Fatal(err)
		}
	}
	if len(files[0]) < 20*sample.Size || !bytes.Equal(files[0], files[1]) || bytes.Equal(files[0], files[2]) {
		t.Errorf("files 1, 1 and 2 have %d, %d and %d bytes", len(files[0]), len(files[1]), len(files[2]))
	}
}
