package tactics

import (
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/endgame"
	"github.com/autrait/autrait/internal/i18n/narrate"
)

// Threat returns what the side that is not to move would do if it could move again: a
// mate in one or two, or a short way to win material. In check there is no such idea.
// For a deeper threat, give [Find] an engine's line from the position after a pass.
func Threat(pos chess.Position) Idea {
	passed, ok := pos.Pass()
	if !ok || !pos.HasLegalMove() {
		return Idea{}
	}
	return Find(passed, BestLine(passed))
}

// Describe says what the first move of a legal line does at the end of game: what it
// wins, or else what it parries, threatens or improves. The line is an engine's, or
// just the move.
func Describe(n narrate.Narrator, game *chess.Line, line []chess.Move) narrate.Explanation {
	d := describer{n: n, pos: game.Position(), move: line[0]}
	d.after = d.pos.PlayUnchecked(d.move)
	if len(line) == 1 {
		line = LineAfter(d.pos, d.move)
	}
	base := d.pos
	if last := game.Len() - 1; last >= 0 && game.Move(last).To() == d.move.To() && changesMaterial(game.At(last), game.Move(last)) {
		base, d.retakes = game.At(last), victimOf(game.At(last), game.Move(last)) != chess.NoRole
	}
	idea := find(base, d.pos, line)
	_, solved := endgame.Probe(d.pos)
	if !idea.IsZero() && (!solved || idea.Mate == 1) {
		return idea.Played(n)
	}
	for _, effect := range []func() string{d.verdict, d.capture, d.defence, d.threat, d.improvement} {
		if text := effect(); text != "" {
			return narrate.Explanation{
				Text:   n.Lang().T("tactics.played", "Move", d.pos.LocalSAN(d.move, n.Notation()), "Effect", text),
				Arrows: []narrate.Arrow{{From: d.move.From(), To: d.move.To(), Kind: narrate.MoveArrow}},
			}
		}
	}
	return n.Move(d.pos, d.move)
}

// A describer has a method for each kind of effect, which returns a phrase such as
// "gives check", or nothing if the move has no effect of that kind.
type describer struct {
	n          narrate.Narrator
	pos, after chess.Position
	move       chess.Move
	retakes    bool // the move takes a man that has just captured
}

func (d describer) say(effect string, pairs ...any) string {
	return d.n.Lang().T("tactics.effect."+effect, pairs...)
}

func (d describer) verdict() string {
	was, solved := endgame.Probe(d.pos)
	is, _ := endgame.After(d.pos, d.move)
	switch {
	case d.after.IsStalemate():
		return d.say("stalemate")
	case !solved:
		return ""
	case is.Outcome == endgame.Win:
		return d.say("exact-win", "Moves", is.Moves())
	case is.Outcome == endgame.Loss:
		return d.say("exact-loss", "Moves", is.Plies/2)
	case was.Outcome == endgame.Win:
		return d.say("exact-spoilt")
	}
	return d.say("exact-draw")
}

func (d describer) capture() string {
	victim, square := d.pos.Captured(d.move)
	switch {
	case d.move.Promotion() != chess.NoRole:
		return d.say("promotes")
	case victim == chess.NoPiece:
		return ""
	case d.retakes:
		return d.say("retakes", "Target", d.n.PieceOn(victim.Role(), square))
	}
	return d.say("takes", "Target", d.n.PieceOn(victim.Role(), square))
}

func (d describer) defence() string {
	if d.pos.InCheck() {
		return d.say("ends-check")
	}
	threat := Threat(d.pos)
	if threat.IsZero() {
		return ""
	}
	left, first := Find(d.after, BestLine(d.after)), threat.Line[0]
	written := threat.Start.LocalSAN(first, d.n.Notation())
	switch {
	case left.Mate > 0 || d.after.InCheck(): // a check may only put the threat off
		return ""
	case threat.Mate > 0:
		return d.say("stops-mate", "Threat", written)
	case !left.IsZero():
		return ""
	case first.To() == d.move.From():
		return d.say("rescues", "Target", d.n.PieceOn(d.move.Role(), d.move.From()))
	}
	return d.say("parries", "Threat", written)
}

func (d describer) threat() string {
	if d.after.InCheck() {
		return d.say("checks")
	}
	threat := Threat(d.after)
	if threat.IsZero() || d.pos.IsLegal(threat.Line[0]) && !Find(d.pos, LineAfter(d.pos, threat.Line[0])).IsZero() {
		return "" // none, or none that this move brings about
	}
	written := threat.Start.LocalSAN(threat.Line[0], d.n.Notation())
	if threat.Mate > 0 {
		return d.n.Lang().N("tactics.effect.threatens-mate", threat.Mate, "Threat", written)
	}
	return d.say("threatens", "Threat", written)
}

// openingMoves is how long a knight or bishop that leaves its first rank is being developed.
const openingMoves = 15

var centre = chess.SetOf(chess.D4, chess.E4, chess.D5, chess.E5)

func (d describer) improvement() string {
	side, role, from, to := d.pos.Turn(), d.move.Role(), d.move.From(), d.move.To()
	home, pawns := chess.RankSet(7*int(side)), d.pos.ByRole(chess.Pawn)
	switch {
	case d.move.IsCastling():
		return "" // the narrator explains it
	case (role == chess.Knight || role == chess.Bishop) && home.Has(from) && d.pos.MoveNumber() <= openingMoves:
		return d.say("develops", "Target", d.n.PieceOn(role, from))
	case role == chess.Pawn && isPassed(d.pos, side, to):
		return d.say("passed-pawn")
	case role == chess.Pawn && centre.Has(to):
		return d.say("centre")
	case role == chess.Rook && pawns != 0 && from.File() != to.File() && pawns&chess.FileSet(to.File()) == 0:
		return d.say("open-file")
	}
	return ""
}

// isPassed reports whether no enemy pawn can stop or take a pawn of that side on s.
func isPassed(pos chess.Position, side chess.Color, s chess.Square) bool {
	for enemy := range pos.Pieces(side.Other(), chess.Pawn).All() {
		files, ranks := enemy.File()-s.File(), (enemy.Rank()-s.Rank())*(1-2*int(side))
		if files*files <= 1 && ranks >= 0 {
			return false
		}
	}
	return true
}
