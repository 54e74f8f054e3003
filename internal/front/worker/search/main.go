//go:build js

// Search is the static site's engine. web/src/site/search.ts runs it in a worker of its own, and gives it the global "host".
package main

import (
	"context"
	"syscall/js"
	"time"

	"github.com/autrait/autrait/engine"
	"github.com/autrait/autrait/internal/front/worker/remote"
)

// listenEvery is the least time between two pauses of a search.
const listenEvery = 25 * time.Millisecond

func main() {
	host, e, stop := js.Global().Get("host"), engine.New(engine.Options{}), func() {}
	// A job starts a search, and null stops it.
	host.Call("started", js.FuncOf(func(_ js.Value, args []js.Value) any {
		if stop(); args[0].IsNull() {
			return nil
		}
		ctx, cancel := context.WithCancel(context.Background())
		stop = cancel
		listened := time.Now()
		go remote.Serve(ctx, e.Search, args[0].String(), func(report string, last bool) {
			host.Call("report", report, last)
			// A worker takes messages only while Go sleeps.
			if time.Since(listened) > listenEvery {
				time.Sleep(time.Millisecond)
				listened = time.Now()
			}
		})
		return nil
	}))
	select {}
}
