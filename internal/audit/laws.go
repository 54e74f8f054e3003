package audit

import (
	"slices"
	"sort"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/canmate"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/narrate"
	"github.com/autrait/autrait/pgn"
)

// proofBudget bounds the search for a proof that a side cannot mate. It is spent
// only where play looks forced or locked.
const proofBudget = 20_000

// shortestCycle is the fewest half-moves, with no capture or pawn move, in which
// a game can end by repetition or by the 75-move rule: a position can come back
// every fourth half-move, and must do so four times.
const shortestCycle = 16

// applyLaws replays the main line. Most games are cleared by their last position
// alone, and only the others pay for a [chess.Line].
func (q *inquiry) applyLaws() {
	nodes := q.game.Main.Nodes
	pos, longestQuiet := q.game.Start, 0
	for i := range nodes {
		longestQuiet = max(longestQuiet, pos.HalfMoveClock())
		pos = nodes[i].After(pos)
	}
	q.Plies, q.Last = len(nodes), pos

	_, dead := deadProof(pos)
	if dead || longestQuiet >= shortestCycle {
		q.checkEnd(dead)
	}
	if !slices.ContainsFunc(q.game.Errors, cutsMainLine) {
		q.checkResult()
	}
}

func cutsMainLine(fault *pgn.ParseError) bool {
	return fault.Ply > 0 && !fault.InVariation || fault.Err == pgn.ErrUnclosedVariation || fault.Err == pgn.ErrTooLarge
}

// deadProof looks further than the arbiter of a live game has time to.
func deadProof(pos chess.Position) (canmate.Proof, bool) {
	white, proven := canmate.Disprove(pos, chess.White, proofBudget)
	if !proven {
		return canmate.Proof{}, false
	}
	black, proven := canmate.Disprove(pos, chess.Black, proofBudget)
	return white.And(black), proven
}

// checkEnd reports play that went on after the Laws had ended the game.
func (q *inquiry) checkEnd(endsDead bool) {
	line, err := q.game.MainLine() // what follows a null move is analysis, not play
	end := line.Len()
	if endsDead && err == nil {
		end = firstDeadPly(line)
	}
	for ply := range end {
		if line.At(ply).HalfMoveClock() < shortestCycle || len(arbiter.Arisen(line, ply)) == 0 {
			continue
		}
		if ruling, over := arbiter.Judge(line, ply); over {
			q.playedOn(line, ply, ruling)
			return
		}
	}
	if end < line.Len() {
		proof, _ := deadProof(line.At(end))
		q.playedOn(line, end, arbiter.Ruling{Ending: arbiter.DeadPosition, Result: arbiter.Draw, Article: "5.2.2",
			Proof: &arbiter.Proof{Kind: proof.Kind, Outcome: proof.Outcome, Squares: proof.Squares.Squares()}})
	}
}

// firstDeadPly searches back from a dead last position, since a dead position
// stays dead. Games seldom go on for long, so it starts with short steps.
func firstDeadPly(line *chess.Line) int {
	isDead := func(ply int) bool {
		_, dead := deadProof(line.At(ply))
		return dead
	}
	dead, step := line.Len(), 1
	for ; dead-step >= 0 && isDead(dead-step); step *= 2 {
		dead -= step
	}
	from := max(0, dead-step+1)
	return from + sort.Search(dead-from, func(i int) bool { return isDead(from + i) })
}

func (q *inquiry) playedOn(line *chess.Line, ply int, ruling arbiter.Ruling) {
	extra := line.Len() - ply
	line.Truncate(ply)
	f := Finding{Code: "played-after-end", Severity: Warning, Line: q.lineOf(ply), Explanation: q.words.Ruling(line, ruling)}
	f.Ply, f.ShownPly, f.Shown = ply, ply, line.Position()
	if ply == 0 {
		f.Text = q.lang.N("audit.played-from-end", extra, "Reason", f.Text)
	} else {
		move := q.words.NumberedMove(line.At(ply-1), line.Move(ply-1))
		f.Text = q.lang.N("audit.played-after-end", extra, "Move", move, "Reason", f.Text)
	}
	q.Findings = append(q.Findings, f)
}

// lineOf returns the line of the file on which the game reaches this ply.
func (q *inquiry) lineOf(ply int) int {
	if ply == 0 {
		return q.line
	}
	return q.game.Main.Nodes[ply-1].Line
}

// checkResult holds the recorded result against the last position.
func (q *inquiry) checkResult() {
	results := []string{q.game.Result()}
	for _, doubt := range q.game.Warnings {
		if doubt.Err == pgn.ErrResultMismatch {
			results = append(results, doubt.Token)
		}
	}
	for _, result := range results {
		if f, found := q.objection(arbiter.Result(result)); found {
			f.Line, f.Ply, f.ShownPly, f.Shown = q.lineOf(q.Plies), q.Plies, q.Plies, q.Last
			q.Findings = append(q.Findings, f)
			return
		}
	}
}

func (q *inquiry) objection(result arbiter.Result) (f Finding, found bool) {
	if result == arbiter.NoResult {
		return f, false
	}
	if !q.Last.HasLegalMove() {
		ruling, _ := arbiter.Judge(chess.NewLine(q.Last), 0)
		if ruling.Result == result {
			return f, false
		}
		f.Code, f.Severity, f.Article = "result-contradicts-board", Error, ruling.Article
		f.Squares = q.Last.Pieces(ruling.Side, chess.King).Squares()
		f.Text = q.lang.T("audit.contradicts."+string(ruling.Ending), "Result", result, "Side", q.words.Side(ruling.Side), "Right", ruling.Result)
		return f, true
	}
	winner, won := result.Winner()
	if !won {
		return f, false
	}
	proof, found := canmate.Disprove(q.Last, winner, proofBudget)
	if found {
		f.Code, f.Severity, f.Explanation = "win-without-mate", Warning, narrate.Explanation{Squares: proof.Squares.Squares()}
		f.Article, f.Text = "6.9, 5.1.2", q.lang.T("audit.win-without-mate", "Result", result, "Reason", f.Text)
	}
	return f, found
}
