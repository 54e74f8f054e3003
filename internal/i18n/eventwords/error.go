package eventwords

import (
	"errors"

	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/tournament"
)

// TiebreakCodes are those to offer.
var TiebreakCodes = []string{"BH", "BH/C1", "BH/C2", "BH/M1", "SB", "SB/C1", "PS", "PS/C1", "WIN", "WON", "BPG", "BWG", "REP", "ARO", "ARO/C1", "TPR", "KS", "DE"}

// Error words an error of the tournament package, with its line if it has one, and
// any other error as [i18n.Lang.Error] does.
func (s Speaker) Error(err error) string {
	e, ok := errors.AsType[*tournament.Error](err)
	if !ok {
		return s.Lang.Error(err)
	}
	key := "tournament." + string(e.Fault)
	switch {
	case e.Fault == "bad-field" && e.Round != 0:
		key += ".round"
	case e.Fault == "bad-field" && e.Player != 0:
		key += ".player"
	case e.Fault == "bad-field" && e.Text == "":
		key += ".blank"
	case e.Fault == "unknown-player" && e.Player != 0:
		key += ".opponent"
	case e.Fault == "colors-clash" && e.Text != "":
		key += ".same"
	}
	text := s.Lang.T(key,
		"Player", s.Player(e.Player), "Other", s.Player(e.Other), "Number", e.Player, "OtherNumber", e.Other,
		"Round", e.Round, "Column", e.Column, "Text", i18n.Excerpt(e.Text), "Color", s.Color(tournament.Color(e.Text)),
		"Points", Decimal(s.Lang, e.Points), "Codes", s.Lang.List(TiebreakCodes),
		"MaxPlayers", tournament.MaxPlayers, "MaxRounds", tournament.MaxRounds, "Megabytes", tournament.MaxFileSize>>20)
	if e.Line == 0 {
		return text
	}
	return s.Lang.T("tournament.at-line", "Line", e.Line, "Text", text)
}
