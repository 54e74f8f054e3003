package review

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

// Each game of testdata once drew a false verdict.
func reported(t *testing.T, name string) *Review {
	t.Helper()
	text, err := os.ReadFile("testdata/review-" + name + ".pgn")
	if err != nil {
		t.Fatal(err)
	}
	_, line := read(t, string(text))
	r, err := Run(t.Context(), line, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestTheBestDefenceInALostGameIsNotMarked(t *testing.T) {
	if m := reported(t, "already-lost").Moves[1]; m.Judgement != Sound {
		t.Errorf("Kf7: %s, %v → %v. %s", m.Judgement, m.Was, m.Is, m.Explain(english).Text)
	}
}

func TestNoMoveIsMarkedInADeadDraw(t *testing.T) {
	for ply, m := range reported(t, "dead-draw").Moves {
		if m.Judgement != Sound || m.Is.Centipawns != 0 {
			t.Errorf("ply %d: %q, %v", ply, m.Judgement, m.Is)
		}
	}
}

func TestAPawnEndingIsAMateOrADraw(t *testing.T) {
	r := reported(t, "huge-eval")
	if fmt.Sprint(r.Evaluations) != "[#19 +0.00 +0.00]" || r.Moves[0].Judgement != Blunder {
		t.Errorf("got %v", r.Evaluations)
	}
}

func TestAStalemateWinsNoMaterial(t *testing.T) {
	for _, m := range reported(t, "stalemate-gain").Moves {
		if text := m.Explain(english).Text; strings.Contains(text, "2 rooks") || m.Missed.Gain > 9 {
			t.Error(text)
		}
	}
}
