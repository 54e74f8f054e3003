// Package event runs a tournament: its players, its rounds and who may change them. An event is a log of
// decisions, so a round that was paired is never paired again. Package tournament has the rules.
package event

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"github.com/autrait/autrait/internal/club/roster"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/eventwords"
	"github.com/autrait/autrait/tournament"
)

// The limits of an event.
const (
	MaxPlayers  = 2000
	MaxRounds   = 60
	MaxArbiters = 50
	maxEntries  = 100_000
)

// An Event is the state of an event's log. One that [Events] returns may be shared, and must not be changed.
type Event struct {
	ID      string
	Seq     int
	Created time.Time
	Settings
	Staff
	Origin
	// Players are by ID, which counts from 1. A player who was removed is nil.
	Players []*Player
	Rounds  []Round

	seeds []int // the players' IDs, in the order of a Swiss
}

// Origin is what is fixed when an event is created. Its JSON is stored.
type Origin struct {
	// Secret is random. The lots, and the people who are made for the event, are derived from it.
	Secret       string           `json:"secret"`
	InitialColor tournament.Color `json:"initial_color"`
	// Only a TRF file gives these two.
	Details   []string `json:"details,omitempty"`
	Forbidden []group  `json:"forbidden,omitempty"`
}

type group struct {
	Players    []int `json:"players"`
	From       int   `json:"from"`
	To         int   `json:"to"`
	IfPossible bool  `json:"if_possible,omitempty"`
}

// Details are what an organiser says of a player. Their JSON is stored.
type Details struct {
	Name       string `json:"name,omitempty"`
	Rating     int    `json:"rating,omitempty"`
	Club       string `json:"club,omitempty"`
	Category   string `json:"category,omitempty"`
	Title      string `json:"title,omitempty"`
	Sex        string `json:"sex,omitempty"`
	Born       string `json:"born,omitempty"`
	Federation string `json:"federation,omitempty"`
	FIDEID     string `json:"fide_id,omitempty"`
}

// A Player is one entrant. One whose person was deleted has no details left. Its JSON is stored.
type Player struct {
	ID int `json:"id"`
	Details
	// Person is who holds the player's seat in a game on screens.
	Person string `json:"person,omitempty"`
	// Carded says that the person was made for this event, and goes with it.
	Carded    bool                       `json:"carded,omitempty"`
	Byes      map[int]tournament.Outcome `json:"byes,omitempty"`
	Withdrawn int                        `json:"withdrawn,omitempty"`
	Virtual   []tournament.Points        `json:"virtual,omitempty"`
}

// A Round is who plays whom. Its JSON is stored.
type Round struct {
	Boards   []Board `json:"boards"`
	LeftOver []int   `json:"left_over,omitempty"`
	// Lots, in the first round of a round robin, are the players in the order drawn.
	Lots []int `json:"lots,omitempty"`
	// Paired and Started are the times of their entries.
	Paired  time.Time `json:"-"`
	Started time.Time `json:"-"`
}

// A Board is one game of a round. Its JSON is stored.
type Board struct {
	White    int               `json:"white"`
	Black    int               `json:"black"`
	Result   tournament.Result `json:"result,omitempty"`
	Unrated  bool              `json:"unrated,omitempty"`
	NoColors bool              `json:"no_colors,omitempty"`
	// OnScreens is false for a wooden board. Such a board gets its Game when the round starts.
	OnScreens bool   `json:"on_screens,omitempty"`
	Game      string `json:"game,omitempty"`
	// Awaited says that the result is still to be taken from Game.
	Awaited bool `json:"awaited,omitempty"`
	// Overruled says that an arbiter gave the result while Game was awaited, as it is again if that result is cleared.
	Overruled bool `json:"overruled,omitempty"`
}

func (b Board) has(player int) bool { return b.White == player || b.Black == player }

// BoardOf returns the index of a player's board, or -1.
func (r *Round) BoardOf(player int) int {
	return slices.IndexFunc(r.Boards, func(b Board) bool { return b.has(player) })
}

func (r *Round) has(player int) bool {
	return r.BoardOf(player) >= 0 || slices.Contains(r.LeftOver, player)
}

// Player returns the player with an ID, or nil.
func (e *Event) Player(id int) *Player {
	if id < 1 || id > len(e.Players) {
		return nil
	}
	return e.Players[id-1]
}

// PlayerOf returns the player that a person is, or nil.
func (e *Event) PlayerOf(person string) *Player {
	for _, p := range e.Players {
		if p != nil && person != "" && p.Person == person {
			return p
		}
	}
	return nil
}

// InOrder returns the players by starting number.
func (e *Event) InOrder() []*Player {
	ids := e.seeds
	if len(e.Rounds) > 0 && e.Rounds[0].Lots != nil {
		ids = e.Rounds[0].Lots
	}
	players := make([]*Player, len(ids))
	for i, id := range ids {
		players[i] = e.Player(id)
	}
	return players
}

// Over reports whether every round has all its results.
func (e *Event) Over() bool {
	_, rounds := e.Plan()
	return len(e.Rounds) >= max(1, rounds) && !slices.ContainsFunc(e.Rounds, func(r Round) bool {
		return slices.ContainsFunc(r.Boards, func(b Board) bool { return b.Result == tournament.Pending })
	})
}

// Awaited returns the boards whose result is to come from a game on screens, by the game's id.
func (e *Event) Awaited() map[string]Board {
	awaited := map[string]Board{}
	for _, round := range e.Rounds {
		for _, b := range round.Boards {
			if b.Awaited {
				awaited[b.Game] = b
			}
		}
	}
	return awaited
}

func (p *Player) forRules() tournament.Player {
	return tournament.Player{
		ID: p.ID, Name: p.Name, Rating: p.Rating, Title: p.Title, Sex: p.Sex, Federation: p.Federation, FIDEID: p.FIDEID, Born: p.Born,
		Byes: p.Byes, Withdrawn: p.Withdrawn, Virtual: p.Virtual,
	}
}

// Tournament returns the event as the rules see it.
func (e *Event) Tournament() *tournament.Event {
	system, rounds := e.Plan()
	t := &tournament.Event{
		Name: e.Name, System: systems[system], Planned: rounds, InitialColor: e.InitialColor, Scoring: tournament.Scoring(e.Scoring),
		Tiebreaks: e.Tiebreaks, UnratedRating: e.UnratedRating, Details: e.Origin.Details,
	}
	for _, p := range e.InOrder() {
		t.Players = append(t.Players, p.forRules())
	}
	for _, round := range e.Rounds {
		games := make([]tournament.Game, len(round.Boards))
		for i, b := range round.Boards {
			games[i] = tournament.Game{White: b.White, Black: b.Black, Result: b.Result, Unrated: b.Unrated, NoColors: b.NoColors}
		}
		t.Rounds = append(t.Rounds, tournament.Round{Games: games, LeftOver: round.LeftOver})
	}
	for _, g := range e.Forbidden {
		g.Players = slices.DeleteFunc(slices.Clone(g.Players), func(id int) bool { return e.Player(id) == nil })
		t.Apart = append(t.Apart, tournament.Group(g))
	}
	if e.ApartRounds > 0 && system == Swiss {
		for _, club := range e.Groups(ByClub) {
			if len(club.Players) > 1 {
				t.Apart = append(t.Apart, tournament.Group{Players: club.Players, From: 1, To: min(e.ApartRounds, rounds), IfPossible: true})
			}
		}
	}
	return t
}

// Namesakes returns the IDs of the players who share a name, in sets.
func (e *Event) Namesakes() (sets [][]int) {
	for _, g := range e.Groups(func(p *Player) string { return p.Name }) {
		if len(g.Players) > 1 {
			sets = append(sets, g.Players)
		}
	}
	return sets
}

// Speaker words what concerns the event. It tells namesakes apart by their club or else their category, if
// those differ, and otherwise by the order in which they were entered.
func (e *Event) Speaker(lang i18n.Lang) eventwords.Speaker {
	marks := map[int]string{}
	for _, ids := range e.Namesakes() {
		differ := func(of func(*Player) string) bool {
			seen := map[string]bool{"": true}
			for _, id := range ids {
				seen[roster.Fold(of(e.Player(id)))] = true
			}
			return len(seen) == len(ids)+1
		}
		for i, id := range ids {
			marks[id] = strconv.Itoa(i + 1)
		}
		for _, of := range []func(*Player) string{ByCategory, ByClub} {
			for i, distinct := 0, differ(of); distinct && i < len(ids); i++ {
				marks[ids[i]] = of(e.Player(ids[i]))
			}
		}
	}
	return eventwords.Speaker{Lang: lang, Name: func(id int) string {
		switch p := e.Player(id); {
		case p == nil:
			return ""
		case marks[id] != "":
			return lang.T("tournament.numbered", "Name", p.Name, "Number", marks[id])
		default:
			return cmp.Or(p.Name, lang.T("organising.erased", "Number", id))
		}
	}}
}
