// Command gaviota checks every position with three men against Gaviota's tables.
//
//	go -C tools run ./gaviota -python python3 /usr/share/gaviotatb/gtb4
//
// The tables are Debian's gaviotatb, and the Python needs python-chess to read them.
// The pawn, rook or queen is White's; the tests of package endgame cover Black's.
package main

import (
	"bufio"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/endgame"
)

// reader prints, for each FEN, the outcome for the side to move and the plies to mate.
const reader = `
import sys, chess, chess.gaviota
with chess.gaviota.open_tablebase(sys.argv[1]) as tables:
    for fen in sys.stdin:
        board = chess.Board(fen)
        plies = tables.probe_dtm(board)
        print(-1 if board.is_checkmate() else (plies > 0) - (plies < 0), abs(plies))
`

func main() {
	python := flag.String("python", "python3", "a `program` that can import python-chess")
	flag.Parse()
	log.SetFlags(0)
	if flag.NArg() != 1 {
		log.Fatal("usage: gaviota [flags] FOLDER")
	}
	for _, role := range []chess.Role{chess.Queen, chess.Rook, chess.Pawn} {
		all := positions(role)
		if err := compare(all, exec.Command(*python, "-c", reader, flag.Arg(0))); err != nil {
			log.Fatalf("%v: %v", role, err)
		}
		fmt.Printf("%v: all %d positions agree\n", role, len(all))
	}
}

func positions(role chess.Role) (all []chess.Position) {
	for i := range 2 * 64 * 64 * 64 {
		setup := chess.Setup{Turn: chess.Color(i >> 18), EnPassant: chess.NoSquare, MoveNumber: 1}
		setup.Board[i>>12&63] = chess.NewPiece(chess.White, role)
		setup.Board[i>>6&63] = chess.NewPiece(chess.White, chess.King)
		setup.Board[i&63] = chess.NewPiece(chess.Black, chess.King)
		if pos, err := setup.Position(); err == nil && pos.Occupied().Count() == 3 {
			all = append(all, pos)
		}
	}
	return all
}

func compare(all []chess.Position, gaviota *exec.Cmd) error {
	var fens strings.Builder
	for _, pos := range all {
		fens.WriteString(pos.FEN() + "\n")
	}
	gaviota.Stdin, gaviota.Stderr = strings.NewReader(fens.String()), os.Stderr
	output, err := gaviota.Output()
	if err != nil {
		return err
	}
	answers := bufio.NewReader(strings.NewReader(string(output)))
	for _, pos := range all {
		var want endgame.Verdict
		if _, err := fmt.Fscanln(answers, &want.Outcome, &want.Plies); err != nil {
			return fmt.Errorf("no answer for %s: %w", pos.FEN(), err)
		}
		if got, _ := endgame.Probe(pos); got != want {
			return fmt.Errorf("%s: %+v, and Gaviota has %+v", pos.FEN(), got, want)
		}
	}
	return nil
}
