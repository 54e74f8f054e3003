package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"text/tabwriter"
	"time"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/front/client"
	"github.com/autrait/autrait/internal/front/tui"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/service"
	"github.com/autrait/autrait/internal/store/sqlstore"
	"github.com/autrait/autrait/internal/wire"
)

// A listedGame is a line of play --list.
type listedGame struct {
	id            string
	when          time.Time
	result, about string
}

// listGames writes a line for each saved game, without asking any server.
func (s *playRun) listGames(ctx context.Context) error {
	list := s.savedGames
	if s.as != "" {
		list = s.personsGames
	}
	games, err := list(ctx)
	if err == nil && len(games) == 0 {
		fmt.Fprintln(s.stderr, s.lang.T("play.list.none"))
	}
	columns := tabwriter.NewWriter(s.stdout, 0, 0, 2, ' ', 0)
	for _, game := range games {
		fmt.Fprintf(columns, "%s\t%s\t%s\t%s\n", i18n.Printable(game.id), game.when.Local().Format("2006-01-02 15:04"), game.result, i18n.Printable(game.about))
	}
	return cmp.Or(err, columns.Flush())
}

func (s *playRun) savedGames(ctx context.Context) (games []listedGame, err error) {
	seats, err := s.savedSeats()
	if err != nil {
		return nil, err
	}
	var db database
	var stored service.Reader
	if slices.ContainsFunc(seats, func(seat tui.Seat) bool { return seat.Origin == "" }) {
		var opened openStore
		if db, opened, err = openDatabase(ctx, s.db, sqlstore.ReadOnly); err != nil {
			return nil, err
		}
		defer opened.Close()
		stored.Store = opened
	}
	for _, seat := range seats {
		if seat.Origin != "" {
			games = append(games, listedGame{seat.ID, seat.Left, "", s.lang.T("play.list.served", "Origin", seat.Origin)})
			continue
		}
		found, err := stored.GamesByID(ctx, []string{seat.ID}, "")
		if err != nil {
			return nil, db.explain(err)
		}
		for _, game := range found.Games { // none, if it is in another database
			games = append(games, s.listed(game, seat.Left))
		}
	}
	return games, nil
}

func (s *playRun) personsGames(ctx context.Context) (games []listedGame, err error) {
	err = s.asPerson(ctx, s.db, s.as, func(c *client.Client) error {
		summaries, err := ownGames(ctx, c)
		for _, game := range summaries {
			games = append(games, s.listed(game, time.UnixMilli(game.Created)))
		}
		return err
	})
	return games, err
}

// ownGames returns all the games of a client's person, the latest first.
func ownGames(ctx context.Context, c *client.Client) (games []wire.Summary, _ error) {
	for after := ""; ; {
		page, err := client.Call[wire.GameList](ctx, c, "myGames", client.Request{Params: map[string]string{"after": after}})
		if games, after = append(games, page.Games...), page.Next; err != nil || after == "" {
			return games, err
		}
	}
}

func (s *playRun) listed(game wire.Summary, when time.Time) listedGame {
	white, black := s.entrantName(game.White, s.narrator().SideLabel(chess.White)), s.entrantName(game.Black, s.narrator().SideLabel(chess.Black))
	return listedGame{game.ID, when, game.Result, s.lang.N("play.list.local", (game.Ply+1)/2, "White", white, "Black", black)}
}

func (a *app) entrantName(entrant wire.Entrant, unnamed string) string {
	if entrant.Computer > 0 {
		return a.lang.T("game.computer-name", "Level", entrant.Computer)
	}
	return cmp.Or(entrant.Name, unnamed)
}
