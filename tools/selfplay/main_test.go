package main

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/engine"
)

func TestAGameIsRepeatableAndItsPositionsAreCalm(t *testing.T) {
	var texts [2]string
	for i := range texts {
		var err error
		request := engine.Request{Limits: engine.Limits{Nodes: 300}}
		if texts[i], err = playGame(engine.New(engine.Options{HashMB: 1}), rand.New(rand.NewPCG(1, 0)), request); err != nil {
			t.Fatal(err)
		}
	}
	if texts[0] != texts[1] || texts[0] == "" {
		t.Fatalf("first\n%s\nthen\n%s", texts[0], texts[1])
	}
	for line := range strings.Lines(texts[0]) {
		fields := strings.Split(line, ";")
		if pos, err := chess.ParseFEN(fields[0]); err != nil || pos.InCheck() || !strings.HasSuffix(texts[0], ";"+fields[2]) {
			t.Errorf("bad line %q (%v)", line, err)
		}
	}
}
