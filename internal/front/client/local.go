package client

import (
	"bytes"
	"context"
	"encoding/json"
	"io"

	"github.com/autrait/autrait/internal/service"
	"github.com/autrait/autrait/internal/wire"
)

// Local returns a client of a service in this process.
func Local(s *service.Service, caller service.Caller) *Client { return &Client{inProcess{s, caller}} }

type inProcess struct {
	service *service.Service
	caller  service.Caller
}

func (p inProcess) call(ctx context.Context, op *service.Operation, token string, in service.Input) ([]byte, error) {
	p.caller.Token = token
	reply, err := op.Call(ctx, p.service, p.caller, in)
	answer := bytes.NewBuffer(reply.JSON)
	if err == nil && reply.File != nil {
		err = reply.Write(answer)
	}
	if err != nil {
		return nil, &Refusal{p.service.Explain(p.caller, err).Refusal}
	}
	return answer.Bytes(), nil
}

func (p inProcess) dial(ctx context.Context, game string) (socket, error) {
	s := &pipe{toService: make(chan wire.ClientMessage, 16), toClient: make(chan []byte), ended: make(chan struct{})}
	s.life, s.end = context.WithCancel(context.WithoutCancel(ctx))
	s.follower = p.service.Follow(p.caller, game, s)
	go s.serve()
	return s, nil
}

// A pipe is both ends of a socket.
type pipe struct {
	follower  *service.Follower
	toService chan wire.ClientMessage
	toClient  chan []byte
	life      context.Context
	end       context.CancelFunc
	ended     chan struct{}
}

func (s *pipe) serve() {
	defer close(s.ended)
	defer s.follower.Close()
	for {
		select {
		case <-s.life.Done():
			return
		case message := <-s.toService:
			err := s.follower.Answer(s.life, message)
			// Someone at this machine can mend its disk, and so is told rather than kept waiting.
			if err != nil && message.Command != nil {
				err = s.follower.Refuse(message.Command.ID, err)
			}
			s.endOn(err)
		}
	}
}

func (s *pipe) endOn(err error) {
	if err != nil && s.life.Err() == nil {
		s.follower.Fail(err)
		s.end()
	}
}

// Go implements [service.Line].
func (s *pipe) Go(task func() error) { go func() { s.endOn(task()) }() }

// Send implements [service.Line].
func (s *pipe) Send(message []byte) error {
	select {
	case s.toClient <- message:
		return nil
	case <-s.life.Done():
		return io.ErrClosedPipe
	}
}

func (s *pipe) read() (message wire.ServerMessage, err error) {
	select {
	case data := <-s.toClient:
		err = json.Unmarshal(data, &message)
		return message, err
	case <-s.life.Done():
		return message, io.EOF
	}
}

func (s *pipe) write(message wire.ClientMessage) {
	select {
	case s.toService <- message:
	case <-s.life.Done():
	}
}

func (s *pipe) close() {
	s.end()
	<-s.ended
}
