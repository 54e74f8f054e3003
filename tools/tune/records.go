package main

import (
	"bufio"
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/autrait/autrait/chess"
)

// A record is a line from tools/selfplay. The score and the result are White's.
type record struct {
	pos    chess.Position
	score  int
	result float64
}

func (r record) ply() int { return 2*r.pos.MoveNumber() + int(r.pos.Turn()) }

func readRecords(path string) (records []record, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	lines := bufio.NewScanner(file)
	for lines.Scan() {
		r, err := parseRecord(lines.Text())
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, len(records)+1, err)
		}
		records = append(records, r)
	}
	return records, lines.Err()
}

func parseRecord(line string) (record, error) {
	fields := strings.Split(line, ";")
	if len(fields) != 3 {
		return record{}, errors.New("want FEN;score;result")
	}
	pos, fenErr := chess.ParseFEN(fields[0])
	score, scoreErr := strconv.Atoi(fields[1])
	result, resultErr := strconv.ParseFloat(fields[2], 64)
	if result != 0 && result != 0.5 && result != 1 {
		resultErr = errors.New("want a result of 0, 0.5 or 1")
	}
	return record{pos, score, result}, errors.Join(fenErr, scoreErr, resultErr)
}

// A blend says what a position should be taught to predict. A game's result is
// the truth, but one number for a hundred positions, which a network learns by
// heart. The scores of the moves that followed know more than the position's
// own, and differ from one position to the next.
type blend struct {
	result    float64 // the share of the game's result
	hindsight float64 // in the rest, the share of what came a half-move later
}

// targets returns an expected result for each record. A game ends where the move numbers go back.
func (b blend) targets(records []record) []float64 {
	targets := make([]float64, len(records))
	var later float64
	for i, r := range slices.Backward(records) {
		plies := 1
		if i+1 < len(records) && records[i+1].ply() > r.ply() {
			plies = records[i+1].ply() - r.ply()
		} else {
			later = r.result
		}
		share := math.Pow(b.hindsight, float64(plies))
		later = share*later + (1-share)*expectation(float64(r.score))
		targets[i] = b.result*r.result + (1-b.result)*later
	}
	return targets
}
