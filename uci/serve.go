package uci

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"unicode"

	"github.com/autrait/autrait/chess"
)

// A Searcher is an engine, as [Serve] needs it. Its methods are called one at a time.
type Searcher interface {
	// Describe is called once. Serve adds the options Ponder and UCI_Chess960.
	Describe() Description
	// SetOption is given a declared name, and a value that the option allows.
	SetOption(name, value string)
	// NewGame says that the next search has nothing to do with the last.
	NewGame()
	// Search is given a game with a legal move to play. When ctx ends it must
	// return promptly, with the best move so far.
	Search(ctx context.Context, game *chess.Line, request Request) (Result, error)
}

// A Description is how an engine introduces itself.
type Description struct {
	Name, Author string
	Options      []Option
}

// A Request is a "go" command, for a [Searcher].
type Request struct {
	Limits
	// PonderHit is nil, unless the search is in the opponent's time. Then the
	// time limits apply from when it is closed.
	PonderHit <-chan struct{}
	// Report sends news of the search to the interface.
	Report func(Info)
}

// Serve answers the commands of in on out, until "quit", the end of in or the
// end of ctx. At the end of in, a search with a limit is allowed to finish.
//
// Bad input never ends it: the fault is described in an "info string" line.
// After a bad "position", "go" answers "bestmove 0000" until a good one comes.
// Serve returns an error only if reading or writing fails.
func Serve(ctx context.Context, in io.Reader, out io.Writer, searcher Searcher) error {
	ctx, quit := context.WithCancel(ctx)
	defer quit()
	s := &server{searcher: searcher, about: searcher.Describe(), game: chess.NewLine(chess.Start()), out: out, quit: quit}
	s.about.Options = append([]Option{
		{Name: ponderOption, Type: Check, Default: "false"},
		{Name: chess960Option, Type: Check, Default: "false"},
	}, s.about.Options...)

	err := s.read(ctx, readLines(in, ctx.Done()))
	s.stopEndless()
	s.wait()
	return errors.Join(err, s.writeErr)
}

type server struct {
	searcher Searcher
	about    Description
	game     *chess.Line // nil after a bad position
	chess960 bool
	quit     func()

	lastJob    chan struct{} // closed once every job so far is done
	searches   []*running    // since the last "stop", or since none was left to answer
	unanswered atomic.Int32

	writing  sync.Mutex
	out      io.Writer
	writeErr error
}

func (s *server) read(ctx context.Context, lines <-chan line) error {
	for ctx.Err() == nil {
		select {
		case <-ctx.Done():
		case l, open := <-lines:
			if !open || l.err != nil {
				return l.err
			}
			s.obey(ctx, l)
		}
	}
	return nil
}

// obey skips unknown words before a command, as the protocol asks.
func (s *server) obey(ctx context.Context, l line) {
	if l.tooLong {
		s.game = nil
		s.complain("input", fmt.Errorf("a line is longer than %d bytes", longestLine))
		return
	}
	for i, word := range l.words {
		if known, err := s.command(ctx, word, l.words[i+1:]); known {
			s.complain(word, err)
			return
		}
	}
	if len(l.words) > 0 {
		s.complain("input", fmt.Errorf("unknown command %.40q", l.words[0]))
	}
}

func (s *server) command(ctx context.Context, name string, args []string) (known bool, err error) {
	switch name {
	case "uci":
		s.introduce()
	case "isready":
		if s.unanswered.Load() == 0 {
			s.wait()
		}
		s.send("readyok")
	case "setoption":
		err = s.setOption(args)
	case "ucinewgame":
		s.enqueue(s.searcher.NewGame)
	case "position":
		s.game, err = parsePosition(args, s.chess960)
	case "go":
		s.start(ctx, args)
	case "stop":
		s.stopAll()
	case "ponderhit":
		s.ponderHit()
	case "quit":
		s.quit()
	case "debug", "register":
	default:
		return false, nil
	}
	return true, err
}

func (s *server) introduce() {
	s.send("id name " + s.about.Name)
	s.send("id author " + s.about.Author)
	for _, o := range s.about.Options {
		s.send(o.line())
	}
	s.send("uciok")
}

func (s *server) setOption(args []string) error {
	name, values := cut(args, "value")
	if len(name) < 2 || name[0] != "name" {
		return errors.New(`want "name NAME", then "value VALUE"`)
	}
	option, found := findOption(s.about.Options, strings.Join(name[1:], " "))
	if !found {
		return fmt.Errorf("unknown option %.40q", strings.Join(name[1:], " "))
	}
	value, err := option.accept(strings.Join(values, " "))
	switch {
	case err != nil:
	case option.Name == chess960Option:
		s.chess960, err = strconv.ParseBool(value)
	case option.Name != ponderOption:
		s.enqueue(func() { s.searcher.SetOption(option.Name, value) })
	}
	return err
}

// enqueue runs job after the earlier ones, leaving the caller free to read "stop".
func (s *server) enqueue(job func()) {
	previous, done := s.lastJob, make(chan struct{})
	s.lastJob = done
	go func() {
		defer close(done)
		if previous != nil {
			<-previous
		}
		job()
	}()
}

func (s *server) wait() {
	if s.lastJob != nil {
		<-s.lastJob
	}
}

func (s *server) send(text string) {
	s.writing.Lock()
	defer s.writing.Unlock()
	if s.writeErr == nil {
		if _, s.writeErr = io.WriteString(s.out, text+"\n"); s.writeErr != nil {
			s.quit()
		}
	}
}

// complain reports err, if it is not nil, on one line.
func (s *server) complain(subject string, err error) {
	if err == nil {
		return
	}
	text := strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return '?'
		}
		return r
	}, strings.ReplaceAll(err.Error(), "\n", "; "))
	s.send(fmt.Sprintf("info string error: %s: %.500s", subject, text))
}
