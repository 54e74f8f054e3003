package main

import (
	"context"
	"log"
	"maps"
	"slices"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/engine"
	"github.com/autrait/autrait/internal/learn/mining"
	"github.com/autrait/autrait/internal/learn/puzzles"
	"github.com/autrait/autrait/internal/study/tactics"
	"github.com/autrait/autrait/tools/internal/novices"
)

// quotas are the least numbers of puzzles with each theme. One move solves most of the set.
var quotas = map[tactics.Theme]int{
	tactics.MateIn1: 700, tactics.HangingPiece: 700, tactics.MateIn2: 300, tactics.Fork: 180,
	tactics.BackRankMate: 70, tactics.Pin: 80, tactics.Skewer: 80, tactics.DiscoveredAttack: 70,
	tactics.MateIn3: 60, tactics.Promotion: 60, tactics.SmotheredMate: 55,
}

var mates = []tactics.Theme{tactics.MateIn1, tactics.MateIn2, tactics.MateIn3, tactics.BackRankMate, tactics.SmotheredMate}

const (
	miningNodes = 10_000
	gamePlies   = 140
	// apart is the least number of plies between two puzzles of a game, so that they do not look alike.
	apart = 7
	// triesPerAnswer is how often one answer is put to the engine in a game.
	triesPerAnswer = 3
)

// closeGame lets the side that is behind play better. Between equal beginners one side
// soon wins whatever it plays, and such a position sets no puzzle.
func closeGame(pos chess.Position) int {
	switch ahead := tactics.Balance(pos, pos.Turn()); {
	case ahead > 1:
		return 3
	case ahead < -1:
		return 5
	}
	return 4
}

// A collection is the puzzles kept so far.
type collection struct {
	judge   judge
	engine  *engine.Engine
	kept    []puzzles.Puzzle
	missing map[tactics.Theme]int
	seen    map[string]bool // the boards that solvers have been set
	vetoed  int
}

func board(p puzzles.Puzzle) string { return strings.Fields(p.Position().FEN())[0] }

func (c *collection) wants(p puzzles.Puzzle) bool {
	return !c.seen[board(p)] && slices.ContainsFunc(p.Themes, func(theme tactics.Theme) bool { return c.missing[theme] > 0 })
}

// lacksOnly reports whether no other theme than these is short of its quota.
func (c *collection) lacksOnly(themes ...tactics.Theme) bool {
	return !slices.ContainsFunc(slices.Collect(maps.Keys(c.missing)), func(t tactics.Theme) bool { return !slices.Contains(themes, t) })
}

// foresee returns the puzzle that a glance shows after a mistake, if it is wanted. That
// spares the engine nearly all mistakes.
func (c *collection) foresee(before chess.Position, mistake chess.Move) (p puzzles.Puzzle, wanted bool) {
	var line []chess.Move
	switch pos := before.PlayUnchecked(mistake); {
	case c.lacksOnly(tactics.MateIn1, tactics.BackRankMate, tactics.SmotheredMate):
		line = tactics.Mate(pos, 1)
	case tactics.MatesByChecks(pos, 3):
		line = tactics.Mate(pos, 3)
	case c.lacksOnly(mates...):
	case tactics.Balance(before, pos.Turn()) >= -4 && tactics.Balance(before, pos.Turn()) <= 0:
		if idea := tactics.FindAfter(before, mistake, tactics.Glance(pos)); idea.Gain > 1 {
			line = idea.Line
		}
	}
	if len(line)%2 == 0 {
		return p, false
	}
	p = puzzles.New(before, append([]chess.Move{mistake}, line...))
	return p, c.wants(p)
}

// candidates returns the puzzles foreseen in a position, the scarcest theme first, and
// then the move that was played.
func (c *collection) candidates(pos chess.Position, played chess.Move) (found []puzzles.Puzzle) {
	if tactics.Balance(pos, pos.Turn()) < -2 {
		return nil // the solver would be winning anyway
	}
	for _, mistake := range append([]chess.Move{played}, pos.LegalMoves()...) {
		p, wanted := c.foresee(pos, mistake)
		// A piece is left hanging in every position, and only those that a player did leave are of use.
		if wanted && (mistake == played || !slices.Equal(p.Themes, []tactics.Theme{tactics.HangingPiece})) {
			found = append(found, p)
		}
	}
	scarcity := func(p puzzles.Puzzle) (most int) {
		for _, theme := range p.Themes {
			most = max(most, 100*c.missing[theme]/quotas[theme])
		}
		return most
	}
	slices.SortStableFunc(found, func(a, b puzzles.Puzzle) int { return scarcity(b) - scarcity(a) })
	return found
}

func (c *collection) mineGame(game *chess.Line) error {
	miner := mining.Miner{Search: c.engine.Search, Nodes: miningNodes, Wants: c.wants}
	tried := map[chess.Move]int{} // an answer stays open move after move, and makes one puzzle
	for ply := 0; ply < game.Len(); ply++ {
		for _, candidate := range c.candidates(game.At(ply), game.Move(ply)) {
			if tried[candidate.Moves[1]]++; tried[candidate.Moves[1]] > triesPerAnswer {
				continue
			}
			p, found, err := miner.After(context.Background(), game.At(ply), candidate.Moves[0])
			if err == nil && found && tried[p.Moves[1]] <= triesPerAnswer {
				tried[p.Moves[1]], ply = triesPerAnswer+1, ply+apart-1
				if err = c.add(p); err == nil {
					break
				}
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *collection) add(p puzzles.Puzzle) error {
	c.seen[board(p)] = true
	if ok, err := c.judge.confirms(p, miningLead); !ok {
		c.vetoed++
		return err
	}
	c.keep(p)
	return nil
}

func (c *collection) keep(p puzzles.Puzzle) {
	c.kept, c.seen[board(p)] = append(c.kept, p), true
	for _, theme := range p.Themes {
		if c.missing[theme]--; c.missing[theme] <= 0 {
			delete(c.missing, theme)
		}
	}
}

// mine writes the file as it goes, so that a run that is stopped leaves what it found.
func mine(j judge, path string) error {
	c := collection{judge: j, engine: engine.New(engine.Options{HashMB: 1}), missing: maps.Clone(quotas), seen: map[string]bool{}}
	earlier, games, err := read(path)
	if err != nil {
		return err
	}
	for _, p := range earlier {
		c.keep(p)
	}
	for n := games + 1; len(c.missing) > 0; n++ {
		level := closeGame
		if c.lacksOnly(mates...) {
			level = func(chess.Position) int { return 3 } // quicker, and a side that is far behind can still mate
		}
		game, err := novices.Play(c.engine, uint64(n), level, gamePlies)
		if err == nil {
			err = c.mineGame(game)
		}
		if err == nil && (n%20 == 0 || len(c.missing) == 0) {
			log.Printf("%d games, %d puzzles kept, %d vetoed; missing %v", n, len(c.kept), c.vetoed, c.missing)
			err = write(path, c.kept, n)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
