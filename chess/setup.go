package chess

import (
	"fmt"
	"math"
	"strings"
)

// A Setup describes a board that has not been checked, as a FEN or an editor
// gives it. [Setup.Position] checks it.
type Setup struct {
	Board         [64]Piece // indexed by Square
	Turn          Color
	CastlingRooks SquareSet // the rooks said to keep their right
	EnPassant     Square    // the square that a pawn has just passed; NoSquare, or the zero value, for none
	HalfMoveClock int
	MoveNumber    int // 0 counts as 1
	Variant       Variant
}

// A FaultCode says what makes a position impossible. Its text never changes.
type FaultCode string

// The faults. Those up to BadCounter are in the text of a FEN; the others, on the board.
const (
	BadFieldCount  FaultCode = "fen-fields"            // not 4 or 6 fields
	BadRankCount   FaultCode = "fen-ranks"             // not 8 ranks
	BadRankLength  FaultCode = "fen-rank-length"       // a rank that does not add up to 8 squares
	BadPieceLetter FaultCode = "fen-piece"             // a character that is no piece
	BadTurn        FaultCode = "fen-turn"              // neither w nor b
	BadCastling    FaultCode = "fen-castling"          // not made of KQkq or files
	BadEnPassant   FaultCode = "fen-en-passant"        // no square
	BadCounter     FaultCode = "fen-counter"           // not a number from 0 to 65535
	MissingKing    FaultCode = "missing-king"          // a side has no king
	ExtraKing      FaultCode = "extra-king"            // a side has several
	PawnOnBackRank FaultCode = "pawn-on-back-rank"     // a pawn on the first or last rank
	WaitingInCheck FaultCode = "waiting-side-in-check" // the king that is not to move could be taken
	KingsTouch     FaultCode = "kings-touch"           // the kings stand side by side
)

// A Fault is one thing that makes a position impossible.
type Fault struct {
	Code    FaultCode
	Text    string    // for a fault in a FEN, the part that is wrong
	Color   Color     // for a fault about a king, whose
	Squares SquareSet // for a fault on the board, the pieces concerned
}

// A PositionError says why a FEN or a [Setup] is no position. It lists every
// fault on the board, or the first one in the text.
type PositionError struct {
	Faults []Fault
}

// Error returns a text such as "chess: bad position: pawn-on-back-rank [a8]".
func (e *PositionError) Error() string {
	var faults []string
	for _, f := range e.Faults {
		switch {
		case f.Squares != 0:
			faults = append(faults, fmt.Sprintf("%s %v", f.Code, f.Squares))
		case f.Code == MissingKing:
			faults = append(faults, fmt.Sprintf("%s (%v)", f.Code, f.Color))
		default:
			faults = append(faults, fmt.Sprintf("%s %.90q", f.Code, f.Text))
		}
	}
	return "chess: bad position: " + strings.Join(faults, ", ")
}

// Setup returns a description of p that can be edited.
func (p Position) Setup() Setup {
	s := Setup{
		Turn: p.turn, CastlingRooks: p.castling, EnPassant: p.enPassant,
		HalfMoveClock: int(p.halfMoves), MoveNumber: int(p.moveNo), Variant: p.variant,
	}
	for square := range p.occupied().All() {
		s.Board[square] = p.pieceAt(square)
	}
	return s
}

// Position checks s. It returns a [*PositionError] if play cannot go on from it:
// a side without exactly one king, a pawn on a back rank, kings side by side, the
// waiting side in check. A composition that no game could reach is accepted. A castling right
// or en passant square that the board contradicts is dropped: see [Setup.Notes].
func (s Setup) Position() (Position, error) {
	p := s.unchecked()
	faults := p.faults()
	for _, counter := range [...]int{s.HalfMoveClock, s.MoveNumber} {
		if counter < 0 || counter > math.MaxUint16 {
			faults = append(faults, Fault{Code: BadCounter, Text: fmt.Sprint(counter)})
		}
	}
	if faults != nil {
		return Position{}, &PositionError{faults}
	}
	p.castling = p.possibleCastling(s.CastlingRooks)
	if p.couldHavePassed(s.EnPassant) && p.enPassantCapturers(s.EnPassant) != 0 {
		p.enPassant = s.EnPassant
	}
	return p, nil
}

// Line is [NewLine] of [Setup.Position]. It also remembers an en passant square
// on which the capture is illegal, and so can say why it is.
func (s Setup) Line() (*Line, error) {
	p, err := s.Position()
	if err != nil {
		return nil, err
	}
	line := NewLine(p)
	if p.couldHavePassed(s.EnPassant) {
		line.firstPassed = s.EnPassant
	}
	return line, nil
}

// unchecked returns the pieces and counters of s, with no rights.
func (s *Setup) unchecked() Position {
	p := Position{
		turn: s.Turn & 1, variant: min(s.Variant, Chess960), enPassant: NoSquare,
		halfMoves: uint16(s.HalfMoveClock), moveNo: uint16(max(1, s.MoveNumber)),
	}
	for square, piece := range s.Board {
		if role := piece.Role(); Pawn <= role && role <= King {
			p.roles[role-1] |= Square(square).Set()
			if piece.Color() == p.turn {
				p.us |= Square(square).Set()
			} else {
				p.them |= Square(square).Set()
			}
		}
	}
	return p
}

func (p *Position) faults() []Fault {
	var faults []Fault
	for _, c := range [...]Color{White, Black} {
		if kings := p.Pieces(c, King); kings == 0 {
			faults = append(faults, Fault{Code: MissingKing, Color: c})
		} else if kings.several() {
			faults = append(faults, Fault{Code: ExtraKing, Color: c, Squares: kings})
		}
	}
	if pawns := p.all(Pawn) & backRanks; pawns != 0 {
		faults = append(faults, Fault{Code: PawnOnBackRank, Squares: pawns})
	}
	if king := p.all(King) & p.them; king.Count() == 1 {
		attackers := p.attackers(king.First(), p.turn, p.occupied())
		if other := attackers & p.all(King); other != 0 {
			faults = append(faults, Fault{Code: KingsTouch, Squares: king | other})
		}
		if attackers &^= p.all(King); attackers != 0 {
			faults = append(faults, Fault{Code: WaitingInCheck, Color: p.turn.Other(), Squares: king | attackers})
		}
	}
	return faults
}

// possibleCastling returns those of the claimed rooks that can have a right to
// castle: on their home rank with their king, and one at most on each wing.
func (p *Position) possibleCastling(claimed SquareSet) (rooks SquareSet) {
	for _, c := range [...]Color{White, Black} {
		home := RankSet(c.homeRank())
		king, candidates := p.Pieces(c, King), claimed&home&p.Pieces(c, Rook)
		if p.variant == Standard {
			home, candidates = home&FileSet(E1.File()), candidates&(fileA|fileH)
		}
		if king&home == 0 || king.several() {
			continue
		}
		rooks |= (candidates & (king - 1)).First().Set()
		if kingside := candidates &^ (king - 1); kingside != 0 {
			rooks |= kingside.last().Set()
		}
	}
	return rooks
}

// couldHavePassed reports whether the last move can have been a pawn's double step over s.
func (p *Position) couldHavePassed(s Square) bool {
	forward := p.turn.forward()
	return s < NoSquare && (s+2*forward).Rank() == p.turn.Other().homeRank() &&
		(p.them & p.all(Pawn)).Has(s-forward) && p.occupied()&SetOf(s, s+forward) == 0
}
