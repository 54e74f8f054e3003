package engine

import (
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/engine/internal/eval"
)

// A worker is one thread of a search. Its memory outlives the search.
type worker struct {
	*search
	evaluator eval.Evaluator
	history   history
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
	pos        chess.Position
	parent     *node
	child      *node
	key        uint64
	turn       chess.Color
	ply        int
	reach      int // how many plies back a repetition may lie
	inCheck    bool
	threatened chess.SquareSet // zero until threats is called
	static     int             // the corrected evaluation; noScore in check
	move       chess.Move
	captured   chess.Role
	replies    *pieceToTable // the history of the moves that follow move
	killer     chess.Move
	verifying  bool       // a null move is being checked by real ones
	excluded   chess.Move // left out, to learn whether it is the only good move
	doubled    int        // double extensions on the way here
	cutoffs    int        // among the latest nodes at this ply
	pv         [maxPly + 1]chess.Move
	pvLength   int
	pickers    [2]picker // the second serves while a move is excluded
}

func (w *worker) prepare(s *search, game *chess.Line, moves []chess.Move) {
	w.search = s
	w.nodes, w.nextPoll, w.completed, w.selDepth, w.aborted = 0, 0, 0, 0, false
	w.beforeAll.parent, w.beforeAll.static, w.beforeAll.replies = &w.beforeAll, noScore, &w.history.afterPass
	parent := &w.beforeAll
	for ply := range w.stack {
		n := &w.stack[ply]
		n.ply, n.parent, n.killer, n.cutoffs, parent.child = ply, parent, chess.Move{}, 0, n
		parent = n
	}

	root := &w.stack[0]
	root.pos = game.Position()
	root.key, root.inCheck, root.threatened = root.pos.Hash(), root.pos.InCheck(), 0
	root.turn = root.pos.Turn()
	root.reach = min(root.pos.HalfMoveClock(), game.Len())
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

// play makes n's child the position after m.
func (w *worker) play(n *node, m chess.Move, captured chess.Role) {
	n.move, n.captured = m, captured
	n.replies = &w.history.replies[pieceIndex(n.turn, m)][m.To()]
	child := n.child
	child.pos = n.pos.PlayUnchecked(m)
	child.inCheck = child.pos.InCheck()
	child.reach = min(n.reach+1, child.pos.HalfMoveClock())
	w.enter(child)
}

// pass makes n's child the same position with the other side to move.
func (w *worker) pass(n *node) {
	n.move, n.captured, n.replies = chess.Move{}, chess.NoRole, &w.history.afterPass
	child := n.child
	child.pos, _ = n.pos.Pass()
	child.inCheck, child.reach = false, 0
	w.enter(child)
}

func (w *worker) enter(n *node) {
	n.key, n.threatened, n.pvLength, n.doubled = n.pos.Hash(), 0, 0, n.parent.doubled
	n.turn = n.parent.turn.Other()
	w.keys[w.rootKey+n.ply] = n.key
	if w.nodes++; w.nodes >= w.nextPoll {
		w.poll()
	}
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

// isDraw applies the fifty-move rule and repetition. One repetition inside the
// search is enough, since whoever could force it could force another; a
// position from the game itself must be occurring for the third time.
func (w *worker) isDraw(n *node) bool {
	if n.pos.HalfMoveClock() >= 100 {
		return !n.inCheck || n.pos.HasLegalMove()
	}
	seen := false
	for back := 4; back <= n.reach; back += 2 {
		if w.keys[w.rootKey+n.ply-back] == n.key {
			if seen || back < n.ply {
				return true
			}
			seen = true
		}
	}
	return false
}

// tableKey keeps a weak player's beliefs apart from everyone else's, and a
// position whose fifty moves are running out apart from the same one earlier.
func (w *worker) tableKey(n *node) uint64 {
	key := n.key
	if clock := n.pos.HalfMoveClock(); clock >= 64 {
		key ^= uint64(clock/4) * goldenRatio
	}
	if w.player != nil {
		key ^= w.player.salt
	}
	return key
}

// evaluate returns the position's evaluation, before any correction.
func (w *worker) evaluate(n *node) int {
	score := w.evaluator.Evaluate(&n.pos)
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
	score := raw * (256 - min(n.pos.HalfMoveClock(), 100)) / 256
	if w.player == nil {
		score += w.history.correction(&n.pos)
	}
	return score
}

// extendPV makes n's variation m, followed by its child's.
func (n *node) extendPV(m chess.Move) {
	n.pv[0] = m
	n.pvLength = 1 + copy(n.pv[1:], n.child.pv[:n.child.pvLength])
}
