package main

import (
	"context"
	"log"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/engine"
	"github.com/autrait/autrait/internal/learn/mining"
	"github.com/autrait/autrait/internal/learn/puzzles"
	"github.com/autrait/autrait/internal/study/tactics"
	"github.com/autrait/autrait/tools/internal/novices"
	"golang.org/x/sync/errgroup"
)

const (
	miningNodes = 10_000
	gamePlies   = 140
	// apart is the least number of plies between two puzzles of a game, so that they do not look alike.
	apart = 7
	// triesPerAnswer is how often one answer is put to the engine in a game.
	triesPerAnswer = 3
)

// A collection is the puzzles kept so far under one plan.
type collection struct {
	plan
	games   int // mined
	judge   judge
	engine  *engine.Engine
	kept    []puzzles.Puzzle
	missing map[tactics.Theme]int
	seen    map[string]bool // the boards that solvers have been set
	vetoed  int
}

func board(p puzzles.Puzzle) string { return strings.Fields(p.Position().FEN())[0] }

func (c *collection) wants(p puzzles.Puzzle) bool {
	return !c.seen[board(p)] && p.EndsInMate() == c.mates && slices.ContainsFunc(p.Themes, func(theme tactics.Theme) bool { return c.missing[theme] > 0 })
}

// foresee returns the puzzle that a glance shows after a mistake, if it is wanted.
func (c *collection) foresee(before chess.Position, mistake chess.Move) (p puzzles.Puzzle, wanted bool) {
	line := c.glance(before, mistake)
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
			most = max(most, 100*c.missing[theme]/max(c.quotas[theme], 1))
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
	if ok, err := c.judge.confirms(p, forMining); !ok {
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

// mine carries on until the quotas are met, and reports now and then.
func (c *collection) mine(report func() error) error {
	for reported := time.Now(); len(c.missing) > 0; {
		c.games++
		game, err := novices.Play(c.engine, uint64(c.games), c.style(c.missing), gamePlies)
		if err == nil {
			err = c.mineGame(game)
		}
		if err == nil && (time.Since(reported) > 10*time.Second || len(c.missing) == 0) {
			err, reported = report(), time.Now()
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// mineAll writes the file as it goes, so that a run that is stopped leaves what it found.
func mineAll(newJudge func() judge, path string) error {
	file, err := read(path)
	if err != nil {
		return err
	}
	var mu sync.Mutex
	var work errgroup.Group
	for i, plan := range plans {
		c := collection{plan: plan, games: file[i].games, judge: newJudge(), engine: engine.New(engine.Options{HashMB: 1}), missing: maps.Clone(plan.quotas), seen: map[string]bool{}}
		for _, p := range file[i].puzzles {
			c.keep(p)
		}
		work.Go(func() error {
			defer c.judge.client.Close()
			return c.mine(func() error {
				mu.Lock()
				defer mu.Unlock()
				log.Printf("%s: %d games, %d puzzles kept, %d vetoed; missing %v", c.name, c.games, len(c.kept), c.vetoed, c.missing)
				file[i] = part{c.kept, c.games}
				return write(path, file)
			})
		})
	}
	return work.Wait()
}
