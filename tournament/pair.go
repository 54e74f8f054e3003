package tournament

import (
	"cmp"
	"context"
	"slices"
)

// A Pairing is a round as the rules pair it, and can say why. It does not see
// later changes to the event, and may be asked from several goroutines.
type Pairing struct {
	Round

	number  int
	known   map[int]int // has the ID of every player
	initial Color
	// A Swiss has a field and brackets, and a round robin has table.
	field    *field
	brackets []*bracket
	table    Round
}

// Pair pairs a round from the rounds before it. The next round, len(e.Rounds)+1, is
// paired for the players who are present. An earlier one is paired again for those who
// took part in it, so that it can be checked or explained; the event keeps its own.
//
// In a Swiss, every earlier game needs its result. In a round robin, the game of a
// player who is away comes with its forfeit. The error is an [*Error], or that of ctx.
func (e *Event) Pair(ctx context.Context, round int) (*Pairing, error) {
	return e.pair(ctx, round, false)
}

func (e *Event) pair(ctx context.Context, round int, plain bool) (*Pairing, error) {
	if round < 1 || round > len(e.Rounds)+1 {
		return nil, &Error{Fault: NoSuchRound, Round: round}
	}
	r, err := e.record(min(round, len(e.Rounds)))
	if err != nil {
		return nil, err
	}
	if err := r.checkPairable(round); err != nil {
		return nil, err
	}
	p := &Pairing{number: round, known: r.index, initial: e.InitialColor}
	if e.System != Swiss {
		p.table = r.berger(round)
		p.Round = Round{slices.Clone(p.table.Games), slices.Clone(p.table.LeftOver)}
		return p, nil
	}
	p.field = r.field(round)
	p.field.plain = plain
	if len(p.field.entrants) == 0 {
		return nil, &Error{Fault: TooFewPlayers, Round: round}
	}
	if !p.field.restrict() {
		return nil, &Error{Fault: NoPairing, Round: round}
	}
	if p.brackets, err = p.field.pairBrackets(ctx); err != nil {
		return nil, err
	}
	p.setBoards()
	return p, nil
}

func (r *record) checkPairable(round int) error {
	switch {
	case r.System.refusal() != nil:
		return r.System.refusal()
	case r.System != Swiss && len(r.Players) < 2:
		return &Error{Fault: TooFewPlayers, Round: round}
	case r.planned() == 0 && round > max(1, len(r.Rounds)):
		return &Error{Fault: NoRoundCount}
	case r.planned() != 0 && round > r.planned():
		return &Error{Fault: EventOver, Round: r.planned()}
	case r.System != Swiss && round > len(r.Rounds):
		return r.checkBerger()
	case r.System != Swiss:
		return nil
	}
	if done := r.Completed(); done < round-1 {
		games := r.Rounds[done].Games
		g := games[slices.IndexFunc(games, func(g Game) bool { return g.Result == Pending })]
		return &Error{Fault: ResultMissing, Round: done + 1, Player: g.White, Other: g.Black}
	}
	if r.InitialColor == "" {
		return &Error{Fault: NoInitialColor}
	}
	return nil
}

// setBoards gives the brackets' pairs their colours, and puts them in board order.
func (p *Pairing) setBoards() {
	for _, b := range p.brackets {
		for _, v := range b.members {
			if u := b.mates[v]; v < u && b.holds(u) {
				c := allot(&b.entrants[v], &b.entrants[u], p.initial)
				if c.Color == Black {
					c.Player, c.Other = c.Other, c.Player
				}
				p.Games = append(p.Games, Game{White: c.Player, Black: c.Other})
			}
		}
	}
	f := p.field
	if f.hasBye() {
		p.LeftOver = []int{f.entrants[p.brackets[len(p.brackets)-1].mates[f.bye()]].id}
	}
	sortBoards(p.Games, func(id int) (Points, int) {
		e := &f.entrants[f.place[id]]
		return e.points, e.number
	})
}

// sortBoards sorts games by the higher player's points, then by the other's, then by
// the higher player's number. Virtual points play no part.
func sortBoards(games []Game, standing func(id int) (points Points, number int)) {
	type board struct {
		game      Game
		high, low Points
		number    int
	}
	boards := make([]board, len(games))
	for i, g := range games {
		white, whiteNumber := standing(g.White)
		black, blackNumber := standing(g.Black)
		boards[i] = board{g, white, black, whiteNumber}
		if black > white || black == white && blackNumber < whiteNumber {
			boards[i] = board{g, black, white, blackNumber}
		}
	}
	slices.SortFunc(boards, func(a, b board) int { return cmp.Or(int(b.high-a.high), int(b.low-a.low), a.number-b.number) })
	for i := range boards {
		games[i] = boards[i].game
	}
}
