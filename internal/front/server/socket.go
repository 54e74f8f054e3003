package server

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"math"
	"net/http"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"github.com/autrait/autrait/internal/play/live"
	"github.com/autrait/autrait/internal/wire"
)

// A socket is one client's WebSocket on one game. Its goroutine only reads:
// the server's workers answer its messages and send its news.
type socket struct {
	server  *Server
	request *request
	conn    *websocket.Conn
	cork    cork
	gameID  string
	token   string
	bucket  *rate.Limiter
	feed    feed
	heard   *atomic.Int64 // when the last message came, as time since the epoch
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
	k := &socket{server: s, request: r.detached(), gameID: r.PathValue("id"), handshake: handshake, bucket: newBucket(s.options.Limits.MessagesPerMinute, time.Minute)}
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
			k.server.log.Error("a socket panicked", "game", k.gameID, "cause", cause, "stack", string(debug.Stack()))
			_ = k.conn.CloseNow()
		}
	}()
	task()
}

func (k *socket) serve() {
	defer k.conn.CloseNow()
	defer context.AfterFunc(k.server.draining, k.drain)()
	k.conn.SetReadLimit(defaultBody)
	defer k.keepAlive()()
	k.close(k.run())
}

func (k *socket) run() error {
	defer k.feed.replace(nil)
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
	err = decodeStrictly(data, &message)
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
	limited := take(k.bucket, "server.too-many-requests")
	switch {
	case message.Type == wire.TypeCommand && message.Command == nil:
		return missing("command")
	case message.Type == wire.TypeCommand && limited != nil:
		return k.refuse(message.Command.ID, limited)
	case message.Type == wire.TypeCommand:
		return k.command(*message.Command)
	case limited != nil:
		return limited
	case message.Type == wire.TypeHello:
		return k.follow(message)
	case message.Type != wire.TypePing:
		return badChoice("type", message.Type, wire.TypeHello, wire.TypeCommand, wire.TypePing)
	}
	return k.write(wire.ServerMessage{Type: wire.TypePong})
}

func (k *socket) command(command wire.Command) error {
	k.busy.Lock()
	defer k.busy.Unlock()
	if k.drained {
		return nil // The client sends it again when it has reconnected.
	}
	if k.feed.calls.Add(1) == 1 {
		defer k.pump() // No other worker need be woken for this command's own news.
	}
	k.cork.hold()
	defer k.cork.release()
	_, err := k.server.do(k.request, k.gameID, k.token, command, k.feed.latest.Load())
	if errors.Is(err, live.ErrUnavailable) {
		return err // The command may yet be stored: the client must send it again.
	}
	// The client needs the news first: the move that is acknowledged, or the one that made it stale.
	if err := k.flush(); err != nil {
		return err
	}
	if err != nil {
		return k.refuse(command.ID, err)
	}
	return k.write(wire.ServerMessage{Type: wire.TypeAck, ID: command.ID})
}

func (k *socket) refuse(id string, cause error) error {
	_, refusal := k.server.refusalOf(k.request, cause)
	return k.write(wire.ServerMessage{Type: wire.TypeRefusal, ID: id, Error: &refusal})
}

func (k *socket) write(message wire.ServerMessage) error {
	data, err := json.Marshal(message)
	if err != nil {
		return err
	}
	return k.writeEncoded(data)
}

// writeEncoded needs no timeout of its own: keepAlive ends a write that stalls.
func (k *socket) writeEncoded(data []byte) error {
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
	status, refusal := k.server.refusalOf(k.request, cause)
	if status >= http.StatusInternalServerError || status == http.StatusTooManyRequests {
		_ = k.conn.Close(websocket.StatusTryAgainLater, refusal.Reason)
		return
	}
	_ = k.write(wire.ServerMessage{Type: wire.TypeFatal, Error: &refusal})
	_ = k.conn.Close(websocket.StatusPolicyViolation, refusal.Reason)
}

// drain lets the command in hand finish, then tells the client to reconnect.
func (k *socket) drain() {
	k.busy.Lock()
	k.drained = true
	k.busy.Unlock()
	_ = k.conn.Close(websocket.StatusServiceRestart, "")
}
