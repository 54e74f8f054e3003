package chess_test

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/autrait/autrait/chess"
)

const kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

var perftBenchmarks = []struct {
	name, fen string
	depth     int
}{
	{"start", chess.Start().FEN(), 6},
	{"kiwipete", kiwipete, 5},
}

// listingPerft is Perft with the moves of the last ply listed, as Stockfish
// does, instead of counted.
func listingPerft(pos chess.Position, depth int, buffer []chess.Move) (nodes uint64) {
	moves := pos.AppendLegalMoves(buffer)
	if depth == 1 {
		return uint64(len(moves))
	}
	for _, m := range moves {
		nodes += listingPerft(pos.PlayUnchecked(m), depth-1, moves[len(moves):])
	}
	return nodes
}

// BenchmarkPerftAgainstStockfish runs both programs in turn on the same
// positions, and reports the best time of each. It leaves out Stockfish's start-up.
func BenchmarkPerftAgainstStockfish(b *testing.B) {
	peer := startStockfish(b)
	for _, c := range perftBenchmarks {
		pos := mustFEN(b, c.fen)
		b.Run(c.name, func(b *testing.B) {
			runs := [...]func() uint64{
				func() uint64 { return peer.perft(b, c.fen, c.depth) },
				func() uint64 { return pos.Perft(c.depth) },
				func() uint64 { return listingPerft(pos, c.depth, make([]chess.Move, 0, 1024)) },
			}
			var speed [len(runs)]float64
			for b.Loop() {
				var counts [len(runs)]uint64
				for i, run := range runs {
					began := time.Now()
					if counts[i] = run(); counts[i] != counts[0] {
						b.Fatalf("counted %d positions, Stockfish %d", counts[i], counts[0])
					}
					speed[i] = max(speed[i], float64(counts[i])/time.Since(began).Seconds()/1e6)
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(speed[0], "stockfish-Mnps")
			b.ReportMetric(speed[1], "counting-Mnps")
			b.ReportMetric(speed[2], "listing-Mnps")
			b.ReportMetric(speed[1]/speed[0], "counting-ratio")
			b.ReportMetric(speed[2]/speed[0], "listing-ratio")
		})
	}
}

type stockfish struct {
	in  io.Writer
	out *bufio.Scanner
}

func startStockfish(b *testing.B) stockfish {
	var path string
	for _, name := range []string{"/usr/games/stockfish", "stockfish", os.Getenv("STOCKFISH")} {
		if found, err := exec.LookPath(name); err == nil {
			path = found
		}
	}
	if path == "" {
		b.Skip("install stockfish, or name it in STOCKFISH")
	}
	cmd := exec.CommandContext(b.Context(), path)
	in, _ := cmd.StdinPipe()
	out, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = cmd.Wait() })
	peer := stockfish{in, bufio.NewScanner(out)}
	peer.perft(b, kiwipete, 1)
	return peer
}

func (s stockfish) perft(b *testing.B, fen string, depth int) (nodes uint64) {
	fmt.Fprintf(s.in, "position fen %s\ngo perft %d\n", fen, depth)
	for s.out.Scan() {
		if count, ok := strings.CutPrefix(s.out.Text(), "Nodes searched: "); ok {
			if _, err := fmt.Sscan(count, &nodes); err == nil {
				return nodes
			}
		}
	}
	b.Fatal("Stockfish gave no count")
	return 0
}

func BenchmarkPerft(b *testing.B) {
	for _, c := range perftBenchmarks {
		pos := mustFEN(b, c.fen)
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				pos.Perft(c.depth - 1)
			}
		})
	}
}

func BenchmarkParseSAN(b *testing.B) {
	pos := mustFEN(b, kiwipete)
	var texts []string
	for _, m := range pos.LegalMoves() {
		texts = append(texts, pos.SAN(m))
	}
	for i := 0; b.Loop(); i++ {
		if _, err := pos.ParseSAN(texts[i%len(texts)], chess.English); err != nil {
			b.Fatal(err)
		}
	}
}
