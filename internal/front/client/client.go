// Package client plays on an autrait server from Go, as the terminal and the
// load tool do. A [Conn] survives a lost connection or a restarted server: it
// resumes from its last event and sends again what was not acknowledged.
package client

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/autrait/autrait/internal/wire"
)

// maxAnswer bounds what is read from a server, far above the longest game.
const maxAnswer = 32 << 20

// Options choose how the server words its answers. All may be left out.
type Options struct {
	Lang     string // "en" or "fr"
	Notation string // the piece letters, such as "fr"
	HTTP     *http.Client
}

// Client talks to one server. It is safe for concurrent use.
type Client struct {
	origin string
	query  string
	http   *http.Client
}

// New returns a client of the server at origin, such as "http://127.0.0.1:8064".
func New(origin string, options Options) *Client {
	query := url.Values{"lang": {options.Lang}, "notation": {options.Notation}}
	return &Client{strings.TrimSuffix(origin, "/"), query.Encode(), cmp.Or(options.HTTP, http.DefaultClient)}
}

// Refusal is the server's answer to a request that changed nothing.
type Refusal struct {
	wire.Refusal
}

func (r *Refusal) Error() string { return r.Text }

// Create makes a game.
func (c *Client) Create(ctx context.Context, game wire.NewGame) (wire.Created, error) {
	return call[wire.Created](ctx, c, http.MethodPost, "/api/games", "", game)
}

// Join takes the free seat of a game.
func (c *Client) Join(ctx context.Context, id string, join wire.Join) (wire.Joined, error) {
	return call[wire.Joined](ctx, c, http.MethodPost, gamePath(id, "/join"), "", join)
}

// Game returns the state of a game.
func (c *Client) Game(ctx context.Context, id string) (wire.State, error) {
	return call[wire.State](ctx, c, http.MethodGet, gamePath(id, ""), "", nil)
}

// Do sends one command over HTTP. A command with no ID is given one.
func (c *Client) Do(ctx context.Context, id, token string, command wire.Command) (wire.State, error) {
	return call[wire.State](ctx, c, http.MethodPost, gamePath(id, "/commands"), token, identified(command))
}

// Hint asks for a move in a game against the computer.
func (c *Client) Hint(ctx context.Context, id, token string) (wire.Hint, error) {
	return call[wire.Hint](ctx, c, http.MethodPost, gamePath(id, "/hint"), token, nil)
}

// PGN returns the record of a game.
func (c *Client) PGN(ctx context.Context, id string) ([]byte, error) {
	return c.fetch(ctx, http.MethodGet, gamePath(id, "/pgn"), "", nil)
}

func identified(command wire.Command) wire.Command {
	if command.ID == "" {
		command.ID = rand.Text()
	}
	return command
}

func gamePath(id, rest string) string { return "/api/games/" + url.PathEscape(id) + rest }

func (c *Client) url(path string) string { return c.origin + path + "?" + c.query }

func call[Out any](ctx context.Context, c *Client, method, path, token string, in any) (out Out, err error) {
	var body []byte
	if in != nil {
		if body, err = json.Marshal(in); err != nil {
			return out, err
		}
	}
	if body, err = c.fetch(ctx, method, path, token, body); err != nil {
		return out, err
	}
	if err := json.Unmarshal(body, &out); err != nil {
		return out, fmt.Errorf("%s does not answer as autrait does: %w", c.origin, err)
	}
	return out, nil
}

func (c *Client) fetch(ctx context.Context, method, path, token string, body []byte) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, method, c.url(path), bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := c.http.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode >= http.StatusBadRequest {
		return nil, failureOf(response)
	}
	return io.ReadAll(http.MaxBytesReader(nil, response.Body, maxAnswer))
}

// failureOf returns a *Refusal, unless the answer came from something else, such as a proxy.
func failureOf(response *http.Response) error {
	var failure wire.Failure
	if json.NewDecoder(io.LimitReader(response.Body, maxAnswer)).Decode(&failure) != nil || failure.Error.Reason == "" {
		return fmt.Errorf("the server answered %d %s", response.StatusCode, http.StatusText(response.StatusCode))
	}
	return &Refusal{failure.Error}
}
