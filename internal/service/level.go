package service

import (
	"context"
	"slices"
	"strings"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/play/strength"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/wire"
)

// latestGames is how many of a person's games the matched level follows.
const latestGames = 500

type levelRequest struct {
	// IDs are a visitor's games. A person's are known.
	IDs string `param:"ids"`
}

func (s *Service) matchedLevel(ctx context.Context, c Caller, in levelRequest) (wire.MatchedLevel, error) {
	person, err := s.visitorOrPerson(ctx, c)
	if err != nil {
		return wire.MatchedLevel{}, err
	}
	var rows []store.Summary
	if person.ID == "" {
		rows, err = s.rowsByID(ctx, strings.Split(in.IDs, ","))
	} else if rows, err = s.Store.List(ctx, store.Query{Kind: store.Games, Term: store.PersonTerm(person.ID), Order: store.Newest, Limit: latestGames}); err != nil {
		err = store.Unavailable(err)
	}
	if err != nil {
		return wire.MatchedLevel{}, err
	}
	own, err := live.Summarise(ctx, s.Store, rows)
	slices.SortStableFunc(own, func(a, b live.Summary) int { return a.Created.Compare(b.Created) })
	var games []strength.Game
	for _, summary := range own {
		if game, counts := againstComputer(summary); counts {
			games = append(games, game)
		}
	}
	return wire.MatchedLevel{Level: strength.NextLevel(games), Games: len(games)}, err
}

// againstComputer reports whether a game tells of its player's strength: it was
// against the computer, began with all the men, and has a result after a move each.
func againstComputer(game live.Summary) (_ strength.Game, counts bool) {
	computer := slices.IndexFunc(game.Players[:], func(p live.Player) bool { return p.Computer > 0 })
	if computer < 0 || game.MenMissing || game.Ply < 2 {
		return strength.Game{}, false
	}
	var score wire.Score
	count(&score, game.Result, chess.Color(computer).Other())
	points := float64(score.Won) + float64(score.Drawn)/2
	return strength.Game{Level: game.Players[computer].Computer, Points: points}, game.Result != arbiter.NoResult
}
