package live

import (
	"fmt"
	"slices"

	"github.com/autrait/autrait/chess"
)

// Seats is a set of sides: those that a token holds, say, or those that are connected.
type Seats uint8

// The sets of seats. A watcher has NoSeat.
const (
	NoSeat Seats = iota
	WhiteSeat
	BlackSeat
	BothSeats
)

var (
	seatNames = []string{"", "white", "black", "both"}
	sides     = [2]chess.Color{chess.White, chess.Black}
)

// SeatOf returns the seat of one side.
func SeatOf(side chess.Color) Seats {
	if side == chess.White {
		return WhiteSeat
	}
	return BlackSeat
}

// Has reports whether the side's seat is in the set.
func (s Seats) Has(side chess.Color) bool { return s&SeatOf(side) != 0 }

// String returns "white", "black", "both", or "" for no seat.
func (s Seats) String() string { return seatNames[s&BothSeats] }

// MarshalText writes what String returns.
func (s Seats) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads what String returns.
func (s *Seats) UnmarshalText(text []byte) error {
	i := slices.Index(seatNames, string(text))
	if i < 0 {
		return fmt.Errorf("unknown seat %q", text)
	}
	*s = Seats(i)
	return nil
}
