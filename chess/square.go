package chess

import "fmt"

// A Square is one of the 64 squares, numbered rank by rank from A1 = 0 to
// H8 = 63. As text it is its name, such as "e4".
type Square uint8

// The squares. NoSquare stands for the absence of one.
const (
	A1 Square = iota
	B1
	C1
	D1
	E1
	F1
	G1
	H1
	A2
	B2
	C2
	D2
	E2
	F2
	G2
	H2
	A3
	B3
	C3
	D3
	E3
	F3
	G3
	H3
	A4
	B4
	C4
	D4
	E4
	F4
	G4
	H4
	A5
	B5
	C5
	D5
	E5
	F5
	G5
	H5
	A6
	B6
	C6
	D6
	E6
	F6
	G6
	H6
	A7
	B7
	C7
	D7
	E7
	F7
	G7
	H7
	A8
	B8
	C8
	D8
	E8
	F8
	G8
	H8
	NoSquare
)

// NewSquare returns the square on a file and a rank, both counted from 0, or
// NoSquare if that is off the board.
func NewSquare(file, rank int) Square {
	if uint(file|rank) > 7 {
		return NoSquare
	}
	return Square(rank<<3 | file)
}

// ParseSquare reads the name of a square, such as "e4", in either case.
func ParseSquare(name string) (Square, error) {
	if len(name) == 2 {
		if s := NewSquare(int(lower(name[0]))-'a', int(name[1])-'1'); s != NoSquare {
			return s, nil
		}
	}
	return NoSquare, fmt.Errorf("chess: %q is not a square", name)
}

// File returns 0 for the a-file, up to 7 for the h-file.
func (s Square) File() int { return int(s & 7) }

// Rank returns 0 for White's first rank, up to 7 for Black's.
func (s Square) Rank() int { return int(s >> 3) }

// Set returns the set that holds s alone, which is empty for NoSquare.
func (s Square) Set() SquareSet { return 1 << s }

// bit is Set for a square known to be on the board, and spares the range check.
func (s Square) bit() SquareSet { return 1 << (s & 63) }

const squareNames = "a1b1c1d1e1f1g1h1a2b2c2d2e2f2g2h2a3b3c3d3e3f3g3h3a4b4c4d4e4f4g4h4" +
	"a5b5c5d5e5f5g5h5a6b6c6d6e6f6g6h6a7b7c7d7e7f7g7h7a8b8c8d8e8f8g8h8"

// String returns the name of s, or "-" for NoSquare.
func (s Square) String() string {
	if s >= NoSquare {
		return "-"
	}
	return squareNames[2*s : 2*s+2]
}

// MarshalText implements [encoding.TextMarshaler].
func (s Square) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler]. It reads "-" as NoSquare.
func (s *Square) UnmarshalText(text []byte) (err error) {
	if string(text) == "-" {
		*s = NoSquare
		return nil
	}
	*s, err = ParseSquare(string(text))
	return err
}

func lower(letter byte) byte {
	if 'A' <= letter && letter <= 'Z' {
		return letter + 'a' - 'A'
	}
	return letter
}
