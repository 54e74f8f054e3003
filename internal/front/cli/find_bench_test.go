package cli

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/store/sqlstore"
	"github.com/autrait/autrait/internal/study/collection"
	"github.com/autrait/autrait/pgn"
)

// searchedPlies are the depths of the positions that are searched for, twenty at each.
var searchedPlies = []int{2, 6, 12, 20, 40, 80}

// scidScript imports a file, and searches for each position once, since a repeat would come from a cache.
// It prints microseconds: those of the import, then for each position those of its search and tree, and its games.
const scidScript = `set db [sc_base create SCID4 games]
puts [lindex [time {sc_base import $db $env(AUTRAIT_BENCH_PGN)}] 0]
foreach fen {%s} {
	sc_game startBoard $fen
	puts [lindex [time {sc_filter search $db tree board; sc_tree stats $db tree}] 0]
	puts [sc_filter count $db tree]
}
sc_base close $db
exit`

// BenchmarkCollectionAgainstScid imports the file that AUTRAIT_BENCH_PGN names into both programs, and searches
// each, once it is open, for the same positions. tkscid must be on the PATH. Ratios above 1 are in our favour.
func BenchmarkCollectionAgainstScid(b *testing.B) {
	path, peer, program := benchmarkFile(b), benchmarkPeer(b, "tkscid"), builtProgram(b)
	positions := positionsOf(b, path)
	for b.Loop() {
		folder, fens := b.TempDir(), ""
		for _, pos := range positions {
			fens += `"` + pos.FEN() + `" `
		}
		if err := os.WriteFile(filepath.Join(folder, "bench.tcl"), fmt.Appendf(nil, scidScript, fens), 0o600); err != nil {
			b.Fatal(err)
		}
		scid := timed(b, folder, "env", "-u", "DISPLAY", peer, "bench.tcl")
		var theirs []float64
		for _, number := range strings.Fields(scid.output) {
			value, _ := strconv.ParseFloat(number, 64)
			theirs = append(theirs, value)
		}
		ours := timed(b, folder, program, "import", "--db", "games.db", path)
		first := timed(b, folder, program, "find", "--db", "games.db", "--tree", "--moves", "e4 c5")
		b.Logf("import: %v, against %.1fs", ours, theirs[0]/1e6)
		b.Logf("bytes: %.0f, against %.0f", sizeOf(folder, "games.db*"), sizeOf(folder, "games.s?4"))
		b.Logf("find, from the start of the program: %v", first)
		b.ReportMetric(theirs[0]/float64(ours.wall.Microseconds()), "import-ratio")
		b.ReportMetric(sizeOf(folder, "games.s?4")/sizeOf(folder, "games.db*"), "size-ratio")
		compareSearches(b, filepath.Join(folder, "games.db"), positions, theirs[1:])
	}
}

func compareSearches(b *testing.B, db string, positions []chess.Position, theirs []float64) {
	_, opened, err := openDatabase(b.Context(), db, sqlstore.ReadOnly)
	if err != nil {
		b.Fatal(err)
	}
	defer opened.Close()
	kept, view := &collection.Collections{Store: opened}, collection.View{Owners: []collection.Owner{collection.Shared}}
	search := func(pos chess.Position) int {
		filter, _ := collection.NewFilter(collection.Query{Position: pos})
		found, err := kept.Search(b.Context(), view, filter)
		if err != nil {
			b.Fatal(err)
		}
		filter.Branches(&found.Tree)
		return found.Tree.Score().Games
	}
	search(chess.Start())
	each := len(positions) / len(searchedPlies)
	for n, ply := range searchedPlies {
		var ourTime, theirTime float64
		for i := n * each; i < (n+1)*each; i++ {
			began := time.Now()
			if games := search(positions[i]); games != int(theirs[2*i+1]) {
				b.Errorf("%s: %d games, and Scid has %.0f", positions[i].FEN(), games, theirs[2*i+1])
			}
			ourTime, theirTime = ourTime+float64(time.Since(began).Microseconds()), theirTime+theirs[2*i]
		}
		b.Logf("search at ply %d: %.1f ms, against %.1f", ply, ourTime/1e3/float64(each), theirTime/1e3/float64(each))
		b.ReportMetric(theirTime/ourTime, fmt.Sprintf("ply-%d-ratio", ply))
	}
}

// BenchmarkFindAgainstPGNExtract has both programs write the games of a file that reach a position.
func BenchmarkFindAgainstPGNExtract(b *testing.B) {
	path, peer, program, folder := benchmarkFile(b), benchmarkPeer(b, "pgn-extract"), builtProgram(b), b.TempDir()
	const fen = "rnbqkb1r/1p2pppp/p2p1n2/8/3NP3/2N5/PPP2PPP/R1BQKB1R w KQkq - 0 6"
	if err := os.WriteFile(filepath.Join(folder, "position"), []byte(`FEN "`+fen+`"`+"\n"), 0o600); err != nil {
		b.Fatal(err)
	}
	var ours, theirs timing
	for b.Loop() {
		one, other := timed(b, folder, program, "find", "--fen", fen, path), timed(b, folder, peer, "-s", "-t", "position", path)
		if got, want := strings.Count(one.output, "[White "), strings.Count(other.output, "[White "); got != want {
			b.Errorf("%d games, and pgn-extract has %d", got, want)
		}
		ours.wall, ours.cpu, theirs.wall, theirs.cpu = ours.wall+one.wall, ours.cpu+one.cpu, theirs.wall+other.wall, theirs.cpu+other.cpu
	}
	b.Logf("in all: %v, against %v", ours, theirs)
	b.ReportMetric(theirs.wall.Seconds()/ours.wall.Seconds(), "time-ratio")
	b.ReportMetric(theirs.cpu.Seconds()/ours.cpu.Seconds(), "cpu-ratio")
}

// positionsOf draws distinct positions from the first games of a file, in the order of searchedPlies.
func positionsOf(b *testing.B, path string) (positions []chess.Position) {
	file, err := os.Open(path)
	if err != nil {
		b.Fatal(err)
	}
	defer file.Close()
	var lines []*chess.Line
	for game, err := range pgn.NewReader(file).All() {
		if err == nil {
			line, _ := game.MainLine()
			if lines = append(lines, line); len(lines) == 5000 {
				break
			}
		}
	}
	random, drawn := rand.New(rand.NewPCG(1, 1)), map[uint64]bool{}
	for n, ply := range searchedPlies {
		for _, i := range random.Perm(len(lines)) {
			if line := lines[i]; line.Len() >= ply && !drawn[line.At(ply).Hash()] && len(positions) < 20*(n+1) {
				positions, drawn[line.At(ply).Hash()] = append(positions, line.At(ply)), true
			}
		}
	}
	if len(positions) < 20*len(searchedPlies) {
		b.Skip("the file has too few distinct games")
	}
	return positions
}

type timing struct {
	wall, cpu time.Duration
	output    string
}

func (t timing) String() string {
	return fmt.Sprintf("%.2fs (%.2fs of CPU)", t.wall.Seconds(), t.cpu.Seconds())
}

func timed(b *testing.B, folder, program string, args ...string) timing {
	cmd, began := exec.Command(program, args...), time.Now()
	cmd.Dir = folder
	output, err := cmd.Output()
	if err != nil {
		b.Fatalf("%s %v: %v", program, args, err)
	}
	state := cmd.ProcessState
	return timing{time.Since(began), state.UserTime() + state.SystemTime(), string(output)}
}

func sizeOf(folder, pattern string) (bytes float64) {
	paths, _ := filepath.Glob(filepath.Join(folder, pattern))
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil {
			bytes += float64(info.Size())
		}
	}
	return bytes
}
