package cli

import (
	"path/filepath"
	"slices"

	"github.com/autrait/autrait/internal/front/tui"
	"github.com/autrait/autrait/internal/i18n"
)

func seatsFolder() tui.Seats {
	folder, err := dataFolder()
	if err != nil {
		return ""
	}
	return tui.Seats(filepath.Join(folder, "seats"))
}

// keepSeat notes the seat, if it is one that can be played from.
func (s *playRun) keepSeat(over bool) {
	if s.seat.Over = over; s.seat.Token != "" {
		s.keep()
	}
}

// keep warns once if the seat cannot be written, and then gives up.
func (s *playRun) keep() {
	if s.seats == "" {
		return
	}
	if err := s.seats.Keep(s.seat); err != nil {
		s.warn(i18n.Errorf("play.seat-not-kept", "Cause", err))
		s.seats = ""
	}
}

func (s *playRun) savedSeats() ([]tui.Seat, error) {
	seats, err := s.seats.All()
	return slices.DeleteFunc(seats, func(seat tui.Seat) bool { return seat.Token == "" }), err
}

// findSeat finds the game that was named, or else the last unfinished one.
func (s *playRun) findSeat() error {
	seats, err := s.savedSeats()
	if err != nil {
		return err
	}
	i := slices.IndexFunc(seats, func(seat tui.Seat) bool { return seat.ID == s.game || s.game == "" && !seat.Over })
	if i < 0 {
		return s.noSuchGame()
	}
	s.seat = seats[i]
	return nil
}

func (s *playRun) noSuchGame() error {
	if s.game == "" {
		return i18n.Errorf("play.nothing-to-resume")
	}
	return i18n.Errorf("play.no-such-game", "ID", i18n.Excerpt(s.game))
}
