package service

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/autrait/autrait/internal/wire"
)

var backRank = wire.Puzzle{FEN: "7k/5ppp/8/8/8/8/8/R3K3 b - - 0 1", Moves: "h8g8 a1a8"}

func (h home) tryPuzzle(token string, p wire.Puzzle, step string) wire.Exercise {
	h.t.Helper()
	return call[wire.Exercise](h, token, "tryPuzzle", wire.PuzzleAttempt{Puzzle: p, Attempt: wire.Attempt{Step: step}})
}

func (h home) learningOf(token string) wire.Learning {
	h.t.Helper()
	return call[wire.Learning](h, token, "learning", nil)
}

func TestAPuzzleCountsOnceAndForItsSolverAlone(t *testing.T) {
	h := newHome(t)
	ana, ben := h.add("Ana"), h.add("Ben")
	h.expect("an illegal move", h.tryPuzzle(ana, backRank, "a1b2").Result, `null`)
	h.tryPuzzle(ana, backRank, "a1a7")
	h.tryPuzzle(ana, backRank, "a1a8") // as after a reload that forgot the failure
	h.tryPuzzle(ben, backRank, "a1a8")
	h.tryPuzzle(ben, backRank, "a1a8")
	failed, solved := h.learningOf(ana), h.learningOf(ben)
	h.expect("tallies", []any{failed.Tried, failed.Clean, solved.Tried, solved.Clean, failed.Rating < solved.Rating}, `[1,0,1,1,true]`)
	h.refuses(ana, "tryPuzzle", wire.PuzzleAttempt{Puzzle: wire.Puzzle{FEN: backRank.FEN, Moves: "h8g8"}}, "bad-puzzle")
	h.refuses(ana, "tryPuzzle", wire.PuzzleAttempt{Puzzle: backRank, Attempt: wire.Attempt{Steps: []string{"a1a7"}}}, "error.steps")
	h.refuses(ana, "choosePuzzles", wire.PuzzleChoice{Set: "spoon"}, "bad-choice")
}

func TestAPersonAdoptsAVisitorsStarsAndPuzzles(t *testing.T) {
	h := newHome(t)
	kept := wire.Progress{
		Solved: []string{"first-rook/one", "no/such"}, Stars: map[string]int{"first-rook/one": 2},
		Puzzles: []wire.PuzzleResult{*h.tryPuzzle("", backRank, "a1a8").Result, {At: "never"}},
	}
	visitor, ana := call[wire.Learning](h, "", "learning", wire.Learner{Visitor: &kept}), h.add("Ana")
	for range 2 {
		h.text(ana, "adopt", wire.Belongings{Solved: kept.Solved, Stars: kept.Stars, Puzzles: kept.Puzzles})
	}
	person := h.learningOf(ana)
	h.expect("both", []any{visitor.Clean, person.Clean, person.Tried, visitor.Next.Lesson, person.Next.Lesson}, `[1,1,1,"first-rook","first-rook"]`)
	h.text(ana, "exercise first-rook/one", wire.Attempt{Step: "e2e7"})
	h.text(ana, "exercise first-rook/one", wire.Attempt{Steps: []string{"e2e3"}, Step: "e3e7"})
	h.expect("the best stars", call[wire.Progress](h, ana, "myProgress", nil), `{"solved":["first-rook/one"],"stars":{"first-rook/one":3}}`)
}

func TestOnesOwnBlunderJoinsOnesPuzzles(t *testing.T) {
	skipIfShort(t)
	h := newHome(t)
	ana, ben := h.add("Ana"), h.add("Ben")
	id, _ := h.match(ana, ben)
	h.play(id, ana, ben, "e4 e5 Bc4 Nc6 Qh5 Nf6")
	h.refuses(ben, "gameMistakes "+id, nil, "in-play")
	h.play(id, ana, ben, "Qxf7")
	h.refuses(h.add("Eve"), "gameMistakes "+id, nil, "forbidden")
	search := func() (last wire.MistakesProgress) {
		lines := strings.Split(strings.TrimSpace(h.text(ben, "gameMistakes "+id, nil)), "\n")
		if err := json.Unmarshal([]byte(lines[len(lines)-1]), &last); err != nil {
			t.Fatal(err)
		}
		return last
	}
	p := search().List.Puzzles[0].Puzzle
	learning := h.learningOf(ben)
	h.expect("after the game", []any{p.Played, learning.Mistakes, learning.Next.Set, learning.Tried, learning.Themes[0].Tried, h.learningOf(ana).Mistakes}, `["g8f6",1,"mistakes",0,1,0]`)
	for step, reason := range map[string]string{"g8f6": "the move of the game", "a7a6": "mate in one: Qxf7#"} {
		if got := h.tryPuzzle(ben, p, step).Feedback; got.Right || !strings.Contains(got.Text, reason) || strings.Contains(got.Text, "better") {
			t.Errorf("%s: %+v", step, got)
		}
	}
	h.expect("two good defences", []bool{h.tryPuzzle(ben, p, "g7g6").Solved, h.tryPuzzle(ben, p, "d8e7").Solved}, `[true,true]`)
	h.expect("asked again", []int{len(search().Results), h.learningOf(ben).Mistakes}, `[0,0]`)
}

func TestOnOneScreenEachPersonGetsOnlyTheirOwnMistakes(t *testing.T) {
	h := newHome(t)
	ana, ben := h.add("Ana"), h.add("Ben")
	id := call[wire.Created](h, ana, "createGame", wire.NewGame{Side: wire.ChooseBoth, People: &wire.BySide{White: ana, Black: ben}}).ID
	h.play(id, ana, ana, "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7")
	listsNf6 := func(token string) bool {
		return strings.Contains(h.text(token, "gameMistakes "+id, nil), `"played":"g8f6"`)
	}
	h.expect("Black's blunder", []bool{listsNf6(ana), listsNf6(ben)}, `[false,true]`)
}

func TestAHintInAGameGivesItsReason(t *testing.T) {
	h := newHome(t)
	created := call[wire.Created](h, "", "createGame", json.RawMessage(`{"computer": 1, "side": "white", "fen": "2r3k1/pp3pp1/7p/3N4/8/7P/PP3PP1/6K1 w - - 0 1"}`))
	if hint := call[wire.Hint](h, created.Token, "hint "+created.ID, nil); !strings.Contains(hint.Text, "forks the rook on c8 and the king on g8") {
		t.Errorf("got %+v", hint)
	}
}
