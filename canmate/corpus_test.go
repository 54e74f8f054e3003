package canmate

import (
	"os"
	"strings"
	"testing"

	"github.com/autrait/autrait/chess"
)

// corpusVariable names a file of labelled positions. Each line is a label and a
// FEN: WB if both sides can mate, W- or -B if one can, and -- if neither.
const corpusVariable = "AUTRAIT_BENCH_CANMATE"

type query struct {
	pos   chess.Position
	side  chess.Color
	mates bool
}

func readCorpus(t testing.TB) []query {
	t.Helper()
	path := os.Getenv(corpusVariable)
	if path == "" {
		t.Skipf("set %s to a file of labelled positions", corpusVariable)
	}
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var queries []query
	for line := range strings.Lines(string(text)) {
		label, fen, _ := strings.Cut(strings.TrimSpace(line), " ")
		if len(label) != 2 {
			t.Fatalf("%s: no label in %q", path, line)
		}
		pos := mustParse(t, fen)
		for _, side := range bothSides {
			queries = append(queries, query{pos, side, label[side] != '-'})
		}
	}
	return queries
}

func BenchmarkCorpus(b *testing.B) {
	queries := readCorpus(b)
	b.Run("Solve", func(b *testing.B) {
		benchmarkQueries(b, queries, func(pos chess.Position, side chess.Color) Answer { return Solve(pos, side, DefaultBudget) })
	})
	b.Run("Quick", func(b *testing.B) { benchmarkQueries(b, queries, Quick) })
	b.Run("Disprove", func(b *testing.B) {
		benchmarkQueries(b, queries, func(pos chess.Position, side chess.Color) Answer {
			if proof, proved := Disprove(pos, side, 20_000); proved {
				return provenNo(proof)
			}
			return Answer{}
		})
	})
}

// benchmarkQueries times a way of answering, and fails on any wrong answer.
func benchmarkQueries(b *testing.B, queries []query, ask func(chess.Position, chess.Color) Answer) {
	answers := make([]Answer, len(queries))
	for b.Loop() {
		for i, q := range queries {
			answers[i] = ask(q.pos, q.side)
		}
	}
	verdicts, hopeless := map[Verdict]float64{}, 0.0
	for i, q := range queries {
		verdict := answers[i].Verdict
		if verdicts[verdict]++; !q.mates {
			hopeless++
		}
		if verdict != Unknown && (verdict == Yes) != q.mates {
			b.Errorf("%s, %v: wrong verdict %v", q.pos.FEN(), q.side, verdict)
		} else if verdict == Yes {
			replay(b, q.pos, q.side, answers[i].Line)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(queries)), "ns/query")
	b.ReportMetric(verdicts[Unknown], "unknown")
	b.ReportMetric(100*verdicts[No]/hopeless, "%no-proved")
}

// Random play from labelled positions makes many more that are just as tricky.
// Where the label is no, play must never find a mate; where a mate is found, no
// prover may deny it; and no must be hereditary.
func TestWalksFromCorpus(t *testing.T) {
	rng, provers := seeded(9), provers(300)
	lines, refutations := 0, 0
	for _, q := range readCorpus(t) {
		for range *effort {
			positions := walk(rng, q.pos, rng.IntN(40))
			last := positions[len(positions)-1]
			line, found := unprunedMate(last, q.side)
			switch {
			case found && !q.mates:
				t.Errorf("%s, %v: a mate against the label, from %s", q.pos.FEN(), q.side, last.FEN())
			case found:
				lines++
				mating := replay(t, last, q.side, line)
				challenge(t, provers, append(positions, mating[max(0, len(mating)-6):]...), q.side)
			case checkHeredity(t, []chess.Position{last, pick(rng, walk(rng, last, 30))}, q.side, 3000):
				refutations++
			}
		}
	}
	t.Logf("%d walks ended in a mating line, %d in a proof", lines, refutations)
}

func BenchmarkDead(b *testing.B) {
	for _, c := range [][2]string{{"middlegame", middlegame}, {"ending", loneKnight}, {"locked", lockedPawns}} {
		pos := mustParse(b, c[1])
		b.Run(c[0], func(b *testing.B) {
			for b.Loop() {
				Dead(pos)
			}
		})
	}
}
