package bot

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/play/live/livetest"
)

// mockFolder, if set, makes the test binary a UCI engine. It notes what it hears
// in the file "heard", and answers "go" with the file "reply", or dies without one.
const mockFolder = "MOCK_ENGINE_FOLDER"

func TestMain(m *testing.M) {
	folder := os.Getenv(mockFolder)
	if folder == "" {
		m.Run()
		return
	}
	heard, _ := os.Create(filepath.Join(folder, "heard"))
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		fmt.Fprintln(heard, lines.Text())
		switch verb, _, _ := strings.Cut(lines.Text(), " "); verb {
		case "uci":
			fmt.Println("option name Skill Level type spin default 20 min 0 max 20\nuciok")
		case "isready":
			fmt.Println("readyok")
		case "go":
			reply, err := os.ReadFile(filepath.Join(folder, "reply"))
			if err != nil {
				os.Exit(3)
			}
			fmt.Println(string(reply))
		}
	}
}

type mockEngine struct {
	t            *testing.T
	path, folder string
}

func newMockEngine(t *testing.T) mockEngine {
	path, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	mock := mockEngine{t, path, t.TempDir()}
	t.Setenv(mockFolder, mock.folder)
	return mock
}

func (m mockEngine) replies(line string) {
	if err := os.WriteFile(filepath.Join(m.folder, "reply"), []byte(line), 0o600); err != nil {
		m.t.Fatal(err)
	}
}

func TestAnOutsideEnginePromotesToThePieceItNames(t *testing.T) {
	mock, hub := newMockEngine(t), livetest.NewHub(t)
	mock.replies("bestmove b2b1r")
	start(t, hub, Options{Engine: mock.path})
	pos := newDuel(t, hub, 3, arbiter.Friendly(), "4k3/8/8/8/8/8/1p6/7K b - - 0 1", "").answered().Position()
	if pos.PieceAt(chess.B1) != chess.NewPiece(chess.Black, chess.Rook) || !pos.InCheck() {
		t.Errorf("the position is %s", pos.FEN())
	}
	heard, _ := os.ReadFile(filepath.Join(mock.folder, "heard"))
	if !strings.Contains(string(heard), "Skill Level value 5\n") || !strings.Contains(string(heard), "depth 3") {
		t.Errorf("level 3 was asked for with:\n%s", heard)
	}
}

func TestAnOutsideEngineIsToldOfEachNewGame(t *testing.T) {
	mock, hub := newMockEngine(t), livetest.NewHub(t)
	start(t, hub, Options{Engine: mock.path, Pool: NewPool(1)})
	first, second := newDuel(t, hub, 3, arbiter.Friendly(), "", ""), newDuel(t, hub, 3, arbiter.Friendly(), "", "")
	mock.replies("bestmove a7a6")
	first.do(arbiter.Move, "e4")
	first.answered()
	mock.replies("bestmove a6a5")
	first.do(arbiter.Move, "d4")
	first.answered()
	mock.replies("bestmove h7h6")
	second.do(arbiter.Move, "c4")
	second.answered()

	heard, _ := os.ReadFile(filepath.Join(mock.folder, "heard"))
	got := regexp.MustCompile(`(?m)^(ucinewgame\nisready|go)\b`).FindAllString(string(heard), -1)
	if want := []string{"ucinewgame\nisready", "go", "go", "ucinewgame\nisready", "go"}; !slices.Equal(got, want) {
		t.Errorf("the engine heard:\n%s", heard)
	}
}

func TestTheGameGoesOnWhenAnOutsideEngineFails(t *testing.T) {
	mock, hub := newMockEngine(t), livetest.NewHub(t)
	player := start(t, hub, Options{Engine: mock.path})
	d := newDuel(t, hub, 1, arbiter.Tournament(), "", "")

	d.do(arbiter.Move, "Nf3")
	if game := d.answered(); game.Ply() != 2 || !player.EngineFailed(d.ID) {
		t.Fatalf("after its death: ply %d, reported: %t", game.Ply(), player.EngineFailed(d.ID))
	}
	mock.replies("bestmove a1a8")
	d.do(arbiter.Move, "Ng1")
	game := d.answered()
	if game.Ply() != 4 || game.IllegalMoves(chess.Black) > 0 || !player.EngineFailed(d.ID) {
		t.Fatalf("after its illegal move: ply %d, reported: %t", game.Ply(), player.EngineFailed(d.ID))
	}

	move := game.AllowedMoves()[0]
	next := game.Position().PlayUnchecked(move)
	reply := next.LegalMoves()[0]
	mock.replies("bestmove " + next.UCI(reply))
	d.do(arbiter.Move, game.Position().UCI(move))
	if got := d.answered().MoveAt(5); got != reply || player.EngineFailed(d.ID) {
		t.Errorf("once it is back: %v, reported: %t", got, player.EngineFailed(d.ID))
	}
}

func TestAnOutsideEngineThatHangsDoesNotCostTheGame(t *testing.T) {
	mock, hub := newMockEngine(t), livetest.NewHub(t)
	mock.replies("info string and no move, even when told to stop")
	player := start(t, hub, Options{Engine: mock.path})
	// The clock has less than the time that it takes to give an engine up for dead.
	d := newDuel(t, hub, 1, arbiter.Tournament(), "", "9s+0")
	for _, move := range []string{"Nf3", "Ng1", "Nc3"} {
		d.do(arbiter.Move, move)
		if game := d.answered(); game.Over() || !player.EngineFailed(d.ID) {
			t.Fatalf("after %s: %s, reported: %t", move, game.Result(), player.EngineFailed(d.ID))
		}
	}
}

func TestCheckEngine(t *testing.T) {
	mock := newMockEngine(t)
	if err := CheckEngine(t.Context(), mock.path); err != nil {
		t.Error(err)
	}
	if CheckEngine(t.Context(), filepath.Join(mock.folder, "missing")) == nil {
		t.Error("a missing engine passes")
	}
}
