// Package sheet lays out a tournament's standings and crosstable, and writes them
// as CSV or as aligned text.
package sheet

import (
	"strconv"

	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/tournament"
)

// A Sheet is the standings of an event, or of a part of it.
type Sheet struct {
	Lang      i18n.Lang
	Players   []tournament.Player
	Standings []tournament.Standing
	// Crosstable adds a column for each round. A game names the opponent by a line
	// of the sheet, so the standings should be whole.
	Crosstable bool
	// Columns come after the rating: a category, a school.
	Columns []Column
}

// A Column is some text about each player.
type Column struct {
	Heading string
	Of      func(id int) string
}

// A style is how one kind of output writes each kind of cell.
type style struct {
	text   func(string) string
	number func(i18n.Lang, tournament.Points) string
	game   func(sign, opponent string) string
}

// signs are those of the grille américaine.
var signs = map[tournament.Outcome]string{
	tournament.Won: "+", tournament.Drew: "=", tournament.Lost: "-",
	tournament.WonByForfeit: ">", tournament.LostByForfeit: "<", tournament.Playing: "?",
}

func (s Sheet) lines() map[int]int {
	lines := make(map[int]int, len(s.Standings))
	for i, standing := range s.Standings {
		lines[standing.Player] = i + 1
	}
	return lines
}

// Games returns each player's cells of the crosstable, such as "+ 12w".
func (s Sheet) Games() map[int][]string {
	games, lines := make(map[int][]string, len(s.Standings)), s.lines()
	for _, standing := range s.Standings {
		games[standing.Player] = make([]string, len(standing.Entries))
		for round, e := range standing.Entries {
			games[standing.Player][round] = s.entry(e, lines, plain)
		}
	}
	return games
}

// rows returns the headings, and then a row for each player.
func (s Sheet) rows(style style) [][]string {
	players, lines := make(map[int]tournament.Player, len(s.Players)), s.lines()
	for _, p := range s.Players {
		players[p.ID] = p
	}
	rows := make([][]string, len(s.Standings)+1)
	column := func(heading string, cell func(tournament.Standing) string) {
		rows[0] = append(rows[0], style.text(heading))
		for i, standing := range s.Standings {
			rows[i+1] = append(rows[i+1], cell(standing))
		}
	}
	var first tournament.Standing
	if len(s.Standings) > 0 {
		first = s.Standings[0]
	}

	if s.Crosstable {
		column(s.Lang.T("sheet.line"), func(r tournament.Standing) string { return blankIfZero(lines[r.Player]) })
	}
	column(s.Lang.T("sheet.rank"), func(r tournament.Standing) string { return blankIfZero(r.Rank) })
	column(s.Lang.T("sheet.name"), func(r tournament.Standing) string { return style.text(players[r.Player].Name) })
	column(s.Lang.T("sheet.rating"), func(r tournament.Standing) string { return blankIfZero(players[r.Player].Rating) })
	for _, c := range s.Columns {
		column(c.Heading, func(r tournament.Standing) string { return style.text(c.Of(r.Player)) })
	}
	for round := 0; s.Crosstable && round < len(first.Entries); round++ {
		column(s.Lang.T("sheet.round", "Round", round+1), func(r tournament.Standing) string { return s.entry(r.Entries[round], lines, style) })
	}
	column(s.Lang.T("sheet.points"), func(r tournament.Standing) string { return style.number(s.Lang, r.Points) })
	for i, value := range first.Tiebreaks {
		column(s.Heading(value.Tiebreak), func(r tournament.Standing) string {
			if i >= len(r.Tiebreaks) || !r.Tiebreaks[i].Defined {
				return ""
			}
			return style.number(s.Lang, r.Tiebreaks[i].Points)
		})
	}
	return rows
}

// Heading returns the tie-break's usual abbreviation in the language, or else its code.
func (s Sheet) Heading(t tournament.Tiebreak) string {
	if key := "sheet.tiebreak." + string(t); s.Lang.Has(key) {
		return s.Lang.T(key)
	}
	return string(t)
}

func (s Sheet) entry(e tournament.Entry, lines map[int]int, style style) string {
	switch {
	case e.Outcome == tournament.Absent || e.Outcome == tournament.Rest:
		return ""
	case e.Opponent == 0:
		return s.Lang.T("sheet." + string(e.Outcome))
	case e.Color == "":
		return style.game(signs[e.Outcome], blankIfZero(lines[e.Opponent]))
	}
	return style.game(signs[e.Outcome], blankIfZero(lines[e.Opponent])+s.Lang.T("sheet."+string(e.Color)))
}

func blankIfZero(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}
