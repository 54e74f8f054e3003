package eval

import "github.com/autrait/autrait/chess"

const (
	pawnCacheBits = 13
	pawnCacheSize = 1 << pawnCacheBits
)

// A pawnEntry holds all that depends on the pawns and kings alone.
type pawnEntry struct {
	pawns   [2]set
	passers set
	score   pair // for White
	kings   [2]chess.Square
}

func (e *Evaluator) cachedPawns() {
	white, black := &e.sides[0], &e.sides[1]
	pawns := [2]set{white.pieces[chess.Pawn], black.pieces[chess.Pawn]}
	kings := [2]chess.Square{white.king, black.king}
	key := (pawns[0]|set(kings[0]))*0x9e3779b97f4a7c15 + (pawns[1]|set(kings[1]))*0xc2b2ae3d27d4eb4f
	entry := &e.pawns[(key^key>>29)*0x9e3779b97f4a7c15>>(64-pawnCacheBits)]
	if entry.pawns != pawns || entry.kings != kings {
		addStructure(white, black)
		addStructure(black, white)
		*entry = pawnEntry{pawns, white.passers | black.passers, white.score - black.score, kings}
	}
	white.score, black.score = entry.score, 0
	white.passers, black.passers = entry.passers&white.all, entry.passers&black.all
}

func addStructure(us, them *side) {
	us.passers = 0
	for rest := us.pieces[chess.Pawn]; rest != 0; rest &= rest - 1 {
		addPawn(us, them, rest.First())
	}
	us.place(chess.King, us.king)
	addShelter(us, them)
	if pawns := us.pieces[chess.Pawn] | them.pieces[chess.Pawn]; pawns != 0 {
		steps := 0
		for reach := us.pieces[chess.King]; reach&pawns == 0; steps++ {
			reach |= around(reach)
		}
		us.add(kingNearPawn + steps)
	}
}

func addPawn(us, them *side, sq chess.Square) {
	ours, theirs := us.pieces[chess.Pawn], them.pieces[chess.Pawn]
	pawn, rank, edge := sq.Set(), us.rank(sq), edgeDistance(sq.File())
	path, stop := us.ahead(pawn), us.forward(pawn)
	neighbours := ours & beside(fileOf(sq))
	helpers := neighbours &^ beside(path)
	sentries := theirs & beside(path)
	open, defended := theirs&path == 0, us.attacks[chess.Pawn]&pawn != 0

	us.add(material)
	us.place(chess.Pawn, sq)
	switch {
	case neighbours == 0:
		us.add(isolatedPawn + oneIf(open)*4 + edge)
	case helpers == 0 && stop&(theirs|them.attacks[chess.Pawn]) != 0:
		us.add(backwardPawn + oneIf(open)*8 + rank)
	}
	if ours&beside(pawn) != 0 {
		us.add(phalanxPawn + rank)
	}
	if defended {
		us.add(defendedPawn + rank)
	}
	switch {
	case ours&path != 0:
		us.add(doubledPawn + edge)
	case open && sentries == 0:
		us.passers |= pawn
		us.add(passedPawn + oneIf(defended)*8 + rank)
		us.add(passerEdge + edge)
		us.add(passerOwnKing + rank*8 + distance(us.king, stop.First()))
		us.add(passerFoeKing + rank*8 + distance(them.king, stop.First()))
	case open && helpers.Count() >= sentries.Count():
		us.add(candidatePawn + rank)
	}
}

// addShelter scores the nearest pawn of each side on the three files in front
// of our king. Rank 0 stands for no pawn.
func addShelter(us, them *side) {
	front := ^set(0) << (8 * us.rank(us.king))
	ours, theirs := us.view(us.pieces[chess.Pawn])&front, us.view(them.pieces[chess.Pawn])&front
	middle, outwards := min(max(us.king.File(), 1), 6), 1
	if middle < 4 {
		outwards = -1
	}
	for row, file := range [3]int{middle, middle + outwards, middle - outwards} {
		own, foe := lowestRank(ours&(fileA<<file)), lowestRank(theirs&(fileA<<file))
		us.add(shelter + row*8 + own)
		if own != 0 && foe == own+1 {
			row = 3
		}
		us.add(storm + row*8 + foe)
	}
}

func lowestRank(squares set) int {
	if squares == 0 {
		return 0
	}
	return squares.First().Rank()
}

// What stands between a passed pawn and its promotion.
const (
	pathBlocked = iota
	pathStopAttacked
	pathAttacked
	pathClear
)

// addPassers scores what the pieces do for and against our passed pawns.
func (e *Evaluator) addPassers(us, them *side, toMove bool) {
	unsafe := them.attacked&^us.attacked | them.twice&^us.twice
	runaway := false
	for rest := us.passers; rest != 0; rest &= rest - 1 {
		sq := rest.First()
		path, stop, rank := us.ahead(sq.Set()), us.forward(sq.Set()), us.rank(sq)
		state := pathClear
		switch {
		case stop&e.occupied != 0:
			state = pathBlocked
		case stop&unsafe != 0:
			state = pathStopAttacked
		case path&(unsafe|them.all) != 0:
			state = pathAttacked
		}
		us.add(passerPath + state*8 + rank)
		if rank >= 3 && fileOf(sq)&^path&us.pieces[chess.Rook] != 0 {
			us.add(passerRook)
		}
		if them.officers() == 0 && path&e.occupied == 0 {
			goal := chess.NewSquare(sq.File(), 7) ^ us.flip
			runaway = runaway || min(7-rank, 5) < distance(them.king, goal)-oneIf(!toMove)
		}
	}
	if runaway {
		us.add(passerRunaway)
	}
}
