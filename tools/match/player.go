package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/uci"
)

type player interface {
	name() string
	newGame(ctx context.Context) error
	// move also returns the player's score, in centipawns; 0 if it gives none.
	move(ctx context.Context, game *chess.Line, limits uci.Limits) (chess.Move, int, error)
	close()
}

func newPlayer(spec string, seed uint64) player {
	if spec == "novice" {
		return novice{rand.New(rand.NewPCG(seed, 1))}
	}
	return &program{spec: spec}
}

// A program is an engine in another process, started again if it fails.
type program struct {
	spec   string
	client *uci.Client
	// depth and nodes, if not zero, are this player's own limits.
	depth int
	nodes int64
}

func (p *program) name() string { return p.spec }

func (p *program) newGame(ctx context.Context) error {
	if p.client == nil {
		if err := p.start(ctx); err != nil {
			return err
		}
	}
	return p.client.NewGame(ctx)
}

func (p *program) start(ctx context.Context) (err error) {
	parts := strings.Split(p.spec, ",")
	command := strings.Fields(parts[0])
	if len(command) == 0 {
		return errors.New("a player needs a command")
	}
	if p.client, err = uci.Start(ctx, command[0], command[1:]...); err != nil {
		return err
	}
	for _, option := range parts[1:] {
		switch name, value, _ := strings.Cut(option, "="); name {
		case "depth":
			p.depth, err = strconv.Atoi(value)
		case "nodes":
			p.nodes, err = strconv.ParseInt(value, 10, 64)
		default:
			err = p.client.SetOption(ctx, name, value)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", option, err)
		}
	}
	return nil
}

func (p *program) move(ctx context.Context, game *chess.Line, limits uci.Limits) (_ chess.Move, score int, _ error) {
	limits.Depth, limits.Nodes = p.depth, cmp.Or(p.nodes, limits.Nodes)
	result, err := p.client.Search(ctx, game, limits, func(info uci.Info) {
		if score = info.Centipawns; info.Mate != 0 {
			score = winningScore * info.Mate
		}
	})
	if err != nil {
		p.close()
	}
	return result.Move, score, err
}

func (p *program) close() {
	if p.client != nil {
		p.client.Close()
		p.client = nil
	}
}

// A novice has no plan and never looks at the reply. It mates in one if it can,
// else takes the biggest piece that is free or worth more than its own, else
// makes a queen, else moves at random, half the time to a square not attacked.
type novice struct{ random *rand.Rand }

func (novice) name() string                  { return "novice" }
func (novice) newGame(context.Context) error { return nil }
func (novice) close()                        {}

func (n novice) move(_ context.Context, game *chess.Line, _ uci.Limits) (chess.Move, int, error) {
	pos, careful := game.Position(), n.random.IntN(2) == 0
	var best chess.Move
	bestAppeal := -1.0
	for _, m := range pos.LegalMoves() {
		if appeal := float64(appealOf(pos, m, careful)) + n.random.Float64(); appeal > bestAppeal {
			best, bestAppeal = m, appeal
		}
	}
	return best, 0, nil
}

func appealOf(pos chess.Position, m chess.Move, careful bool) int {
	after := pos.PlayUnchecked(m)
	captured, _ := pos.Captured(m)
	safe := after.Attackers(m.To(), after.Turn(), after.Occupied()) == 0
	switch {
	case after.IsCheckmate():
		return 10
	case captured != chess.NoPiece && (safe || captured.Role() > m.Role()):
		return 3 + int(captured.Role())
	case m.Promotion() == chess.Queen:
		return 2
	case careful && safe:
		return 1
	}
	return 0
}
