// Package eventwords puts a tournament's reasons and errors into French or English.
package eventwords

import (
	"strings"

	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/tournament"
)

// A Speaker words what concerns one event.
type Speaker struct {
	Lang i18n.Lang
	// Name returns what to call the player with an ID. If it is nil or returns
	// nothing, the player is called by that number.
	Name func(id int) string
}

// WithNumbers returns a speaker that gives each player's ID after the name, which
// tells namesakes apart.
func WithNumbers(lang i18n.Lang, players []tournament.Player) Speaker {
	names := make(map[int]string, len(players))
	for _, p := range players {
		names[p.ID] = p.Name
	}
	return Speaker{lang, func(id int) string {
		if names[id] == "" {
			return ""
		}
		return lang.T("tournament.numbered", "Name", names[id], "Number", id)
	}}
}

// Player returns what the player is called, fit for one line of a terminal.
func (s Speaker) Player(id int) string {
	if s.Name != nil {
		if name := s.Name(id); name != "" {
			return i18n.Printable(name)
		}
	}
	return s.Lang.T("tournament.unnamed", "Number", id)
}

// Color returns "White" or "les Blancs", or their opposite.
func (s Speaker) Color(c tournament.Color) string { return s.Lang.T("pairing.color." + string(c)) }

// Decimal writes a number with the language's decimal mark: "2.5" or "2,5".
func Decimal(lang i18n.Lang, p tournament.Points) string {
	if lang == i18n.French {
		return strings.Replace(p.String(), ".", ",", 1)
	}
	return p.String()
}

// Score writes a number as players do: "2½", "½", "13.25".
func Score(lang i18n.Lang, p tournament.Points) string {
	if p%tournament.Point != tournament.Point/2 {
		return Decimal(lang, p)
	}
	return strings.TrimPrefix((p-tournament.Point/2).String()+"½", "0")
}

// points returns "1 point" or "2½ points". The catalogue's plurals are for whole numbers only.
func (s Speaker) points(p tournament.Points) string {
	singular := p == tournament.Point || p == tournament.Point/2
	if s.Lang == i18n.French {
		singular = p < 2*tournament.Point
	}
	if singular {
		return s.Lang.T("pairing.points.one", "Number", Score(s.Lang, p))
	}
	return s.Lang.T("pairing.points.many", "Number", Score(s.Lang, p))
}
