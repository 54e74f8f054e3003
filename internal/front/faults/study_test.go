//go:build linux || darwin

package faults

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/autrait/autrait/internal/front/client"
	"github.com/autrait/autrait/internal/store/postgres/pgtest"
	"github.com/autrait/autrait/internal/wire"
)

const student = "visitor-0123456789abcdef"

func TestKillsInStudyLoseNothing(t *testing.T) {
	t.Parallel()
	for name, open := range map[string]func(*testing.T) string{
		"SQLite":     newFile,
		"PostgreSQL": func(t *testing.T) string { return pgtest.Start(t).NewDatabase(t) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			db := open(t)
			killWhileSaving(t, db, killWhileImporting(t, db, serve(t, db)))
		})
	}
}

// killWhileImporting returns the server that has finished the import.
func killWhileImporting(t *testing.T, db string, server *node) *node {
	const games = 30_000
	var file bytes.Buffer
	for i := range games {
		fmt.Fprintf(&file, "[White \"Player %d\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 1-0\n\n", i)
	}
	body := fmt.Appendf(nil, `[{"name":"a.pgn","size":%d}]`+"\n%s", file.Len(), &file)
	upload := func(to *node) error {
		request, _ := http.NewRequest("POST", "http://"+to.address+"/api/collection/import", bytes.NewReader(body))
		request.Header = http.Header{"Authorization": {"Bearer " + student}, "Content-Type": {"application/octet-stream"}}
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			return err
		}
		defer response.Body.Close()
		_, err = io.Copy(io.Discard, response.Body)
		return err
	}
	count := func(words string) int {
		search := client.Request{Token: student, Body: wire.SearchPage{Search: wire.GameSearch{Words: words}}}
		found, err := client.Call[wire.FoundGames](t.Context(), server.Client, "findGames", search)
		check(t, err)
		return found.Games
	}

	go upload(server)
	var seen int
	eventually(t, "the first games", func() bool { seen = count(""); return seen > 0 })
	server.kill()
	server = serve(t, db)
	if kept, whole := count(""), count("player"); kept < seen || whole != kept {
		t.Errorf("%d games had been seen; %d are kept, %d with their tags", seen, kept, whole)
	}
	check(t, upload(server))
	if kept := count("player"); kept != games {
		t.Errorf("the second import leaves %d games of %d", kept, games)
	}
	return server
}

func killWhileSaving(t *testing.T, db string, server *node) {
	text := func(version int) string {
		return fmt.Sprintf("1. e4 {%d %s} *", version, strings.Repeat("note ", 10_000))
	}
	request := func(body any) client.Request {
		return client.Request{Token: student, Params: map[string]string{"id": "abcdefgh2345"}, Body: body}
	}
	for version := 0; version < 10; {
		var acknowledged atomic.Int64
		stopped := make(chan struct{})
		go func() {
			defer close(stopped)
			for based := version; ; based++ {
				if _, err := server.Fetch(t.Context(), "saveGame", request(wire.GameToSave{PGN: text(based + 1), Version: &based})); err != nil {
					return
				}
				acknowledged.Store(int64(based + 1))
			}
		}()
		eventually(t, "some saves", func() bool { return int(acknowledged.Load()) >= version+4 })
		server.kill()
		<-stopped
		server = serve(t, db)
		kept, err := client.Call[wire.KeptGame](t.Context(), server.Client, "keptGame", request(nil))
		check(t, err)
		if version = kept.Version; version < int(acknowledged.Load()) || kept.PGN != text(version) {
			t.Fatalf("version %d was acknowledged; version %d is kept, as %.20q", acknowledged.Load(), version, kept.PGN)
		}
	}
}
