package server

import (
	"context"
	"errors"
	"io"
	"math"
	"runtime/debug"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"github.com/autrait/autrait/internal/service"
	"github.com/autrait/autrait/internal/wire"
)

// A socket is one client's WebSocket on one game. Its goroutine only reads:
// the server's workers answer its messages and send its news.
type socket struct {
	server *Server

	conn     *websocket.Conn
	cork     cork
	follower *service.Follower
	bucket   *rate.Limiter
	heard    *atomic.Int64 // when the last message came, as time since the epoch
	// handshake stands in for the hello of a client that sends none.
	handshake wire.ClientMessage

	// busy is held while a command is answered, so that draining waits for it.
	busy    sync.Mutex
	drained bool
}

func (s *Server) socket(r *request) error {
	handshake, err := handshakeOf(r)
	if err != nil {
		return err
	}
	release, err := s.quotas.openSocket(r.peer)
	if err != nil {
		return err
	}
	k := &socket{server: s, handshake: handshake, bucket: newBucket(s.options.Limits.MessagesPerMinute, time.Minute)}
	k.follower = s.service.Follow(r.caller, strings.Clone(r.PathValue("id")), k)
	s.sockets.Add(1)
	done := func() {
		release()
		s.sockets.Done()
	}
	// checkOrigin has already judged the Origin, and knows about proxies.
	if k.conn, err = websocket.Accept(corking{r.w, &k.cork}, r.Request, &websocket.AcceptOptions{InsecureSkipVerify: true}); err != nil {
		done()
		return nil // Accept has answered.
	}
	// Leaving the handler frees its deep stack and the request, for each of thousands of sockets.
	go k.guarded(func() {
		defer done()
		k.serve()
	})
	return nil
}

// guarded lets a panic end only this socket, not every other game.
func (k *socket) guarded(task func()) {
	defer func() {
		if cause := recover(); cause != nil {
			k.server.log.Error("a socket panicked", "cause", cause, "stack", string(debug.Stack()))
			_ = k.conn.CloseNow()
		}
	}()
	task()
}

func (k *socket) serve() {
	defer k.conn.CloseNow()
	defer context.AfterFunc(k.server.draining, k.drain)()
	k.conn.SetReadLimit(service.DefaultBody)
	defer k.keepAlive()()
	k.close(k.run())
}

func (k *socket) run() error {
	defer k.follower.Close()
	answered := make(chan error, 1)
	var task func() error
	carryOut := func() {
		outcome := errGone
		k.guarded(func() { outcome = task() })
		answered <- outcome
	}
	first, err := k.firstMessage()
	if err != nil {
		return err
	}
	// The loop allocates nothing. During a collection, each goroutine that allocates is made
	// to do a fixed share of it, and thousands of shares would leave no time for moves.
	var body io.Reader
	answerBody := func() error { return k.answerEncoded(body) }
	for task = func() error { return k.answer(first) }; err == nil; task = answerBody {
		k.server.workers.start(carryOut)
		if err = <-answered; err == nil {
			body, err = k.awaitMessage()
		}
	}
	return err
}

// errGone says that the connection has failed, so that there is nobody to tell.
var errGone = errors.New("the client is gone")

func (k *socket) awaitMessage() (io.Reader, error) {
	_, body, err := k.conn.Reader(context.Background())
	if err != nil {
		return nil, errGone
	}
	k.heard.Store(int64(time.Since(epoch)))
	return body, nil
}

func readMessage(body io.Reader) (message wire.ClientMessage, err error) {
	data, err := io.ReadAll(body)
	if err != nil {
		return message, errGone
	}
	err = service.Decode(data, &message)
	return message, err
}

func (k *socket) answerEncoded(body io.Reader) error {
	message, err := readMessage(body)
	if err != nil {
		return err
	}
	return k.answer(message)
}

func (k *socket) answer(message wire.ClientMessage) error {
	if limited := take(k.bucket, "server.too-many-requests"); limited != nil && message.Type == wire.TypeCommand && message.Command != nil {
		return k.follower.Refuse(message.Command.ID, limited)
	} else if limited != nil {
		return limited
	}
	k.busy.Lock()
	defer k.busy.Unlock()
	if k.drained {
		return nil // The client sends it again when it has reconnected.
	}
	k.cork.hold()
	defer k.cork.release()
	return k.follower.Answer(context.Background(), message)
}

// Go implements [service.Line].
func (k *socket) Go(task func() error) {
	k.server.workers.start(func() {
		k.guarded(func() {
			if err := task(); err != nil {
				k.close(err)
				_ = k.conn.CloseNow()
			}
		})
	})
}

// Send implements [service.Line]. It needs no timeout of its own: keepAlive ends a write that stalls.
func (k *socket) Send(data []byte) error {
	k.cork.hold()
	defer k.cork.release()
	if k.conn.Write(context.Background(), websocket.MessageText, data) != nil {
		return errGone
	}
	return nil
}

// epoch lets a reading of the monotonic clock fit in an integer.
var epoch = time.Now()

// keepAlive drops a client that has vanished or has stopped reading, until stop
// is called. It can resume. Browsers answer ping frames even from a hidden tab.
// A client that sends messages needs none: if it stops reading, so does its socket.
func (k *socket) keepAlive() (stop func() bool) {
	// The timer must not hold the socket, which it may outlive.
	conn, server, heard := k.conn, k.server, new(atomic.Int64)
	k.heard = heard
	var timer *time.Timer
	timer = time.AfterFunc(math.MaxInt64, func() {
		if silence := time.Since(epoch) - time.Duration(heard.Load()); silence < server.patience {
			timer.Reset(server.patience - silence)
			return
		}
		deadline, cancel := context.WithTimeout(context.Background(), server.patience)
		defer cancel()
		if conn.Ping(deadline) == nil {
			timer.Reset(server.patience)
		} else if deadline.Err() != nil {
			server.metrics.dropped.Inc()
			_ = conn.CloseNow()
		}
	})
	timer.Reset(server.patience) // Only now can its function read it safely.
	return timer.Stop
}

// close ends the socket, and says whether to come back.
func (k *socket) close(cause error) {
	if errors.Is(cause, errGone) {
		return
	}
	status := websocket.StatusPolicyViolation
	reason, tryAgain := k.follower.Fail(cause)
	if tryAgain {
		status = websocket.StatusTryAgainLater
	}
	_ = k.conn.Close(status, reason)
}

// drain lets the command in hand finish, then tells the client to reconnect.
func (k *socket) drain() {
	k.busy.Lock()
	k.drained = true
	k.busy.Unlock()
	_ = k.conn.Close(websocket.StatusServiceRestart, "")
}
