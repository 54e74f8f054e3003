package view

import (
	"slices"

	"github.com/autrait/autrait/internal/club/event"
	"github.com/autrait/autrait/internal/club/sheet"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/eventwords"
	"github.com/autrait/autrait/internal/wire"
	"github.com/autrait/autrait/tournament"
)

// ClubEvent presents an event to a person, or to a visitor. The desk's arbiters are left to the caller.
func ClubEvent(lang i18n.Lang, e *event.Event, person string) (wire.ClubEvent, error) {
	system, planned := e.Plan()
	shown := wire.ClubEvent{
		ID: e.ID, Seq: e.Seq, Created: e.Created.UnixMilli(), Settings: eventSettings(e.Settings), System: wire.EventSystem(system), Planned: planned, Over: e.Over(),
		Players: []wire.EventPlayer{}, Rounds: []wire.EventRound{},
	}
	if me := e.PlayerOf(person); me != nil {
		shown.Me = me.ID
	}
	arbiter, t, speaker := e.IsArbiter(person), e.Tournament(), e.Speaker(lang)
	if arbiter {
		shown.Desk = desk(lang, e, person)
	}
	scores, err := scoresOf(lang, *t)
	if err != nil {
		return shown, err
	}
	namesakes := slices.Concat(e.Namesakes()...)
	for _, p := range e.InOrder() {
		player := wire.EventPlayer{
			ID: p.ID, PlayerDetails: wire.PlayerDetails(p.Details), Label: speaker.Player(p.ID), Namesake: slices.Contains(namesakes, p.ID),
			HasDevice: p.Person != "", HasCard: p.Carded, Byes: map[int]wire.Bye{}, Withdrawn: p.Withdrawn, Scores: scores[p.ID],
		}
		if !arbiter {
			player.Sex, player.Born, player.Federation, player.FIDEID = "", "", "", ""
		}
		for round, bye := range p.Byes {
			player.Byes[round] = wire.Bye(bye)
		}
		shown.Players = append(shown.Players, player)
	}
	for i, r := range e.Rounds {
		round := eventRound(r)
		if arbiter {
			warnings, err := t.Warnings(i + 1)
			if err != nil {
				return shown, err
			}
			for _, warning := range warnings {
				round.Warnings = append(round.Warnings, speaker.Reason(warning))
			}
		}
		shown.Rounds = append(shown.Rounds, round)
	}
	return shown, nil
}

func eventSettings(s event.Settings) wire.EventSettings {
	shown := wire.EventSettings{
		Name: s.Name, System: wire.EventSystem(s.System), Rounds: s.Planned, ByePoints: int(s.Scoring.Bye), Tiebreaks: []string{}, UnratedRating: s.UnratedRating,
		ApartRounds: s.ApartRounds, TeamSize: s.TeamSize, Minutes: s.Minutes, OnScreens: s.OnScreens, Rules: wire.RuleSetName(s.Rules), Clock: s.Clock,
	}
	for _, code := range s.Tiebreaks {
		shown.Tiebreaks = append(shown.Tiebreaks, string(code))
	}
	return shown
}

func desk(lang i18n.Lang, e *event.Event, person string) *wire.EventDesk {
	d := &wire.EventDesk{Organiser: e.Organiser}
	if e.IsOrganiser(person) {
		d.Invitation = e.Invitation
	}
	for _, code := range eventwords.TiebreakCodes {
		d.Tiebreaks = append(d.Tiebreaks, tiebreakName(lang, tournament.Tiebreak(code)))
	}
	return d
}

func tiebreakName(lang i18n.Lang, code tournament.Tiebreak) wire.TiebreakName {
	text := lang.T("pairing.tiebreak." + string(code))
	return wire.TiebreakName{Code: string(code), Short: sheet.Sheet{Lang: lang}.Heading(code), Text: i18n.Capitalize(text)}
}

// scoresOf returns each player's points before each round, and then now.
func scoresOf(lang i18n.Lang, t tournament.Event) (map[int][]string, error) {
	t.Tiebreaks = []tournament.Tiebreak{"PTS"}
	standings, err := t.Standings(len(t.Rounds))
	scores := make(map[int][]string, len(standings))
	for _, s := range standings {
		sum, written := tournament.Points(0), []string{"0"}
		for _, entry := range s.Entries {
			sum += entry.Points
			written = append(written, eventwords.Score(lang, sum))
		}
		scores[s.Player] = written
	}
	return scores, err
}

func eventRound(r event.Round) wire.EventRound {
	round := wire.EventRound{Paired: r.Paired.UnixMilli(), Boards: make([]wire.EventBoard, len(r.Boards)), LeftOver: append([]int{}, r.LeftOver...)}
	if !r.Started.IsZero() {
		round.Started = r.Started.UnixMilli()
	}
	for i, b := range r.Boards {
		round.Boards[i] = wire.EventBoard{White: b.White, Black: b.Black, Result: wire.BoardResult(b.Result), OnScreens: b.OnScreens, Game: b.Game, Awaited: b.Awaited}
	}
	return round
}
