package engine

import (
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/engine/internal/eval"
	"github.com/autrait/autrait/internal/memory"
)

// A worker is one thread of a search. Its memory outlives the search.
type worker struct {
	evaluator eval.Evaluator // first, where its sums start on a cache line
	*search
	history   *history
	stack     [maxPly + 1]node
	beforeAll node     // stands for the plies before the root
	keys      []uint64 // of the game's positions that can still recur, then of the line searched
	rootKey   int      // the root's index in keys
	roots     []rootMove
	firstRoot int // the moves before it already have their place among the variations

	nodes     int64
	nextPoll  int64
	rootDepth int
	completed int // the last depth searched to its end
	selDepth  int
	thorough  bool // this iteration neither prunes nor reduces
	aborted   bool // scores are meaningless from here on
}

// A node is the state of the search at one ply.
type node struct {
	// The position, and what is known of it.
	pos        chess.Position
	pieces     eval.Pieces
	key        uint64
	tableKey   uint64
	turn       chess.Color
	inCheck    bool
	clock      int                // half-moves since a capture or a pawn move
	reach      int                // how many plies back a repetition may lie
	static     int                // the corrected evaluation; noScore in check
	threatened threats            // read it through threats
	checking   [8]chess.SquareSet // read it through checkingSquares

	// The move being searched.
	move      chess.Move
	quiet     bool
	moveIndex int
	replies   *byMove // the history of the moves that follow it
	reduced   int     // plies taken off its search

	parent    *node
	child     *node
	ply       int
	killer    chess.Move // a quiet move that lately caused a cutoff at this ply
	verifying bool       // a null move is being checked by real ones
	excluded  chess.Move // left out, to learn whether it is the only good move
	doubled   int        // double extensions on the way here
	cutoffs   int        // among the latest nodes at this ply
	pvLength  int
	pickers   [2]picker // the second serves while a move is excluded
	pv        [maxPly + 1]chess.Move
}

func (w *worker) prepare(s *search, game *chess.Line, moves []chess.Move) {
	w.search = s
	w.nodes, w.nextPoll, w.completed, w.selDepth, w.aborted = 0, 0, 0, 0, false
	w.beforeAll.parent, w.beforeAll.static, w.beforeAll.replies = &w.beforeAll, noScore, &w.history.afterPass
	parent := &w.beforeAll
	for ply := range w.stack {
		n := &w.stack[ply]
		n.ply, n.parent, n.killer, n.cutoffs, n.reduced, parent.child = ply, parent, chess.Move{}, 0, 0, n
		parent = n
	}

	root := &w.stack[0]
	root.pos = game.Position()
	root.turn = root.pos.Turn()
	w.observe(root)
	root.reach = min(root.clock, game.Len())
	w.keys, w.rootKey = w.keys[:0], root.reach
	for ply := game.Len() - root.reach; ply <= game.Len(); ply++ {
		w.keys = append(w.keys, game.At(ply).Hash())
	}
	w.keys = append(w.keys, make([]uint64, maxPly)...)

	if w.player != nil {
		moves = w.player.considers(game, moves)
	}
	w.roots = w.roots[:0]
	for _, m := range moves {
		w.roots = append(w.roots, rootMove{pv: []chess.Move{m}, score: -infinite, previous: -infinite})
	}
}

// play makes n's child the position after c.
func (w *worker) play(n *node, c candidate) {
	n.move, n.quiet, n.moveIndex = c.move, c.quiet, moveIndex(n.turn, c.move)
	n.replies = &w.history.after[n.moveIndex]
	n.child.pos = n.pos.PlayUnchecked(c.move)
	w.enter(n.child, n.reach+1)
}

// pass makes n's child the same position with the other side to move.
func (w *worker) pass(n *node) {
	n.move, n.quiet, n.moveIndex, n.replies = chess.Move{}, false, 0, &w.history.afterPass
	n.child.pos, _ = n.pos.Pass()
	w.enter(n.child, 0)
}

func (w *worker) enter(n *node, reach int) {
	n.turn = n.parent.turn.Other()
	w.observe(n)
	n.reach, n.pvLength, n.doubled = min(reach, n.clock), 0, n.parent.doubled
	w.keys[w.rootKey+n.ply] = n.key
	if w.nodes++; w.nodes >= w.nextPoll {
		w.poll()
	}
}

// observe takes in n's new position. The keys come first, so that the table's
// entry arrives from memory meanwhile.
func (w *worker) observe(n *node) {
	n.key, n.clock = n.pos.Hash(), n.pos.HalfMoveClock()
	n.tableKey = w.tableKey(n)
	memory.Prefetch(w.table.bucketOf(n.tableKey))
	n.pieces.Set(&n.pos)
	n.inCheck = n.attackers(n.pieces.King(n.turn), n.pieces.Occupied())&^n.pieces.ByColor[n.turn&1] != 0
	n.threatened.all, n.checking[chess.Knight] = 0, 0
}

const pollInterval = 512

// poll looks at the limits. The leader always ends its first iteration, so that
// its move is never a blind one, unless even that takes unreasonably long.
func (w *worker) poll() {
	w.nextPoll = w.nodes + pollInterval
	if !w.leads() {
		w.helperNodes.Add(pollInterval)
		w.aborted = w.stop.Load()
		return
	}
	const firstIterationNodes = 20_000
	if w.completed == 0 && w.nodes < firstIterationNodes {
		return
	}
	left := w.budget.nodes - w.totalNodes()
	w.nextPoll = w.nodes + min(left, pollInterval)
	select {
	case <-w.done:
		w.aborted = true
	default:
		w.aborted = w.aborted || left <= 0 || w.budget.overdue()
	}
}

func (w *worker) leads() bool { return w == w.workers[0] }

func (w *worker) totalNodes() int64 { return w.nodes + w.helperNodes.Load() }

// tableKey keeps a weak player's beliefs apart from everyone else's, and a
// position whose fifty moves are running out apart from the same one earlier.
func (w *worker) tableKey(n *node) uint64 {
	key := n.key
	if n.clock >= 64 {
		key ^= uint64(n.clock/4) * goldenRatio
	}
	if w.player != nil {
		key ^= w.player.salt
	}
	return key
}

// evaluate returns the position's evaluation, before any correction.
func (w *worker) evaluate(n *node) int {
	score := w.evaluator.Evaluate(&n.pos, &n.pieces)
	if w.player != nil {
		return w.player.misjudge(score, &n.pos)
	}
	return score
}

// correct adjusts an evaluation by its past errors in similar positions, and
// fades it as the fifty-move rule draws near.
func (w *worker) correct(n *node, raw int) int {
	if abs(raw) >= hopeless {
		return raw // any blur would hide the way to the mate
	}
	const fadedOut = 256 // the half-moves after which nothing would be left
	score := raw * (fadedOut - min(n.clock, 100)) / fadedOut
	if w.player == nil && raw != draw {
		score += w.history.corrections.sum(n)
	}
	return score
}

// extendPV makes n's variation m, followed by its child's.
func (n *node) extendPV(m chess.Move) {
	n.pv[0] = m
	n.pvLength = 1 + copy(n.pv[1:], n.child.pv[:n.child.pvLength])
}
