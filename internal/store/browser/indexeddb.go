//go:build js

package browser

// This file turns IndexedDB's events into blocking calls. Go runs a waiting goroutine before the event's
// handler returns, so a transaction stays active from one request to the next, as long as nothing else is waited for.

import (
	"fmt"
	"syscall/js"

	"github.com/autrait/autrait/internal/store"
)

var keyRange = js.Global().Get("IDBKeyRange")

// await waits for the first of some events of a target, and returns its type.
func await(target js.Value, events ...string) string {
	fired := make(chan string, len(events))
	handler := js.FuncOf(func(_ js.Value, args []js.Value) any {
		fired <- args[0].Get("type").String()
		return nil
	})
	defer handler.Release()
	for _, event := range events {
		target.Set("on"+event, handler)
		defer target.Set("on"+event, nil)
	}
	return <-fired
}

// result waits for a request. Like a call that throws, it panics with a [js.Error].
func result(request js.Value) js.Value {
	if await(request, "success", "error") == "error" {
		panic(js.Error{Value: request.Get("error")})
	}
	return request.Get("result")
}

// catch returns what a task throws as an error.
func catch(task func()) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			if err = thrown; thrown.Get("name").String() == "QuotaExceededError" {
				err = fmt.Errorf("%w: %w", store.ErrFull, thrown)
			}
		default:
			panic(thrown)
		}
	}()
	task()
	return nil
}

// A mode is the kind of a transaction.
type mode struct{ access, durability string }

var (
	reading = mode{"readonly", "default"}
	durably = mode{"readwrite", "strict"}
	// A heartbeat that a power cut loses only makes an outage seem longer.
	lightly = mode{"readwrite", "relaxed"}
)

// transact runs a task on some object stores, and waits until what it wrote is committed.
func (s *Store) transact(m mode, task func(tx js.Value), stores ...any) error {
	var tx js.Value
	begin := func() {
		tx = s.connection().Call("transaction", stores, m.access, map[string]any{"durability": m.durability})
	}
	err := catch(begin)
	if err != nil {
		s.disconnect() // Safari drops the connections of a page that it has put to sleep.
		if err = catch(begin); err != nil {
			return err
		}
	}
	if err = catch(func() { task(tx) }); err != nil {
		_ = catch(func() { tx.Call("abort") }) // It may have aborted by itself.
	} else if m != reading && await(tx, "complete", "abort") == "abort" {
		err = catch(func() { panic(js.Error{Value: orAborted(tx.Get("error"))}) })
	}
	return err
}

func orAborted(cause js.Value) js.Value {
	if cause.IsNull() {
		return js.Global().Get("Error").New("the transaction was aborted")
	}
	return cause
}

func objects(tx js.Value, name string) js.Value { return tx.Call("objectStore", name) }

// getEach asks for several keys at once. Those that are unknown give undefined.
func getEach(from js.Value, keys []string) []js.Value {
	values := make([]js.Value, len(keys))
	for i, key := range keys {
		values[i] = from.Call("get", key)
	}
	if len(keys) > 0 {
		result(values[len(keys)-1]) // Requests end in order.
	}
	for i, request := range values {
		values[i] = request.Get("result")
	}
	return values
}
