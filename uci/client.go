package uci

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/autrait/autrait/chess"
)

// The ways in which an outside engine fails. After either, its process is gone
// and every call on its [Client] returns the same error.
var (
	// ErrEngineDied means that the engine exited, or stopped answering.
	ErrEngineDied = errors.New("uci: the engine died")
	// ErrBadReply means that it answered with something other than a legal move.
	ErrBadReply = errors.New("uci: bad reply from the engine")
)

// defaultPatience is how long an engine has for anything but thinking.
const defaultPatience = 10 * time.Second

// A Client drives an engine in another process. It is safe for concurrent use;
// calls wait their turn, except Close, which ends a search in progress.
type Client struct {
	process  *process
	about    Description
	patience time.Duration

	busy     sync.Mutex
	failure  error
	chess960 bool
}

// Start runs the program at path, without a shell, and waits for it to introduce
// itself. The context bounds only that wait. Call [Client.Close] when done.
func Start(ctx context.Context, path string, args ...string) (*Client, error) {
	p, err := startProcess(path, args)
	if err != nil {
		return nil, fmt.Errorf("uci: %w", err)
	}
	c := &Client{process: p, patience: defaultPatience, about: Description{Name: path}}
	if err := c.ask(ctx, "uci", "uciok", c.learn); err != nil {
		return nil, err
	}
	return c, nil
}

func (c *Client) learn(words []string) {
	if len(words) > 2 && words[0] == "id" && words[1] == "name" {
		c.about.Name = strings.Join(words[2:], " ")
	}
	const mostOptions = 10_000
	if option, ok := parseOption(words[1:]); ok && words[0] == "option" && len(c.about.Options) < mostOptions {
		c.about.Options = append(c.about.Options, option)
	}
}

// Name returns the name that the engine gave, or else its path.
func (c *Client) Name() string { return c.about.Name }

// Option returns the engine's option of that name, in any letter case.
func (c *Client) Option(name string) (Option, bool) { return findOption(c.about.Options, name) }

// SetOption sets an option that the engine has declared, to a value that it allows.
func (c *Client) SetOption(ctx context.Context, name, value string) error {
	c.busy.Lock()
	defer c.busy.Unlock()
	return c.setOption(ctx, name, value)
}

func (c *Client) setOption(ctx context.Context, name, value string) error {
	option, found := c.Option(name)
	if !found {
		return fmt.Errorf("uci: %q has no option %q", c.Name(), name)
	}
	value, err := option.accept(value)
	if err != nil {
		return fmt.Errorf("uci: %w", err)
	}
	command := "setoption name " + option.Name
	if option.Type != Button {
		command += " value " + value
	}
	if strings.EqualFold(name, chess960Option) {
		c.chess960 = value == "true"
	}
	return c.tell(ctx, command)
}

// NewGame tells the engine that the next search is from another game.
func (c *Client) NewGame(ctx context.Context) error {
	c.busy.Lock()
	defer c.busy.Unlock()
	return c.tell(ctx, "ucinewgame")
}

// Search asks for the best move at the end of game. If report is not nil, it is
// called with each variation that the engine announces. When ctx ends, the
// engine is told to stop, and its answer is returned without an error.
func (c *Client) Search(ctx context.Context, game *chess.Line, limits Limits, report func(Info)) (Result, error) {
	c.busy.Lock()
	defer c.busy.Unlock()
	pos := game.Position()
	if pos.IsZero() || !pos.HasLegalMove() {
		return Result{}, errors.New("uci: no legal move to search")
	}
	if wanted := pos.Variant() == chess.Chess960; wanted != c.chess960 {
		if err := c.setOption(ctx, chess960Option, strconv.FormatBool(wanted)); err != nil {
			return Result{}, err
		}
	}
	// Waiting until the engine is ready also drops any stale "bestmove".
	if err := c.tell(ctx, positionCommand(game)); err != nil {
		return Result{}, err
	}
	if err := c.send(limits.command(pos)); err != nil {
		return Result{}, err
	}
	if allowed := limits.longest(pos.Turn()); allowed > 0 {
		var cancel func()
		ctx, cancel = context.WithTimeout(ctx, allowed+time.Second)
		defer cancel()
	}
	words, err := c.awaitMove(ctx, func(words []string) {
		if report != nil && words[0] == "info" {
			if info, ok := parseInfo(words[1:], pos); ok {
				report(info)
			}
		}
	})
	if err != nil {
		return Result{}, err
	}
	return c.parseBestMove(words, pos)
}

// longest returns the most time that side may think, or 0 if there is no such limit.
func (l Limits) longest(side chess.Color) time.Duration {
	if remaining, _ := l.Clock(side); remaining > 0 && (l.MoveTime <= 0 || remaining < l.MoveTime) {
		return remaining
	}
	return l.MoveTime
}

func (c *Client) awaitMove(ctx context.Context, observe func([]string)) ([]string, error) {
	words, err := c.await(ctx, "bestmove", observe)
	if err == nil || c.failure != nil {
		return words, err
	}
	if err := c.send("stop"); err != nil {
		return nil, err
	}
	return c.awaitPromptly(context.WithoutCancel(ctx), "bestmove", observe)
}

func (c *Client) parseBestMove(words []string, pos chess.Position) (Result, error) {
	best, ponder := cut(words[1:], "ponder")
	moves := legalPrefix(pos, best[:min(len(best), 1)])
	if len(moves) == 0 {
		return Result{}, c.fail(fmt.Errorf("%w: %.60q in %s", ErrBadReply, strings.Join(words, " "), pos.FEN()))
	}
	result := Result{Move: moves[0]}
	if replies := legalPrefix(pos.PlayUnchecked(result.Move), ponder); len(replies) > 0 {
		result.Ponder = replies[0]
	}
	return result, nil
}

// Close asks the engine to quit, and kills it if it has not within a second.
func (c *Client) Close() error {
	if c.process.send("quit", time.Second) == nil {
		c.process.stdin.Close()
		c.process.end()
	}
	return nil
}

// tell sends a command and waits until the engine has digested it. Once sent, a
// command is seen through whatever ctx says, or the two would lose step.
func (c *Client) tell(ctx context.Context, command string) error {
	return c.ask(context.WithoutCancel(ctx), command+"\nisready", "readyok", func([]string) {})
}

func (c *Client) ask(ctx context.Context, command, answer string, observe func([]string)) error {
	err := c.send(command)
	if err == nil {
		_, err = c.awaitPromptly(ctx, answer, observe)
	}
	return err
}

func (c *Client) send(command string) error {
	if c.failure != nil {
		return c.failure
	}
	if err := c.process.send(command, c.patience); err != nil {
		return c.fail(err)
	}
	return nil
}

func (c *Client) awaitPromptly(ctx context.Context, answer string, observe func([]string)) ([]string, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, c.patience, fmt.Errorf("%w: no %q within %v", ErrEngineDied, answer, c.patience))
	defer cancel()
	words, err := c.await(ctx, answer, observe)
	if err != nil {
		return nil, c.fail(err)
	}
	return words, nil
}

// await returns the next line that begins with answer, and shows the others to observe.
func (c *Client) await(ctx context.Context, answer string, observe func([]string)) ([]string, error) {
	for {
		select {
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		case l, open := <-c.process.lines:
			switch {
			case !open:
				return nil, c.fail(c.process.death())
			case len(l.words) == 0 || l.tooLong:
			case l.words[0] == answer:
				return l.words, nil
			default:
				observe(l.words)
			}
		}
	}
}

func (c *Client) fail(err error) error {
	c.failure = err
	c.process.kill()
	return err
}
