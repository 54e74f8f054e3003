package arbiter

import (
	"slices"
	"time"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
)

// Game is one game and all that the arbiter knows of it. Make one with [New].
//
// Only Apply, Do and SetSolver change it. Every other method, Decide included, may
// be called from several goroutines at once.
type Game struct {
	config    Config
	solve     Solver
	incidents []Event // shared between clones: clip before appending
	history
	state
}

// New returns a game at its first position. Nothing has been ruled yet: a first
// position that is already mate or dead is ruled on by the first command.
func New(config Config) *Game {
	if config.Start == (chess.Position{}) {
		config.Start = chess.Start()
	}
	c := config.Rules.newClock(config.Control)
	return &Game{
		config:  config,
		solve:   solveByDefault,
		history: newHistory(config.Start, c),
		state:   state{pos: config.Start, clock: c, timed: config.Start.Turn()},
	}
}

// Clone returns a game that goes on independently of g. Its cost does not grow with the length of the game.
func (g *Game) Clone() *Game {
	clone := *g
	clone.history = g.history.share()
	return &clone
}

// SetSolver replaces what rules on a flag fall, a resignation, an abandonment and
// a second illegal move, so that a server can bound or queue that work. The
// default, which nil restores, is canmate.Solve at its default budget.
func (g *Game) SetSolver(solve Solver) {
	if solve == nil {
		solve = solveByDefault
	}
	g.solve = solve
}

// Config returns what the game was made from, with its Start filled in.
func (g *Game) Config() Config { return g.config }

// Position returns the position on the board.
func (g *Game) Position() chess.Position { return g.pos }

// Ply returns the number of half-moves on the board.
func (g *Game) Ply() int { return g.ply }

// At returns the position after that many half-moves, from 0 to [Game.Ply].
func (g *Game) At(ply int) chess.Position { return g.line.At(ply) }

// MoveAt returns the move that was played from the position at that ply.
func (g *Game) MoveAt(ply int) chess.Move { return g.line.Move(ply) }

// Line returns a copy of the moves on the board.
func (g *Game) Line() *chess.Line { return g.line.Clone() }

// Started reports whether the game has had its [Start].
func (g *Game) Started() bool { return g.started }

// Over reports whether the game has ended.
func (g *Game) Over() bool { return g.ruling != nil }

// Ruling returns how the game ended, if it has. Its slices must not be changed.
func (g *Game) Ruling() (Ruling, bool) {
	if g.ruling == nil {
		return Ruling{}, false
	}
	return *g.ruling, true
}

// Result returns the score, which is NoResult while the game goes on.
func (g *Game) Result() Result {
	if g.ruling == nil {
		return NoResult
	}
	return g.ruling.Result
}

// Clock returns the clock; ask it for the time left at any instant. Its Control
// is zero in a game with no clock.
func (g *Game) Clock() clock.Clock { return g.clock }

// Deadline returns when to send [Tick], if a clock is running: the fall of the
// flag, plus the wait for a move that may be on its way.
func (g *Game) Deadline() (time.Time, bool) {
	deadline, running := g.clock.Deadline()
	if running && !g.config.OneScreen {
		deadline = deadline.Add(g.clock.Grace())
	}
	return deadline, running
}

// DrawOffer returns the side whose offer of a draw stands, if one does.
func (g *Game) DrawOffer() (chess.Color, bool) { return g.drawOffer.by, g.drawOffer.stands }

// TakebackOffer returns the side that is asking for a takeback, if one is.
func (g *Game) TakebackOffer() (chess.Color, bool) { return g.takebackOffer.by, g.takebackOffer.stands }

// PauseOffer returns the side that is asking to pause the clock or, when it is
// paused, to resume.
func (g *Game) PauseOffer() (chess.Color, bool) { return g.pauseOffer.by, g.pauseOffer.stands }

// MustPress reports whether the side has made a legal move and not yet pressed.
func (g *Game) MustPress(side chess.Color) bool { return g.unpressed[side] }

// IllegalMoves returns how many illegal moves the side has been penalised for.
func (g *Game) IllegalMoves(side chess.Color) int { return g.illegalMoves[side] }

// Touched returns the squares of the pieces touched on this turn, in order.
func (g *Game) Touched() []chess.Square { return slices.Clone(g.touches) }

// Incidents returns what a scoresheet notes besides the moves: the DrawOffered,
// Penalised and TimeReturned events, but for those of moves that were taken back.
func (g *Game) Incidents() []Event { return slices.Clone(g.incidents) }

// Commands lists the commands that are open to the side now. ClaimDraw is listed
// when it would succeed, or when it would be penalised and not refused. OfferDraw
// is listed once the offer could be accepted.
func (g *Game) Commands(side chess.Color) []CommandType {
	open := make([]CommandType, 0, 8)
	for _, t := range playerCommands {
		if g.forbids(t, side) == "" && g.hasEffect(t, side) {
			open = append(open, t)
		}
	}
	return open
}

func (g *Game) hasEffect(t CommandType, side chess.Color) bool {
	switch t {
	case Touch, Adjust:
		return g.config.Rules.TouchMove
	case OfferDraw:
		return g.bothMoved()
	case ClaimDraw:
		return g.config.Rules.Penalties && side == g.pos.Turn() || len(g.Claims(side)) > 0
	}
	return true
}

func (g *Game) present() linePosition { return linePosition{g.line, g.ply, g.pos} }
