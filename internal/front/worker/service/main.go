//go:build js

// Service is the static site's service. It runs in a worker; web/src/site/service.ts declares its messages.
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

type object = map[string]any

func post(message object) { js.Global().Call("postMessage", message) }

func main() {
	s, stores := start()
	w := worker.New(s, reply)
	js.Global().Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		if message := args[0].Get("data"); message.Get("type").String() == "report" {
			hearSearch(message)
		} else {
			w.Take(requestOf(message))
		}
		return nil
	}))
	post(object{"type": "started", "stores": stores})
	select {}
}

// start starts the service on the browser's storage or, if that is refused, in memory.
func start() (s *service.Service, stores bool) {
	options := service.Options{
		Version:  version,
		Logger:   slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelWarn})),
		Computer: bot.Options{Pool: bot.NewRemotePool(remote.Starter(startSearch).Search), Pace: bot.DefaultPace},
	}
	db, refusal := browser.Open("autrait")
	if options.Store = db; refusal == nil {
		s, refusal = service.Start(context.Background(), options)
	}
	if refusal != nil {
		options.Logger.Warn("nothing can be stored", "error", refusal)
		options.Store = memory.New()
		s, _ = service.Start(context.Background(), options) // Only a store can make it fail.
	}
	return s, refusal == nil
}

func requestOf(message js.Value) worker.Request {
	request := worker.Request{Body: make([]byte, message.Get("body").Length())}
	js.CopyBytesToGo(request.Body, message.Get("body"))
	if err := json.Unmarshal([]byte(message.Get("request").String()), &request); err != nil {
		panic(err) // The page is of the same build.
	}
	return request
}

func reply(r worker.Reply) {
	data := js.Global().Get("Uint8Array").New(len(r.Data))
	js.CopyBytesToJS(data, r.Data)
	post(object{"type": "reply", "id": r.ID, "status": int(r.Status), "headers": r.Headers, "data": data, "last": r.Last, "broken": r.Broken})
}

// The pool runs one search at a time, so only the latest has a listener.
var (
	searches int
	listener func(report string)
)

func startSearch(job string, hear func(report string)) (stop func()) {
	searches++
	listener = hear
	post(object{"type": "search", "id": searches, "job": job})
	return func() { post(object{"type": "stop-search"}) }
}

func hearSearch(message js.Value) {
	if message.Get("id").Int() == searches {
		listener(message.Get("report").String())
	}
}
