package main

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/tools/internal/sample"
)

// A query asks for a search of pos, and of only some moves if any are given.
type query struct {
	pos   chess.Position
	depth int
	only  []chess.Move
}

// An answer is the outcome of a search. Its score is Stockfish's evaluation of
// the last position of its variation, unless its hash table has cut the variation short.
type answer struct {
	variation []chess.Move
	score     int // for the side that plays first; ±mateScore for any mate
	last      chess.Position
}

const mateScore = 30000

// sample returns the last position and its score, and whether they are fit to learn from.
func (a answer) sample() (sample.Sample, bool) {
	score := a.score
	if len(a.variation)%2 == 1 {
		score = -score
	}
	return sample.New(a.last, int16(score)), max(score, -score) < mateScore && isCalm(a.last)
}

// A stockfish is sent thousands of queries at once. The client of package uci
// waits for each answer, which would take longer than searches this short.
type stockfish struct {
	cmd    *exec.Cmd
	input  io.WriteCloser
	output *bufio.Scanner
}

func startStockfish(program string) (*stockfish, error) {
	cmd := exec.Command(program)
	input, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	output, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	s := &stockfish{cmd, input, bufio.NewScanner(slowReader{output})}
	s.output.Buffer(make([]byte, 1<<16), 1<<20)
	_, err = io.WriteString(input, "setoption name Hash value 1\nsetoption name UCI_Chess960 value true\n")
	return s, err
}

// A slowReader lets output gather in the pipe, which spares a switch of process for each line.
type slowReader struct{ io.Reader }

func (r slowReader) Read(p []byte) (int, error) {
	time.Sleep(5 * time.Millisecond)
	return r.Reader.Read(p)
}

func (s *stockfish) close() {
	_ = s.cmd.Process.Kill() // fails only if it has exited
	_ = s.cmd.Wait()
}

// ask returns, for each query, an answer for each of its best moves, up to variations.
func (s *stockfish) ask(queries []query, variations int) (answers [][]answer, err error) {
	var commands bytes.Buffer
	fmt.Fprintf(&commands, "setoption name MultiPV value %d\n", variations)
	for _, q := range queries {
		// With its counters, Stockfish would fade the score towards the fifty-move rule.
		fields := strings.Fields(q.pos.FEN())
		fmt.Fprintf(&commands, "position fen %s 0 1\ngo depth %d", strings.Join(fields[:4], " "), q.depth)
		if len(q.only) > 0 {
			commands.WriteString(" searchmoves")
		}
		for _, m := range q.only {
			commands.WriteString(" " + q.pos.UCI(m))
		}
		commands.WriteByte('\n')
	}
	sent := make(chan error, 1)
	go func() {
		_, err := commands.WriteTo(s.input)
		sent <- err
	}()

	var reports []string // about the first query left, by rank
	for len(queries) > 0 {
		if !s.output.Scan() {
			return nil, fmt.Errorf("reading from %s: %w", s.cmd.Path, cmp.Or(s.output.Err(), io.ErrUnexpectedEOF))
		}
		line := s.output.Text()
		if strings.Contains(line, " multipv 1 ") {
			reports = reports[:0] // a later report replaces the earlier ones
		}
		if strings.Contains(line, " multipv ") {
			reports = append(reports, line)
		}
		if !strings.HasPrefix(line, "bestmove") {
			continue
		}
		ranked := make([]answer, len(reports))
		for i, report := range reports {
			if ranked[i], err = parseAnswer(queries[0].pos, report); err != nil {
				return nil, fmt.Errorf("%s answered %q: %w", s.cmd.Path, report, err)
			}
		}
		answers, queries, reports = append(answers, ranked), queries[1:], reports[:0]
	}
	return answers, <-sent
}

func parseAnswer(pos chess.Position, info string) (a answer, err error) {
	_, scored, _ := strings.Cut(info, " score ")
	unit, rest, _ := strings.Cut(scored, " ")
	number, _, _ := strings.Cut(rest, " ")
	if a.score, err = strconv.Atoi(number); err != nil {
		return a, err
	}
	if unit == "mate" {
		a.score = mateScore * cmp.Compare(a.score, 0)
	}
	_, variation, _ := strings.Cut(rest, " pv ")
	a.last = pos
	for text := range strings.SplitSeq(variation, " ") {
		m, err := a.last.ParseUCI(text)
		if err != nil {
			return a, err
		}
		a.variation, a.last = append(a.variation, m), a.last.PlayUnchecked(m)
	}
	return a, nil
}
