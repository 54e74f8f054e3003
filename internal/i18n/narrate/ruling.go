package narrate

import (
	"errors"
	"strconv"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
	"github.com/autrait/autrait/internal/i18n"
)

var endingLessons = map[arbiter.Ending]string{
	arbiter.Checkmate: "mate", arbiter.Stalemate: "mate", arbiter.DeadPosition: "dead-position",
	arbiter.Fivefold: "repetition", arbiter.Threefold: "repetition",
	arbiter.SeventyFiveMoves: "fifty-moves", arbiter.FiftyMoves: "fifty-moves",
	arbiter.Agreement: "resign-and-offer", arbiter.Resignation: "resign-and-offer",
	arbiter.Timeout: "flag-fall", arbiter.IllegalMoves: "irregularities",
}

// Outcome returns the headline of a ruling: "White wins", "Draw".
func (n Narrator) Outcome(r arbiter.Ruling) string {
	if winner, won := r.Result.Winner(); won {
		return n.sentence("ruling.outcome.win", "Side", n.Side(winner))
	}
	if r.Result == arbiter.Draw {
		return n.lang.T("ruling.outcome.draw")
	}
	return n.lang.T("ruling.outcome.none")
}

// Ending returns the name of an ending: "Threefold repetition".
func (n Narrator) Ending(ending arbiter.Ending) string {
	return n.lang.T("ruling.name." + string(ending))
}

// RuleSet returns the title of one of the three rule sets, and what it means.
func (n Narrator) RuleSet(name string) (title, line string) {
	return n.lang.T("ruling.rules." + name), n.lang.T("ruling.rules." + name + ".line")
}

// BadClock says what is wrong with a time control, given the error of clock.Parse.
func (n Narrator) BadClock(err error) string {
	if fault, ok := errors.AsType[*clock.ParseError](err); ok {
		return n.lang.T("page-clock.fault."+string(fault.Fault), "Period", i18n.Excerpt(fault.Period))
	}
	return n.lang.Error(err)
}

// Ruling says how a game ended, with the evidence. The line ends at the position
// that was ruled on.
func (n Narrator) Ruling(line *chess.Line, r arbiter.Ruling) Explanation {
	pos, key := line.Position(), "ruling."+string(r.Ending)
	var e Explanation
	switch r.Ending {
	case arbiter.Checkmate:
		e = n.checkmateRuling(pos)
	case arbiter.Stalemate:
		king := pos.King(pos.Turn())
		e = Explanation{Text: n.sentence(key, "Side", n.Side(pos.Turn()), "Square", king), Squares: []chess.Square{king}, Arrows: flightThreats(pos)}
	case arbiter.DeadPosition:
		e = n.lead(n.lang.T(key), n.deadProof(pos, r.Proof))
	case arbiter.Resignation, arbiter.Timeout, arbiter.IllegalMoves, arbiter.Abandonment:
		e = n.forfeitRuling(pos, r)
	default:
		if r.Claimed {
			key += ".claimed"
		}
		e.Text = n.sentence(key, append(n.evidenceFacts(line, r.Evidence), "Side", n.Side(r.Side))...)
	}
	e.Article, e.Lesson = r.Article, endingLessons[r.Ending]
	return e
}

// Claim says that a draw can be claimed in the last position of the line, and why.
func (n Narrator) Claim(line *chess.Line, c arbiter.Claim) Explanation {
	e := Explanation{Article: c.Article, Lesson: endingLessons[c.Ending]}
	key := "ruling.claim." + string(c.Ending)
	if c.Move.IsZero() {
		e.Text = n.sentence(key, n.evidenceFacts(line, c.Evidence)...)
		return e
	}
	e.Text = n.lang.T(key+".declared", "Move", line.Position().LocalSAN(c.Move, n.notation))
	e.Arrows = []Arrow{{c.Move.From(), c.Move.To(), MoveArrow}}
	return e
}

// lead puts a sentence before an explanation.
func (n Narrator) lead(text string, e Explanation) Explanation {
	if e.Text != "" {
		text += " " + e.Text
	}
	e.Text = text
	return e
}

func (n Narrator) checkmateRuling(pos chess.Position) Explanation {
	mated := pos.Turn()
	king := pos.King(mated)
	e := Explanation{Squares: append(pos.Checkers().Squares(), king)}
	for checker := range pos.Checkers().All() {
		e.Arrows = append(e.Arrows, Arrow{checker, king, ThreatArrow})
	}
	e.Text = n.sentence("ruling.checkmate", "King", n.coloredPiece(pos.PieceAt(king)), "Square", king,
		"Attackers", n.PiecesOn(pos, pos.Checkers()), "Winner", i18n.Capitalize(n.Side(mated.Other())))
	return e
}

// flightThreats draws one attack on each square that the king cannot step to.
func flightThreats(pos chess.Position) []Arrow {
	side := pos.Turn()
	king := pos.King(side)
	var arrows []Arrow
	for flight := range (chess.KingAttacks(king) &^ pos.ByColor(side)).All() {
		if attackers := pos.Attackers(flight, side.Other(), pos.Occupied()&^king.Set()); attackers != 0 {
			arrows = append(arrows, Arrow{attackers.First(), flight, ThreatArrow})
		}
	}
	return arrows
}

func (n Narrator) deadProof(pos chess.Position, proof *arbiter.Proof) Explanation {
	if proof == nil {
		return Explanation{}
	}
	return n.DeadPosition(pos, proof.Canmate())
}

func (n Narrator) forfeitRuling(pos chess.Position, r arbiter.Ruling) Explanation {
	cause, opponent := n.lang.T("ruling."+string(r.Ending), "Side", n.Side(r.Side)), r.Side.Other()
	if r.Proof != nil {
		return n.lead(n.sentence("ruling.forfeit.drawn", "Cause", cause), n.CannotMate(pos, opponent, r.Proof.Canmate()))
	}
	lost := n.sentence("ruling.forfeit.lost", "Cause", cause, "Winner", n.Side(opponent))
	switch line := SurprisingMate(pos, r); {
	case r.Unproven:
		return Explanation{Text: lost + " " + n.lang.T("ruling.forfeit.unproven")}
	case line != nil:
		return n.lead(lost, n.CanMate(pos, opponent, line))
	}
	return Explanation{Text: lost}
}

// SurprisingMate returns the ruling's mating line if the winner has so little
// material that a player would expect a draw: no queen or rook, and at most two
// pieces or pawns besides the king.
func SurprisingMate(pos chess.Position, r arbiter.Ruling) []chess.Move {
	pieces := pos.ByColor(r.Side.Other())
	if pieces&(pos.ByRole(chess.Queen)|pos.ByRole(chess.Rook)) != 0 || pieces.Count() > 3 {
		return nil
	}
	var line []chess.Move
	for _, text := range r.MatingLine {
		move, err := pos.ParseUCI(text)
		if err != nil {
			return nil
		}
		line, pos = append(line, move), pos.PlayUnchecked(move)
	}
	return line
}

// evidenceFacts returns the values that a message about a repetition or a count
// of quiet moves may use.
func (n Narrator) evidenceFacts(line *chess.Line, evidence arbiter.Evidence) []any {
	places := make([]string, len(evidence.Repetitions))
	for i, ply := range evidence.Repetitions {
		places[i] = n.lang.T("ruling.place.start")
		if ply > 0 {
			places[i] = n.lang.T("ruling.place.after", "Move", n.NumberedMove(line.At(ply-1), line.Move(ply-1)))
		}
	}
	times := n.lang.T("ruling.three")
	if len(places) > 3 {
		times = n.lang.T("ruling.four") // a fifth would have ended the game
	}
	since := ""
	if ply := evidence.LastProgress; ply > 0 {
		since = " " + n.lang.T("ruling.since", "Move", n.NumberedMove(line.At(ply-1), line.Move(ply-1)))
	}
	return []any{"Times", times, "Places", n.lang.List(places), "Since", since}
}

// NumberedMove returns a legal move as a book cites it: "4.Nf3", "4...Ng8".
func (n Narrator) NumberedMove(pos chess.Position, m chess.Move) string {
	dots := "."
	if pos.Turn() == chess.Black {
		dots = "..."
	}
	return strconv.Itoa(pos.MoveNumber()) + dots + pos.LocalSAN(m, n.notation)
}
