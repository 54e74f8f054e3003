package worker

import (
	"context"

	"github.com/autrait/autrait/internal/service"
	"github.com/autrait/autrait/internal/wire"
)

// follow carries a game's messages both ways, as a WebSocket would.
func (x *exchange) follow() {
	follower := x.service.Follow(x.caller, x.Params["id"], x)
	for x.ctx.Err() == nil {
		select {
		case <-x.ctx.Done():
		case data := <-x.said:
			x.endOn(func() error { return x.hear(follower, data) })
		}
	}
	follower.Close()
	if cause := context.Cause(x.ctx); cause != context.Canceled {
		follower.Fail(cause)
	}
	x.reply(Reply{Last: true})
}

func (x *exchange) hear(follower *service.Follower, data []byte) error {
	var message wire.ClientMessage
	if err := service.Decode(data, &message); err != nil {
		return err
	}
	err := follower.Answer(context.WithoutCancel(x.ctx), message)
	// Whoever plays here can make room in the browser, and so is told rather than kept waiting.
	if err != nil && message.Command != nil {
		return follower.Refuse(message.Command.ID, err)
	}
	return err
}

func (x *exchange) endOn(task func() error) {
	if err := guarded(task); err != nil {
		x.end(err)
	}
}

// Go implements [service.Line].
func (x *exchange) Go(task func() error) { go x.endOn(task) }

// Send implements [service.Line].
func (x *exchange) Send(data []byte) error {
	if context.Cause(x.ctx) == context.Canceled {
		return context.Canceled
	}
	x.reply(Reply{Data: data})
	return nil
}
