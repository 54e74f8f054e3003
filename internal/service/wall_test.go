package service

import (
	"encoding/json"
	"testing"

	"github.com/autrait/autrait/internal/wire"
)

func TestTheWallShowsOthersGamesOnlyToWhoeverMayListThem(t *testing.T) {
	h := newHome(t)
	léa := h.add("Léa")
	own, seats := h.match(léa, "")
	h.play(own, léa, seats[1], "f3 e5 g4 Qh4")
	other, _ := h.match("", "")

	for name, test := range map[string]struct {
		caller Caller
		ids    string
		want   map[string]string
	}{
		"a stranger":        {Caller{}, "", map[string]string{}},
		"a person":          {Caller{Token: léa}, "", map[string]string{own: "Checkmate"}},
		"one who has an id": {Caller{}, other, map[string]string{other: ""}},
		"the host":          {Caller{MayList: true}, "", map[string]string{own: "Checkmate", other: ""}},
	} {
		wall, err := h.wall(t.Context(), test.caller, wallRequest{test.ids})
		if err != nil {
			t.Fatal(err)
		}
		want, _ := json.Marshal(test.want)
		h.expect(name, causes(wall.Boards), string(want))
	}
}

func causes(games []wire.WallGame) map[string]string {
	byID := map[string]string{}
	for _, game := range games {
		byID[game.ID] = game.Cause
	}
	return byID
}
