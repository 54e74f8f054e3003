package main

import (
	"bytes"
	"context"
	"crypto/rand"
	"fmt"
	"strconv"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/autrait/autrait/internal/wire"
)

// A seat is one player's WebSocket. It looks for a few words in each message instead of decoding it,
// because the players share the processors with the server that is being measured.
type seat struct {
	socket  *websocket.Conn
	message bytes.Buffer
}

func sit(ctx context.Context, n *node, game, token string) (*seat, error) {
	socket, _, err := websocket.Dial(ctx, n.origin+"/api/games/"+game+"/ws", &websocket.DialOptions{HTTPClient: direct})
	if err != nil {
		return nil, err
	}
	s := &seat{socket: socket}
	if err = wsjson.Write(ctx, socket, wire.ClientMessage{Type: wire.TypeHello, Token: token}); err == nil {
		err = s.await(wire.TypeState)
	}
	if err != nil {
		socket.CloseNow()
		return nil, err
	}
	return s, nil
}

func (s *seat) send(command wire.Command) error {
	command.ID = rand.Text()
	return wsjson.Write(context.Background(), s.socket, wire.ClientMessage{Type: wire.TypeCommand, Command: &command})
}

// await reads up to the next message of a type. If the server stalls, the deadline
// of the whole run kills it, and that ends the wait.
func (s *seat) await(kind wire.ServerMessageType) error {
	for {
		_, reader, err := s.socket.Reader(context.Background())
		if err != nil {
			return err
		}
		s.message.Reset()
		if _, err := s.message.ReadFrom(reader); err != nil {
			return err
		}
		switch wire.ServerMessageType(s.value(`"type":"`, '"')) {
		case kind:
			return nil
		case wire.TypeRefusal, wire.TypeFatal:
			return fmt.Errorf("the server answered %s", s.message.Bytes())
		}
	}
}

// awaitPly reads until the board has that many half-moves.
func (s *seat) awaitPly(ply int) error {
	for {
		if err := s.await(wire.TypeUpdate); err != nil || s.value(`"ply":`, ',') == strconv.Itoa(ply) {
			return err
		}
	}
}

// value returns what follows the first occurrence of a key in the last message.
func (s *seat) value(key string, end byte) string {
	_, rest, _ := bytes.Cut(s.message.Bytes(), []byte(key))
	return string(rest[:max(0, bytes.IndexByte(rest, end))])
}
