// Package mining finds puzzles in games: positions after a mistake in which, turn after
// turn, one move wins and no other does.
package mining

import (
	"cmp"
	"context"
	"slices"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/engine"
	"github.com/autrait/autrait/internal/learn/puzzles"
	"github.com/autrait/autrait/internal/study/tactics"
)

const (
	// DefaultNodes mines an ordinary game in about a second.
	DefaultNodes = 40_000
	// scanShare is how many times shorter the first search of each position is.
	scanShare = 20

	// The answer must score at least winning, in centipawns, and no other move over undecided.
	winning, undecided = 280, 160
	// leastLead is the share of the point that the answer must be better by.
	leastLead = 0.31

	// maxTurns is the most moves that a solver has to find.
	maxTurns = 3
	// leastGain, in pawns, leaves out the win of a mere pawn.
	leastGain = 2
)

// A SearchFunc searches as [engine.Engine.Search] does.
type SearchFunc func(ctx context.Context, game *chess.Line, request engine.Request) (engine.Result, error)

// A Miner needs only its Search.
type Miner struct {
	Search SearchFunc
	// Nodes is the length of the searches that test a solver's move; 0 means DefaultNodes.
	Nodes int64
	// Wants, if not nil, is shown each puzzle as a short search sees it, and can spare the rest of the work.
	Wants func(puzzles.Puzzle) bool
}

// Mine returns the puzzles of a game, in the order of its moves. If ctx ends first, it
// returns ctx's error.
func (m Miner) Mine(ctx context.Context, game *chess.Line) (found []puzzles.Puzzle, err error) {
	for ply := 0; ply < game.Len(); ply++ {
		p, ok, err := m.After(ctx, game.At(ply), game.Move(ply))
		if err != nil {
			return nil, err
		}
		if !ok {
			continue
		}
		// The end of a puzzle, or a chance missed move after move, is no new puzzle.
		if last := len(found) - 1; last < 0 || !slices.Contains(found[last].Moves, p.Moves[1]) {
			found = append(found, p)
		}
	}
	return found, nil
}

// After returns the puzzle that a mistake in pos sets, if it sets one. This is also how
// a person's own blunder becomes a puzzle.
func (m Miner) After(ctx context.Context, pos chess.Position, mistake chess.Move) (p puzzles.Puzzle, ok bool, err error) {
	m.Nodes = cmp.Or(m.Nodes, DefaultNodes)
	faced := pos.PlayUnchecked(mistake)
	if faced.CountLegalMoves() < 2 || hidesCastling(faced) || pos.Variant() != chess.Standard {
		return p, false, ctx.Err()
	}
	// The same tests run twice, since the short searches rule out nearly every position.
	for _, nodes := range []int64{max(1, m.Nodes/scanShare), m.Nodes} {
		moves, err := solver{ctx, m.Search, nodes}.solve(pos, mistake)
		if moves == nil {
			return p, false, err
		}
		if p = puzzles.New(pos, moves); m.Wants != nil && !m.Wants(p) {
			return p, false, nil
		}
	}
	return p, true, nil
}

// hidesCastling reports whether a king and a rook stand at home without the right to
// castle, which a diagram cannot show.
func hidesCastling(pos chess.Position) bool {
	for side, king := range []chess.Square{chess.E1, chess.E8} {
		corners := chess.RankSet(king.Rank()) & (chess.FileSet(0) | chess.FileSet(7))
		if pos.King(chess.Color(side)) == king && pos.Pieces(chess.Color(side), chess.Rook)&corners&^pos.CastlingRooks() != 0 {
			return true
		}
	}
	return false
}

// A solver works a puzzle out with searches of one length.
type solver struct {
	ctx    context.Context
	search SearchFunc
	nodes  int64
}

// best searches pos with no past, as a solver sees it, and only those moves if any are given.
func (s solver) best(pos chess.Position, only []chess.Move) (engine.Result, error) {
	result, err := s.search(s.ctx, chess.NewLine(pos), engine.Request{Limits: engine.Limits{Nodes: s.nodes}, Moves: only})
	return result, cmp.Or(s.ctx.Err(), err)
}

// solve returns the mistake and the solution, or nil. The solution ends with the mate, or
// as soon as the material is safely won.
func (s solver) solve(start chess.Position, mistake chess.Move) ([]chess.Move, error) {
	moves, pos := []chess.Move{mistake}, start.PlayUnchecked(mistake)
	for turn := range maxTurns {
		line, isMate, err := s.onlyWin(pos, maxTurns-turn)
		if line == nil {
			return nil, err
		}
		moves = append(moves, line[0])
		idea := tactics.FindAfter(start, mistake, moves[1:])
		if idea.Mate > 0 || !isMate && idea.Gain >= leastGain && len(idea.Line) == len(moves)-1 {
			return moves, nil
		}
		if next := pos.PlayUnchecked(line[0]); len(line) < 2 { // the engine cut its line short
			if !next.HasLegalMove() {
				return nil, nil
			}
			reply, err := s.best(next, nil)
			if err != nil {
				return nil, err
			}
			line = []chess.Move{line[0], reply.Move}
		}
		moves, pos = append(moves, line[1]), pos.PlayUnchecked(line[0]).PlayUnchecked(line[1])
		if !pos.HasLegalMove() {
			return nil, nil
		}
	}
	return nil, nil
}

// onlyWin returns the line that wins in pos, if no other first move does, a mate in one
// apart. A mate must come within that many turns, and is proven.
func (s solver) onlyWin(pos chess.Position, turns int) (line []chess.Move, isMate bool, err error) {
	chances := 1.0
	// A short search overlooks a mate that starts with a sacrifice.
	if isMate = tactics.MatesByChecks(pos, turns); !isMate {
		found, err := s.best(pos, nil)
		if err != nil || found.Score.Centipawns < winning {
			return nil, false, err
		}
		line, isMate, chances = found.Variations[0].Moves, found.Score.Mate > 0, tactics.Chances(found.Score.Centipawns)
	}
	if isMate {
		if line = tactics.Mate(pos, turns); line == nil {
			return nil, false, nil
		}
	}
	others := slices.DeleteFunc(pos.LegalMoves(), func(m chess.Move) bool { return m == line[0] || pos.PlayUnchecked(m).IsCheckmate() })
	if len(others) > 0 {
		second, err := s.best(pos, others)
		lead := chances - tactics.Chances(second.Score.Centipawns)
		if err != nil || second.Score.Centipawns > undecided || lead < leastLead {
			return nil, false, err
		}
	}
	return line, isMate, nil
}
