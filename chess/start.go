package chess

import "fmt"

// Start returns the starting position of standard chess.
func Start() Position { return standardStart }

var standardStart = startingArray([8]Role{Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook}, Standard)

// Start960 returns a starting position of Chess960 by its usual number, from 0
// to 959. Number 518 has the pieces of standard chess.
func Start960(number int) (Position, error) {
	if number < 0 || number >= 960 {
		return Position{}, fmt.Errorf("chess: there is no Chess960 position %d; they run from 0 to 959", number)
	}
	var rank [8]Role
	// place puts a piece on an empty square, leaving skip of them to its left.
	place := func(role Role, skip int) {
		for file := range rank {
			if rank[file] == NoRole {
				if skip--; skip < 0 {
					rank[file] = role
					return
				}
			}
		}
	}
	rank[number%4*2+1], rank[number/4%4*2] = Bishop, Bishop
	place(Queen, number/16%6)

	// The ten ways to put two knights on five squares, in dictionary order.
	first, gap := 0, number/96
	for gap >= 4-first {
		gap -= 4 - first
		first++
	}
	place(Knight, first)
	place(Knight, first+gap)
	for _, role := range [...]Role{Rook, King, Rook} {
		place(role, 0)
	}
	return startingArray(rank, Chess960), nil
}

func startingArray(rank [8]Role, variant Variant) Position {
	p := Position{moveNo: 1, enPassant: NoSquare, variant: variant}
	p.us, p.them = RankSet(0)|RankSet(1), RankSet(6)|RankSet(7)
	p.roles[Pawn-1] = RankSet(1) | RankSet(6)
	for file, role := range rank {
		p.roles[role-1] |= FileSet(file) & backRanks
	}
	p.castling = p.all(Rook)
	return p
}
