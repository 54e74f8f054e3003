package repair

import (
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/pgn"
)

// miswrite changes the square or the piece letter of a move, as a hurried player might.
func miswrite(random *rand.Rand, moves []string, at int) []string {
	move := []byte(moves[at])
	rank := strings.LastIndexAny(moves[at], "12345678")
	switch kind, step := random.IntN(4), byte(2*random.IntN(2)-1); {
	case rank < 0:
	case kind == 0 && move[0] < 'a':
		move[0] = "KQRBN"[random.IntN(5)]
	case kind == 1:
		move[rank] = '1' + '8' - move[rank]
	case kind == 2 && isFile(rune(move[rank-1]+step)):
		move[rank-1] += step
	case isRank(rune(move[rank] + step)):
		move[rank] += step
	}
	moves[at] = string(move)
	return moves
}

var slips = []struct {
	name  string
	count int
	make  func(random *rand.Rand, moves []string, at int) []string
}{
	{"miswritten", 1, miswrite},
	{"two", 2, miswrite},
	{"four", 4, miswrite},
	{"skipped", 1, func(_ *rand.Rand, moves []string, at int) []string { return slices.Delete(moves, at, at+1) }},
	{"swapped", 1, func(random *rand.Rand, moves []string, at int) []string {
		for i, left := at&^1, 1+random.IntN(4); left > 0; i, left = i+2, left-1 {
			moves[i], moves[i+1] = moves[i+1], moves[i]
		}
		return moves
	}},
}

// BenchmarkMend spoils the games of the file that AUTRAIT_BENCH_PGN names, and takes the
// first repair until the sheet is legal. It reports how often that ends in the game's last position.
func BenchmarkMend(b *testing.B) {
	file, err := os.Open(os.Getenv("AUTRAIT_BENCH_PGN"))
	if err != nil {
		b.Skip("set AUTRAIT_BENCH_PGN to the absolute path of a PGN file")
	}
	defer file.Close()
	var games []*pgn.Game
	for game, err := range pgn.NewReader(file).All() {
		if err == nil && game.Start == chess.Start() && len(game.Main.Nodes) >= 30 {
			games = append(games, game)
		}
	}
	for _, slip := range slips {
		b.Run(slip.name, func(b *testing.B) {
			random, faulty, right := rand.New(rand.NewPCG(1, 2)), 0, 0
			for i := 0; b.Loop(); i++ {
				game := games[i%len(games)]
				var moves []string
				for _, m := range game.WrittenMoves() {
					moves = append(moves, strings.TrimRight(m.Text, "+#"))
				}
				for range slip.count {
					moves = slip.make(random, moves, random.IntN(len(moves)-10))
				}
				for i := 0; i < len(moves); i += 2 {
					moves[i] = strconv.Itoa(i/2+1) + ". " + moves[i]
				}
				if sheet := strings.Join(moves, " "); len(read(sheet).Errors) > 0 {
					mended, _ := mend(sheet)
					if faulty++; read(mended).End.Repeats(game.End) {
						right++
					}
				}
			}
			b.ReportMetric(100*float64(right)/float64(faulty), "%-right")
		})
	}
}
