package cli

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/engine"
)

const (
	benchDepth    = 11
	maxBenchDepth = 64
)

// benchPositions come from the engine's self-play, from opening to ending.
var benchPositions = []string{
	"3rqrkn/p1pp2pp/2nbp3/1N3p2/1P3P1P/6P1/P2PB3/1RBQ1RK1 b - - 2 17",
	"r2qk1nr/p1pppp1p/bp2n3/8/3bP2B/P1NP1P2/1PP3PP/1R1QKBNR w Kkq - 3 10",
	"rnbqk1nr/p5bp/2p2p2/3pp3/1P4PR/1PN5/1BPPPP2/R2QKBN1 w Qkq - 0 10",
	"8/p4kpp/Ppp2p2/8/6P1/5K1P/1r6/3R4 b - - 1 29",
	"r1bqkb1r/pp2pppp/3p1n2/2p5/1n2P3/4N3/PPPP1PPP/R1BQKBNR w KQkq - 2 6",
	"4r2r/2Q4P/7k/8/8/6K1/6P1/8 b - - 25 93",
	"8/8/1p1p4/p1pPb3/P1P1k3/1P2P3/3K4/8 b - - 6 46",
	"3r1rk1/1bp1qpp1/7p/1NP1p3/1P2n1P1/P3B2P/4QP2/R4RK1 w - - 0 18",
	"4r1k1/p2bb3/3p1n2/1P2p1Np/4P2P/6PB/q4P2/2Q1KR2 b - - 1 35",
	"r1b1kbnr/pp2qp2/n1p4p/4p1p1/1PP1P3/P1N2P2/3R2PP/2BQKBNR b Kkq - 0 10",
	"8/2p5/8/6k1/4K2p/8/5N2/1n6 b - - 11 86",
	"8/8/5K1P/8/8/8/5k2/1b6 b - - 2 116",
	"r3qk1r/1p2ppb1/1np2np1/p3Nb1p/P2P4/2Q1B2P/1PP1BPP1/RN2R2K w - - 6 19",
	"r2q1b1r/1p3kpp/p1n5/3ppb2/3p1B2/P6N/1PPN1PPP/1R1QKB1R w K - 0 13",
	"4r3/1p1Rb1k1/6p1/4Pp1p/2P2Pn1/5N2/6PP/B6K b - - 0 37",
	"R7/2p2k2/8/2r4p/P5p1/2r1N1P1/5P2/5K2 w - - 38 50",
}

func (a *app) benchCommand() *cobra.Command {
	cmd := a.command("bench", "engine.bench")
	cmd.Args = argCount(0, 0)
	depth := cmd.Flags().Int("depth", benchDepth, a.lang.T("engine.bench.flag.depth"))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *depth < 1 || *depth > maxBenchDepth {
			return usageError("engine.bench.bad-depth", "Depth", *depth, "Most", maxBenchDepth)
		}
		searcher := engine.New(engine.Options{})
		var nodes int64
		var elapsed time.Duration
		for _, fen := range benchPositions {
			pos, err := chess.ParseFEN(fen)
			if err != nil {
				return err
			}
			searcher.Reset()
			found, err := searcher.Search(cmd.Context(), chess.NewLine(pos), engine.Request{Limits: engine.Limits{Depth: *depth}})
			if err != nil {
				return err
			}
			nodes, elapsed = nodes+found.Nodes, elapsed+found.Elapsed
		}
		if err := cmd.Context().Err(); err != nil {
			return err
		}
		// Testing frameworks for engines read this line, so it is not translated.
		_, err := fmt.Fprintf(a.stdout, "%d nodes %.0f nps\n", nodes, float64(nodes)/max(elapsed, time.Microsecond).Seconds())
		return err
	}
	return cmd
}
