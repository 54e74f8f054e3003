package chess

import (
	"strconv"
	"strings"
)

// ParseFEN reads a position of standard chess in Forsyth-Edwards Notation. It is
// [ParseSetup] followed by [Setup.Position], and its error is a [*PositionError].
func ParseFEN(fen string) (Position, error) { return parsePosition(fen, Standard) }

// ParseFEN960 is [ParseFEN] for Chess960.
func ParseFEN960(fen string) (Position, error) { return parsePosition(fen, Chess960) }

func parsePosition(fen string, variant Variant) (Position, error) {
	setup, err := ParseSetup(fen, variant)
	if err != nil {
		return Position{}, err
	}
	return setup.Position()
}

// ParseSetup reads a FEN of 6 fields, or of 4 without the counters, and does
// not judge the board. Castling rights are KQkq or the rooks' files. A file that
// gives a right which only Chess960 has selects that variant. The error is a
// [*PositionError].
//
// It also takes a line of EPD, of whose operations it keeps only the counters, and
// a FEN as a web address has it, with "_" or "%20" for a space.
func ParseSetup(fen string, variant Variant) (Setup, error) {
	s := Setup{Variant: variant, EnPassant: NoSquare, MoveNumber: 1}
	fields := fenFields(fen)
	if len(fields) != 4 && len(fields) != 6 {
		return Setup{}, badText(BadFieldCount, fen)
	}
	readers := [...]func(string) error{
		s.readBoard, s.readTurn, s.readCastling, s.readEnPassant,
		counterReader(&s.HalfMoveClock), counterReader(&s.MoveNumber),
	}
	for i, field := range fields {
		if err := readers[i](field); err != nil {
			return Setup{}, err
		}
	}
	return s, nil
}

func badText(code FaultCode, text string) error {
	return &PositionError{[]Fault{{Code: code, Text: text}}}
}

func (s *Setup) readBoard(field string) error {
	if strings.Count(field, "/") != 7 {
		return badText(BadRankCount, field)
	}
	for i, row := range strings.Split(field, "/") {
		file := 0
		for _, symbol := range row {
			piece := pieceOfLetter(symbol)
			switch {
			case '1' <= symbol && symbol <= '9':
				file += int(symbol - '0')
				continue
			case piece == NoPiece:
				return badText(BadPieceLetter, string(symbol))
			case file < 8:
				s.Board[NewSquare(file, 7-i)] = piece
			}
			file++
		}
		if file != 8 {
			return badText(BadRankLength, row)
		}
	}
	return nil
}

func (s *Setup) readTurn(field string) error {
	switch field {
	case "w", "W":
		s.Turn = White
	case "b", "B":
		s.Turn = Black
	default:
		return badText(BadTurn, field)
	}
	return nil
}

func (s *Setup) readCastling(field string) error {
	if field == "-" {
		return nil
	}
	if len(field) > len("KQkq") {
		return badText(BadCastling, field)
	}
	p := s.unchecked()
	var byFile SquareSet
	for _, letter := range []byte(field) {
		c := White
		if letter == lower(letter) {
			c = Black
		}
		switch file := fileOf(letter, true); {
		case file >= 0:
			byFile |= NewSquare(file, c.homeRank()).Set()
		case lower(letter) != 'k' && lower(letter) != 'q':
			return badText(BadCastling, field)
		}
	}
	asStandard := p.possibleCastling(byFile)
	if p.variant = Chess960; p.possibleCastling(byFile) != asStandard {
		s.Variant = Chess960
	}
	p.variant = s.Variant

	s.CastlingRooks = byFile
	for i, letter := range "KQkq" {
		if strings.ContainsRune(field, letter) {
			s.CastlingRooks |= p.outerRook(Color(i/2), i%2 == 0).Set()
		}
	}
	return nil
}

// outerRook returns the square that K or Q stands for: the corner, or in
// Chess960 that of the wing's outermost rook, if it has one.
func (p *Position) outerRook(c Color, kingside bool) Square {
	rooks, queenside := p.Pieces(c, Rook)&RankSet(c.homeRank()), p.Pieces(c, King)-1
	switch {
	case p.variant == Chess960 && kingside && rooks&^queenside != 0:
		return rooks.last()
	case p.variant == Chess960 && !kingside && rooks&queenside != 0:
		return rooks.First()
	case kingside:
		return NewSquare(7, c.homeRank())
	}
	return NewSquare(0, c.homeRank())
}

func (s *Setup) readEnPassant(field string) error {
	// A1 is the zero value, which would pass for none.
	if s.EnPassant.UnmarshalText([]byte(field)) != nil || s.EnPassant == A1 {
		return badText(BadEnPassant, field)
	}
	return nil
}

func counterReader(counter *int) func(string) error {
	return func(field string) error {
		value, err := strconv.ParseUint(field, 10, 16)
		if err != nil {
			return badText(BadCounter, field)
		}
		*counter = int(value)
		return nil
	}
}

// FEN returns p in Forsyth-Edwards Notation, with 6 fields, and an en passant
// square only where the capture is legal. In Chess960 a castling right is K or
// Q if the rook is the outermost of its wing, and the rook's file otherwise.
func (p Position) FEN() string { return p.fen(false) }

// String returns [Position.FEN].
func (p Position) String() string { return p.fen(false) }

// MarshalText returns a FEN. In Chess960 it gives every castling right as a
// file, from which [Position.UnmarshalText] knows the variant for as long as it
// matters. The zero Position gives an empty text.
func (p Position) MarshalText() ([]byte, error) {
	if p.IsZero() {
		return []byte{}, nil
	}
	return []byte(p.fen(p.variant == Chess960)), nil
}

// UnmarshalText reads what [Position.MarshalText] writes, or any FEN.
func (p *Position) UnmarshalText(text []byte) (err error) {
	switch fields := fenFields(string(text)); {
	case len(text) == 0:
		*p = Position{}
	case len(fields) > 2 && strings.Trim(fields[2], "KQkq-") != "":
		*p, err = ParseFEN960(string(text))
	default:
		*p, err = ParseFEN(string(text))
	}
	return err
}

func (p *Position) fen(rooksByFile bool) string {
	text := p.appendBoard(make([]byte, 0, 96))
	text = append(text, ' ', "wb"[p.turn&1], ' ')
	text = p.appendCastling(text, rooksByFile)
	text = append(append(text, ' '), p.enPassant.String()...)
	text = strconv.AppendInt(append(text, ' '), int64(p.halfMoves), 10)
	text = strconv.AppendInt(append(text, ' '), int64(p.moveNo), 10)
	return string(text)
}

func (p *Position) appendBoard(text []byte) []byte {
	for rank := 7; rank >= 0; rank-- {
		file := 0
		for s := range (p.occupied() & RankSet(rank)).All() {
			if s.File() > file {
				text = append(text, byte('0'+s.File()-file))
			}
			text, file = append(text, fenLetters[p.pieceAt(s)]), s.File()+1
		}
		if file < 8 {
			text = append(text, byte('8'-file))
		}
		if rank > 0 {
			text = append(text, '/')
		}
	}
	return text
}

func (p *Position) appendCastling(text []byte, rooksByFile bool) []byte {
	if p.castling == 0 {
		return append(text, '-')
	}
	for _, c := range [...]Color{White, Black} {
		for rooks := p.castling & p.ByColor(c); rooks != 0; rooks &^= rooks.last().Set() {
			rook := rooks.last()
			letter := byte('A' + rook.File())
			switch kingside := rook > p.King(c); {
			case rooksByFile || rook != p.outerRook(c, kingside):
			case kingside:
				letter = 'K'
			default:
				letter = 'Q'
			}
			if c == Black {
				letter = lower(letter)
			}
			text = append(text, letter)
		}
	}
	return text
}
