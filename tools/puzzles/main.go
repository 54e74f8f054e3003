// Puzzles makes the built-in puzzles, or checks them.
//
//	go -C tools run ./puzzles -o ../internal/learn/puzzles/builtin.csv.gz
//	go -C tools run ./puzzles -check -nodes 100000
//
// The engine's lower levels play, and each move that they could have played is tried as
// a mistake. Package mining finds the puzzles that these set, and Stockfish has a veto.
// The result depends only on the flags and the versions of the two engines. A run that
// was stopped goes on from its file, so remove that to start afresh.
package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/learn/puzzles"
	"github.com/autrait/autrait/tools/internal/stockfish"
	"github.com/autrait/autrait/uci"
)

func main() {
	program := flag.String("stockfish", "stockfish", "the `program` that confirms each puzzle")
	nodes := flag.Int64("nodes", 25_000, "nodes of each of its searches")
	output := flag.String("o", "", "the `file` to write")
	check := flag.Bool("check", false, "only count the built-in puzzles that Stockfish confirms")
	flag.Parse()
	log.SetFlags(0)
	if flag.NArg() > 0 || *check == (*output != "") {
		log.Fatal("usage: puzzles [flags] -o FILE | -check")
	}
	client, err := uci.Start(context.Background(), *program)
	if err != nil {
		log.Fatal(err)
	}
	defer client.Close()
	j := judge{client, *nodes}
	if *check {
		err = checkBuiltIn(j)
	} else {
		err = mine(j, *output)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// A judge is Stockfish.
type judge struct {
	client *uci.Client
	nodes  int64
}

// confirms reports whether each of the solver's moves wins by that many points more than
// any other. A mate in one is no other move, since it solves the puzzle too.
func (j judge) confirms(p puzzles.Puzzle, lead float64) (bool, error) {
	const winning = 67.6 // points: two pawns
	pos := p.Start
	for i, m := range p.Moves {
		others := slices.DeleteFunc(pos.LegalMoves(), func(o chess.Move) bool { return o == m || pos.PlayUnchecked(o).IsCheckmate() })
		if i%2 == 1 && len(others) > 0 {
			answer, err := stockfish.Opinion{Mate: 1}, error(nil)
			if !pos.PlayUnchecked(m).IsCheckmate() {
				answer, err = stockfish.Ask(j.client, chess.NewLine(pos), j.nodes, m)
			}
			if err != nil || answer.Points() < winning {
				return false, err
			}
			second, err := stockfish.Ask(j.client, chess.NewLine(pos), j.nodes, others...)
			if err != nil || second.Points() >= winning || answer.Points()-second.Points() < lead {
				return false, err
			}
		}
		pos = pos.PlayUnchecked(m)
	}
	return true, nil
}

// The leads, in points, that a solver's move needs. A move that loses 15 is a blunder at
// Lichess. Mining asks for more than the check, which leaves room for a deeper search to differ.
const (
	miningLead = 32
	checkLead  = 25
)

func checkBuiltIn(j judge) error {
	confirmed, all := 0, puzzles.BuiltIn()
	for _, p := range all {
		ok, err := j.confirms(p, checkLead)
		if err != nil {
			return err
		}
		if ok {
			confirmed++
		} else {
			fmt.Printf("not confirmed: %s, %s\n", p.Start.FEN(), strings.Join(p.UCI(), " "))
		}
	}
	fmt.Printf("%s confirms %d of %d\n", j.client.Name(), confirmed, len(all))
	if 100*confirmed < 99*len(all) {
		return fmt.Errorf("that is under 99%%")
	}
	return nil
}

// read returns the puzzles of an earlier run, if there was one, and how many games it mined.
func read(path string) (all []puzzles.Puzzle, games int, err error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, 0, nil
	} else if err != nil {
		return nil, 0, err
	}
	file, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, 0, err
	}
	for p, err := range puzzles.ReadCSV(file) {
		if err != nil {
			return nil, 0, err
		}
		all = append(all, p)
	}
	games, err = strconv.Atoi(file.Comment)
	return all, games, err
}

// write keeps only what cannot be worked out again: the board and the moves.
func write(path string, all []puzzles.Puzzle, games int) error {
	var file bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&file, gzip.BestCompression) // the level is valid
	packer.Comment = strconv.Itoa(games)
	fmt.Fprintln(packer, "FEN,Moves")
	for _, p := range all {
		fmt.Fprintf(packer, "%s,%s\n", strings.Join(strings.Fields(p.Start.FEN())[:4], " "), strings.Join(p.UCI(), " "))
	}
	packer.Close() // a bytes.Buffer never fails
	return os.WriteFile(path, file.Bytes(), 0o644)
}
