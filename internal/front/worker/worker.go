// Package worker serves the service's operations and games over a Web Worker's port, as package server does over HTTP.
// The programs in service and search are the static site's two WebAssembly files; web/src/site is their other end.
package worker

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"runtime/debug"
	"sync"

	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/service"
	"github.com/autrait/autrait/internal/wire"
)

// A Request is a message from the page. Its ID names a call or a line.
type Request struct {
	Type string // "call"; "follow", which opens a line; "say" on a line; or "close", for either
	ID   int

	Operation string
	Params    map[string]string // a line has the "id" of its game
	Token     string
	Language  i18n.Lang
	Notation  string
	Body      []byte `json:"-"`
}

// A Reply is a message to the page. A call's first reply has a Status. Each of a line's holds one message.
type Reply struct {
	ID      int
	Status  service.Status
	Headers map[string]any
	Data    []byte
	// Last ends the call or the line. Broken says that the answer has been cut short.
	Last, Broken bool
}

// A Worker answers one page, whose user owns the store.
type Worker struct {
	service *service.Service
	post    func(Reply)
	open    sync.Map // of *exchange, by ID
}

// An exchange is a call or a line, from its request to its last reply.
type exchange struct {
	*Worker
	Request
	ctx    context.Context
	end    context.CancelCauseFunc
	caller service.Caller
	head   *Reply      // of a call, until it is sent
	said   chan []byte // on a line
}

// New returns a worker. post must not block, nor keep the Data of a reply.
func New(s *service.Service, post func(Reply)) *Worker { return &Worker{service: s, post: post} }

// maxUnanswered is how many messages may wait on a line. One more ends it, and the page opens another.
const maxUnanswered = 256

// Take takes a request, and does not block.
func (w *Worker) Take(request Request) {
	if request.Type == "call" || request.Type == "follow" {
		w.begin(request)
		return
	}
	found, _ := w.open.Load(request.ID)
	switch x, _ := found.(*exchange); {
	case x == nil:
	case request.Type == "say" && len(x.said) < cap(x.said):
		x.said <- request.Body
	default:
		x.end(nil)
	}
}

func (w *Worker) begin(request Request) {
	x := &exchange{Worker: w, Request: request}
	x.ctx, x.end = context.WithCancelCause(context.Background())
	x.caller = service.Caller{Lang: request.Language, Token: request.Token, MayList: true, AtHost: true, OwnsStore: true}
	x.caller.Notation, _ = service.ParseNotation("notation", request.Notation) // The page offers only those that exist.
	run := x.call
	if request.Type == "follow" {
		run, x.said = x.follow, make(chan []byte, maxUnanswered)
	}
	w.open.Store(x.ID, x)
	go func() {
		defer w.open.Delete(x.ID)
		defer x.end(nil)
		run()
	}()
}

// guarded turns a panic into an error, so that one request's fault does not stop a game.
func guarded(task func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return task()
}

func (x *exchange) call() {
	x.head = &Reply{Headers: map[string]any{}}
	switch err := guarded(x.answer); {
	case err == nil:
	case x.head == nil:
		x.reply(Reply{Last: true, Broken: true})
	default:
		failure := x.service.Explain(x.caller, err)
		x.head = &Reply{Status: failure.Status, Headers: map[string]any{"Content-Type": "application/json"}}
		if failure.RetryAfter > 0 {
			x.head.Headers["Retry-After"] = int(failure.RetryAfter.Seconds())
		}
		data, _ := json.Marshal(wire.Failure{Error: failure.Refusal})
		x.reply(Reply{Data: data, Last: true})
	}
}

func (x *exchange) answer() error {
	op := service.Lookup(x.Operation)
	if op == nil {
		return &service.Error{Status: service.NotFound, Reason: "not-found", Key: "server.no-route"}
	}
	answer, err := op.Call(x.ctx, x.service, x.caller, service.Input{Params: x.Params, Body: x.Body})
	if err != nil {
		return err
	}
	x.head.Status, x.head.Headers["Content-Type"] = op.Status, op.Media
	if answer.File != nil {
		if answer.Name != "" {
			x.head.Headers["Content-Disposition"] = `attachment; filename="` + answer.Name + `"`
		}
		out := stream{bufio.NewWriterSize(x, 64<<10)}
		if err := answer.Write(out); err != nil {
			return err
		}
		out.Flush()
	}
	x.reply(Reply{Data: answer.JSON, Last: true})
	return nil
}

// A stream has the Flush that [service.Steps] looks for.
type stream struct{ *bufio.Writer }

func (s stream) Flush() { _ = s.Writer.Flush() } // It fails only once the page has left.

// Write sends a part of a call's answer.
func (x *exchange) Write(data []byte) (int, error) {
	return len(data), x.Send(data)
}

func (x *exchange) reply(r Reply) {
	if r.ID = x.ID; x.head != nil {
		r.Status, r.Headers, x.head = x.head.Status, x.head.Headers, nil
	}
	x.post(r)
}
