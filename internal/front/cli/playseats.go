package cli

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"text/tabwriter"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/front/tui"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/store/sqlstore"
)

func seatsFolder() tui.Seats {
	folder, err := dataFolder()
	if err != nil {
		return ""
	}
	return tui.Seats(filepath.Join(folder, "seats"))
}

// keepSeat notes the seat, if it is one that can be played from.
func (s *sitting) keepSeat(over bool) {
	if s.seat.Over = over; s.seat.Token != "" {
		s.keep()
	}
}

// keep warns once if the seat cannot be written, and then gives up.
func (s *sitting) keep() {
	if s.seats == "" {
		return
	}
	if err := s.seats.Keep(s.seat); err != nil {
		s.warn(i18n.Errorf("play.seat-not-kept", "Cause", err))
		s.seats = ""
	}
}

func (s *sitting) savedSeats() ([]tui.Seat, error) {
	seats, err := s.seats.All()
	return slices.DeleteFunc(seats, func(seat tui.Seat) bool { return seat.Token == "" }), err
}

// findSeat finds the game that was named, or else the last unfinished one.
func (s *sitting) findSeat() error {
	seats, err := s.savedSeats()
	if err != nil {
		return err
	}
	i := slices.IndexFunc(seats, func(seat tui.Seat) bool { return seat.ID == s.game || s.game == "" && !seat.Over })
	switch {
	case i >= 0:
		s.seat = seats[i]
		return nil
	case s.game == "":
		return i18n.Errorf("play.nothing-to-resume")
	}
	return i18n.Errorf("play.no-such-game", "ID", i18n.Excerpt(s.game))
}

// listGames writes a line for each saved game, without asking any server.
func (s *sitting) listGames(ctx context.Context) error {
	seats, err := s.savedSeats()
	if err != nil {
		return err
	}
	if len(seats) == 0 {
		fmt.Fprintln(s.stderr, s.lang.T("play.list.none"))
		return nil
	}
	var store gameStore
	if slices.ContainsFunc(seats, func(seat tui.Seat) bool { return seat.Origin == "" }) {
		if _, store, err = openDatabase(ctx, s.db, sqlstore.ReadOnly); err != nil {
			return err
		}
		defer store.Close()
	}
	table := tabwriter.NewWriter(s.stdout, 0, 0, 2, ' ', 0)
	for _, seat := range seats {
		result, about := "", s.lang.T("play.list.served", "Origin", seat.Origin)
		if seat.Origin == "" {
			game, err := live.Load(ctx, store, seat.ID)
			if err != nil {
				continue // It is in another database.
			}
			result, about = string(game.Game.Result()), s.describe(game)
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", i18n.Printable(seat.ID), seat.Left.Local().Format("2006-01-02 15:04"), result, i18n.Printable(about))
	}
	return table.Flush()
}

func (s *sitting) describe(game *live.Snapshot) string {
	name := func(side chess.Color) string {
		if level := game.Players[side].Computer; level > 0 {
			return s.lang.T("server.computer-name", "Level", level)
		}
		return cmp.Or(game.Players[side].Name, s.narrator().SideLabel(side))
	}
	return s.lang.N("play.list.local", (game.Game.Ply()+1)/2, "White", name(chess.White), "Black", name(chess.Black))
}
