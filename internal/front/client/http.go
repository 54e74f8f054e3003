package client

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/autrait/autrait/internal/service"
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

// New returns a client of the server at origin, such as "http://127.0.0.1:8064".
func New(origin string, options Options) *Client {
	options.HTTP = cmp.Or(options.HTTP, http.DefaultClient)
	return &Client{overHTTP{strings.TrimSuffix(origin, "/"), options}}
}

type overHTTP struct {
	origin string
	Options
}

// url puts each parameter in the path if that names it, and otherwise in the query.
func (h overHTTP) url(path string, params map[string]string) string {
	query := url.Values{"lang": {h.Lang}, "notation": {h.Notation}}
	for name, value := range params {
		if before, after, found := strings.Cut(path, "{"+name+"}"); found {
			path = before + url.PathEscape(value) + after
		} else {
			query.Set(name, value)
		}
	}
	return h.origin + path + "?" + query.Encode()
}

func (h overHTTP) call(ctx context.Context, op *service.Operation, token string, in service.Input) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, op.Method, h.url(op.Path, in.Params), bytes.NewReader(in.Body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := h.HTTP.Do(request)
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

func (h overHTTP) dial(ctx context.Context, game string) (socket, error) {
	conn, response, err := websocket.Dial(ctx, h.url("/api/games/{id}/ws", map[string]string{"id": game}), &websocket.DialOptions{HTTPClient: h.HTTP})
	if err != nil {
		if response != nil && response.StatusCode >= 400 && response.StatusCode < 500 && response.StatusCode != http.StatusTooManyRequests {
			return nil, failureOf(response)
		}
		return nil, err
	}
	conn.SetReadLimit(maxAnswer)
	return webSocket{conn}, nil
}

type webSocket struct{ conn *websocket.Conn }

func (s webSocket) read() (message wire.ServerMessage, err error) {
	if err = wsjson.Read(context.Background(), s.conn, &message); websocket.CloseStatus(err) == websocket.StatusMessageTooBig {
		err = fmt.Errorf("%w: %w", errTooBig, err)
	}
	return message, err
}

// write has no timeout: the session's timer ends a write that stalls.
func (s webSocket) write(message wire.ClientMessage) {
	data, err := json.Marshal(message)
	if err != nil || s.conn.Write(context.Background(), websocket.MessageText, data) != nil {
		s.close()
	}
}

func (s webSocket) close() { _ = s.conn.CloseNow() }
