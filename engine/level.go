package engine

import (
	"slices"

	"github.com/autrait/autrait/chess"
)

// A skill describes a player below full strength. Such a player always picks
// the move it believes best. It goes wrong as people do: it looks only so far,
// misjudges positions, and fails to notice moves, the more so when they are
// long, backward, far ahead or away from the last move.
type skill struct {
	depth     int   // plies looked ahead, before captures
	nodes     int64 // bounds the time taken
	blindness int   // chances in 1000 of missing an ordinary reply
	vagueness int   // the largest error of judgement, in centipawns
	exact     bool  // it knows the solved endings
}

var skills = [MaxLevel]skill{
	1: {depth: 1, nodes: 2_000, blindness: 950, vagueness: 600},
	2: {depth: 1, nodes: 3_000, blindness: 680, vagueness: 350},
	3: {depth: 1, nodes: 4_000, blindness: 420, vagueness: 225},
	4: {depth: 2, nodes: 8_000, blindness: 330, vagueness: 210},
	5: {depth: 3, nodes: 15_000, blindness: 190, vagueness: 140},
	6: {depth: 4, nodes: 30_000, blindness: 70, vagueness: 70},
	7: {depth: 6, nodes: 100_000, blindness: 10, vagueness: 20},
}

// From firstMatingLevel, a player has learned the basic mates: against a bare
// king it plays with matingSkill, whatever its level.
const firstMatingLevel = 4

var matingSkill = skill{depth: 7, nodes: 30_000, exact: true}

// A player is a skill in one game.
type player struct {
	skill
	salt uint64
}

// newPlayer returns nil for full strength.
func newPlayer(level int, seed uint64, pos chess.Position) *player {
	if level == 0 || level == MaxLevel {
		return nil
	}
	p := &player{skills[level], scramble(scramble(seed) + uint64(level))}
	if level >= firstMatingLevel && pos.ByColor(pos.Turn().Other()).Count() == 1 {
		p.skill, p.salt = matingSkill, p.salt+1
	}
	return p
}

func (p *player) restrict(b *budget) {
	b.depth, b.nodes = min(b.depth, p.depth), min(b.nodes, p.nodes)
}

// misjudge adds an error that is always the same for the same position. Against
// a bare king the plan is plain to all, and the error shrinks.
func (p *player) misjudge(score int, pos *chess.Position) int {
	dice, span := scramble(pos.Hash()^p.salt), uint64(p.vagueness+1)
	miss := int(dice>>32%span) - int(dice&(1<<32-1)%span)
	if abs(score) > hopeless {
		miss /= 8
	}
	return score + miss
}

// considers returns the moves that the player thinks of at all: at least one.
// Its own moves are easier to see than the opponent's.
func (p *player) considers(game *chess.Line, moves []chess.Move) []chess.Move {
	pos := game.Position()
	var last chess.Move
	if game.Len() > 0 {
		last = game.Move(game.Len() - 1)
	}
	seen := slices.DeleteFunc(slices.Clone(moves), func(m chess.Move) bool {
		captured, _ := pos.Captured(m)
		return p.misses(&pos, m, obscurity(pos.Turn(), m, captured.Role(), last)/2)
	})
	if len(seen) == 0 {
		return moves
	}
	return seen
}

// overlooks reports whether the player fails to foresee c. A way out of check is
// never overlooked, so the player does not imagine mates.
func (p *player) overlooks(n *node, c candidate) bool {
	if n.inCheck || p.blindness == 0 {
		return false
	}
	return p.misses(&n.pos, c.move, obscurity(n.pos.Turn(), c.move, c.captured, n.parent.move)*(3+n.ply)/4)
}

// misses throws the dice for a move. They depend on the move and on the move
// number, not on the whole position: a threat that is missed in one line is
// missed in the lines beside it, and may be noticed a move later.
func (p *player) misses(pos *chess.Position, m chess.Move, obscurity int) bool {
	dice := scramble(p.salt + uint64(packMove(m)) + uint64(m.Role())<<16 + uint64(pos.MoveNumber())<<20)
	return int(dice%1000) < min(p.blindness*obscurity/100, 950)
}

// obscurity says how hard a move is to notice; 100 is ordinary.
func obscurity(side chess.Color, m chess.Move, captured chess.Role, last chess.Move) int {
	files, ranks := m.To().File()-m.From().File(), m.To().Rank()-m.From().Rank()
	if side == chess.Black {
		ranks = -ranks
	}
	points := 60 + 15*max(abs(files), abs(ranks))
	points += 40 * oneIf(ranks < 0)
	points += 25 * oneIf(m.Role() == chess.Knight || files != 0 && ranks != 0 && m.Role() != chess.Pawn)
	points += 30 * oneIf(captured == chess.NoRole)
	points += 100 * oneIf(m.IsEnPassant())
	if !last.IsZero() && m.To() == last.To() {
		points = points * 2 / 3
	}
	return points
}

// scramble turns neighbouring numbers into unrelated ones.
func scramble(x uint64) uint64 {
	for range 3 {
		x = (x ^ x>>29 + 1) * goldenRatio
	}
	return x ^ x>>32
}
