// Package record writes a game of the arbiter as PGN, with its clock times and
// with each ruling, its article and its evidence as comments.
package record

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/opening"
	"github.com/autrait/autrait/pgn"
)

// Header is what the arbiter does not know of a game. Any part may be empty.
type Header struct {
	White, Black string
	Site, Round  string
	Date         time.Time
}

// PGN returns the record of a game, finished or not. Comments are in lang, but
// moves have English letters throughout, as other programs expect.
func PGN(game *arbiter.Game, header Header, lang i18n.Lang) *pgn.Game {
	line := game.Line()
	out := pgn.NewGame(line)
	out.Tags = tags(game, header, lang)
	if o, named := opening.Of(line); named {
		out.Tags.Set("ECO", o.ECO)
		out.Tags.Set("Opening", o.Name(lang.String()))
	}
	for ply, left := range game.Times() {
		out.Main.Nodes[ply].SetClock(left)
	}
	n := narrate.New(lang).WithNotation(chess.English).Impersonal()
	for _, incident := range game.Incidents() {
		if e, ok := n.Event(incident); ok {
			comment(out, incident.Ply, scoresheetMark(incident)+n.Line(e))
		}
	}
	if ruling, over := game.Ruling(); over {
		comment(out, line.Len(), n.Line(n.Ruling(line, ruling)))
	}
	return out
}

// scoresheetMark is the sign of a draw offer (Article 8.1.5).
func scoresheetMark(incident arbiter.Event) string {
	if incident.Type == arbiter.DrawOffered {
		return "(=) "
	}
	return ""
}

// comment adds text at the point where that many half-moves have been played.
// A point has one comment, since some programs cannot read two in a row.
func comment(game *pgn.Game, ply int, text string) {
	comments := &game.Main.Intro
	if ply > 0 {
		comments = &game.Main.Nodes[ply-1].Comments
	}
	if len(*comments) > 0 {
		text = (*comments)[0] + " " + text
	}
	*comments = []string{text}
}

func tags(game *arbiter.Game, header Header, lang i18n.Lang) pgn.Tags {
	date := "????.??.??"
	if !header.Date.IsZero() {
		date = header.Date.Format("2006.01.02")
	}
	config := game.Config()
	tags := pgn.Tags{
		{Name: "Event", Value: lang.T("record.event")},
		{Name: "Site", Value: cmp.Or(header.Site, "?")},
		{Name: "Date", Value: date},
		{Name: "Round", Value: cmp.Or(header.Round, "-")},
		{Name: "White", Value: cmp.Or(header.White, "?")},
		{Name: "Black", Value: cmp.Or(header.Black, "?")},
		{Name: "Result", Value: string(game.Result())},
		{Name: "TimeControl", Value: timeControl(config.Control)},
		{Name: "Termination", Value: termination(game)},
		{Name: "Rules", Value: config.Rules.Name},
	}
	if !config.Control.IsZero() {
		// Not "Clock", which PGN's supplement reserves for the running side's time.
		tags.Set("ClockSetting", config.Control.String())
	}
	if ruling, over := game.Ruling(); over {
		tags.Set("Ending", string(ruling.Ending))
	}
	return tags
}

// timeControl writes the PGN standard's tag, in seconds. The standard has no delay,
// so a delay is left to the ClockSetting tag rather than passed off as an increment.
func timeControl(control clock.Control) string {
	var periods []string
	for _, p := range control.Periods() {
		text := seconds(p.Time)
		if p.Moves > 0 {
			text = strconv.Itoa(p.Moves) + "/" + text
		}
		if p.Mode == clock.Increment && p.Bonus > 0 {
			text += "+" + seconds(p.Bonus)
		}
		periods = append(periods, text)
	}
	return cmp.Or(strings.Join(periods, ":"), "-")
}

func seconds(d time.Duration) string {
	return strconv.FormatFloat(float64(d.Milliseconds())/1000, 'f', -1, 64)
}

// termination picks one of the PGN standard's values. Those that say that a side
// lost are never given to a draw.
func termination(game *arbiter.Game) string {
	ruling, over := game.Ruling()
	switch {
	case !over:
		return "unterminated"
	case ruling.Ending == arbiter.Aborted || ruling.Ending == arbiter.Abandonment:
		return "abandoned"
	case ruling.Result == arbiter.Draw:
		return "normal"
	case ruling.Ending == arbiter.Timeout:
		return "time forfeit"
	case ruling.Ending == arbiter.IllegalMoves:
		return "rules infraction"
	}
	return "normal"
}
