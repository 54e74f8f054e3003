package service

import (
	"strings"
	"testing"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/play/strength"
	"github.com/autrait/autrait/internal/store/memory"
	"github.com/autrait/autrait/internal/wire"
)

func TestARatingIsCalledAnEstimate(t *testing.T) {
	levels := call[wire.Info](newHome(t), "", "info", nil).Levels
	if !strings.HasSuffix(levels[3].Text, ". Estimated rating: about 1150.") || strings.Contains(levels[7].Text, "rating") {
		t.Errorf("got %+v", levels)
	}
}

func TestWhichGamesTellOfAPlayersStrength(t *testing.T) {
	white, black := [2]live.Player{{}, {Computer: 3}}, [2]live.Player{{Computer: 5}, {}}
	for name, c := range map[string]struct {
		game live.Summary
		want strength.Game // zero if it does not count
	}{
		"won with White":  {live.Summary{Players: white, Ply: 40, Result: arbiter.WhiteWins}, strength.Game{Level: 3, Points: 1}},
		"lost with Black": {live.Summary{Players: black, Ply: 40, Result: arbiter.WhiteWins}, strength.Game{Level: 5}},
		"drawn":           {live.Summary{Players: black, Ply: 40, Result: arbiter.Draw}, strength.Game{Level: 5, Points: 0.5}},
		"unfinished":      {game: live.Summary{Players: white, Ply: 40, Result: arbiter.NoResult}},
		"never begun":     {game: live.Summary{Players: white, Result: arbiter.BlackWins}},
		"at odds":         {game: live.Summary{Players: white, Ply: 40, Result: arbiter.WhiteWins, MenMissing: true}},
		"between people":  {game: live.Summary{Ply: 40, Result: arbiter.WhiteWins}},
	} {
		if got, counts := againstComputer(c.game); counts != (c.want.Level > 0) || counts && got != c.want {
			t.Errorf("%s: got %+v, counts: %t", name, got, counts)
		}
	}
}

func TestTheMatchedLevelFollowsOnesOwnResults(t *testing.T) {
	s, err := Start(t.Context(), Options{Store: memory.New()})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	h := home{Service: s, t: t}
	// In both positions, the computer's one legal move allows mate.
	const allMen, threeMen = "rnbqkbnr/ppppp1p1/5p1p/7Q/8/3BP3/PPPP1PPP/RNB1K1NR b KQkq - 0 1", "k7/8/1K6/8/8/8/8/7R b - - 0 1"
	win := func(token, fen, mate string) string {
		created := call[wire.Created](h, token, "createGame", wire.NewGame{Computer: 1, FEN: fen})
		for h.state(created.ID).Ply == 0 {
			time.Sleep(time.Millisecond)
		}
		h.text(created.Token, "command "+created.ID, order(wire.Move, mate))
		return created.ID
	}
	level := func(token string, ids ...string) wire.MatchedLevel {
		level, err := s.matchedLevel(t.Context(), Caller{Token: token}, levelRequest{strings.Join(ids, ",")})
		if err != nil {
			t.Fatal(err)
		}
		return level
	}

	lea, tom := h.add("Léa"), h.add("Tom")
	win(lea, threeMen, "Rh8")
	h.expect("after an exercise", level(lea), `{"level":1,"games":0}`)
	win(lea, allMen, "Qxg6")
	h.expect("after a win", level(lea), `{"level":2,"games":1}`)
	visitors := win("", allMen, "Qxg6")
	h.expect("a visitor", level("", visitors, "unknown"), `{"level":2,"games":1}`)
	h.expect("another person on that device", level(tom, visitors), `{"level":1,"games":0}`)
	h.expect("a newcomer", level(""), `{"level":1,"games":0}`)
}
