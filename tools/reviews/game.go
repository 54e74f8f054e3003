package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/engine"
	"github.com/autrait/autrait/tools/internal/novices"
	"github.com/autrait/autrait/tools/internal/stockfish"
	"github.com/autrait/autrait/uci"
)

const gamePlies = 100

// A referee is Stockfish, with the length of its search of a move that either engine doubts.
// It looks at any other move for an eighth of that, and ten times as long where they disagree.
type referee struct {
	*uci.Client
	nodes int64
}

// A game is stored with what Stockfish has said of it.
type game struct {
	Moves []string `json:"moves"`
	// Points are the chances of the side to move, by "PLY/NODES".
	Points map[string]float64 `json:"points"`

	path    string
	line    *chess.Line
	referee referee
}

// openGame reads game n, or has levels 2, 3 or 4 play it.
func openGame(r referee, folder string, n int) (*game, error) {
	g := &game{Points: map[string]float64{}, path: filepath.Join(folder, fmt.Sprintf("%d.json", n)), referee: r}
	data, err := os.ReadFile(g.path)
	if errors.Is(err, fs.ErrNotExist) {
		g.line, err = novices.Play(engine.New(engine.Options{HashMB: 1}), uint64(n), novices.AtLevel(2+n%3), gamePlies)
		return g, err
	}
	if err = errors.Join(err, json.Unmarshal(data, g)); err != nil {
		return nil, err
	}
	g.line = chess.NewLine(chess.Start())
	for _, text := range g.Moves {
		m, err := g.line.Position().ParseUCI(text)
		if err != nil {
			return nil, err
		}
		g.line.Play(m)
	}
	return g, nil
}

func (g *game) save() error {
	g.Moves = nil
	for ply, m := range g.line.Moves() {
		g.Moves = append(g.Moves, g.line.At(ply).UCI(m))
	}
	data, err := json.Marshal(g)
	return errors.Join(err, os.MkdirAll(filepath.Dir(g.path), 0o755), os.WriteFile(g.path, data, 0o644))
}

// settledLoss is what Stockfish thinks that the move from that ply lost.
func (g *game) settledLoss(ply int, marked bool) (loss float64, err error) {
	quick, normal, long := g.referee.nodes/8, g.referee.nodes, 10*g.referee.nodes
	if !marked {
		if loss, err = g.loss(ply, quick); err != nil || loss < mistake {
			return loss, err
		}
	}
	if loss, err = g.loss(ply, normal); err != nil || marked && loss >= mistake || !marked && loss < blunder {
		return loss, err
	}
	return g.loss(ply, long)
}

func (g *game) loss(ply int, nodes int64) (float64, error) {
	after, err := g.points(ply+1, nodes)
	if err != nil {
		return 0, err
	}
	before, err := g.points(ply, nodes)
	return before - (100 - after), err
}

func (g *game) points(ply int, nodes int64) (float64, error) {
	key := fmt.Sprintf("%d/%d", ply, nodes)
	if points, known := g.Points[key]; known {
		return points, nil
	}
	if ruling, over := arbiter.Judge(g.line, ply); ruling.Ending == arbiter.Checkmate {
		return stockfish.Opinion{Mate: -1}.Points(), nil
	} else if over || len(arbiter.Arisen(g.line, ply)) > 0 {
		return 50, nil
	}
	past := g.line.Clone()
	past.Truncate(ply)
	opinion, err := stockfish.Ask(g.referee.Client, past, nodes)
	g.Points[key] = opinion.Points()
	return opinion.Points(), err
}
