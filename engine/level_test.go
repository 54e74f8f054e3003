package engine

import (
	"testing"

	"github.com/autrait/autrait/chess"
)

// frequency returns how many of 200 players of a level choose the move.
func frequency(t *testing.T, level int, game *chess.Line, san string) (count int) {
	e, want := small(), moveOf(t, game.Position(), san)
	for seed := range uint64(200) {
		count += oneIf(mustSearch(t, e, game, Request{Level: level, Seed: seed}).Move == want)
	}
	return count
}

func TestWeakLevelsMissTheHardMovesMost(t *testing.T) {
	const level = 3
	plain := frequency(t, level, gameOf(t, "6k1/pp3ppp/8/3q4/4P3/8/PP3PPP/5RK1 w - - 0 1", ""), "exd5")
	longAndBackward := frequency(t, level, gameOf(t, "6k1/pp3pBp/6p1/8/8/6P1/P4PKP/q7 w - - 0 1", ""), "Bxa1")
	if plain < 80 || longAndBackward > plain*3/4 {
		t.Errorf("the queen was taken %d times by a pawn, and %d times from afar", plain, longAndBackward)
	}
}

func TestStrongerLevelsSeeMore(t *testing.T) {
	fork := gameOf(t, "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 w - - 0 1", "")
	first, fifth := frequency(t, 1, fork, "Nc7+"), frequency(t, 5, fork, "Nc7+")
	if first > 100 || fifth < 140 {
		t.Errorf("of 200, the fork was found by %d at level 1 and %d at level 5", first, fifth)
	}
}

func TestALevelDependsOnItsSeedAlone(t *testing.T) {
	game, choices := chess.NewLine(chess.Start()), map[chess.Move]bool{}
	for seed := range uint64(10) {
		request := Request{Level: 3, Seed: seed}
		first := mustSearch(t, small(), game, request).Move
		if again := mustSearch(t, small(), game, request).Move; again != first {
			t.Errorf("seed %d gave %v, then %v", seed, first, again)
		}
		choices[first] = true
	}
	if len(choices) < 3 {
		t.Errorf("ten seeds gave only %v", choices)
	}
}

func TestAWeakSearchDoesNotMisleadTheNext(t *testing.T) {
	e, game := small(), gameOf(t, smotheredMate, "")
	for seed := range uint64(20) {
		mustSearch(t, e, game, Request{Level: 5, Seed: seed})
	}
	if r := mustSearch(t, e, game, nodes(40_000)); r.Score.Mate != 4 {
		t.Errorf("got %v, want mate in 4", r.Score)
	}
}

func TestEachLevelIsMoreCapable(t *testing.T) {
	for level := 2; level < MaxLevel; level++ {
		low, high := skills[level-1], skills[level]
		if high.depth < low.depth || high.nodes <= low.nodes || high.blindness >= low.blindness || high.vagueness >= low.vagueness {
			t.Errorf("level %d is %+v, after %+v", level, high, low)
		}
	}
}

func TestLevelFourBeatsLevelOne(t *testing.T) {
	e, wins := small(), 0
	for seed := range uint64(10) {
		game, strong := chess.NewLine(chess.Start()), chess.Color(seed%2)
		for game.Position().HasLegalMove() && game.Len() < 300 {
			level := 1 + 3*oneIf(game.Position().Turn() == strong)
			mustPlay(t, game, mustSearch(t, e, game, Request{Level: level, Seed: seed}).Move)
		}
		wins += oneIf(game.Position().IsCheckmate() && game.Position().Turn() != strong)
	}
	if wins < 8 {
		t.Errorf("level 4 won %d games of 10", wins)
	}
}

func TestMiddleLevelsKnowTheBasicMates(t *testing.T) {
	attacker, defender := small(), small()
	for _, fen := range []string{
		"8/8/8/4k3/8/8/8/KR6 w - - 0 1",
		"k7/8/8/8/3K4/8/8/7r b - - 0 1",
		"8/8/3k4/8/8/8/8/Q6K w - - 0 1",
		"8/8/3k4/8/8/8/8/RR5K w - - 0 1",
		"8/8/3k4/8/8/8/P7/R6K w - - 0 1",
	} {
		for seed := range uint64(4) {
			game, level := gameOf(t, fen, ""), firstMatingLevel+int(seed%2)
			for game.Position().HasLegalMove() && game.Len() < 70 {
				if game.Len()%2 == 0 {
					mustPlay(t, game, mustSearch(t, attacker, game, Request{Level: level, Seed: seed}).Move)
				} else {
					mustPlay(t, game, mustSearch(t, defender, game, nodes(2000)).Move)
				}
			}
			if !game.Position().IsCheckmate() {
				t.Errorf("level %d, seed %d: %s came to %s", level, seed, fen, game.Position().FEN())
			}
		}
	}
}
