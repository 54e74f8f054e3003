package arbiter

import (
	"errors"
	"fmt"
	"slices"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
)

// state is the present of a game. A copy is independent of its original, which
// lets Decide try events out.
type state struct {
	pos     chess.Position
	ply     int
	begun   bool // some event has been applied
	started bool
	ruling  *Ruling

	clock clock.Clock
	// timed is the side whose clock runs, or would if there were one. It differs
	// from the side to move only while a move is unpressed.
	timed     chess.Color
	unpressed [2]bool

	touches      []chess.Square
	adjusted     chess.SquareSet
	attempt      *Attempt // made, and not completed
	illegalMoves [2]int

	drawOffer, takebackOffer, pauseOffer offer
}

type offer struct {
	by     chess.Color
	stands bool
}

func offerBy(side chess.Color) offer { return offer{side, true} }

func (o offer) isBy(side chess.Color) bool { return o == offerBy(side) }

// lapse withdraws an offer that was made to the side.
func (o *offer) lapse(side chess.Color) {
	if o.isBy(side.Other()) {
		*o = offer{}
	}
}

// Apply takes in an event that [Game.Decide] gave, now or in an earlier run. It
// judges nothing. It fails, and changes nothing, only on an event that cannot
// belong here: one of an unknown type, for another ply, or with a part missing.
func (g *Game) Apply(e Event) error {
	move, err := g.admit(e)
	if err != nil {
		return fmt.Errorf("arbiter: event %q at ply %d: %w", e.Type, e.Ply, err)
	}
	switch e.Type {
	case Moved:
		if err := g.history.play(move, e.Clock); err != nil {
			return fmt.Errorf("arbiter: move %s at ply %d: %w", e.Move, e.Ply, err)
		}
	case Pressed:
		g.history.read(e.Clock)
	case TakenBack:
		ply := g.ply - e.Plies
		g.history.takeBack(e.Plies)
		g.incidents = slices.DeleteFunc(slices.Clone(g.incidents), func(e Event) bool { return e.Ply > ply })
	case DrawOffered, Penalised, TimeReturned:
		g.incidents = append(slices.Clip(g.incidents), e)
	}
	g.advance(e, move)
	return nil
}

// admit checks that e fits the game, and returns its move if it has one.
func (g *Game) admit(e Event) (chess.Move, error) {
	var complete bool
	switch e.Type {
	case Moved, Started, Pressed, DrawOffered, DrawDeclined, TakebackOffered, TakebackDeclined,
		PauseOffered, ResumeOffered, PauseDeclined, ResumeDeclined, Paused, Resumed, TimeReturned:
		complete = true
	case Touched, Adjusted:
		complete = e.Square != nil && g.occupied(*e.Square)
	case Attempted:
		complete = e.Attempt != nil
	case Penalised:
		complete = e.Penalty != nil
	case TakenBack:
		complete = e.Plies > 0 && e.Plies <= g.ply
	case Ended:
		complete = e.Ruling != nil
	default:
		return chess.Move{}, errors.New("unknown type")
	}
	switch {
	case !complete || !isSide(e.Side):
		return chess.Move{}, errors.New("a part is missing or out of range")
	case e.Ply != g.ply:
		return chess.Move{}, fmt.Errorf("the game is at ply %d", g.ply)
	case g.Over() && (e.Type != TakenBack || !g.config.Practice):
		return chess.Move{}, errors.New("the game is over")
	case e.Type == Moved:
		return g.pos.ParseUCI(e.Move)
	}
	return chess.Move{}, nil
}

func isSide(c chess.Color) bool { return c == chess.White || c == chess.Black }

func (s *state) occupied(square chess.Square) bool {
	return uint(square) <= uint(chess.H8) && s.pos.Occupied().Has(square)
}

// advance brings the state, and nothing else of the game, past an event.
func (g *Game) advance(e Event, move chess.Move) {
	g.begun = true
	if e.Clock != (clock.Clock{}) {
		g.clock = e.Clock
	}
	switch e.Type {
	case Started:
		g.started = true
	case Moved:
		g.beginTurn(g.ply+1, g.pos.PlayUnchecked(move))
		g.drawOffer.lapse(e.Side)
		g.pauseOffer.lapse(e.Side)
		if g.unpressed[e.Side] = e.Unpressed; !e.Unpressed {
			g.timed = e.Side.Other()
		}
	case Pressed:
		g.timed, g.unpressed[e.Side] = g.timedAfterPress(e.Side), false
	case Touched:
		g.touches = append(slices.Clip(g.touches), *e.Square)
		g.drawOffer.lapse(e.Side)
	case Adjusted:
		g.adjusted |= e.Square.Set()
	case Attempted:
		g.attempt = e.Attempt
	case Penalised:
		if e.Penalty.Count > 0 {
			g.attempt, g.illegalMoves[e.Side] = nil, e.Penalty.Count
		}
	case TakenBack:
		g.beginTurn(g.ply-e.Plies, g.line.At(g.ply-e.Plies))
		g.ruling, g.timed, g.unpressed = nil, g.pos.Turn(), [2]bool{}
		g.drawOffer, g.pauseOffer = offer{}, offer{}
	case Ended:
		g.beginTurn(g.ply, g.pos)
		g.ruling, g.unpressed = e.Ruling, [2]bool{}
		g.drawOffer, g.pauseOffer = offer{}, offer{}
	default:
		g.noteOffer(e)
	}
}

func (s *state) beginTurn(ply int, pos chess.Position) {
	s.ply, s.pos = ply, pos
	s.touches, s.adjusted, s.attempt = nil, 0, nil
	s.takebackOffer = offer{}
}

func (s *state) noteOffer(e Event) {
	switch e.Type {
	case DrawOffered:
		s.drawOffer = offerBy(e.Side)
	case DrawDeclined:
		s.drawOffer = offer{}
	case TakebackOffered:
		s.takebackOffer = offerBy(e.Side)
	case TakebackDeclined:
		s.takebackOffer = offer{}
	case PauseOffered, ResumeOffered:
		s.pauseOffer = offerBy(e.Side)
	case PauseDeclined, ResumeDeclined, Paused, Resumed:
		s.pauseOffer = offer{}
	}
}
