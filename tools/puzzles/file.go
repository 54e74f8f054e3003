package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/autrait/autrait/internal/learn/puzzles"
)

// A part is what one plan has found, and in how many games. The file's comment keeps these counts.
type part struct {
	puzzles []puzzles.Puzzle
	games   int
}

// read returns a part for each plan, which is empty unless an earlier run left a file.
func read(path string) ([]part, error) {
	parts := make([]part, len(plans))
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return parts, nil
	} else if err != nil {
		return nil, err
	}
	file, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	counts := strings.NewReader(file.Comment)
	for i := range parts {
		if _, err := fmt.Fscan(counts, &parts[i].games); err != nil {
			return nil, fmt.Errorf("%s does not say how many games were mined", path)
		}
	}
	for p, err := range puzzles.ReadCSV(file) {
		if err != nil {
			return nil, err
		}
		for i, plan := range plans {
			if p.EndsInMate() == plan.mates {
				parts[i].puzzles = append(parts[i].puzzles, p)
			}
		}
	}
	return parts, nil
}

// write keeps only what cannot be worked out again: the board and the moves.
func write(path string, parts []part) error {
	var file bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&file, gzip.BestCompression) // the level is valid
	for _, part := range parts {
		packer.Comment += fmt.Sprint(part.games) + " "
	}
	fmt.Fprintln(packer, "FEN,Moves")
	for _, part := range parts {
		for _, p := range part.puzzles {
			fmt.Fprintf(packer, "%s,%s\n", strings.Join(strings.Fields(p.Start.FEN())[:4], " "), strings.Join(p.UCI(), " "))
		}
	}
	packer.Close() // a bytes.Buffer never fails
	if err := os.WriteFile(path+".new", file.Bytes(), 0o644); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}
