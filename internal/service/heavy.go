package service

import (
	"bytes"
	"context"
	"runtime"
	"time"
)

const (
	// lightBody is the size up to which a text takes a few milliseconds and megabytes to read and answer.
	lightBody = 16 << 10
	// mostHeavy is how many heavy requests run at once, however many processors there are. One can take 150 MB.
	mostHeavy = 2
	// longestWait keeps the answer within the time limit of the page's requests.
	longestWait = 20 * time.Second
)

var errBusy = RateLimited("service.too-much-work", time.Second)

// heavyWork bounds, all together, the work whose time and memory grow with a request's body. Heavy requests
// share at most half the processors, so that moves keep the rest. Light ones never wait behind them.
type heavyWork struct{ light, heavy chan struct{} }

func newHeavyWork() *heavyWork {
	processors := runtime.GOMAXPROCS(0)
	return &heavyWork{make(chan struct{}, processors), make(chan struct{}, min(max(1, processors/2), mostHeavy))}
}

// isHeavy counts an archive as heavy, however small: text holds no zero byte.
func isHeavy(body []byte) bool { return len(body) > lightBody || bytes.IndexByte(body, 0) >= 0 }

// A turn is the one that a call holds, until it has its answer.
type turn struct {
	work  *heavyWork
	heavy bool
	done  func()
}

// take waits for a turn, unless the call has one that will do. A light one is given back first. A nil turn waits for nothing.
func (t *turn) take(ctx context.Context, heavy bool) (err error) {
	if t == nil || t.done != nil && (t.heavy || !heavy) {
		return nil
	}
	t.end()
	t.done, err = t.work.begin(ctx, heavy)
	t.heavy = heavy
	return err
}

func (t *turn) end() {
	if t.done != nil {
		t.done()
		t.done = nil
	}
}

// begin waits for a turn, which lasts until done is called.
func (w *heavyWork) begin(ctx context.Context, heavy bool) (done func(), err error) {
	turns := w.light
	if heavy {
		turns = w.heavy
	}
	select {
	case turns <- struct{}{}:
		return func() { <-turns }, nil
	case <-time.After(longestWait):
		return nil, errBusy
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
