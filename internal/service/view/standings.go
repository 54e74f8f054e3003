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

// Standings presents an event's standings after a round, with a ranking for each group that is not the whole field.
func Standings(lang i18n.Lang, e *event.Event, round int, standings []tournament.Standing, why bool) wire.EventStandings {
	shown := wire.EventStandings{Round: round, Tiebreaks: []wire.TiebreakName{}, Rows: []wire.StandingRow{}, Teams: []wire.TeamStanding{}}
	games, rows := sheet.Sheet{Lang: lang, Standings: standings}.Games(), map[int]int{}
	for i, s := range standings {
		row := wire.StandingRow{Player: s.Player, Points: eventwords.Score(lang, s.Points), Tiebreaks: make([]string, len(standings[0].Tiebreaks)), Games: games[s.Player]}
		for t, value := range s.Tiebreaks {
			if i == 0 {
				shown.Tiebreaks = append(shown.Tiebreaks, tiebreakName(lang, value.Tiebreak))
			}
			if value.Defined {
				row.Tiebreaks[t] = eventwords.Score(lang, value.Points)
			}
		}
		rows[s.Player], shown.Rows = i, append(shown.Rows, row)
	}

	speaker := e.Speaker(lang)
	rank := func(kind wire.RankingKind, name string, some []tournament.Standing) {
		ranking := wire.Ranking{Kind: kind, Name: name, Places: make([]wire.RankPlace, len(some))}
		for i, s := range some {
			if ranking.Places[i] = (wire.RankPlace{Row: rows[s.Player], Rank: s.Rank}); why && round > 0 {
				ranking.Places[i].Why = speaker.Rank(some, i)
			}
		}
		shown.Rankings = append(shown.Rankings, ranking)
	}
	rankGroups := func(kind wire.RankingKind, of func(*event.Player) string) {
		for _, group := range e.Groups(of) {
			if len(group.Players) == len(standings) {
				continue
			}
			slices.SortFunc(group.Players, func(a, b int) int { return rows[a] - rows[b] })
			some := make([]tournament.Standing, len(group.Players))
			for i, id := range group.Players {
				some[i] = standings[rows[id]]
			}
			// The group is picked out above: filtering all the standings for each club would take quadratic time.
			rank(kind, group.Name, tournament.Among(some, func(int) bool { return true }))
		}
	}
	rank(wire.OfEveryone, "", standings)
	rankGroups(wire.OfCategory, event.ByCategory)
	rankGroups(wire.OfGirls, func(p *event.Player) string { return map[string]string{"w": lang.T("organising.girls")}[p.Sex] })
	rankGroups(wire.OfClub, event.ByClub)

	if teams := e.Teams(standings); len(teams) > 1 {
		for _, team := range teams {
			shown.Teams = append(shown.Teams, wire.TeamStanding{Name: team.Name, Rank: team.Rank, Points: eventwords.Score(lang, team.Points), Players: team.Players})
		}
	}
	return shown
}
