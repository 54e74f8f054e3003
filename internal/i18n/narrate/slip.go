package narrate

import (
	"slices"
	"strconv"
	"strings"

	"github.com/autrait/autrait/chess"
)

// A Slip is what was wrong with a legal move. The zero Slip gives no reason.
type Slip struct {
	Kind SlipKind
	// Line shows it. It starts after the move if the kind is something allowed
	// or lost, and in its place if the kind is something missed.
	Line []chess.Move
	// Targets are the pieces that the line's first move takes or forks.
	Targets []chess.Square
	// Won and Given are the material that the line's first mover ends up winning, and pays for it.
	Won, Given []chess.Role
}

// A SlipKind is the last part of its message's key.
type SlipKind string

// The kinds of slip.
const (
	Stalemates       SlipKind = "stalemates"
	AllowsMate       SlipKind = "allows-mate"
	AllowsFork       SlipKind = "allows-fork"
	AllowsPromotion  SlipKind = "allows-promotion"
	LeavesUndefended SlipKind = "leaves-undefended"
	LeavesAttacked   SlipKind = "leaves-attacked" // by a lesser piece
	LosesMaterial    SlipKind = "loses-material"
	MissesMate       SlipKind = "misses-mate"
	MissesFork       SlipKind = "misses-fork"
	MissesPromotion  SlipKind = "misses-promotion"
	MissesCapture    SlipKind = "misses-capture"
	MissesMaterial   SlipKind = "misses-material"
)

// Slip says what was wrong with playing played in pos, and that better was better.
func (n Narrator) Slip(pos chess.Position, played, better chess.Move, slip Slip) Explanation {
	e := Explanation{Arrows: []Arrow{{better.From(), better.To(), MoveArrow}}, Squares: slip.Targets}
	advice := n.lang.T("review.better", "Move", pos.LocalSAN(better, n.notation))
	switch {
	case slip.Kind == "":
		e.Text = advice
	case slip.Kind == Stalemates:
		e.Text, e.Lesson = n.lang.T("review.slip.stalemates")+" "+advice, "mate"
	case strings.HasPrefix(string(slip.Kind), "misses-"):
		key := "review.slip." + string(slip.Kind)
		if n.impersonal {
			key += ".side"
		}
		e.Text = n.slipSentence(key, pos, slip)
	default:
		reply := slip.Line[0]
		e.Text = n.slipSentence("review.slip."+string(slip.Kind), pos.PlayUnchecked(played), slip) + " " + advice
		e.Arrows = append(e.Arrows, Arrow{reply.From(), reply.To(), ThreatArrow})
	}
	return e
}

// slipSentence words a slip whose line starts from pos.
func (n Narrator) slipSentence(key string, pos chess.Position, slip Slip) string {
	first, moves := slip.Line[0], (len(slip.Line)+1)/2
	pairs := []any{
		"Side", n.Side(pos.Turn()), "Move", pos.LocalSAN(first, n.notation), "Line", n.Variation(pos, slip.Line),
		"Attacker", n.PieceOn(first.Role(), first.From()), "Targets", n.PiecesOn(pos, chess.SetOf(slip.Targets...)),
		"Material", n.trade(slip.Won, slip.Given),
	}
	if slip.Kind == AllowsMate || slip.Kind == MissesMate {
		return n.sentenceN(key, moves, pairs...)
	}
	return n.sentence(key, pairs...)
}

// trade returns "a rook", or "a rook for a knight and 2 pawns".
func (n Narrator) trade(won, given []chess.Role) string {
	if len(given) == 0 {
		return n.material(won)
	}
	return n.lang.T("review.trade", "Won", n.material(won), "Given", n.material(given))
}

func (n Narrator) material(roles []chess.Role) string {
	var parts []string
	for _, role := range slices.Compact(slices.Clone(roles)) {
		part := n.lang.T("words.a." + role.String())
		if count := len(roles) - len(slices.DeleteFunc(slices.Clone(roles), func(r chess.Role) bool { return r == role })); count > 1 {
			part = strconv.Itoa(count) + " " + n.lang.N("words.role."+role.String(), count)
		}
		parts = append(parts, part)
	}
	return n.lang.List(parts)
}

// Variation returns legal moves from pos with their numbers: "12...Nf6 13.e5 Nd5".
func (n Narrator) Variation(pos chess.Position, moves []chess.Move) string {
	words := make([]string, len(moves))
	for i, m := range moves {
		if words[i] = pos.LocalSAN(m, n.notation); i == 0 || pos.Turn() == chess.White {
			words[i] = n.NumberedMove(pos, m)
		}
		pos = pos.PlayUnchecked(m)
	}
	return strings.Join(words, " ")
}
