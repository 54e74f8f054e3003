package service

import (
	"context"
	"encoding/json"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/service/view"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/wire"
)

// A Line carries a [Follower]'s messages to its client: a WebSocket, a worker's port, or a channel.
type Line interface {
	// Send takes a [wire.ServerMessage] as JSON, which it must not change.
	Send(message []byte) error
	// Go runs a task on another goroutine, and ends the line if it fails. It must not block.
	Go(task func() error)
}

// A Follower is one client's conversation with one game. It queues nothing: a client that falls behind
// gets one update that covers all it missed. Its methods are for one goroutine at a time.
type Follower struct {
	service *Service
	caller  Caller
	gameID  string
	line    Line
	who     live.Holder

	latest atomic.Pointer[live.Snapshot]
	// changes counts those that pump has yet to answer. Whoever raises it from zero runs pump.
	changes atomic.Int64

	mu           sync.Mutex
	subscription *live.Subscription // nil while it follows nothing
	seq          int                // of the client's state; 0 if it has none
	presence     live.Presence
	trouble      bool
}

// Follow returns a follower, which sends nothing until it is greeted, and must be closed.
func (s *Service) Follow(c Caller, gameID string, line Line) *Follower {
	return &Follower{service: s, caller: c, gameID: gameID, line: line}
}

// Answer takes a client's message. An error ends the conversation. A command that is refused is
// none, but one that may yet be stored is: the client must connect again, and send it again.
func (f *Follower) Answer(ctx context.Context, message wire.ClientMessage) error {
	switch {
	case message.Type == wire.TypeCommand && message.Command == nil:
		return missing("command")
	case message.Type == wire.TypeCommand:
		return f.command(ctx, *message.Command)
	case message.Type == wire.TypeHello:
		return f.Greet(ctx, message)
	case message.Type != wire.TypePing:
		return BadChoice("type", message.Type, wire.TypeHello, wire.TypeCommand, wire.TypePing)
	}
	return f.send(wire.ServerMessage{Type: wire.TypePong})
}

// Greet seats the client and starts to send the game. A greeting that is a hello is also welcomed.
// Without a token of its own, it has the caller's.
func (f *Follower) Greet(ctx context.Context, greeting wire.ClientMessage) error {
	c, hub := f.caller, f.service.hub
	game, err := hub.Game(ctx, f.gameID)
	if err != nil {
		return err
	}
	if greeting.Token != "" {
		c.Token = greeting.Token
	}
	if f.who, err = f.service.holder(ctx, c); err != nil {
		return err
	}
	seats, organiser := game.Seats(f.who), game.IsOrganiser(f.who)
	if c.Token != "" && f.who.Person == "" && seats == live.NoSeat && !organiser {
		return live.ErrForbidden
	}
	f.replace(nil)
	// What this follower has sent is later than anything that the client can name.
	if seq := greeting.Seq; f.seq == 0 && seq != nil && *seq > 0 && *seq <= game.Seq {
		f.seq = *seq
	}
	if greeting.Type == wire.TypeHello {
		if err := f.send(wire.ServerMessage{Type: wire.TypeWelcome, Seats: view.Sides(seats), Organiser: organiser}); err != nil {
			return err
		}
	}
	subscription, err := hub.Subscribe(ctx, f.gameID, seats)
	if err != nil {
		return err
	}
	f.replace(subscription)
	pump := f.pump
	subscription.OnChange(func() {
		if f.changes.Add(1) == 1 {
			f.line.Go(pump)
		}
	})
	return nil
}

func (f *Follower) command(ctx context.Context, command wire.Command) (err error) {
	if f.changes.Add(1) == 1 {
		defer func() { err = errors.Join(err, f.pump()) }() // No other goroutine need be woken for this command's own news.
	}
	_, refusal := f.service.do(ctx, f.caller, f.gameID, f.who, command, f.latest.Load())
	if errors.Is(refusal, store.ErrUnavailable) {
		return refusal
	}
	// The client needs the news first: the move that is acknowledged, or the one that made it stale.
	if err := f.flush(); err != nil {
		return err
	}
	if refusal != nil {
		return f.Refuse(command.ID, refusal)
	}
	return f.send(wire.ServerMessage{Type: wire.TypeAck, ID: command.ID})
}

// Refuse answers a command with an error.
func (f *Follower) Refuse(commandID string, cause error) error {
	return f.send(wire.ServerMessage{Type: wire.TypeRefusal, ID: commandID, Error: &f.service.Explain(f.caller, cause).Refusal})
}

// Fail tells the client of the error that ended the conversation, unless connecting again may help.
func (f *Follower) Fail(cause error) (reason string, tryAgain bool) {
	failure := f.service.Explain(f.caller, cause)
	if tryAgain = failure.Status >= TooMany; !tryAgain {
		_ = f.send(wire.ServerMessage{Type: wire.TypeFatal, Error: &failure.Refusal}) // The line is ending anyway.
	}
	return failure.Reason, tryAgain
}

// Close stops following the game.
func (f *Follower) Close() { f.replace(nil) }

// replace ends the subscription, if any, and takes up another, which may be nil.
func (f *Follower) replace(next *live.Subscription) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.subscription != nil {
		f.subscription.Close()
	}
	f.subscription = next
	f.latest.Store(nil)
}

// pump sends the news until there is no more. A client that stalls holds one goroutine, and no more.
func (f *Follower) pump() error {
	for changes := f.changes.Load(); changes > 0; changes = f.changes.Add(-changes) {
		if err := f.flush(); err != nil {
			return err
		}
	}
	return nil
}

// flush sends whatever the client has not been told.
func (f *Follower) flush() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.subscription == nil {
		return nil
	}
	news := f.subscription.Take()
	if news.Deleted {
		return live.ErrNotFound
	}
	first := f.latest.Swap(news.Snapshot) == nil
	if game := news.Snapshot; first || game.Seq > f.seq {
		data, err := f.service.updates.encode(f.caller, game, f.seq)
		if err == nil {
			err = f.line.Send(data)
		}
		if err != nil {
			return err
		}
		f.seq = game.Seq
	}
	trouble := f.service.troubleIn(f.caller, news.Snapshot)
	if !first && news.Presence == f.presence && (trouble != "") == f.trouble {
		return nil
	}
	f.presence, f.trouble = news.Presence, trouble != ""
	presence := view.Presence(news.Presence, time.Now())
	presence.Trouble = trouble
	return f.send(wire.ServerMessage{Type: wire.TypePresence, Presence: &presence})
}

func (f *Follower) send(message wire.ServerMessage) error {
	data, err := json.Marshal(message)
	if err != nil {
		return err
	}
	return f.line.Send(data)
}
