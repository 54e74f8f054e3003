package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/autrait/autrait/internal/club/sheet"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/tournament"
)

type standingsRun struct {
	eventFile
	why, crosstable, json, csv, trf bool
	round, unrated                  int
	list                            string

	// typed has the codes of --tiebreaks as they were typed, for the keys of the JSON.
	typed     []string
	tiebreaks []tournament.Tiebreak
}

func (a *app) standingsCommand() *cobra.Command {
	r := &standingsRun{eventFile: eventFile{app: a}}
	cmd := r.eventCommand("standings", r.checkFlags, r.run)
	flags := cmd.Flags()
	flags.StringVar(&r.list, "tiebreaks", "", a.lang.T("standings.flag.tiebreaks"))
	flags.BoolVar(&r.why, "why", false, a.lang.T("standings.flag.why"))
	flags.BoolVar(&r.crosstable, "crosstable", false, a.lang.T("standings.flag.crosstable"))
	flags.IntVar(&r.round, "round", 0, a.lang.T("standings.flag.round"))
	flags.IntVar(&r.unrated, "unrated", 0, a.lang.T("standings.flag.unrated"))
	flags.BoolVar(&r.json, "json", false, a.lang.T("standings.flag.json"))
	flags.BoolVar(&r.csv, "csv", false, a.lang.T("standings.flag.csv"))
	flags.BoolVar(&r.trf, "trf", false, a.lang.T("standings.flag.trf"))
	return cmd
}

func (r *standingsRun) checkFlags(cmd *cobra.Command) error {
	for _, clash := range [][2]string{{"json", "csv"}, {"json", "trf"}, {"json", "crosstable"}, {"csv", "trf"}, {"csv", "why"}, {"trf", "why"}, {"trf", "crosstable"}, {"trf", "round"}} {
		if cmd.Flags().Changed(clash[0]) && cmd.Flags().Changed(clash[1]) {
			return usageError("standings.clash", "First", clash[0], "Second", clash[1])
		}
	}
	r.typed = strings.Fields(strings.ReplaceAll(r.list, ",", " "))
	for _, code := range r.typed {
		t, err := tournament.ParseTiebreak(code)
		if err != nil {
			return usageError("cli.usage.bad-value", "Flag", "--tiebreaks", "Value", i18n.Excerpt(r.list), "Cause", r.words.Error(err))
		}
		r.tiebreaks = append(r.tiebreaks, t)
	}
	return inRange(cmd, "unrated", 1, 9999)
}

func (r *standingsRun) run(cmd *cobra.Command) error {
	e := r.event
	if err := inRange(cmd, "round", 0, len(e.Rounds)); err != nil {
		return err
	}
	if e.UnratedRating = r.unrated; cmd.Flags().Changed("tiebreaks") || e.System == tournament.Teams {
		e.Tiebreaks = r.tiebreaks
	}
	if r.trf {
		return e.WriteTRF(r.stdout)
	}
	// An empty list asks for points alone.
	pointsAlone := cmd.Flags().Changed("tiebreaks") && len(r.tiebreaks) == 0
	if pointsAlone {
		e.Tiebreaks = []tournament.Tiebreak{"PTS"}
	}
	if e.System == tournament.Teams {
		r.remark(r.lang.T("standings.teams"))
	}
	if !cmd.Flags().Changed("round") {
		if r.round = e.Completed(); r.round < len(e.Rounds) {
			r.remark(r.lang.T("standings.unfinished", "Round", r.round+1))
		}
	}
	standings, err := e.Standings(r.round)
	if err != nil {
		return err
	}
	for i := 0; pointsAlone && i < len(standings); i++ {
		standings[i].Tiebreaks = nil
	}
	out := bufio.NewWriter(r.stdout)
	switch s := (sheet.Sheet{Lang: r.lang, Players: e.Players, Standings: standings, Crosstable: r.crosstable}); {
	case r.json:
		err = r.writeJSON(out, standings)
	case r.csv:
		err = s.WriteCSV(out)
	default:
		err = r.writeText(out, s)
	}
	return cmp.Or(err, out.Flush())
}

func (r *standingsRun) writeText(out *bufio.Writer, s sheet.Sheet) error {
	title := "standings.title"
	if r.round == 0 {
		title += ".start"
	} else if r.crosstable {
		title += ".crosstable"
	}
	fmt.Fprintf(out, "%s\n\n", r.lang.T(title, "Round", r.round))
	if err := s.WriteText(out); err != nil || !r.why {
		return err
	}
	fmt.Fprintln(out)
	for row := 1; row < len(s.Standings); row++ {
		fmt.Fprintf(out, "%d. %s\n", s.Standings[row].Rank, r.words.Rank(s.Standings, row))
	}
	return nil
}

type standingJSON struct {
	Number    int                     `json:"number"`
	Name      string                  `json:"name"`
	Rank      int                     `json:"rank"`
	Points    json.Number             `json:"points"`
	Tiebreaks map[string]*json.Number `json:"tiebreaks"`
	Why       *standingWhyJSON        `json:"why,omitempty"`
}

type standingWhyJSON struct {
	Reason   tournament.Code     `json:"reason"`
	After    int                 `json:"after"`
	Tiebreak tournament.Tiebreak `json:"tiebreak,omitempty"`
	Text     string              `json:"text"`
}

func (r *standingsRun) writeJSON(out *bufio.Writer, standings []tournament.Standing) error {
	names := map[int]string{}
	for _, p := range r.event.Players {
		names[p.ID] = p.Name
	}
	for row, s := range standings {
		line := standingJSON{s.Player, names[s.Player], s.Rank, json.Number(s.Points.String()), map[string]*json.Number{}, nil}
		for i, value := range s.Tiebreaks {
			key := string(value.Tiebreak)
			if i < len(r.typed) {
				key = r.typed[i]
			}
			if line.Tiebreaks[key] = nil; value.Defined {
				line.Tiebreaks[key] = new(json.Number(value.Points.String()))
			}
		}
		if r.why && row > 0 {
			line.Why = &standingWhyJSON{s.Why.Code, s.Why.Other, s.Why.Tiebreak, r.words.Rank(standings, row)}
		}
		if err := json.NewEncoder(out).Encode(line); err != nil {
			return err
		}
	}
	return nil
}
