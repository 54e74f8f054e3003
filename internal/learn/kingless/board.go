// Package kingless plays the games of a child's first lessons, on boards that are no chess
// position: a [Task] for one side alone, and a [Game] between a few men.
//
// The men move as in chess, but there is no check, castling or capture en passant. A king,
// if there is one, is a man like any other.
package kingless

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/autrait/autrait/chess"
)

// A Board is some men on their squares. It is a comparable value.
type Board struct {
	men   [64]chess.Piece
	sides [2]chess.SquareSet
}

// ParseBoard reads the first field of a FEN.
func ParseBoard(text string) (b Board, err error) {
	for gap := 1; gap <= 8; gap++ {
		text = strings.ReplaceAll(text, strconv.Itoa(gap), strings.Repeat(" ", gap))
	}
	for row, cells := range strings.Split(text, "/") {
		if len(text) != 8*8+7 || len(cells) != 8 {
			return Board{}, fmt.Errorf("%q is not eight ranks of eight squares", text)
		}
		for file, letter := range cells {
			if i := strings.IndexRune("PNBRQKpnbrqk", letter); i >= 0 {
				b.put(chess.NewSquare(file, 7-row), chess.NewPiece(chess.Color(i/6), chess.Pawn+chess.Role(i%6)))
			} else if letter != ' ' {
				return Board{}, fmt.Errorf("%q is no man", letter)
			}
		}
	}
	return b, nil
}

// UnmarshalText reads as [ParseBoard] does.
func (b *Board) UnmarshalText(text []byte) (err error) {
	*b, err = ParseBoard(string(text))
	return err
}

// String returns the first field of a FEN.
func (b Board) String() string {
	var text string
	for rank := 7; rank >= 0; rank-- {
		for s := range chess.RankSet(rank).All() {
			text += b.men[s].String()
		}
		text += "/"
	}
	for gap := 8; gap > 0; gap-- {
		text = strings.ReplaceAll(text, strings.Repeat(chess.NoPiece.String(), gap), strconv.Itoa(gap))
	}
	return strings.TrimSuffix(text, "/")
}

// At returns the man on a square, or NoPiece.
func (b *Board) At(s chess.Square) chess.Piece { return b.men[s] }

// Side returns the squares of a side's men.
func (b *Board) Side(side chess.Color) chess.SquareSet { return b.sides[side] }

func (b *Board) occupied() chess.SquareSet { return b.sides[0] | b.sides[1] }

func (b *Board) put(s chess.Square, man chess.Piece) {
	b.men[s], b.sides[0], b.sides[1] = man, b.sides[0]&^s.Set(), b.sides[1]&^s.Set()
	if man != chess.NoPiece {
		b.sides[man.Color()] |= s.Set()
	}
}

// A Move takes a man to a square. As text it is two squares, such as "e2e4".
type Move struct{ From, To chess.Square }

func (m Move) String() string { return m.From.String() + m.To.String() }

// ParseMove reads two squares.
func ParseMove(text string) (m Move, ok bool) {
	ok = len(text) == 4 && m.From.UnmarshalText([]byte(text[:2])) == nil && m.To.UnmarshalText([]byte(text[2:])) == nil
	return m, ok
}

// reach returns where the man on s can go, if nobody may enter or cross the walls.
func (b *Board) reach(s chess.Square, walls chess.SquareSet) chess.SquareSet {
	man, closed := b.men[s], b.occupied()|walls
	if man.Role() != chess.Pawn {
		return man.Attacks(s, closed) &^ b.sides[man.Color()] &^ walls
	}
	ahead := forward(man.Color(), s.Set()) &^ closed
	if s.Rank() == 1+5*int(man.Color()) {
		ahead |= forward(man.Color(), ahead) &^ closed
	}
	return ahead | man.Attacks(s, closed)&b.sides[man.Color().Other()]
}

func forward(side chess.Color, squares chess.SquareSet) chess.SquareSet {
	if side == chess.White {
		return squares << 8
	}
	return squares >> 8
}

func (b *Board) moves(side chess.Color, walls chess.SquareSet) (moves []Move) {
	for from := range b.sides[side].All() {
		for to := range b.reach(from, walls).All() {
			moves = append(moves, Move{from, to})
		}
	}
	return moves
}

// takers returns the enemy men that can take the one on s.
func (b *Board) takers(s chess.Square, walls chess.SquareSet) (takers chess.SquareSet) {
	for enemy := range b.sides[b.men[s].Color().Other()].All() {
		if b.reach(enemy, walls).Has(s) {
			takers |= enemy.Set()
		}
	}
	return takers
}

func (b *Board) play(m Move) {
	man := b.men[m.From]
	b.put(m.From, chess.NoPiece)
	b.put(m.To, man)
}

// hasArrived reports whether the man on s is a pawn on its last rank.
func (b *Board) hasArrived(s chess.Square) bool {
	return b.men[s].Role() == chess.Pawn && s.Rank() == 7-7*int(b.men[s].Color())
}

// A Fault is why a move is refused. Its text ends the key of its sentence.
type Fault string

// The faults.
const (
	NoFault  Fault = ""
	NotYours Fault = "not-yours"
	Astray   Fault = "astray"  // the man does not move so
	Blocked  Fault = "blocked" // by the squares that come with the fault
	Taken    Fault = "taken"   // it would be, by the men on the squares that come with the fault
	DeadEnd  Fault = "dead-end"
)

func (b *Board) check(side chess.Color, m Move, walls chess.SquareSet) (Fault, chess.SquareSet) {
	if !b.sides[side].Has(m.From) {
		return NotYours, m.From.Set()
	}
	if b.reach(m.From, walls).Has(m.To) {
		return NoFault, 0
	}
	var alone Board
	if alone.put(m.From, b.men[m.From]); !alone.reach(m.From, 0).Has(m.To) {
		return Astray, 0
	}
	if between := chess.Between(m.From, m.To) & (b.occupied() | walls); between != 0 {
		return Blocked, between
	}
	return Blocked, m.To.Set()
}
