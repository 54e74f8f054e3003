package cli

import (
	"context"
	"math/rand/v2"
	"runtime/debug"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/engine"
	"github.com/autrait/autrait/uci"
)

func (a *app) uciCommand() *cobra.Command {
	cmd := a.command("uci", "engine.uci")
	cmd.Args = argCount(0, 0)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return uci.Serve(cmd.Context(), a.stdin, a.stdout, newUCIEngine(cmd.Root().Version))
	}
	return cmd
}

// The options of the engine, by their names in the protocol.
const (
	hashOption      = "Hash"
	threadsOption   = "Threads"
	multiPVOption   = "MultiPV"
	overheadOption  = "Move Overhead"
	levelOption     = "Level"
	clearHashOption = "Clear Hash"
)

// A uciEngine is the built-in engine as a [uci.Searcher].
type uciEngine struct {
	version  string
	settings map[string]int
	engine   *engine.Engine
	seed     uint64
}

func newUCIEngine(version string) *uciEngine {
	u := &uciEngine{version: version, settings: map[string]int{}, seed: rand.Uint64()}
	for _, option := range u.Describe().Options {
		u.settings[option.Name], _ = strconv.Atoi(option.Default)
	}
	u.resize()
	return u
}

func (u *uciEngine) Describe() uci.Description {
	spin := func(name string, usual, least, most int) uci.Option {
		return uci.Option{Name: name, Type: uci.Spin, Default: strconv.Itoa(usual), Min: least, Max: most}
	}
	return uci.Description{
		Name: "autrait " + u.version, Author: "the autrait authors",
		Options: []uci.Option{
			spin(hashOption, 16, 1, engine.MaxHashMB),
			spin(threadsOption, 1, 1, engine.MaxThreads),
			spin(multiPVOption, 1, 1, 256),
			spin(overheadOption, 15, 0, 5000),
			spin(levelOption, engine.MaxLevel, 1, engine.MaxLevel),
			{Name: clearHashOption, Type: uci.Button},
		},
	}
}

func (u *uciEngine) SetOption(name, value string) {
	before := u.settings[name]
	u.settings[name], _ = strconv.Atoi(value)
	switch {
	case (name == hashOption || name == threadsOption) && u.settings[name] != before:
		// The old table goes first: two of the largest would not fit in many machines.
		u.engine = nil
		debug.FreeOSMemory()
		u.resize()
	case name == clearHashOption:
		u.engine.Reset()
	}
}

// resize allocates now, while the interface waits, rather than on the clock.
func (u *uciEngine) resize() {
	u.engine = engine.New(engine.Options{HashMB: u.settings[hashOption], Threads: u.settings[threadsOption]})
	u.engine.Reset()
}

func (u *uciEngine) NewGame() {
	u.seed = rand.Uint64()
	u.engine.Reset()
}

func (u *uciEngine) Search(ctx context.Context, game *chess.Line, request uci.Request) (uci.Result, error) {
	remaining, increment := request.Clock(game.Position().Turn())
	var reported int64
	report := func(r engine.Result) {
		if r.Nodes != reported {
			reported = r.Nodes
			reportVariations(r, request.Report)
		}
	}
	found, err := u.engine.Search(ctx, game, engine.Request{
		Limits: engine.Limits{
			Depth: request.Depth, Nodes: request.Nodes, Mate: request.Mate, MoveTime: request.MoveTime,
			Remaining: remaining, Increment: increment, MovesToGo: request.MovesToGo,
			Overhead: time.Duration(u.settings[overheadOption]) * time.Millisecond,
		},
		Level: u.settings[levelOption], Seed: u.seed, MultiPV: u.settings[multiPVOption],
		Moves: request.Moves, PonderHit: request.PonderHit, Progress: report,
	})
	if err != nil {
		return uci.Result{}, err
	}
	report(found)
	result := uci.Result{Move: found.Move}
	if line := found.Variations[0].Moves; len(line) > 1 {
		result.Ponder = line[1]
	}
	return result, nil
}

func reportVariations(r engine.Result, report func(uci.Info)) {
	for i, v := range r.Variations {
		report(uci.Info{
			Depth: r.Depth, SelDepth: r.SelDepth, Rank: i + 1, Centipawns: v.Score.Centipawns, Mate: v.Score.Mate,
			Nodes: r.Nodes, Elapsed: r.Elapsed, HashFull: r.HashFull, Moves: v.Moves,
		})
	}
}
