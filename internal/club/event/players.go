package event

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/autrait/autrait/internal/club/roster"
	"github.com/autrait/autrait/tournament"
)

const (
	maxRating = 9999
	// lastReseeding is the round after whose pairing a corrected rating no longer moves a starting number.
	lastReseeding = 4
)

// An Entrant is a player to add.
type Entrant struct {
	Details
	Person string
}

func (d *Details) check() error {
	if d.Name == "" {
		return refuse("organising.no-player-name")
	} else if d.Rating < 0 || d.Rating > maxRating {
		return refuse("organising.range.rating", "Most", maxRating)
	}
	return nil
}

// Add enters players, each at the starting number that their rating earns. It passes over a person who is
// in already. A late entry has been absent from the rounds that are paired.
func Add(entrants []Entrant) Change {
	return func(e *Event) ([]entry, error) {
		if system, _ := e.Plan(); len(e.Rounds) > 0 && system != Swiss {
			return nil, refuse("organising.round-robin-closed")
		} else if len(e.seeds)+len(entrants) > MaxPlayers {
			return nil, refuse("organising.too-many-players", "Most", MaxPlayers)
		} else if err := e.checkLength(len(e.seeds) + len(entrants)); err != nil {
			return nil, err
		}
		var added []*Player
		for _, entrant := range entrants {
			if err := entrant.check(); err != nil {
				return nil, err
			}
			if e.PlayerOf(entrant.Person) == nil {
				added = append(added, &Player{ID: len(e.Players) + len(added) + 1, Details: entrant.Details, Person: entrant.Person})
			}
		}
		return e.seed(added), nil
	}
}

// seed returns the entries that put players, new or changed, each before the first of the others whom
// they outrank. The others keep their order, which may be that of a file.
func (e *Event) seed(players []*Player) (entries []entry) {
	order := slices.DeleteFunc(slices.Clone(e.seeds), func(id int) bool {
		return slices.ContainsFunc(players, func(p *Player) bool { return p.ID == id })
	})
	var all []tournament.Player
	add := func(p *Player) {
		all = append(all, tournament.Player{ID: p.ID, Name: roster.Fold(p.Name), Rating: p.Rating, Title: p.Title})
	}
	for _, id := range order {
		add(e.Player(id))
	}
	for _, p := range players {
		add(p)
	}
	tournament.Seed(all, nil)
	earned := make(map[int]int, len(all))
	for place, p := range all {
		earned[p.ID] = place
	}
	for _, p := range players {
		place := slices.IndexFunc(order, func(id int) bool { return earned[id] > earned[p.ID] })
		if place < 0 {
			place = len(order)
		}
		order = slices.Insert(order, place, p.ID)
		entries = append(entries, entry{Kind: playerSet, Player: p, Seed: place + 1})
	}
	return entries
}

// withPlayer gives a change a copy of a player.
func withPlayer(id int, change func(e *Event, p Player) ([]entry, error)) Change {
	return func(e *Event) ([]entry, error) {
		if e.Player(id) == nil {
			return nil, refuse("organising.no-player")
		}
		return change(e, *e.Player(id))
	}
}

// Edit replaces a player's details, and erases the old ones.
func Edit(id int, details Details) Change {
	return withPlayer(id, func(e *Event, p Player) ([]entry, error) {
		if err := details.check(); err != nil || details == p.Details {
			return nil, err
		}
		return e.edit(&p, details), nil
	})
}

func (e *Event) edit(old *Player, details Details) []entry {
	p := *old
	p.Details = details
	edited := entry{Kind: playerSet, Player: &p}
	if len(e.Rounds) == 0 || len(e.Rounds) < lastReseeding && (p.Rating != old.Rating || p.Title != old.Title) {
		edited = e.seed([]*Player{&p})[0]
	}
	edited.Erases = true
	return []entry{edited}
}

func (e *Event) wasPaired(id int) bool {
	return slices.ContainsFunc(e.Rounds, func(r Round) bool { return r.has(id) || slices.Contains(r.Lots, id) })
}

func removal(id int) entry { return entry{Kind: removed, Player: &Player{ID: id}, Erases: true} }

// Remove erases a player who was never paired.
func Remove(id int) Change {
	return withPlayer(id, func(e *Event, _ Player) ([]entry, error) {
		if e.wasPaired(id) {
			return nil, &Refusal{Key: "organising.was-paired", Player: id}
		}
		return []entry{removal(id)}, nil
	})
}

func (e *Event) withdrawal(p *Player) int { return cmp.Or(p.Withdrawn, len(e.Rounds)+1) }

// Withdraw takes a player out from the next round on, or brings them back.
func Withdraw(id int, withdrawn bool) Change {
	return withPlayer(id, func(e *Event, p Player) ([]entry, error) {
		if p.Withdrawn = e.withdrawal(&p); !withdrawn {
			p.Withdrawn = 0
		}
		return []entry{{Kind: playerSet, Player: &p}}, nil
	})
}

// SetBye says how a player sits a round out, past or to come. An empty bye has them play it.
func SetBye(id, round int, bye tournament.Outcome) Change {
	return withPlayer(id, func(e *Event, p Player) ([]entry, error) {
		switch system, rounds := e.Plan(); {
		case round < 1 || round > rounds:
			return nil, &tournament.Error{Fault: tournament.NoSuchRound, Round: round}
		case !slices.Contains([]tournament.Outcome{"", tournament.Absent, tournament.HalfBye, tournament.FullBye}, bye):
			return nil, refuse("organising.bad-setting", "Field", "bye")
		case bye != "" && bye != tournament.Absent && system != Swiss:
			return nil, refuse("organising.round-robin-bye")
		case bye != "" && round <= len(e.Rounds) && e.Rounds[round-1].has(id):
			return nil, &Refusal{Key: "organising.already-paired", Pairs: []any{"Round", round}, Player: id}
		}
		byes := map[int]tournament.Outcome{}
		maps.Copy(byes, p.Byes)
		if p.Byes, byes[round] = byes, bye; bye == "" {
			delete(byes, round)
		}
		return []entry{{Kind: playerSet, Player: &p}}, nil
	})
}

// PersonKey returns the retry key with which to make a person for a player, so that work which was cut short makes no second one.
func (e *Event) PersonKey(player int) string { return e.Secret + " player " + strconv.Itoa(player) }

// Card gives players the people who were made for them, by player.
func Card(people map[int]string) Change {
	return func(e *Event) (entries []entry, _ error) {
		for _, id := range slices.Sorted(maps.Keys(people)) {
			if old := e.Player(id); old != nil && old.Person == "" {
				p := *old
				p.Person, p.Carded = people[id], true
				entries = append(entries, entry{Kind: playerSet, Player: &p})
			}
		}
		return entries, nil
	}
}
