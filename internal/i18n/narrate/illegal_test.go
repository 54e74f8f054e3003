package narrate_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/study/explain"
)

func replayed(t *testing.T, fen, moves string) *chess.Line {
	t.Helper()
	line, _, err := explain.Replay(explain.Question{FEN: fen, Moves: strings.Fields(moves)})
	if err != nil {
		t.Fatal(err)
	}
	return line
}

// plain undoes French typography, so that expectations can be typed.
var plain = strings.NewReplacer("\u00a0", " ", "’", "'").Replace

func TestIllegalMovesInFrench(t *testing.T) {
	for _, c := range []struct{ fen, moves, try, want string }{
		{"4k3/8/8/8/6b1/8/8/R3K3 w Q -", "", "O-O-O", "Vous ne pouvez pas roquer : le fou en g4 attaque d1, que votre roi traverserait."},
		{"", "", "O-O", "Vous ne pouvez pas roquer : le fou en f1 et le cavalier en g1 barrent le passage."},
		{"4k3/8/8/8/8/8/8/R3K3 w Q -", "Kd1 Kd8 Ke1 Ke8", "O-O-O", "Vous ne pouvez pas roquer : votre roi a quitté e1 au coup 1, et un roi qui a bougé ne roque plus."},
		{"", "d4 e6 Nc3 Bb4", "Ne4", "Le cavalier en c3 est cloué : s'il allait en e4, le fou en b4 attaquerait votre roi en e1."},
		{"4r1k1/8/8/8/8/8/4R3/4K3 w - -", "", "Ra2", "La tour en e2 est clouée : si elle allait en a2, la tour en e8 attaquerait votre roi en e1."},
		{"7k/2p5/8/KP4q1/8/8/8/8 b - -", "c5", "bxc6", "Vous ne pouvez pas prendre en passant : une fois les deux pions partis, la dame en g5 attaquerait votre roi en a5."},
		{"4k3/8/8/8/8/8/8/R3K3 w - -", "", "Qd4", "Il n'y a pas de dame blanche qui puisse aller en d4."},
		{"4k3/8/8/8/8/8/8/1N2KN2 w - -", "", "Nd2", "« Nd2 » peut vouloir dire Cb1-d2 ou Cf1-d2 : le cavalier en b1 et le cavalier en f1 peuvent aller en d2."},
		{"8/8/8/8/8/4k3/8/R3K3 w - -", "", "Ke2", "Votre roi ne peut pas aller en e2 : il toucherait le roi en e3, et deux rois ne sont jamais voisins."},
		{"4r1k1/8/8/8/1b6/P7/8/4K3 w - -", "", "axb4", "Votre roi subit un échec double, donné par le fou en b4 et la tour en e8 : seul un coup de roi peut le parer."},
		{"4k3/8/8/8/8/8/8/R3K3 w Q -", "", "e1b1", "Le roi en e1 ne peut pas aller en b1 : le roi ne fait qu'un pas, ou exactement deux pour roquer, même du côté du grand roque."},
		{"", "f3 e5 g4 Qh4", "a3", "La partie est terminée : le roi blanc est mat."},
	} {
		_, err := replayed(t, c.fen, c.moves).ParseMove(c.try, chess.English)
		refusal, _ := errors.AsType[*chess.MoveError](err)
		if got := plain(narrate.New(i18n.French).IllegalMove(refusal).Text); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.try, got, c.want)
		}
	}
}

func TestAnIllegalMoveIsDrawn(t *testing.T) {
	_, err := replayed(t, "", "d4 e6 Nc3 Bb4").ParseMove("Ne4", chess.English)
	refusal, _ := errors.AsType[*chess.MoveError](err)
	e := narrate.New(i18n.English).IllegalMove(refusal)
	if got := fmt.Sprintln(e.Squares, e.Arrows, e.Lesson); got != "[b4 e1] [{c3 e4 try} {b4 e1 threat}] check\n" {
		t.Error(got)
	}
}

func TestAPositionIsReadOutFromLeftToRight(t *testing.T) {
	pos := replayed(t, "4k3/p6p/8/4p3/8/8/8/4K3 w - -", "").Position()
	const want = "Trait aux Blancs. Blancs : roi e1. Noirs : roi e8 ; pions a7, e5, h7."
	if got := plain(narrate.New(i18n.French).Position(pos)); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSpokenMoves(t *testing.T) {
	for _, c := range []struct{ fen, move, want string }{
		{"4k3/8/8/8/4N3/8/8/4K3 w - -", "Nf6", "cavalier f6, échec"},
		{"4k3/8/8/8/8/8/8/1N2KN2 w - -", "Nbd2", "cavalier b1 d2"},
		{"4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6", "pion prend d6 en passant"},
		{"2r4k/1P4pp/8/8/8/8/8/4K3 w - -", "bxc8=R", "pion prend c8, promotion en tour, échec et mat"},
		{"4k3/8/8/8/8/8/8/R3K3 w Q -", "O-O-O", "grand roque"},
	} {
		pos := replayed(t, c.fen, "").Position()
		m, _ := pos.ParseMove(c.move, chess.English)
		if got := narrate.New(i18n.French).Spoken(pos, m); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

// A key that is missing comes out as itself, and a value as "<no value>".
func TestEveryTryGetsAWholeSentence(t *testing.T) {
	broken := regexp.MustCompile(`<no value>|\b(?i:illegal|move|words)\.[a-z]| -[ .,]|  `)
	random := rand.New(rand.NewPCG(5, 6))
	narrators := []narrate.Narrator{narrate.New(i18n.French), narrate.New(i18n.English).Impersonal()}
	for range 12 {
		line := chess.NewLine(chess.Start())
		for line.Len() < 120 && line.Position().HasLegalMove() {
			pos := line.Position()
			for i := range 12 {
				origins := []string{"", "N", "Q", "K", "e", chess.Square(random.IntN(64)).String()}
				text := origins[i/2] + chess.Square(random.IntN(64)).String() + []string{"", "", "", "K"}[random.IntN(4)]
				m, err := line.ParseMove(text, chess.English)
				var e narrate.Explanation
				if refusal, refused := errors.AsType[*chess.MoveError](err); refused {
					e = narrators[i%2].IllegalMove(refusal)
				} else {
					e = narrators[i%2].Move(pos, m)
				}
				if broken.MatchString(e.Text) || !strings.HasSuffix(e.Text, ".") {
					t.Fatalf("%v, %s: %q", pos, text, e.Text)
				}
			}
			moves := pos.LegalMoves()
			_ = line.Play(moves[random.IntN(len(moves))])
		}
	}
}
