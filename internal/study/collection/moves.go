package collection

// This file codes a main line, in one byte for most moves.
//
// A piece is known by the square on which it began the game. Each of White's sixteen has a run of
// short codes, one for each way in which it can move, and Black's mirror them. Any other move takes
// the long form: longForm + origin, then destination + 64 × the promotion, counted from the knight.

import (
	"encoding/binary"

	"github.com/autrait/autrait/chess"
)

const (
	// setUp begins a game that has a position of its own. Then come the occupied squares in
	// eight bytes, a byte for each piece, and one for the side to move.
	setUp    = 191
	longForm = 192
	noCode   = 255
	// mirror turns a square of White's into Black's, by exclusive or.
	mirror = 56
)

// A move is its origin + 64 × its destination + 4096 × its promotion. Castling is the king's move
// onto its rook. The zero move is a pass, or none.
type move uint16

func newMove(from, to chess.Square, promotion chess.Role) move {
	return move(from) | move(to)<<6 | move(promotion)<<12
}

func moveOf(m chess.Move) move {
	if m.IsCastling() {
		rook, _ := m.CastlingRook()
		return newMove(m.From(), rook, chess.NoRole)
	}
	return newMove(m.From(), m.To(), m.Promotion())
}

func (m move) from() chess.Square    { return chess.Square(m & 63) }
func (m move) to() chess.Square      { return chess.Square(m >> 6 & 63) }
func (m move) promotion() chess.Role { return chess.Role(m >> 12 & 7) }

// The short codes, as White sees the board. They are part of the stored format.
var (
	codePiece  [256]chess.Square     // by code: where the piece began
	codeTarget [256][64]chess.Square // by code and origin
	shortCode  [16][64][64]uint8     // by piece, origin and destination
)

// A way takes a piece from a file and a rank to others, which may be off the board.
type way func(file, rank int) (int, int)

func waysOf(role chess.Role) (ways []way) {
	leaps := map[chess.Role][][2]int{
		chess.Pawn:   {{0, 1}, {0, 2}, {-1, 1}, {1, 1}},
		chess.Knight: {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}},
		chess.King:   {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}},
	}
	for _, leap := range leaps[role] {
		ways = append(ways, func(f, r int) (int, int) { return f + leap[0], r + leap[1] })
	}
	for n := range 8 {
		if role == chess.Rook || role == chess.Queen {
			ways = append(ways, func(_, r int) (int, int) { return n, r }, func(f, _ int) (int, int) { return f, n })
		}
		if role == chess.Bishop || role == chess.Queen {
			ways = append(ways, func(f, r int) (int, int) { return n, r + n - f }, func(f, r int) (int, int) { return n, r - n + f })
		}
	}
	return ways
}

func init() {
	code := uint8(0)
	for piece := range chess.Square(len(shortCode)) {
		for i := range 64 * 64 {
			shortCode[piece][i/64][i%64] = noCode
		}
		for _, way := range waysOf(chess.Start().PieceAt(piece).Role()) {
			codePiece[code] = piece
			for from := range chess.Square(64) {
				if file, rank := way(from.File(), from.Rank()); (file|rank)&^7 == 0 {
					to := chess.NewSquare(file, rank)
					codeTarget[code][from], shortCode[piece][from][to] = to, code
				}
			}
			code++
		}
	}
}

// A board replays moves, and tests nothing: damaged codes give nonsense, but never a panic.
type board struct {
	pieces   [64]chess.Piece
	began    [64]chess.Square // by square: where its piece began
	stands   [64]chess.Square // the reverse
	occupied chess.SquareSet
	side     chess.Square // 0 when White is to move, else mirror
}

var startBoard = boardOf(chess.Start())

func boardOf(pos chess.Position) board {
	b := board{occupied: pos.Occupied(), side: mirror * chess.Square(pos.Turn())}
	for s := range chess.Square(64) {
		b.pieces[s], b.began[s], b.stands[s] = pos.PieceAt(s), s, s
	}
	return b
}

func (b *board) appendSetUp(line []byte) []byte {
	line = binary.LittleEndian.AppendUint64(append(line, setUp), uint64(b.occupied))
	for s := range b.occupied.All() {
		line = append(line, byte(b.pieces[s]))
	}
	return append(line, byte(b.side))
}

// begin puts b in the first position of a coded line, and returns the moves.
func (b *board) begin(line []byte) []byte {
	if *b = startBoard; len(line) < 9 || line[0] != setUp {
		return line
	}
	b.pieces, b.occupied = [64]chess.Piece{}, chess.SquareSet(binary.LittleEndian.Uint64(line[1:]))
	if line = line[9:]; len(line) <= b.occupied.Count() {
		return nil
	}
	for s := range b.occupied.All() {
		b.pieces[s], line = chess.Piece(line[0]), line[1:]
	}
	b.side = chess.Square(line[0]) & mirror
	return line[1:]
}

// appendMove codes a move, and plays it.
func (b *board) appendMove(line []byte, played chess.Move) []byte {
	m := moveOf(played)
	if piece := b.began[m.from()] ^ b.side; piece < 16 && m != 0 && m.promotion() == chess.NoRole && !played.IsCastling() && !played.IsEnPassant() {
		if code := shortCode[piece][m.from()^b.side][m.to()^b.side]; code != noCode {
			b.shift(m.from(), m.to())
			b.side ^= mirror
			return append(line, code)
		}
	}
	b.play(m)
	return append(line, longForm+byte(m.from()), byte(m.to())|byte(max(m.promotion(), chess.Knight)-chess.Knight)<<6)
}

// short reads a short code.
func (b *board) short(code byte) (from, to chess.Square) {
	from = b.stands[(codePiece[code]^b.side)&63] & 63
	return from, (codeTarget[code][(from^b.side)&63] ^ b.side) & 63
}

// read returns the first move of a line, without playing it, and the rest.
func (b *board) read(line []byte) (move, []byte) {
	switch {
	case len(line) > 0 && line[0] < longForm:
		from, to := b.short(line[0])
		return newMove(from, to, chess.NoRole), line[1:]
	case len(line) < 2:
		return 0, nil
	}
	from, to, promotion := chess.Square(line[0]&63), chess.Square(line[1]&63), chess.NoRole
	if b.pieces[from].Role() == chess.Pawn && from != to && to.Rank()%7 == 0 {
		promotion = chess.Knight + chess.Role(line[1]>>6)
	}
	return newMove(from, to, promotion), line[2:]
}

// shift moves a piece, over any that stands in its way.
func (b *board) shift(from, to chess.Square) {
	from, to = from&63, to&63
	began := b.began[from]
	b.began[to], b.stands[began&63] = began, to
	b.pieces[from], b.pieces[to] = chess.NoPiece, b.pieces[from]
	b.occupied = b.occupied&^(1<<from) | 1<<to
}

func (b *board) lift(s chess.Square) {
	b.pieces[s], b.occupied = chess.NoPiece, b.occupied&^(1<<s)
}

func (b *board) castles(m move) bool {
	mover := b.pieces[m.from()]
	return mover.Role() == chess.King && b.pieces[m.to()] == chess.NewPiece(mover.Color(), chess.Rook)
}

// victim returns the square of what a move takes, if it takes anything.
func (b *board) victim(m move) chess.Square {
	if from, to := m.from(), m.to(); b.pieces[from].Role() == chess.Pawn && b.pieces[to] == chess.NoPiece {
		return from&^7 | to&7 // en passant; or its own square, for a step forward
	}
	return m.to()
}

// play plays any move.
func (b *board) play(m move) {
	from, to := m.from(), m.to()
	switch b.side ^= mirror; {
	case from == to:
	case b.castles(m):
		kingTo, rookTo := from&^7|2, from&^7|3
		if to > from {
			kingTo, rookTo = from&^7|6, from&^7|5
		}
		// In Chess960 either may land where the other stood.
		rook, began := b.pieces[to], b.began[to]
		b.lift(to)
		b.shift(from, kingTo)
		b.pieces[rookTo], b.began[rookTo], b.stands[began&63] = rook, began, rookTo
		b.occupied |= 1 << rookTo
	default:
		if victim := b.victim(m); victim != from {
			b.lift(victim)
		}
		if b.shift(from, to); m.promotion() != chess.NoRole {
			b.pieces[to] = chess.NewPiece(b.pieces[to].Color(), m.promotion())
		}
	}
}
