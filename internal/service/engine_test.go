package service

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/autrait/autrait/internal/wire"
)

func lastStep[T any](h home, operation string, body any) (last T) {
	h.t.Helper()
	lines := strings.Split(strings.TrimSpace(h.text("", operation, body)), "\n")
	if err := json.Unmarshal([]byte(lines[len(lines)-1]), &last); err != nil {
		h.t.Fatal(err)
	}
	return last
}

// skipIfShort leaves a slow test out of the run under the race detector, where it takes many times as long.
func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
}

func after(moves string) wire.LinesQuestion { return wire.LinesQuestion{Moves: strings.Fields(moves)} }

func TestTheEngineSaysWhatIsBestAndWhatIsThreatened(t *testing.T) {
	skipIfShort(t)
	h := newHome(t)
	seen := lastStep[wire.EngineLines](h, "engineLines", after("e4 e5 Bc4 Nc6 Qh5"))
	if !seen.Final || len(seen.Lines) != 3 || seen.Threat == nil || !strings.Contains(seen.Threat.Text, "Qxf7#") || !strings.HasPrefix(seen.Lines[0].Text, "3...") {
		t.Errorf("got %+v", seen)
	}
	seen = lastStep[wire.EngineLines](h, "engineLines", after("e4 e5 Bc4 Nc6 Qh5 Nf6"))
	h.expect("a mate", []any{seen.Evaluation.Text, seen.Lines[0].Moves, strings.Contains(seen.Best.Text, "mate")}, `["#1",["h5f7"],true]`)
	seen = lastStep[wire.EngineLines](h, "engineLines", after("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7"))
	h.expect("the end", []any{seen.Evaluation.Text, seen.Lines, seen.Best.Article}, `["1-0",[],"5.1.1"]`)
	h.refuses("", "engineLines", after("Bc4"), "blocked")
}

func TestAnEvaluationIsWhitesWhoeverStarts(t *testing.T) {
	skipIfShort(t)
	seen := lastStep[wire.EngineLines](newHome(t), "engineLines", wire.LinesQuestion{FEN: "6k1/8/8/3q4/8/8/5PP1/6K1 b - - 0 1"})
	if seen.Evaluation.Permille > 250 || seen.Lines[2].Evaluation.Permille > 500 || seen.Threat != nil {
		t.Errorf("got %+v", seen)
	}
}

func TestTheEngineRefusesOnlyWhatWouldHelpAPlayer(t *testing.T) {
	skipIfShort(t)
	const played = "e4 e5 Qh5 Nc6 Bc4 Nf6" // White mates, or misses it
	h := newHome(t)
	id, seats := h.match("", "")
	h.play(id, seats[0], seats[1], "e4 e5")
	h.text("", "engineLines", after("e4 e5"))
	h.text("", "reviewRecord", wire.GameSource{PGN: "e4 e5 Nf3 1-0"})

	h.play(id, seats[0], seats[1], strings.TrimPrefix(played, "e4 e5"))
	h.refuses("", "engineLines", after(played), "position-in-play")
	h.refuses("", "engineLines", after("e4 Nc6 Bc4 e5 Qh5 Nf6 Qf3"), "position-in-play")
	for _, copied := range []string{played + " *", played + " Qf3 1-0", "e4 e5 Qh5 Nc6 Bc4 *", `[GameId "` + id + `"] d4 1-0`} {
		h.refuses("", "reviewRecord", wire.GameSource{PGN: copied}, "in-play")
	}

	finished := wire.GameSource{PGN: played + " Qf3 Nd4 Qd1 Nxe4 c3 Ne6 Bxe6 dxe6 0-1"}
	if review := h.text("", "reviewRecord", finished); strings.Contains(review, "Qxf7") {
		t.Errorf("the review names the move to play: %s", review)
	}
	h.play(id, seats[0], seats[1], "Qxf7")
	if review := h.text("", "reviewRecord", finished); !strings.Contains(review, "Qxf7") {
		t.Errorf("the review misses the mate: %s", review)
	}
}

func TestAnUnfinishedGameOnOneScreenIsAnalysed(t *testing.T) {
	skipIfShort(t)
	h := newHome(t)
	game := call[wire.Created](h, "", "createGame", wire.NewGame{Side: "both"})
	h.play(game.ID, game.Token, game.Token, "h4 a6 Rh3")
	h.text("", "reviewGame "+game.ID, nil)
	h.text("", "engineLines", after("h4 a6 Rh3"))
}
