package chess_test

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/autrait/autrait/chess"
)

func TestPerft(t *testing.T) {
	content, err := os.ReadFile("testdata/perft.txt")
	if err != nil {
		t.Fatal(err)
	}
	for row := range strings.Lines(string(content)) {
		if strings.HasPrefix(row, "#") {
			continue
		}
		fields := strings.SplitN(row, " ", 4)
		parse := map[string]func(string) (chess.Position, error){"standard": chess.ParseFEN, "chess960": chess.ParseFEN960}[fields[0]]
		pos, err := parse(fields[3])
		if err != nil {
			t.Fatal(err)
		}
		depth, _ := strconv.Atoi(fields[1])
		counted, listed := pos.Perft(depth), listingPerft(pos, depth, make([]chess.Move, 0, 1024))
		if strconv.FormatUint(counted, 10) != fields[2] || listed != counted {
			t.Errorf("%v, depth %d: counted %d, listed %d, want %s", pos, depth, counted, listed, fields[2])
		}
	}
}

// Listing, counting, finding and explaining take different routes to the same rules.
func TestEveryPairOfSquaresIsAMoveOrHasAReason(t *testing.T) {
	positions := randomPositions(40)
	for i := 0; i < len(positions); i += 7 {
		pos := positions[i]
		found := map[chess.Move]bool{}
		for from := range pos.ByColor(pos.Turn()).All() {
			for to := range chess.NoSquare {
				for _, promotion := range promotionsToTry(pos, from, to) {
					m, err := pos.Move(from, to, promotion)
					if err == nil {
						found[m] = true
					} else if refusal := refusalOf(t, err); refusal == nil || refusal.Article == "" {
						t.Fatalf("%v: %v%v is refused with no article", pos, from, to)
					}
				}
			}
		}
		legal := pos.LegalMoves()
		if len(found) != len(legal) || pos.CountLegalMoves() != len(legal) {
			t.Fatalf("%v: listed %d moves, counted %d, found %d", pos, len(legal), pos.CountLegalMoves(), len(found))
		}
		for _, m := range legal {
			if !found[m] || !pos.IsLegal(m) {
				t.Fatalf("%v: %v is listed but not found", pos, m)
			}
		}
	}
}

func promotionsToTry(pos chess.Position, from, to chess.Square) []chess.Role {
	if pos.PieceAt(from).Role() == chess.Pawn && to.Rank()%7 == 0 {
		return []chess.Role{chess.NoRole, chess.Pawn, chess.Knight, chess.Bishop, chess.Rook, chess.Queen, chess.King}
	}
	return []chess.Role{chess.NoRole}
}

func TestCapturesAndQuietsShareOutTheMoves(t *testing.T) {
	for _, pos := range randomPositions(60) {
		captures, quiets := pos.AppendCaptures(nil), pos.AppendQuiets(nil)
		if len(captures)+len(quiets) != pos.CountLegalMoves() {
			t.Fatalf("%v: %v and %v", pos, captures, quiets)
		}
		for _, m := range pos.LegalMoves() {
			half := quiets
			if victim, _ := pos.Captured(m); victim != chess.NoPiece || m.Promotion() != chess.NoRole {
				half = captures
			}
			if !slices.Contains(half, m) {
				t.Fatalf("%v: %v is in the wrong half", pos, m)
			}
		}
	}
}

func TestNothingIsAllocated(t *testing.T) {
	pos := mustFEN(t, kiwipete)
	buffer := make([]chess.Move, 0, 256)
	allocations := testing.AllocsPerRun(10, func() {
		for _, m := range pos.AppendLegalMoves(buffer) {
			if next, err := pos.Play(m); err != nil || next.Perft(2) == 0 {
				t.Fail()
			}
		}
		for _, text := range [...]string{"Nxf7", "O-O", "dxe6", "e2a6", "♘b1"} {
			_, recorded := pos.ParseSAN(text, chess.English)
			if _, typed := pos.ParseMove(text, chess.English); recorded != nil || typed != nil {
				t.Fail()
			}
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestPlayRefusesAMoveOfAnotherPosition(t *testing.T) {
	positions := randomPositions(10)
	for i, pos := range positions[2:] {
		for _, m := range append(positions[i].LegalMoves(), chess.Move{}) {
			next, err := pos.Play(m)
			if legal := slices.Contains(pos.LegalMoves(), m); legal != (err == nil) {
				t.Fatalf("%v: %v gives %v", pos, m, err)
			} else if !legal && (next != pos || refusalOf(t, err).Reason == "") {
				t.Fatalf("%v: %v is refused, but gives %v", pos, m, next)
			}
		}
	}
}
