package canmate

import "github.com/autrait/autrait/chess"

// Quick answers from what can be seen at once: a game that is over, a lack of
// material, locked pawns, and short forced lines that lead to one of these. It
// takes microseconds at most, and says Unknown for nearly every position in
// which side can mate: its only Yes is a mate already on the board.
func Quick(pos chess.Position, side chess.Color) Answer {
	if lively(&pos) && !lacksMaterial(&pos, side) {
		return Answer{}
	}
	s := solvers.Get().(*solver)
	defer solvers.Put(s)
	return s.glance(pos, side)
}

// Dead reports whether [Quick] proves that neither side can mate, which ends the
// game in a draw (Article 5.2.2). The proof is the one that explains most. A
// stalemate is dead, and a checkmate is not.
func Dead(pos chess.Position) (Proof, bool) {
	if lively(&pos) && !(lacksMaterial(&pos, chess.White) && lacksMaterial(&pos, chess.Black)) {
		return Proof{}, false
	}
	s := solvers.Get().(*solver)
	defer solvers.Put(s)
	white := s.glance(pos, chess.White)
	if white.Verdict != No {
		return Proof{}, false
	}
	black := s.glance(pos, chess.Black)
	if black.Verdict != No {
		return Proof{}, false
	}
	return white.Proof.And(black.Proof), true
}

// lively is a cheap sign that play is neither forced nor locked: there is no
// check, each side has a pawn to push, and a strong piece is at large.
func lively(pos *chess.Position) bool {
	empty := ^pos.Occupied()
	return pos.Pieces(chess.White, chess.Pawn)<<8&empty != 0 && pos.Pieces(chess.Black, chess.Pawn)>>8&empty != 0 &&
		atLarge(pos) && !pos.InCheck()
}

// atLarge reports whether a knight, a rook or a queen has room to move. Such a
// piece can nearly always break a lock.
func atLarge(pos *chess.Position) bool {
	heavy := pos.ByRole(chess.Rook) | pos.ByRole(chess.Queen)
	return (step(chess.Rook, heavy)|step(chess.Knight, pos.ByRole(chess.Knight)))&^pos.Occupied() != 0
}

// mayBeLocked is a cheap sign that a reach is worth computing: pawns face each
// other, none has a clear run to promotion, and no strong piece is at large.
func mayBeLocked(pos *chess.Position) bool {
	white, black := pos.Pieces(chess.White, chess.Pawn), pos.Pieces(chess.Black, chess.Pawn)
	return white<<8&black != 0 && !atLarge(pos) &&
		white&^ahead(chess.Black, black|pos.Occupied()&^pos.ByColor(chess.White)|pos.ByRole(chess.Bishop)|pos.ByRole(chess.King)) == 0 &&
		black&^ahead(chess.White, white|pos.Occupied()&^pos.ByColor(chess.Black)|pos.ByRole(chess.Bishop)|pos.ByRole(chess.King)) == 0
}

// The limits of a glance.
const (
	glancePlies = 8
	glanceNodes = 48
)

// A glance follows every line for a few moves, and gives up at the first that
// shows no sign of ending.
type glance struct {
	side   chess.Color
	weaver *weaver
	nodes  int
	// outcome is how the lines so far end, unless mixed.
	outcome ProofKind
	mixed   bool
	line    [glancePlies + 1]chess.Position
	moves   [glancePlies][]chess.Move
}

func (s *solver) glance(pos chess.Position, side chess.Color) Answer {
	g := &s.glancer
	g.side, g.weaver, g.nodes, g.outcome, g.mixed, g.line[0] = side, &s.search.weaver, 0, "", false, pos
	switch {
	case pos.Turn() != side && pos.IsCheckmate():
		return Answer{Verdict: Yes}
	case !g.ends(0, 0):
		return Answer{}
	case g.nodes > 0 && g.mixed:
		return refuted(Proof{Kind: Forced})
	case g.nodes > 0:
		return refuted(Proof{Kind: Forced, Outcome: g.outcome})
	case g.outcome == Locked:
		return refuted(Proof{Kind: Locked, Squares: g.weaver.barrier()})
	}
	return refuted(Proof{Kind: g.outcome})
}

// ends reports whether every line from g.line[ply] ends with no mate by g.side.
// free counts the turns in a row at which the mover had a wide choice.
func (g *glance) ends(ply, free int) bool {
	pos := &g.line[ply]
	choice := pos.CountLegalMoves()
	switch {
	case choice == 0 && !pos.InCheck():
		return g.end(Stalemate)
	case choice == 0:
		return pos.Turn() == g.side && g.end(Checkmated)
	case lacksMaterial(pos, g.side):
		return g.end(Material)
	case (ply == 0 || free == 0) && mayBeLocked(pos) && g.weaver.locked(pos, g.side):
		return g.end(Locked)
	}
	if free++; choice <= 2 || pos.InCheck() {
		free = 0
	}
	if g.nodes += choice; free == 2 || ply == glancePlies || g.nodes > glanceNodes {
		return false
	}
	g.moves[ply] = pos.AppendLegalMoves(g.moves[ply][:0])
	for _, m := range g.moves[ply] {
		g.line[ply+1] = pos.PlayUnchecked(m)
		if !g.ends(ply+1, free) {
			return false
		}
	}
	return true
}

func (g *glance) end(how ProofKind) bool {
	g.mixed = g.mixed || g.outcome != "" && g.outcome != how
	g.outcome = how
	return true
}
