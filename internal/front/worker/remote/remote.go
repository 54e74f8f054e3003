// Package remote carries a search to another worker, and its results back, as JSON.
package remote

import (
	"context"
	"encoding/json"
	"errors"
	"sync"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/engine"
)

// A job is a search. Its moves are in UCI, separated by spaces.
type job struct {
	Start    string
	Chess960 bool
	Played   string

	Limits  engine.Limits
	Level   int
	Seed    uint64
	MultiPV int
	Only    []string
}

// A report is what a search has found so far. The last one has either the result or an Error.
type report struct {
	Last   bool
	Error  string
	Result engine.Result // without its moves, which JSON cannot hold
	Move   string
	Lines  []string // those of the variations
}

// ErrNoEngine says that the other worker could not be fetched or has stopped. It then reports an empty text.
var ErrNoEngine = errors.New("the engine is out of reach")

// A Starter hands a job to [Serve], and passes the reports to hear until stop is called.
type Starter func(job string, hear func(report string)) (stop func())

// Search does what [engine.Engine.Search] does, but cannot ponder.
func (start Starter) Search(ctx context.Context, line *chess.Line, request engine.Request) (best engine.Result, err error) {
	first, pos := line.At(0), line.Position()
	j := job{
		Start: first.FEN(), Chess960: first.Variant() == chess.Chess960, Played: write(first, line.Moves()),
		Limits: request.Limits, Level: request.Level, Seed: request.Seed, MultiPV: request.MultiPV,
	}
	for _, move := range request.Moves {
		j.Only = append(j.Only, pos.UCI(move))
	}
	heard := inbox{arrived: make(chan struct{}, 1)}
	defer start(encode(j), heard.add)()
	// Like the engine, it has a move to give before it heeds the context.
	for done := (<-chan struct{})(nil); ; {
		select {
		case <-done:
			return best, nil
		case <-heard.arrived:
		}
		for _, text := range heard.take() {
			var last bool
			if best, last, err = readReport(text, pos); last || err != nil {
				return best, err
			}
			if done = ctx.Done(); request.Progress != nil {
				request.Progress(best)
			}
		}
	}
}

// An inbox never makes its sender wait.
type inbox struct {
	mu      sync.Mutex
	texts   []string
	arrived chan struct{}
}

func (in *inbox) add(text string) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.texts = append(in.texts, text)
	select {
	case in.arrived <- struct{}{}:
	default:
	}
}

func (in *inbox) take() (texts []string) {
	in.mu.Lock()
	defer in.mu.Unlock()
	texts, in.texts = in.texts, nil
	return texts
}

func readReport(text string, pos chess.Position) (_ engine.Result, last bool, err error) {
	var r report
	switch {
	case json.Unmarshal([]byte(text), &r) != nil:
		return r.Result, true, ErrNoEngine
	case r.Error == engine.ErrNoMove.Error():
		return r.Result, true, engine.ErrNoMove
	case r.Error != "":
		return r.Result, true, errors.New(r.Error)
	}
	for i, moves := range r.Lines {
		line, err := read(pos, moves)
		if err != nil {
			return r.Result, true, err
		}
		r.Result.Variations[i].Moves = line.Moves()
	}
	r.Result.Move, err = pos.ParseUCI(r.Move)
	return r.Result, r.Last, err
}

// Serve carries a job out, and sends a report after each depth and at the end.
func Serve(ctx context.Context, search func(context.Context, *chess.Line, engine.Request) (engine.Result, error), text string, send func(report string, last bool)) {
	line, request, err := readJob(text)
	tell := func(result engine.Result, last bool) {
		r := report{Last: last, Result: result, Move: line.Position().UCI(result.Move)}
		r.Result.Variations = nil
		for _, variation := range result.Variations {
			r.Lines = append(r.Lines, write(line.Position(), variation.Moves))
			r.Result.Variations = append(r.Result.Variations, engine.Variation{Score: variation.Score})
		}
		send(encode(r), last)
	}
	var result engine.Result
	if err == nil {
		request.Progress = func(sofar engine.Result) { tell(sofar, false) }
		result, err = search(ctx, line, request)
	}
	if err != nil {
		send(encode(report{Last: true, Error: err.Error()}), true)
		return
	}
	tell(result, true)
}

func readJob(text string) (line *chess.Line, request engine.Request, err error) {
	var j job
	if err := json.Unmarshal([]byte(text), &j); err != nil {
		return nil, request, err
	}
	parse := chess.ParseFEN
	if j.Chess960 {
		parse = chess.ParseFEN960
	}
	first, err := parse(j.Start)
	if err == nil {
		line, err = read(first, j.Played)
	}
	request = engine.Request{Limits: j.Limits, Level: j.Level, Seed: j.Seed, MultiPV: j.MultiPV, Moves: make([]chess.Move, len(j.Only))}
	for i := 0; err == nil && i < len(j.Only); i++ {
		request.Moves[i], err = line.Position().ParseUCI(j.Only[i])
	}
	return line, request, err
}

func encode(message any) string {
	data, _ := json.Marshal(message) // It holds only texts and numbers.
	return string(data)
}
