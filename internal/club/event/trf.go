package event

import (
	"cmp"
	"context"
	"io"
	"slices"

	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/tournament"
)

const trfDate = "2006/01/02"

// WriteTRF writes the event, with its dates unless the file that it came from had details of its own.
func (e *Event) WriteTRF(w io.Writer) error {
	t := e.Tournament()
	if last := len(e.Rounds) - 1; t.Details == nil && last >= 0 {
		t.Details = []string{"042 " + e.Rounds[0].Paired.Local().Format(trfDate), "052 " + e.Rounds[last].Paired.Local().Format(trfDate)}
	}
	return t.WriteTRF(w)
}

// Import is [Events.Create] for an event that was read from a TRF, whose starting numbers it keeps.
// The name is for a file that gives none.
func (es *Events) Import(ctx context.Context, organiser, retryKey, name string, t *tournament.Event) (*Event, error) {
	s := Defaults(i18n.Printable(cmp.Or(t.Name, name)))
	s.Planned, s.Scoring = cmp.Or(t.Planned, len(t.Rounds)), cmp.Or(Scoring(t.Scoring), s.Scoring)
	for system, theirs := range systems {
		if theirs == t.System {
			s.System = system
		}
	}
	switch {
	case t.System == tournament.Teams:
		return nil, &tournament.Error{Fault: tournament.TeamEvent}
	case s.System == "":
		return nil, &tournament.Error{Fault: tournament.OtherSystem}
	case len(t.Players) > MaxPlayers:
		return nil, refuse("organising.too-many-players", "Most", MaxPlayers)
	}
	if err := s.checkLength(len(t.Players)); err != nil {
		return nil, err
	}
	s.Tiebreaks = slices.DeleteFunc(slices.Clone(t.Tiebreaks), func(code tournament.Tiebreak) bool { return code == "PTS" })

	// A file's numbers have no gap, but "XXC rank" may put the players in another order.
	seeds := make([]int, len(t.Players))
	for i, p := range t.Players {
		seeds[i] = p.ID
	}
	entries := make([]entry, len(t.Players))
	for i, p := range t.Players {
		details := Details{Name: i18n.Printable(p.Name), Rating: p.Rating, Title: p.Title, Sex: p.Sex, Born: p.Born, Federation: p.Federation, FIDEID: p.FIDEID}
		player := &Player{ID: p.ID, Details: details, Byes: p.Byes, Withdrawn: p.Withdrawn, Virtual: p.Virtual}
		before := slices.DeleteFunc(slices.Clone(seeds[:i]), func(id int) bool { return id > p.ID })
		entries[p.ID-1] = entry{Kind: playerSet, Player: player, Seed: len(before) + 1}
	}
	for _, r := range t.Rounds {
		round := &Round{Boards: []Board{}, LeftOver: r.LeftOver}
		for _, g := range r.Games {
			round.Boards = append(round.Boards, Board{White: g.White, Black: g.Black, Result: g.Result, Unrated: g.Unrated, NoColors: g.NoColors})
		}
		entries = append(entries, entry{Kind: paired, Pairing: round})
	}
	origin := Origin{InitialColor: t.InitialColor, Details: t.Details}
	for _, g := range t.Apart {
		origin.Forbidden = append(origin.Forbidden, group(g))
	}
	return es.create(ctx, organiser, retryKey, origin, s, entries)
}
