package tournament

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func mustRank(t testing.TB, e *Event, tiebreaks ...Tiebreak) []Standing {
	t.Helper()
	e.Tiebreaks = tiebreaks
	standings, err := e.Standings(len(e.Rounds))
	if err != nil {
		t.Fatal(err)
	}
	return standings
}

// withGames returns an event with the given rounds: games as "1 2 1-0", or a number for the bye.
func withGames(players int, rounds ...string) *Event {
	e := numbered(players, len(rounds))
	for _, text := range rounds {
		var round Round
		for board := range strings.SplitSeq(text, ",") {
			var g Game
			if read, _ := fmt.Sscan(board, &g.White, &g.Black, &g.Result); read == 1 {
				round.LeftOver = append(round.LeftOver, g.White)
			} else {
				round.Games = append(round.Games, g)
			}
		}
		e.Rounds = append(e.Rounds, round)
	}
	return e
}

// column lists something of each player, in the order of their IDs.
func column(standings []Standing, of func(Standing) any) string {
	texts := make([]string, len(standings))
	for _, row := range standings {
		texts[row.Player-1] = fmt.Sprint(of(row))
	}
	return strings.Join(texts, " ")
}

func ranks(standings []Standing) string {
	return column(standings, func(s Standing) any { return s.Rank })
}

// The players score 3, 2½, 2, 1, 2½ and 1. Player 4 leaves after round 2, and so is
// worth 2 to the others.
func unplayedRounds() *Event {
	e := withGames(6, "1 4 1-0, 5 2 1/2-1/2, 3 6 +/-", "2 1 1-0, 4 3 1-0, 6", "1 5 1-0, 6 2 0-1, 3", "3 1 0-1, 5 6 1-0")
	e.Players[1].Byes, e.Players[3].Withdrawn, e.Players[4].Byes = map[int]Outcome{4: Absent}, 3, map[int]Outcome{2: FullBye}
	return e
}

func TestTiebreakValues(t *testing.T) {
	// Player 2 is worth 3, having missed the last round. The opponent values are:
	// 1: 2 3 2½ 2    2: 2½ 3 1 (2)    3: (1) 2 (2) 3    4: 3 2 (1) (1)    5: 3 (2) 3 1    6: (1) (1) 3 2½
	for tiebreak, want := range map[Tiebreak]string{
		"PTS":    "3 2.5 2 1 2.5 1",
		"BH":     "9.5 8.5 8 7 9 7.5",
		"BH/C1":  "7.5 6.5 7 6 8 6.5",
		"BH/C2":  "5.5 5.5 5 5 6 5.5",
		"BH/M1":  "4.5 3.5 4 3 5 3.5",
		"SB":     "6.5 5.25 3 2 4.5 1",
		"SB/C1":  "4.5 4.25 2 2 3.5 1",
		"PS":     "7 7 6 3 6 3",
		"PS/C1":  "6 6.5 5 3 5.5 3",
		"WIN":    "3 2 2 1 2 1",
		"WON":    "3 2 0 1 1 0",
		"BPG":    "2 2 1 1 1 1",
		"BWG":    "1 1 0 0 0 0",
		"REP":    "4 3 4 2 4 3",
		"ARO":    "1750 1700 1850 1900 1800 1750",
		"ARO/C1": "1800 1800 2000 2000 1950 1900",
		"TPR":    "1943 1973 1050 1900 1800 950",
		"KS":     "2 1.5 0 1 0.5 0",
	} {
		if got := column(mustRank(t, unplayedRounds(), tiebreak), func(s Standing) any { return s.Tiebreaks[0].Points }); got != want {
			t.Errorf("%s: got %s, want %s", tiebreak, got, want)
		}
	}
}

func TestRanksAndTheirReasons(t *testing.T) {
	standings := mustRank(t, unplayedRounds(), "WIN", "BPG")
	var got []Reason
	for _, row := range standings {
		got = append(got, row.Why)
	}
	want := []Reason{
		{},
		{Code: FewerPoints, Player: 2, Other: 1, Points: 250, OtherPoints: 300},
		{Code: LowerTiebreak, Player: 5, Other: 2, Tiebreak: "BPG", Points: 100, OtherPoints: 200},
		{Code: FewerPoints, Player: 3, Other: 5, Points: 200, OtherPoints: 250},
		{Code: FewerPoints, Player: 4, Other: 3, Points: 100, OtherPoints: 200},
		{Code: Tied, Player: 6, Other: 4, Points: 100, OtherPoints: 100},
	}
	if !slices.Equal(got, want) || ranks(standings) != "1 2 4 5 3 5" {
		t.Errorf("ranks %s, because of %+v", ranks(standings), got)
	}
	odd := Among(standings, func(player int) bool { return player%2 == 1 })
	if len(odd) != 3 || odd[1].Rank != 2 || odd[1].Why != (Reason{Code: FewerPoints, Player: 5, Other: 1, Points: 250, OtherPoints: 300}) || standings[2].Rank != 3 {
		t.Errorf("among the odd numbers: %+v", odd)
	}
}

func TestRatingsThatAreLacking(t *testing.T) {
	e := withGames(4, "1 2 1-0, 4")
	e.Players[0].Rating, e.Players[2].Byes = 0, map[int]Outcome{1: FullBye}
	if standings := mustRank(t, e, "ARO"); ranks(standings) != "1 4 1 1" {
		t.Errorf("with an unrated player: %+v", standings)
	}
	e.UnratedRating = 1000
	standings := mustRank(t, e, "ARO")
	if ranks(standings) != "1 4 2 2" || standings[1].Why.Code != NoTiebreak || standings[3].Tiebreaks[0].Points != 1000*Point {
		t.Errorf("with a rating for the unrated: %+v", standings)
	}
}

func TestDirectEncounter(t *testing.T) {
	for _, c := range []struct {
		name   string
		system System
		rounds []string
		want   string
	}{
		{"all have met", Swiss, []string{"2 1 1-0, 3", "2 3 1-0, 1", "1 3 0-1", "1, 3 2 -/-"}, "3 1 2"},
		{"a circle", Swiss, []string{"1 2 1-0", "2 3 1-0", "3 1 1-0"}, "1 1 1"},
		{"the first cannot be caught", Swiss, []string{"3 1 1-0, 2", "3 2 1-0, 1", "1, 2"}, "2 2 1"},
		{"the first could be caught", Swiss, []string{"3 1 1-0, 2", "1"}, "1 1 1"},
		{"again among those still level", Swiss, []string{"1 2 0-1, 3 4 1-0", "1 3 1-0, 2 4 0-1", "1 4 1-0, 2 3 1-0", "3, 4"}, "2 1 3 4"},
		{"a forfeit is no game", Swiss, []string{"1 2 +/-, 3", "2"}, "1 1 1"},
		{"but is in a round robin", RoundRobin, []string{"1 2 -/+", "1 3 1-0"}, "2 1 3"},
		{"one win each", DoubleRoundRobin, []string{"1 2 1-0", "2 1 1-0"}, "1 1 3"},
	} {
		e := withGames(len(strings.Fields(c.want)), c.rounds...)
		e.System = c.system
		if got := ranks(mustRank(t, e, "DE")); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestARoundRobinHasNoStandInOpponents(t *testing.T) {
	e := withGames(3, "2 3 1-0, 1", "1 2 +/-, 3", "3 1 1/2-1/2, 2")
	e.System = RoundRobin
	// Koya counts those with a point from their two games.
	if got := column(mustRank(t, e, "SB", "KS"), func(s Standing) any { return []Points{s.Points, s.Tiebreaks[0].Points, s.Tiebreaks[1].Points} }); got != "[1.5 1.25 1] [1 0.5 0] [0.5 0.75 0.5]" {
		t.Error(got)
	}
}

func TestStandingsDuringARound(t *testing.T) {
	e := withGames(4, "1 3 1-0, 4 2 0-1", "2 1 1-0, 3 4")
	live := column(mustRank(t, e, "BH"), func(s Standing) any { return []Points{s.Points, s.Tiebreaks[0].Points} })
	if e.Completed() != 1 || live != "[1 2] [2 1] [0 1] [0 2]" {
		t.Errorf("%d rounds are complete, and the standings are %s", e.Completed(), live)
	}
	if _, err := e.Standings(3); !errors.Is(err, NoSuchRound) {
		t.Errorf("after a round to come: %v", err)
	}
}

func TestTiebreakCodes(t *testing.T) {
	if got, err := ParseTiebreak(" bh-c1"); got != "BH/C1" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	e := numbered(2, 1)
	e.Tiebreaks = []Tiebreak{"BH/C9"}
	_, parsed := ParseTiebreak("BH/C9")
	if _, ranked := e.Standings(0); !errors.Is(parsed, UnknownTiebreak) || !errors.Is(ranked, UnknownTiebreak) {
		t.Errorf("an unknown code gives %v and %v", parsed, ranked)
	}
}
