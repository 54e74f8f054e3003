// Package client uses the operations of package service from Go, as the terminal and the load tool do:
// on a server, or in this process. A [Conn] survives a lost connection or a restarted server: it
// resumes from its last event and sends again what was not acknowledged.
package client

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"

	"github.com/autrait/autrait/internal/service"
	"github.com/autrait/autrait/internal/wire"
)

// Client talks to one service. It is safe for concurrent use.
type Client struct{ transport transport }

// A transport reaches a service. An error that is the service's answer is a [*Refusal].
type transport interface {
	call(ctx context.Context, op *service.Operation, token string, in service.Input) ([]byte, error)
	dial(ctx context.Context, game string) (socket, error)
}

// A socket carries the messages of one game. A failure to write shows in read.
type socket interface {
	read() (wire.ServerMessage, error)
	write(wire.ClientMessage)
	close()
}

// Refusal is the service's answer to a request that it did not carry out.
type Refusal struct {
	wire.Refusal
}

func (r *Refusal) Error() string { return r.Text }

// A Request is what an operation takes. All of it may be left out.
type Request struct {
	Token  string
	Params map[string]string
	Body   any
}

// Fetch carries out the operation with a name, and returns its answer as it came.
func (c *Client) Fetch(ctx context.Context, operation string, request Request) (_ []byte, err error) {
	in := service.Input{Params: request.Params}
	if request.Body != nil {
		if in.Body, err = json.Marshal(request.Body); err != nil {
			return nil, err
		}
	}
	return c.transport.call(ctx, service.Lookup(operation), request.Token, in)
}

// Call is [Client.Fetch] for an operation that answers with a message.
func Call[Out any](ctx context.Context, c *Client, operation string, request Request) (out Out, err error) {
	answer, err := c.Fetch(ctx, operation, request)
	if err != nil {
		return out, err
	}
	if err := json.Unmarshal(answer, &out); err != nil {
		return out, fmt.Errorf("the server does not answer as autrait does: %w", err)
	}
	return out, nil
}

func inGame(id, token string, body any) Request {
	return Request{token, map[string]string{"id": id}, body}
}

// Create makes a game.
func (c *Client) Create(ctx context.Context, game wire.NewGame) (wire.Created, error) {
	return Call[wire.Created](ctx, c, "createGame", Request{Body: game})
}

// Join takes a free seat of a game.
func (c *Client) Join(ctx context.Context, id string, join wire.Join) (wire.Joined, error) {
	return Call[wire.Joined](ctx, c, "join", inGame(id, "", join))
}

// Game returns the state of a game.
func (c *Client) Game(ctx context.Context, id string) (wire.State, error) {
	return Call[wire.State](ctx, c, "game", inGame(id, "", nil))
}

// Do sends one command, with no [Conn]. A command with no ID is given one.
func (c *Client) Do(ctx context.Context, id, token string, command wire.Command) (wire.State, error) {
	return Call[wire.State](ctx, c, "command", inGame(id, token, identified(command)))
}

// Hint asks for a move in a game against the computer.
func (c *Client) Hint(ctx context.Context, id, token string) (wire.Hint, error) {
	return Call[wire.Hint](ctx, c, "hint", inGame(id, token, nil))
}

// PGN returns the record of a game.
func (c *Client) PGN(ctx context.Context, id string) ([]byte, error) {
	return c.Fetch(ctx, "gamePGN", inGame(id, "", nil))
}

func identified(command wire.Command) wire.Command {
	if command.ID == "" {
		command.ID = rand.Text()
	}
	return command
}
