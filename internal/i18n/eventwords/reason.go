package eventwords

import (
	"strings"

	"github.com/autrait/autrait/tournament"
)

// Reason returns the sentences for a reason, and nothing for the zero one.
func (s Speaker) Reason(r tournament.Reason) string {
	key := "pairing." + string(r.Code)
	switch {
	case r.Code == "":
		return ""
	case r.Code == tournament.Halves && r.Count == 2:
		key += ".two"
	case r.Code == tournament.FromInitialColor && r.Count%2 == 1:
		key += ".odd"
	case r.Code == tournament.FromInitialColor:
		key += ".even"
	case r.Code == tournament.LowerTiebreak && r.Tiebreak == "DE":
		key += ".encounter"
	case r.Code == tournament.BadGame && r.Rule == "apart":
		key += ".apart"
	}
	otherColor := tournament.White
	if r.Color == tournament.White {
		otherColor = tournament.Black
	}
	values := []any{
		"Player", s.Player(r.Player), "Other", s.Player(r.Other), "Round", r.Round,
		"Color", s.Color(r.Color), "OtherColor", s.Color(otherColor),
		"Points", s.points(r.Points), "OtherPoints", s.points(r.OtherPoints),
		"Tiebreak", s.Lang.T("pairing.tiebreak." + string(r.Tiebreak)),
		"Value", Score(s.Lang, r.Points), "OtherValue", Score(s.Lang, r.OtherPoints),
	}
	return s.Lang.N(key, r.Count, append(values, "Rule", s.Lang.T("pairing.rule."+string(r.Rule), values...))...)
}

// Rank says why the player of a row of the standings comes after the one before.
// Where the opponents' scores decide, it lists those of both.
func (s Speaker) Rank(standings []tournament.Standing, row int) string {
	why := standings[row].Why
	text := s.Reason(why)
	if family, _, _ := strings.Cut(string(why.Tiebreak), "/"); family != "BH" && family != "SB" {
		return text
	}
	for _, standing := range []tournament.Standing{standings[row], standings[row-1]} {
		var scores []string
		for _, e := range standing.Entries {
			if e.Outcome != tournament.Rest && e.Outcome != tournament.Playing {
				scores = append(scores, Score(s.Lang, e.OpponentScore))
			}
		}
		text += " " + s.Lang.T("pairing.opponent-scores", "Player", s.Player(standing.Player), "Scores", s.Lang.List(scores))
	}
	return text
}
