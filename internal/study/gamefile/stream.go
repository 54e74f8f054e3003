package gamefile

import (
	"context"
	"io"
	"iter"
	"sync"

	"golang.org/x/text/encoding/charmap"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/pgn"
)

// An Entry is one game of a file. Game is valid only during the call that gets it.
type Entry struct {
	File   string
	Record pgn.Record
	Game   *pgn.Game // nil for the later parts of a game that is too large
}

// A Stream reads files on several cores, and delivers what it makes of their
// games in the order of the files. A T gathers the outcome of a run of games.
type Stream[T any] struct {
	Jobs      int
	Notations []chess.Notation // as in [pgn.Parser]
	Charset   *charmap.Charmap // as in [pgn.Scanner]

	// Visit adds a game to an outcome. It is called concurrently, and may be
	// called again for the same game with a fresh outcome, so it must change
	// nothing else.
	Visit func(outcome *T, entry Entry)

	// Emit receives the outcomes in order, with the stored bytes read so far.
	Emit func(outcome *T, consumed int64) error

	// Fail receives, in the same order, the error of a file that cannot be read.
	Fail func(error)
}

// batchSize is the text that one core takes at a time: enough to make handing it
// over negligible, and little enough to stay in its cache.
const batchSize = 64 << 10

// A batch is a run of games from one file, or the error that ended a file.
type batch[T any] struct {
	file     string
	records  []pgn.Record
	consumed int64
	err      error

	outcome       T
	before, after pgn.History
	done          chan struct{}
}

func (b *batch[T]) startsFile() bool {
	return len(b.records) > 0 && b.records[0].Number == 1 && b.records[0].Part <= 1
}

// Run reads every file. It stops early only if ctx ends or Emit fails.
func (s Stream[T]) Run(ctx context.Context, files iter.Seq2[File, error]) error {
	if s.Jobs > 1 {
		return s.runConcurrently(ctx, files)
	}
	parser := s.newParser()
	for b := range s.batches(files) {
		s.work(parser, b, parser.History)
		if err := s.deliver(ctx, b); err != nil {
			return err
		}
	}
	return nil
}

// runConcurrently must start on a batch before it knows the languages of the
// games before it. It takes them to be as last seen, and does the batch again on
// the rare occasion that they were not, so that Jobs never changes a result.
func (s Stream[T]) runConcurrently(ctx context.Context, files iter.Seq2[File, error]) error {
	todo := make(chan *batch[T], s.Jobs)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer close(todo)
	for range s.Jobs {
		workers.Go(func() {
			parser := s.newParser()
			for b := range todo {
				s.work(parser, b, b.before)
				close(b.done)
			}
		})
	}

	var pending []*batch[T]
	var history pgn.History
	redo := s.newParser()
	deliverDownTo := func(left int) error {
		for ; len(pending) > left; pending[0], pending = nil, pending[1:] {
			b := pending[0]
			if <-b.done; !b.startsFile() && b.before != history {
				s.work(redo, b, history)
			}
			history = b.after
			if err := s.deliver(ctx, b); err != nil {
				return err
			}
		}
		return nil
	}
	for b := range s.batches(files) {
		b.before, b.done = history, make(chan struct{})
		pending = append(pending, b)
		todo <- b
		left := 2 * s.Jobs
		if b.size() > 16*batchSize {
			left = 0 // a huge game takes much memory, so never hold two
		}
		if err := deliverDownTo(left); err != nil {
			return err
		}
	}
	return deliverDownTo(0)
}

func (b *batch[T]) size() (bytes int) {
	for _, record := range b.records {
		bytes += len(record.Text)
	}
	return bytes
}

func (s Stream[T]) newParser() *pgn.Parser {
	return &pgn.Parser{Notations: s.Notations, ReuseGame: true}
}

func (s Stream[T]) work(parser *pgn.Parser, b *batch[T], history pgn.History) {
	if b.startsFile() {
		history = pgn.History{}
	}
	parser.History, b.outcome = history, *new(T)
	for _, record := range b.records {
		entry := Entry{File: b.file, Record: record}
		if record.Part <= 1 {
			entry.Game, _ = parser.Parse(record) // the game lists its errors
		}
		s.Visit(&b.outcome, entry)
	}
	b.after = parser.History
}

func (s Stream[T]) deliver(ctx context.Context, b *batch[T]) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if b.err != nil {
		s.Fail(b.err)
		return nil
	}
	return s.Emit(&b.outcome, b.consumed)
}

func (s Stream[T]) batches(files iter.Seq2[File, error]) iter.Seq[*batch[T]] {
	return func(yield func(*batch[T]) bool) {
		for file, err := range files {
			if err == nil {
				err = s.cut(file, yield)
			}
			if err == io.EOF || err != nil && !yield(&batch[T]{err: err}) {
				return
			}
		}
	}
}

// cut yields the batches of a file. It returns io.EOF if yield wants no more.
func (s Stream[T]) cut(file File, yield func(*batch[T]) bool) error {
	scanner := pgn.NewScanner(file)
	scanner.Charset = s.Charset
	records, err := firstRecords(scanner)
	if err != nil {
		return Failure(file.Name, err)
	}
	for more := true; more; records = make([]pgn.Record, 0, 64) {
		b := &batch[T]{file: file.Name, records: records}
		for size := b.size(); size < batchSize && len(b.records) < 1024; size += len(scanner.Record().Text) {
			if more = scanner.Scan(); !more {
				break
			}
			b.records = append(b.records, scanner.Record())
		}
		if file.Consumed != nil {
			b.consumed = file.Consumed()
		}
		if len(b.records) > 0 && !yield(b) {
			return io.EOF
		}
	}
	if err := scanner.Err(); err != nil {
		return Failure(file.Name, err)
	}
	return nil
}
