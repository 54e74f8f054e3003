package event

import (
	"context"
	"crypto/sha256"
	"math/rand/v2"
	"slices"

	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/tournament"
)

// lots are drawn from the secret, so that a round which is undone and paired again comes out the same.
func (o *Origin) lots(purpose string) *rand.Rand {
	return rand.New(rand.NewChaCha8(sha256.Sum256([]byte(o.Secret + purpose))))
}

// errStale refuses a change that was based on what another arbiter has changed since.
var errStale = refuse("organising.stale")

// Pair pairs the next round. Where the rules allow no pairing, byRank pairs neighbours in the standings
// instead, for the arbiter to mend by hand.
func Pair(ctx context.Context, number int, byRank bool) Change {
	return func(e *Event) ([]entry, error) {
		settings := e.Settings
		settings.System, settings.Planned = e.Plan()
		switch {
		case number <= len(e.Rounds):
			return nil, nil // another arbiter has
		case number > len(e.Rounds)+1:
			return nil, errStale
		case len(e.seeds) < 2:
			return nil, &tournament.Error{Fault: tournament.TooFewPlayers, Round: number}
		}
		t, round := e.Tournament(), &Round{Boards: []Board{}}
		if number == 1 && settings.System != Swiss {
			e.lots("numbers").Shuffle(len(t.Players), func(i, j int) { t.Players[i], t.Players[j] = t.Players[j], t.Players[i] })
			for _, p := range t.Players {
				round.Lots = append(round.Lots, p.ID)
			}
		}
		var made tournament.Round
		pairing, err := t.Pair(ctx, number)
		if err == nil {
			made = pairing.Round
		} else if fault, ok := err.(*tournament.Error); ok && fault.Fault == tournament.NoPairing && byRank {
			made, err = pairByRank(t)
		}
		round.LeftOver = made.LeftOver
		for _, g := range made.Games {
			b := e.newBoard(g.White, g.Black, e.OnScreens && g.Result == tournament.Pending, round)
			b.Result = g.Result
			round.Boards = append(round.Boards, b)
		}
		return []entry{{Kind: paired, Pairing: round, Settings: &settings}}, err
	}
}

func pairByRank(t *tournament.Event) (round tournament.Round, err error) {
	number := len(t.Rounds) + 1
	away := map[int]bool{}
	for _, p := range t.Players {
		away[p.ID] = p.Byes[number] != "" || p.Withdrawn != 0 && p.Withdrawn <= number
	}
	standings, err := t.Standings(len(t.Rounds))
	for pair := range slices.Chunk(tournament.Among(standings, func(id int) bool { return !away[id] }), 2) {
		if len(pair) == 1 {
			round.LeftOver = []int{pair[0].Player}
		} else {
			round.Games = append(round.Games, tournament.Game{White: pair[1].Player, Black: pair[0].Player})
		}
	}
	return round, err
}

// newBoard is on screens only if both players are people. In a round that has started, it has its game at once.
func (e *Event) newBoard(white, black int, onScreens bool, round *Round) Board {
	b := Board{White: white, Black: black, OnScreens: onScreens && e.Player(white).Person != "" && e.Player(black).Person != ""}
	if b.OnScreens && !round.Started.IsZero() {
		b.Game, b.Awaited = store.NewID(), true
	}
	return b
}

func withRound(number int, change func(e *Event, r *Round) ([]entry, error)) Change {
	return func(e *Event) ([]entry, error) {
		if number < 1 || number > len(e.Rounds) {
			return nil, errStale
		}
		return change(e, &e.Rounds[number-1])
	}
}

// A Place names a board by its players, so that a change meant for it cannot fall on a board that was swapped meanwhile.
type Place struct{ Round, White, Black int }

func withBoard(at Place, change func(e *Event, r *Round, b Board) (Board, error)) Change {
	return withRound(at.Round, func(e *Event, r *Round) ([]entry, error) {
		i := r.BoardOf(at.White)
		if i < 0 || r.Boards[i].White != at.White || r.Boards[i].Black != at.Black {
			return nil, errStale
		}
		b, err := change(e, r, r.Boards[i])
		if err != nil || b == r.Boards[i] {
			return nil, err
		}
		return []entry{boardEntry(at.Round, i, b)}, nil
	})
}

func boardEntry(round, index int, b Board) entry {
	return entry{Kind: boardSet, Round: round, Number: index + 1, Board: &b}
}

var results = []tournament.Result{
	tournament.Pending, tournament.WhiteWins, tournament.Draw, tournament.BlackWins, tournament.BlackForfeit, tournament.WhiteForfeit,
	tournament.BothForfeit, tournament.BothLose, tournament.HalfToWhite, tournament.HalfToBlack,
}

// SetResult enters or corrects the result of any round. It is refused if the board does not have the
// result that the arbiter saw, so that two who disagree find out. The arbiter's word outranks a game on screens.
func SetResult(at Place, result, seen tournament.Result) Change {
	return withBoard(at, func(_ *Event, _ *Round, b Board) (Board, error) {
		switch {
		case !slices.Contains(results, result):
			return b, refuse("organising.bad-setting", "Field", "result")
		case b.Result == result:
			return b, nil
		case b.Result != seen:
			return b, &Refusal{Key: "organising.result-changed", Player: b.White, Other: b.Black}
		}
		unfinished := b.Awaited || b.Overruled
		b.Result, b.NoColors = result, false
		b.Awaited, b.Overruled = unfinished && result == tournament.Pending, unfinished && result != tournament.Pending
		return b, nil
	})
}

// Collect enters the results of the games on screens that have ended, by the game's id.
// One that was called off has the pending result, and is left to the arbiter.
func Collect(ended map[string]tournament.Result) Change {
	return func(e *Event) (entries []entry, _ error) {
		for number, round := range e.Rounds {
			for i, b := range round.Boards {
				if result, over := ended[b.Game]; over && b.Awaited {
					b.Result, b.Awaited = result, false
					entries = append(entries, boardEntry(number+1, i, b))
				}
			}
		}
		return entries, nil
	}
}

// Move puts a board on screens or on wood. One that is on screens already gets a new game, unless its game is awaited.
func Move(at Place, onScreens bool) Change {
	return withBoard(at, func(e *Event, r *Round, b Board) (Board, error) {
		moved := e.newBoard(b.White, b.Black, onScreens, r)
		switch {
		case b.Result != tournament.Pending:
			return b, &Refusal{Key: "organising.has-result", Player: b.White, Other: b.Black}
		case onScreens && b.Awaited:
			return b, nil
		case onScreens && !moved.OnScreens:
			return b, &Refusal{Key: "organising.no-card", Player: b.White, Other: b.Black}
		}
		return moved, nil
	})
}

// Start starts a round's time, and gives a game to each board on screens.
func Start(number int) Change {
	return withRound(number, func(e *Event, r *Round) ([]entry, error) {
		if !r.Started.IsZero() {
			return nil, nil
		}
		entries, running := []entry{{Kind: started, Round: number}}, &Round{Started: store.Now()}
		for i, b := range r.Boards {
			if b.OnScreens && b.Result == tournament.Pending {
				entries = append(entries, boardEntry(number, i, e.newBoard(b.White, b.Black, true, running)))
			}
		}
		return entries, nil
	})
}

// Undo takes back the last round, with its results.
func Undo(number int) Change {
	return withRound(number, func(e *Event, _ *Round) ([]entry, error) {
		if number != len(e.Rounds) {
			return nil, errStale
		}
		return []entry{{Kind: undone, Round: number}}, nil
	})
}
