package review

import (
	"cmp"
	"context"
	"slices"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/engine"
	"github.com/autrait/autrait/internal/endgame"
	"github.com/autrait/autrait/internal/study/tactics"
)

const (
	// A move that seems to lose this share of the point gets a second look, secondLook times as long.
	suspectLoss = 0.05
	secondLook  = 3
	// A line is played on for this many plies, with a new search for each, before a move is
	// marked on the strength of it. That shows what lay past the first search's reach.
	// It goes on for longer while checks and captures follow one another.
	playedOut, longestPlayedOut = 4, 24
	// A line that ends with these chances has held up, whatever it promised.
	stillWinning = 0.7
	// With at most smallEnding men, the engine's small differences are mostly between draws.
	smallEnding = 7
)

// A finding is what is known of one position.
type finding struct {
	Evaluation
	line   []chess.Move // best play; empty if the game is over
	nodes  int64        // allowed to the search that found it
	tested bool         // the line has been played out
	// atEnd is the evaluation where it led.
	atEnd Evaluation
}

// An analysis keeps its first error, after which it searches no more.
type analysis struct {
	Options
	ctx      context.Context
	game     *chess.Line
	findings []finding
	err      error
}

// upTo returns a copy of the game that ends at that ply.
func (a *analysis) upTo(ply int) *chess.Line {
	past := a.game.Clone()
	past.Truncate(ply)
	return past
}

// search makes sure that the position at that ply, if there is one, has had so long a search.
func (a *analysis) search(ply int, nodes int64) {
	if ply > a.game.Len() || a.findings[ply].nodes >= nodes {
		return
	}
	// A draw that can be claimed in the last position is taken as claimed.
	a.findings[ply] = a.evaluate(a.upTo(ply), nodes, ply == a.game.Len(), nil)
}

// evaluate searches the end of line, and only those moves if any are given.
func (a *analysis) evaluate(line *chess.Line, nodes int64, claims bool, only []chess.Move) finding {
	f, pos := finding{nodes: nodes}, line.Position()
	if a.err = cmp.Or(a.err, a.ctx.Err()); a.err != nil {
		return f
	}
	if ruling, over := arbiter.Judge(line, line.Len()); over {
		f.Evaluation = FinalEvaluation(ruling.Result)
	} else if claims && len(arbiter.Arisen(line, line.Len())) > 0 {
		f.Evaluation = FinalEvaluation(arbiter.Draw)
	} else if _, solved := exactVerdict(pos); solved {
		f.Evaluation, f.line = EvaluationOf(pos, engine.Score{}), perfectLine(pos)
	} else {
		found, err := a.Search(a.ctx, line, engine.Request{Limits: engine.Limits{Nodes: nodes}, Moves: only})
		if a.err = cmp.Or(a.ctx.Err(), err); a.err == nil {
			f.Evaluation, f.line = EvaluationOf(pos, found.Score), found.Variations[0].Moves
		}
	}
	return f
}

// shownPlies is the part of a line that can be trusted, and read at a glance.
const shownPlies = 2*tactics.LongestMate - 1

func perfectLine(pos chess.Position) (line []chess.Move) {
	for best := endgame.Best(pos); best != nil && len(line) < shownPlies && pos.Occupied().Count() > 2; best = endgame.Best(pos) {
		line, pos = append(line, best[0]), pos.PlayUnchecked(best[0])
	}
	return line
}

// examine looks closer at the move from that ply, if there is one, for as long as it seems bad.
func (a *analysis) examine(ply int) {
	if ply < 0 || ply >= a.game.Len() {
		return
	}
	if m := a.move(ply); m.Loss() >= suspectLoss || m.Judgement != Sound {
		a.search(ply+1, secondLook*a.Nodes)
		a.search(ply, secondLook*a.Nodes)
	}
	for _, at := range []int{ply, ply + 1} {
		if a.move(ply).Loss() >= inaccuracyLoss {
			a.test(at)
		}
	}
}

// test plays out the best move at that ply. One that does not hold up is no move to
// recommend, nor to blame the move before by, and gives way to the next best.
func (a *analysis) test(ply int) {
	f, pos := &a.findings[ply], a.game.At(ply)
	if f.tested || f.Mate != 0 || len(f.line) == 0 {
		return
	}
	a.playOut(ply, f)
	promised, reached := f.seenBy(pos.Turn()).Chances(), f.atEnd.seenBy(pos.Turn()).Chances()
	others := slices.DeleteFunc(pos.LegalMoves(), func(m chess.Move) bool { return m == f.line[0] })
	if reached < promised-mistakeLoss && reached < stillWinning && len(others) > 0 {
		if next := a.evaluate(a.upTo(ply), f.nodes, false, others); a.err == nil {
			*f = next
			a.playOut(ply, f)
		}
	}
}

// playOut has the engine play both sides from that ply, starting with f's move.
func (a *analysis) playOut(ply int, f *finding) {
	line, next := a.upTo(ply), *f
	for len(next.line) > 0 && (line.Len() < ply+playedOut || line.Len() < ply+longestPlayedOut && isForcing(line.Position(), next.line)) {
		line.Play(next.line[0]) // the engine's moves are legal
		next = a.evaluate(line, a.Nodes, true, nil)
	}
	f.tested, f.atEnd, f.line = true, next.Evaluation, slices.Concat(line.Moves()[ply:], next.line)
}

// isForcing reports whether a side is in check, or a check or capture comes within a move.
func isForcing(pos chess.Position, line []chess.Move) bool {
	for _, m := range line[:min(len(line), 2)] {
		victim, _ := pos.Captured(m)
		if pos.InCheck() || victim != chess.NoPiece || m.Promotion() != chess.NoRole {
			return true
		}
		pos = pos.PlayUnchecked(m)
	}
	return pos.InCheck()
}

// move judges the move from that ply on what is known so far. Where a line's end differs
// from its start, the player has the benefit of the doubt.
func (a *analysis) move(ply int) Move {
	before, after := a.findings[ply], a.findings[ply+1]
	m := Move{Before: a.game.At(ply), Played: a.game.Move(ply), Was: before.Evaluation, Is: after.Evaluation, Best: before.line}
	if len(m.Best) == 0 || m.Best[0] == m.Played {
		return m
	}
	mover := m.Before.Turn()
	if doubt := before.atEnd.seenBy(mover); before.tested && doubt.Chances() < m.Was.seenBy(mover).Chances()-inaccuracyLoss {
		m.Was = Evaluation{Centipawns: before.atEnd.Centipawns}
	}
	if doubt := after.atEnd.seenBy(mover); after.tested && doubt.Chances() > m.Is.seenBy(mover).Chances()+inaccuracyLoss {
		m.Is = Evaluation{Centipawns: after.atEnd.Centipawns}
	}
	m.Judgement = judge(m.Was.seenBy(mover), m.Is.seenBy(mover))
	if m.Judgement == Inaccuracy && m.Before.Occupied().Count() <= smallEnding && m.Was.Mate == 0 && m.Is.Mate == 0 {
		m.Judgement = Sound
	}
	return m
}

func (a *analysis) conclude(ply int) Move {
	m := a.move(ply)
	if m.Judgement != Sound {
		m.findReason(a.findings[ply+1].line)
	}
	m.Best = m.Best[:min(len(m.Best), shownPlies)]
	return m
}
