package event

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/autrait/autrait/internal/club/roster"
	"github.com/autrait/autrait/tournament"
)

// A Group is the players who have something in common, in the order in which they were entered.
type Group struct {
	Name    string
	Players []int
}

// ByClub is a player's school or club.
func ByClub(p *Player) string { return p.Club }

// ByCategory is a player's category.
func ByCategory(p *Player) string { return p.Category }

// Groups sorts the players by some text, whatever its case and accents. Those with none are in no group.
func (e *Event) Groups(of func(*Player) string) (groups []Group) {
	found := map[string]Group{}
	for _, p := range e.Players {
		if p != nil && of(p) != "" {
			key := cmp.Or(roster.Fold(of(p)), of(p))
			found[key] = Group{cmp.Or(found[key].Name, of(p)), append(found[key].Players, p.ID)}
		}
	}
	for _, key := range slices.SortedFunc(maps.Keys(found), compareNumbered) {
		groups = append(groups, found[key])
	}
	return groups
}

// compareNumbered puts U8 before U10.
func compareNumbered(a, b string) int {
	const digits = "0123456789"
	return cmp.Or(cmp.Compare(strings.TrimRight(a, digits), strings.TrimRight(b, digits)), len(a)-len(b), cmp.Compare(a, b))
}

// A Team is a line of the clubs' ranking.
type Team struct {
	Group  // the players who count, the best first
	Rank   int
	Points tournament.Points

	ranks int
}

// Teams ranks the clubs by the points of their TeamSize best players, and then by the sum of those players'
// ranks, in which a missing player counts as after the last.
func (e *Event) Teams(standings []tournament.Standing) (teams []Team) {
	line := make(map[int]int, len(standings))
	for i, s := range standings {
		line[s.Player] = i
	}
	for _, club := range e.Groups(ByClub) {
		club.Players = slices.DeleteFunc(club.Players, func(id int) bool { return standings[line[id]].Rank == 0 })
		slices.SortFunc(club.Players, func(a, b int) int { return line[a] - line[b] })
		club.Players = club.Players[:min(len(club.Players), e.TeamSize)]
		team := Team{Group: club, ranks: (e.TeamSize - len(club.Players)) * (len(standings) + 1)}
		for _, id := range club.Players {
			team.Points += standings[line[id]].Points
			team.ranks += standings[line[id]].Rank
		}
		teams = append(teams, team)
	}
	compare := func(a, b Team) int { return cmp.Or(int(b.Points-a.Points), a.ranks-b.ranks) }
	slices.SortStableFunc(teams, compare)
	for i := range teams {
		if teams[i].Rank = i + 1; i > 0 && compare(teams[i-1], teams[i]) == 0 {
			teams[i].Rank = teams[i-1].Rank
		}
	}
	return teams
}
