//go:build js

// Search is the static site's engine. It runs in a worker of its own; web/src/site/engine.ts declares its messages.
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

func post(message map[string]any) { js.Global().Call("postMessage", message) }

func main() {
	e, stop := engine.New(engine.Options{}), func() {}
	js.Global().Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		job := args[0].Get("data")
		if stop(); job.IsNull() {
			return nil
		}
		ctx, cancel := context.WithCancel(context.Background())
		stop = cancel
		listened := time.Now()
		go remote.Serve(ctx, e.Search, job.String(), func(report string, last bool) {
			post(map[string]any{"type": "report", "report": report, "last": last})
			// The worker takes messages only while Go sleeps.
			if time.Since(listened) > listenEvery {
				time.Sleep(time.Millisecond)
				listened = time.Now()
			}
		})
		return nil
	}))
	post(map[string]any{"type": "started"})
	select {}
}
