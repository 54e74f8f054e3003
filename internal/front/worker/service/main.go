//go:build js

// Service is the static site's service. web/src/site/host.ts runs it in a worker, and gives it the global "host".
package main

import (
	"context"
	"encoding/json"
	"log/slog"
	"os"
	"syscall/js"

	"github.com/autrait/autrait/internal/front/worker"
	"github.com/autrait/autrait/internal/front/worker/remote"
	"github.com/autrait/autrait/internal/play/bot"
	"github.com/autrait/autrait/internal/service"
	"github.com/autrait/autrait/internal/store/browser"
	"github.com/autrait/autrait/internal/store/memory"
)

// version is set by tools/site.
var version string

var host = js.Global().Get("host")

func main() {
	options := service.Options{
		Version:  version,
		Logger:   slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelWarn})),
		Computer: bot.Options{Pool: bot.NewRemotePool(remote.Starter(startSearch).Search), Pace: bot.DefaultPace},
	}
	var s *service.Service
	db, refusal := browser.Open("autrait")
	if options.Store = db; refusal == nil {
		s, refusal = service.Start(context.Background(), options)
	}
	if refusal != nil {
		options.Logger.Warn("nothing can be stored", "error", refusal)
		options.Store = memory.New()
		s, _ = service.Start(context.Background(), options) // Only a store can make it fail.
	}
	w := worker.New(s, post)
	host.Call("started", refusal == nil, js.FuncOf(func(_ js.Value, args []js.Value) any {
		request := worker.Request{Body: make([]byte, args[1].Length())}
		js.CopyBytesToGo(request.Body, args[1])
		if err := json.Unmarshal([]byte(args[0].String()), &request); err != nil {
			panic(err) // The page is of the same build.
		}
		w.Take(request)
		return nil
	}))
	select {}
}

func post(r worker.Reply) {
	data := js.Global().Get("Uint8Array").New(len(r.Data))
	js.CopyBytesToJS(data, r.Data)
	host.Call("reply", map[string]any{"id": r.ID, "status": int(r.Status), "headers": r.Headers, "data": data, "last": r.Last, "broken": r.Broken})
}

func startSearch(job string, hear func(report string)) (stop func()) {
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		hear(args[0].String())
		return nil
	})
	cancel := host.Call("search", job, listener)
	return func() {
		cancel.Invoke()
		listener.Release()
	}
}
