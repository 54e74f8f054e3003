package eval

// A pair holds a middlegame and an endgame value in one integer, so that a
// single addition sums both.
type pair int32

func p(mid, end int32) pair { return pair(end<<16 + mid) }

func (v pair) mid() int { return int(int16(v)) }
func (v pair) end() int { return int(int16((v + 0x8000) >> 16)) }

// Each constant is where a term's weights begin in the weights array. Ranks
// count from the owner's side; roles count from the pawn.
const (
	material = 0

	// By square, mirrored so that the owner's king stands on the right half.
	placement = material + 5

	isolatedPawn  = placement + 6*64    // by whether its file is open, and distance from the edge
	doubledPawn   = isolatedPawn + 2*4  // by distance from the edge
	backwardPawn  = doubledPawn + 4     // by whether its file is open, and rank
	phalanxPawn   = backwardPawn + 2*8  // by rank
	defendedPawn  = phalanxPawn + 8     // by rank
	candidatePawn = defendedPawn + 8    // by rank
	passedPawn    = candidatePawn + 8   // by whether it is defended, and rank
	passerEdge    = passedPawn + 2*8    // by distance from the edge
	passerOwnKing = passerEdge + 4      // by rank, and the king's distance
	passerFoeKing = passerOwnKing + 8*8 // likewise
	passerPath    = passerFoeKing + 8*8 // by what hinders it, and rank
	passerRook    = passerPath + 4*8    // a rook of its own side behind it
	passerRunaway = passerRook + 1      // no piece or king can catch it
	kingNearPawn  = passerRunaway + 1   // by distance to the nearest pawn

	knightMobility = kingNearPawn + 8
	bishopMobility = knightMobility + 9
	rookMobility   = bishopMobility + 14
	queenMobility  = rookMobility + 15
	nearOwnKing    = queenMobility + 28 // by role and distance
	nearFoeKing    = nearOwnKing + 4*8  // likewise
	withPawns      = nearFoeKing + 4*8  // by role and the number of own pawns
	outpost        = withPawns + 4*9    // by role and whether a pawn defends it
	shieldedMinor  = outpost + 2*2      // by role
	bishopPair     = shieldedMinor + 2
	bishopPawns    = bishopPair + 1     // by own pawns on its colour
	bishopBlockers = bishopPawns + 9    // each of those that cannot advance
	bishopCentre   = bishopBlockers + 1 // it sees two central squares
	rookFile       = bishopCentre + 1   // open, half open, or closed by a blocked pawn
	pinnedPiece    = rookFile + 3       // by role
	threat         = pinnedPiece + 5    // by turn, attacker, defence and victim
	pushThreat     = threat + 2*6*2*5   // by turn
	queenHarassed  = pushThreat + 2     // safe squares to attack her from, by role
	restriction    = queenHarassed + 3  // each contested square
	space          = restriction + 1    // each safe central square behind a pawn
	tempo          = space + 1
	castlingRight  = tempo + 1         // by the number of rights
	shelter        = castlingRight + 3 // by file (the king's, outer, inner), and own pawn's rank
	storm          = shelter + 3*8     // likewise for the enemy pawn; a fourth row if blocked
	dangerBase     = storm + 4*8       // from here on, terms sum to an attack on the enemy king
	dangerNoQueen  = dangerBase + 1
	dangerAttacker = dangerNoQueen + 1  // by role
	dangerHit      = dangerAttacker + 4 // each attack on the king's ring, by role
	dangerWeak     = dangerHit + 4      // each ring square that only king or queen defends
	dangerCheck    = dangerWeak + 1     // by safety and role
	dangerFlank    = dangerCheck + 2*4  // each square attacked, then defended, on the king's flank
	dangerOpenFile = dangerFlank + 2    // each file by the king without a pawn of his
	dangerFlights  = dangerOpenFile + 1 // by the king's free squares
	scaling        = dangerFlights + 9  // by kind of ending, and the stronger side's pawns
	weightCount    = scaling + endings*9
)
