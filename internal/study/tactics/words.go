package tactics

import (
	"slices"
	"strconv"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
)

// Name returns "Fork" or "Fourchette".
func (t Theme) Name(lang i18n.Lang) string { return lang.T("tactics.theme." + string(t)) }

// Clue says what to look for, without giving the move away.
func (t Theme) Clue(lang i18n.Lang) string { return lang.T("tactics.clue." + string(t)) }

// Played words an idea that is not zero as what its first move does: "Ne7+ forks…".
func (i Idea) Played(n narrate.Narrator) narrate.Explanation {
	return i.explain(n, "played", narrate.MoveArrow)
}

// Threatened words it as a threat: "White threatens Ne7+, which forks…".
func (i Idea) Threatened(n narrate.Narrator) narrate.Explanation {
	return i.explain(n, "threatened", narrate.ThreatArrow)
}

// Allowed words it as the fault of the move before: "This allows Ne7+, which forks…".
func (i Idea) Allowed(n narrate.Narrator) narrate.Explanation {
	return i.explain(n, "allowed", narrate.ThreatArrow)
}

// Missed words it as a chance not taken: "You had Ne7+, which forks…".
func (i Idea) Missed(n narrate.Narrator) narrate.Explanation {
	if n.IsImpersonal() {
		return i.explain(n, "missed-by", narrate.MoveArrow)
	}
	return i.explain(n, "missed", narrate.MoveArrow)
}

func (i Idea) explain(n narrate.Narrator, frame string, kind narrate.ArrowKind) narrate.Explanation {
	first, key := i.Line[0], "tactics."+frame
	facts := []any{"Side", i18n.Capitalize(n.Side(i.Start.Turn())), "Move", i.Start.LocalSAN(first, n.Notation()), "Line", n.Variation(i.Start, i.Line)}
	e := narrate.Explanation{Squares: i.Targets, Arrows: []narrate.Arrow{{From: first.From(), To: first.To(), Kind: kind}}}
	if i.Mate > 0 {
		e.Text = n.Lang().N(key+".mate", i.Mate, facts...)
	} else {
		e.Text = n.Lang().T(key, append(facts, "Effect", i.effect(n))...)
	}
	if i.Mate > 0 && i.Theme != "" {
		e.Text += " " + n.Lang().T("tactics.pattern."+string(i.Theme))
	}
	return e
}

// effect says what the first move does for material: "forks … and wins a rook".
func (i Idea) effect(n narrate.Narrator) string {
	lang, after := n.Lang(), i.Start.PlayUnchecked(i.Line[0])
	if i.Theme == HangingPiece && i.Promoted == chess.NoRole && len(i.Won) == 1 && len(i.Given) == 0 {
		return lang.T("tactics.effect.hangingPiece", "Target", n.PiecesOn(i.Start, i.Targets[0].Set()))
	}
	gain := "won"
	if len(i.Won) == 0 {
		gain = "promoted"
	} else if i.Promoted != chess.NoRole {
		gain = "both"
	}
	if len(i.Given) > 0 {
		gain += ".for"
	}
	text := lang.T("tactics.gain."+gain, "Won", material(lang, i.Won), "Given", material(lang, i.Given))
	switch i.Theme {
	case Fork, DiscoveredAttack:
		text = lang.T("tactics.effect."+string(i.Theme), "Targets", n.PiecesOn(after, chess.SetOf(i.Targets...)), "Gain", text)
	case Pin, Skewer:
		front, back := n.PiecesOn(after, i.Targets[0].Set()), n.PiecesOn(after, i.Targets[1].Set())
		text = lang.T("tactics.effect."+string(i.Theme), "Front", front, "Back", back, "Gain", text)
	}
	if len(i.Line) > 1 {
		text += " (" + n.Variation(i.Start, i.Line) + ")"
	}
	return text
}

// material returns "a rook and 2 pawns", for roles in which like ones are together.
func material(lang i18n.Lang, roles []chess.Role) string {
	var parts []string
	for len(roles) > 0 {
		role, count := roles[0], len(roles)
		if other := slices.IndexFunc(roles, func(r chess.Role) bool { return r != role }); other > 0 {
			count = other
		}
		part := lang.T("words.a." + role.String())
		if count > 1 {
			part = strconv.Itoa(count) + " " + lang.N("words.role."+role.String(), count)
		}
		parts, roles = append(parts, part), roles[count:]
	}
	return lang.List(parts)
}
