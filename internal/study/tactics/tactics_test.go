package tactics

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
)

var english, french = narrate.New(i18n.English), narrate.New(i18n.French)

// play reads moves from a FEN, or from the starting position.
func play(t testing.TB, fen, moves string) *chess.Line {
	t.Helper()
	pos := chess.Start()
	if fen != "" {
		if err := pos.UnmarshalText([]byte(fen)); err != nil {
			t.Fatal(err)
		}
	}
	line := chess.NewLine(pos)
	for text := range strings.FieldsSeq(moves) {
		m, err := line.ParseMove(text, chess.English)
		if err != nil {
			t.Fatal(fen, err)
		}
		line.Play(m)
	}
	return line
}

func TestThemes(t *testing.T) {
	for _, c := range []struct{ fen, moves, want string }{
		{"6k1/p4ppp/8/8/8/8/8/3R2K1 b - -", "a6 Rd8", "[mateIn1 backRankMate]"},
		{"6k1/p4p1p/5PpB/8/8/8/8/3R2K1 b - -", "a6 Rd8", "[mateIn1]"},
		{"3r3k/p5pp/7N/3Q4/8/8/8/6K1 b - -", "a6 Qg8 Rxg8 Nf7", "[mateIn2 smotheredMate]"},
		{"2r3k1/p4pp1/7p/3N4/8/8/8/6K1 b - -", "a6 Ne7 Kf8 Nxc8", "[fork]"},
		{"2r2bk1/p4pp1/7p/3N4/8/8/8/6K1 b - -", "a6 Ne7 Kh7 Nxc8", "[]"}, // the knight could be taken
		{"8/p7/8/3k3q/8/8/8/R3K3 b - -", "a6 Ra5 Kd6 Rxh5", "[skewer]"},
		{"4k3/p7/8/4q3/8/8/8/R4K2 b - -", "a6 Re1 Qxe1 Kxe1", "[pin]"},
		{"4k3/p7/8/7q/4N3/8/8/4RK2 b - -", "a6 Ng3 Kd7 Nxh5", "[discoveredAttack]"},
		{"6k1/p7/8/3b4/8/8/8/3R2K1 b - -", "a6 Rxd5", "[hangingPiece]"},
		{"6k1/1b6/8/3N4/8/8/8/3R2K1 b - -", "Bxd5 Rxd5", "[]"}, // only a recapture
		{"7k/P6p/8/8/8/8/8/6K1 b - -", "h6 a8Q", "[promotion]"},
	} {
		line := play(t, c.fen, c.moves)
		if got := fmt.Sprint(Themes(line.At(0), line.Moves())); got != c.want {
			t.Errorf("%s %s: got %s, want %s", c.fen, c.moves, got, c.want)
		}
	}
}

func TestIdeas(t *testing.T) {
	for _, c := range []struct{ fen, moves, want string }{
		{"2r3k1/5ppp/8/8/8/8/3R4/3R2K1 w - - 0 1", "Rd8 Rxd8 Rxd8", "Rd8+ forces mate in 2: 1.Rd8+ Rxd8 2.Rxd8#. It is a back-rank mate."},
		{"2r3k1/5pp1/7p/3N4/8/8/P7/6K1 w - - 0 1", "Ne7 Kf8 Nxc8 Ke8", "Ne7+ forks the rook on c8 and the king on g8, and wins a rook (1.Ne7+ Kf8 2.Nxc8)."},
		{"8/8/8/3k3q/8/8/8/R3K3 w - - 0 1", "Ra5 Kd6 Rxh5", "Ra5+ skewers the king on d5 and the queen on h5, and wins a queen (1.Ra5+ Kd6 2.Rxh5)."},
		{"4k3/8/8/4q3/8/8/P7/R4K2 w - - 0 1", "Re1 Qxe1 Kxe1", "Re1 pins the queen on e5 to the king on e8, and wins a queen for a rook (1.Re1 Qxe1+ 2.Kxe1)."},
		{"4k3/8/8/7q/4N3/8/8/4RK2 w - - 0 1", "Ng3 Kd7 Nxh5", "Ng3+ uncovers an attack on the king on e8, and wins a queen (1.Ng3+ Kd7 2.Nxh5)."},
		{"6k1/8/8/3b4/8/8/8/3R2K1 w - - 0 1", "Rxd5 Kf7", "Rxd5 takes the bishop on d5, left undefended."},
		{"6k1/8/2p5/3n4/4P3/8/8/3R2K1 w - - 0 1", "exd5 cxd5 Rxd5", "exd5 wins a knight (1.exd5 cxd5 2.Rxd5)."},
		{"7k/P6p/8/8/8/8/8/6K1 w - - 0 1", "a8Q Kg7", "a8=Q+ gets a pawn promoted."},
		// A promoted pawn that is taken at once wins a rook, and no queen.
		{"3r2k1/1P3pp1/7p/8/8/8/8/1R4K1 w - - 0 1", "b8Q Rxb8 Rxb8 Kh7", "b8=Q wins a rook for a pawn (1.b8=Q Rxb8 2.Rxb8+)."},
		{"6k1/8/2p5/3n4/8/2N5/P7/6K1 w - - 0 1", "Nxd5 cxd5 Kf2", ""},      // an even trade
		{"6k1/p7/8/5n2/8/8/P2P4/6K1 b - - 0 1", "a6 d4 Nxd4 Kf2", ""},      // a pawn that nobody had to offer
		{"6k1/8/2p5/3p4/8/8/8/3R2K1 w - - 0 1", "Rxd5", ""},                // cut off before the recapture
		{"7k/5K2/6r1/8/8/8/8/6Q1 w - - 0 1", "Qxg6", ""},                   // stalemate
		{"2r3k1/8/8/3N4/8/8/8/6K1 w - - 0 1", "Ne7 Kf8 Nxc8", ""},          // a dead position
		{"3r2k1/5ppp/8/8/q7/8/5PPP/R5K1 w - - 0 1", "Rxa4 Rd1", ""},        // mated
		{"6k1/8/8/3b4/8/8/p7/1N1R2K1 w - - 0 1", "Rxd5 axb1Q Kf2 Kf7", ""}, // given back
	} {
		line, got := play(t, c.fen, c.moves), ""
		if idea := Find(line.At(0), line.Moves()); !idea.IsZero() {
			got = idea.Played(english).Text
		}
		if got != c.want {
			t.Errorf("%s %s:\n got %q\nwant %q", c.fen, c.moves, got, c.want)
		}
	}
}

func TestWhatTheMistakeTookIsCounted(t *testing.T) {
	line := play(t, "3r2k1/5pp1/7p/3p4/8/7P/5PP1/3R2K1 w - -", "Rxd5 Rxd5")
	idea := FindAfter(line.At(0), line.Move(0), line.Moves()[1:])
	if got := idea.Allowed(french).Text; got != "Ce coup permet Txd5, qui gagne une tour contre un pion." {
		t.Error(got)
	}
}

func TestDescribe(t *testing.T) {
	for _, c := range []struct{ fen, moves, want string }{
		{"", "e4", "e4 puts a pawn in the centre."},
		{"", "Nf3", "Nf3 develops the knight on g1."},
		{"", "a3", "The pawn on a2 goes to a3."},
		{"", "e4 e5 Nf3", "Nf3 threatens to win material with Nxe5."},
		{"", "e4 e5 Nf3 Nc6", "Nc6 meets the threat of Nxe5."},
		{"", "e4 e5 Bc4 Nc6 Qh5", "Qh5 threatens mate with Qxf7#."},
		{"", "e4 e5 Bc4 Nc6 Qh5 g6", "g6 stops the mate threatened with Qxf7#."},
		{"", "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7", "Qxf7# is checkmate."},
		{"", "e4 d5 exd5 Qxd5", "Qxd5 recaptures the pawn on d5."},
		{"", "e4 d5 exd5 Qxd5 Nc3 Qd8", "Qd8 takes the queen on d5 out of danger."},
		{"", "e4 d5 Bb5", "Bb5+ gives check."},
		{"", "e4 d5 Bb5 c6", "c6 gets out of check."},
		{"2r3k1/5pp1/7p/3N4/8/8/P4PPP/6K1 w - - 0 1", "Ne7", "Ne7+ forks the rook on c8 and the king on g8, and wins a rook"},
		{"6k1/5pp1/8/8/8/8/P4PP1/R5K1 w - - 0 1", "Rd1", "Rd1 puts a rook on an open file."},
		{"6k1/5pp1/8/8/8/8/P4PP1/6K1 w - - 0 1", "a4", "a4 advances a passed pawn."},
		{"7k/8/5K2/8/8/8/8/6Q1 w - -", "Qg6", "Qg6 is stalemate, and draws the game."},
		{"8/5P1k/5K2/8/8/8/8/8 w - -", "f8R", "f8=R forces mate in 2."},
		{"4k3/8/4K3/4P3/8/8/8/8 w - -", "Kd5", "Kd5 lets the win go."},
	} {
		game := play(t, c.fen, c.moves)
		m := game.Move(game.Len() - 1)
		game.Truncate(game.Len() - 1)
		if got := Describe(english, game, []chess.Move{m}).Text; !strings.HasPrefix(got, c.want) {
			t.Errorf("%s %s:\n got %q\nwant %q", c.fen, c.moves, got, c.want)
		}
	}
}

func TestThreats(t *testing.T) {
	for _, c := range []struct{ fen, moves, want string }{
		{"", "e4", ""},
		{"", "e4 d5 Bb5", ""}, // a check
		{"", "e4 e5 Bc4 Nc6 Qh5", "White threatens mate in one: Qxf7#."},
		{"", "e4 e5 Nf3", "White threatens Nxe5, which takes the pawn on e5, left undefended."},
		{"3r2k1/5ppp/8/8/n7/8/5PPP/R5K1 b - -", "", ""}, // the knight is poisoned
	} {
		var got string
		if threat := Threat(play(t, c.fen, c.moves).Position()); !threat.IsZero() {
			got = threat.Threatened(english).Text
		}
		if got != c.want {
			t.Errorf("%s %s:\n got %q\nwant %q", c.fen, c.moves, got, c.want)
		}
	}
}

func TestMateIsTheShortestAgainstTheLongestDefence(t *testing.T) {
	for fen, want := range map[string]int{
		"6k1/5ppp/8/8/8/8/8/3R2K1 w - -":    1,
		"8/5P1k/5K2/8/8/8/8/8 w - -":        3,
		"3r2k1/6pp/8/3Q2N1/8/8/8/6K1 b - -": 0,
		"5r1k/5Npp/8/3Q4/8/8/8/6K1 b - -":   0,
		"4r1k1/5Npp/8/3Q4/8/8/8/6K1 w - -":  5,
	} {
		if got := Mate(play(t, fen, "").Position(), LongestProof); len(got) != want {
			t.Errorf("%s: got %v, want %d plies", fen, got, want)
		}
	}
}

func TestAComposedPositionIsGivenUpOn(t *testing.T) {
	pos := play(t, "k1qqqq2/pp1qqqq1/8/1QqQqQqQ/1qQqQqQq/8/PP1QQQQ1/K1QQQQ2 w - -", "").Position()
	var s searcher
	if s.search(pos, 4, 0, -mateScore, mateScore); s.nodes > 2*maxNodes || s.nodes < maxNodes {
		t.Errorf("%d nodes", s.nodes)
	}
}

func TestEveryMoveOfRandomGamesIsWorded(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	game := play(t, "", "")
	for game.Len() < 120 && game.Position().HasLegalMove() {
		pos := game.Position()
		moves := pos.LegalMoves()
		m := moves[random.IntN(len(moves))]
		n := []narrate.Narrator{english, french, french.Impersonal()}[game.Len()%3]
		text := Describe(n, game, []chess.Move{m}).Text
		if idea := Find(pos, BestLine(pos)); !idea.IsZero() {
			text += idea.Missed(n).Text + idea.Allowed(n).Text + idea.Threatened(n).Text
		}
		if strings.Contains(text, "actics.") || strings.Contains(text, "<no value>") {
			t.Fatalf("%s, %v: %s", pos.FEN(), m, text)
		}
		game.Play(m)
	}
	for _, theme := range AllThemes() {
		if text := theme.Name(i18n.French) + theme.Clue(i18n.French); strings.Contains(text, "tactics.") {
			t.Error(text)
		}
	}
}
