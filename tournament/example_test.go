package tournament_test

import (
	"context"
	"fmt"
	"log"

	"github.com/autrait/autrait/tournament"
)

func Example() {
	ctx := context.Background()
	event := tournament.Event{Planned: 3, InitialColor: tournament.White, Players: []tournament.Player{
		{ID: 1, Name: "Inès", Rating: 1400}, {ID: 2, Name: "Noé"}, {ID: 3, Name: "Zoé", Rating: 1650}, {ID: 4, Name: "Ali"},
	}}
	tournament.Seed(event.Players, nil)

	first, err := event.Pair(ctx, 1)
	if err != nil {
		log.Fatal(err)
	}
	event.Rounds = append(event.Rounds, first.Round)
	event.Rounds[0].Games[0].Result = tournament.WhiteWins
	event.Rounds[0].Games[1].Result = tournament.Draw

	second, err := event.Pair(ctx, 2)
	if err != nil {
		log.Fatal(err)
	}
	for _, game := range second.Games {
		fmt.Println(game.White, "against", game.Black)
	}
	reason, _ := second.WhyNot(ctx, 1, 2)
	fmt.Println(reason.Code, reason.Rule, "round", reason.Round)

	standings, _ := event.Standings(event.Completed())
	for _, row := range standings[1:] {
		fmt.Println(row.Rank, row.Player, row.Points, row.Why.Code)
	}
	// Output:
	// 1 against 3
	// 4 against 2
	// not-opponent C1 round 1
	// 2 1 0.5 fewer-points
	// 2 2 0.5 tied
	// 4 4 0 fewer-points
}
