package audit

import (
	"slices"
	"strings"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/pgn"
)

// applyLaws holds the main line against the rules that end a game. Most games are
// cleared by their last position and a pass over their moves, and only the others
// are replayed.
func (q *gameAudit) applyLaws() {
	q.Plies, q.Last = len(q.game.Main.Nodes), q.game.End
	if died := q.diedEarly(); died || mayOverrun(q.game) {
		q.checkEnd(died)
	}
	if !slices.ContainsFunc(q.game.Errors, cutsMainLine) {
		q.checkResult()
	}
}

// diedEarly reports whether the position was dead before the last move.
func (q *gameAudit) diedEarly() bool {
	if _, dead := q.dead(q.Last); !dead || q.Plies == 0 {
		return false
	}
	pos := q.game.Start
	for i := range q.Plies - 1 {
		pos = q.game.Main.Nodes[i].After(pos)
	}
	_, dead := q.dead(pos)
	return dead
}

func cutsMainLine(fault *pgn.ParseError) bool {
	return fault.Ply > 0 && !fault.InVariation || fault.Err == pgn.ErrUnclosedVariation || fault.Err == pgn.ErrTooLarge
}

// The fewest half-moves, with no capture or pawn move, that end a game.
const (
	fivefoldPlies    = 16 // a position can come back every fourth, and must four times
	seventyFivePlies = 150
)

// mayOverrun reports whether the game may reach a fivefold repetition or 75 quiet
// moves. It never misses one, and needs no board: between two occurrences of a
// position no pawn has moved, and each square was entered as often as it was left.
func mayOverrun(game *pgn.Game) bool {
	nodes := game.Main.Nodes
	if game.Start.HalfMoveClock() > 0 && game.Start.HalfMoveClock()+len(nodes) >= seventyFivePlies {
		return true
	}
	// Each long run of piece moves holds a multiple of fivefoldPlies, so look only there.
	for i := fivefoldPlies - 1; i < len(nodes); i += fivefoldPlies {
		start, end := i, i
		for end < len(nodes) && nodes[end].Move.Role() != chess.Pawn {
			end++
		}
		for start > 0 && nodes[start-1].Move.Role() != chess.Pawn {
			start--
		}
		if end-start >= seventyFivePlies || end-start >= fivefoldPlies && mayRepeat(nodes[start:end]) {
			return true
		}
		i += (end - i) / fivefoldPlies * fivefoldPlies
	}
	return false
}

// mayRepeat is given a run with no pawn move, too short for the 75-move rule.
func mayRepeat(run []pgn.Node) bool {
	var changed [seventyFivePlies]chess.SquareSet // since its start, after each half-move
	for i := range run {
		changed[i+1] = changed[i] ^ run[i].Move.From().Set() ^ run[i].Move.To().Set()
		if i+1 >= fivefoldPlies && occurrences(changed[:i+2]) >= 5 {
			return true
		}
	}
	return false
}

// occurrences counts the values equal to the last that have the same side to move.
func occurrences(values []chess.SquareSet) (count int) {
	for i := len(values) - 1; i >= 0; i -= 2 {
		if values[i] == values[len(values)-1] {
			count++
		}
	}
	return count
}

// checkEnd reports play that went on after the Laws had ended the game.
func (q *gameAudit) checkEnd(diedEarly bool) {
	line, err := q.game.MainLine() // what follows a null move is analysis, not play
	end := line.Len()
	if diedEarly && err == nil {
		end = q.firstDeadPly(line)
	}
	for ply := range end {
		if line.At(ply).HalfMoveClock() < fivefoldPlies || len(arbiter.Arisen(line, ply)) == 0 {
			continue
		}
		if ruling, over := arbiter.Judge(line, ply); over {
			q.playedOn(line, ply, ruling)
			return
		}
	}
	if end < line.Len() {
		proof, _ := q.dead(line.At(end))
		q.playedOn(line, end, arbiter.Ruling{
			Ending: arbiter.DeadPosition, Result: arbiter.Draw, Article: "5.2.2",
			Proof: &arbiter.Proof{Kind: proof.Kind, Outcome: proof.Outcome, Squares: proof.Squares.Squares()},
		})
	}
}

func (q *gameAudit) playedOn(line *chess.Line, ply int, ruling arbiter.Ruling) {
	extra := line.Len() - ply
	line.Truncate(ply)
	f := Finding{Code: "played-after-end", Severity: Warning, Line: q.lineOf(ply), Explanation: q.words.Ruling(line, ruling)}
	f.Ply, f.ShownPly, f.Shown = ply, ply, line.Position()
	if ply == 0 {
		f.Text = q.lang.N("audit.played-from-end", extra, "Reason", f.Text)
	} else {
		move := q.words.NumberedMove(q.renumbered(line.At(ply-1)), line.Move(ply-1))
		f.Text = q.lang.N("audit.played-after-end", extra, "Move", move, "Reason", f.Text)
	}
	q.Findings = append(q.Findings, f)
}

// lineOf returns the line of the file on which the game reaches this ply.
func (q *gameAudit) lineOf(ply int) int {
	if ply == 0 {
		return q.line
	}
	return q.game.Main.Nodes[ply-1].Line
}

// checkResult holds the recorded result against the last position.
func (q *gameAudit) checkResult() {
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

func (q *gameAudit) objection(result arbiter.Result) (f Finding, found bool) {
	// A result such as 0-0 may be an arbiter's decision, so it is only doubted.
	odd := result == arbiter.NoResult && strings.Trim(q.game.Tags.Get("Result"), "*? ") != ""
	if result == arbiter.NoResult && !odd {
		return f, false
	}
	if !q.Last.HasLegalMove() {
		ruling, _ := arbiter.Judge(chess.NewLine(q.Last), 0)
		if ruling.Result == result {
			return f, false
		}
		f.Code, f.Severity, f.Article = "result-contradicts-board", Error, ruling.Article
		if odd {
			f.Code, f.Severity, result = "odd-result", Warning, arbiter.Result(i18n.Excerpt(q.game.Tags.Get("Result")))
		}
		f.Squares = q.Last.Pieces(ruling.Side, chess.King).Squares()
		f.Text = q.lang.T("audit.contradicts."+string(ruling.Ending), "Result", result, "Side", q.words.Side(ruling.Side), "Right", ruling.Result)
		return f, true
	}
	winner, won := result.Winner()
	if !won {
		return f, false
	}
	proof, found := q.cannotMate(q.Last, winner)
	if found {
		f.Code, f.Severity, f.Explanation = "win-without-mate", Warning, q.words.CannotMate(q.Last, winner, proof)
		f.Article, f.Text = "6.9, 5.1.2", q.lang.T("audit.win-without-mate", "Result", result, "Reason", f.Text)
	}
	return f, found
}
