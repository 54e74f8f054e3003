package event

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/autrait/autrait/tournament"
)

// A System is a way of pairing. Its text is stored.
type System string

// The systems.
const (
	Swiss            System = "swiss"
	RoundRobin       System = "round-robin"
	DoubleRoundRobin System = "double-round-robin"
)

var systems = map[System]tournament.System{
	Swiss: tournament.Swiss, RoundRobin: tournament.RoundRobin, DoubleRoundRobin: tournament.DoubleRoundRobin,
}

// Settings are the organiser's choices. Their JSON is stored.
type Settings struct {
	Name string `json:"name"`
	// System and Planned, if empty, follow the number of players until round 1 is paired: see [Event.Plan].
	System  System `json:"system,omitempty"`
	Planned int    `json:"planned,omitempty"`

	Scoring       Scoring               `json:"scoring"`
	Tiebreaks     []tournament.Tiebreak `json:"tiebreaks,omitempty"`
	UnratedRating int                   `json:"unrated_rating,omitempty"`
	// ApartRounds is for how many rounds the players of one club are kept apart, where a pairing allows it.
	ApartRounds int `json:"apart_rounds,omitempty"`
	// TeamSize is how many of its best players count for a club.
	TeamSize int `json:"team_size"`
	// Minutes is the length of a round, or 0.
	Minutes int `json:"minutes,omitempty"`

	// OnScreens puts on screens each new board whose two players are people. Rules and Clock are for those games.
	OnScreens bool   `json:"on_screens,omitempty"`
	Rules     string `json:"rules"`
	Clock     string `json:"clock,omitempty"`
}

// Scoring is a [tournament.Scoring], as it is stored.
type Scoring struct {
	Win     tournament.Points `json:"win"`
	Draw    tournament.Points `json:"draw"`
	Loss    tournament.Points `json:"loss"`
	Absence tournament.Points `json:"absence"`
	Bye     tournament.Points `json:"bye"`
}

// Defaults returns the settings of a new event.
func Defaults(name string) Settings {
	return Settings{Name: name, Scoring: Scoring{Win: tournament.Point, Draw: tournament.Point / 2, Bye: tournament.Point}, TeamSize: 4, Rules: "online"}
}

// Plan returns the system and the number of rounds: the organiser's, or else those that suit the number of players.
// Everyone meets everyone if that takes seven rounds at most. A Swiss needs log₂ of its players to leave one
// of them unbeaten, and one round more to rank the next.
func (e *Event) Plan() (System, int) { return e.planFor(len(e.seeds)) }

func (s *Settings) planFor(players int) (System, int) {
	system := s.System
	switch {
	case system != "":
	case s.Planned > 0 || players > 8:
		system = Swiss
	case players > 4:
		system = RoundRobin
	default:
		system = DoubleRoundRobin
	}
	cycle := max(0, players-1+players%2)
	switch {
	case system == RoundRobin:
		return system, cycle
	case system == DoubleRoundRobin:
		return system, 2 * cycle
	case s.Planned > 0:
		return system, s.Planned
	}
	return system, max(1, min(bits.Len(uint(max(1, players)-1))+1, 9, cycle))
}

// checkLength refuses a round robin of too many players.
func (s *Settings) checkLength(players int) error {
	if _, rounds := s.planFor(players); rounds > MaxRounds {
		return refuse("organising.range.rounds", "Most", MaxRounds)
	}
	return nil
}

// Configure replaces the settings. The system is fixed once a round is paired.
func Configure(s Settings) Change {
	return func(e *Event) ([]entry, error) {
		if err := cmp.Or(s.check(), s.checkLength(len(e.seeds))); err != nil {
			return nil, err
		}
		if system, rounds := e.Plan(); len(e.Rounds) > 0 {
			if s.System != "" && s.System != system {
				return nil, refuse("organising.system-fixed")
			}
			if s.System = system; s.Planned == 0 {
				s.Planned = rounds
			}
			if system == Swiss && s.Planned < len(e.Rounds) {
				return nil, refuse("organising.rounds-played", "Rounds", len(e.Rounds))
			}
		}
		return []entry{{Kind: configured, Settings: &s}}, nil
	}
}

func (s *Settings) check() error {
	const mostMinutes, mostTiebreaks, mostTeam = 24 * 60, 8, 100
	if _, known := systems[s.System]; !known && s.System != "" {
		return refuse("organising.bad-setting", "Field", "system")
	}
	if s.Name == "" {
		return refuse("organising.no-name")
	}
	for _, bound := range []struct {
		key                string
		value, least, most int
	}{
		{"organising.range.rounds", s.Planned, 0, MaxRounds}, {"organising.range.rounds", s.ApartRounds, 0, MaxRounds},
		{"organising.range.minutes", s.Minutes, 0, mostMinutes}, {"organising.range.team", s.TeamSize, 1, mostTeam},
		{"organising.range.rating", s.UnratedRating, 0, maxRating}, {"organising.range.tiebreaks", len(s.Tiebreaks), 0, mostTiebreaks},
	} {
		if bound.value < bound.least || bound.value > bound.most {
			return refuse(bound.key, "Most", bound.most)
		}
	}
	s.Tiebreaks = slices.Clone(s.Tiebreaks)
	for i, code := range s.Tiebreaks {
		var err error
		if s.Tiebreaks[i], err = tournament.ParseTiebreak(string(code)); err != nil {
			return err
		}
	}
	_, err := (&tournament.Event{Scoring: tournament.Scoring(s.Scoring)}).Standings(0)
	return err
}
