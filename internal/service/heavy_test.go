package service

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/autrait/autrait/internal/store/memory"
	"github.com/autrait/autrait/internal/wire"
)

func TestHeavyWorkTakesTurnsAndHoldsUpNothingElse(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(16))
	large := wire.GameSource{PGN: "1. f3 " + strings.Repeat("(1. d4) ", lightBody/8) + "e5 2. g4 Qh4#"}
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	zipper.Write([]byte(large.PGN))
	zipper.Close()

	synctest.Test(t, func(t *testing.T) {
		h := homeOn(t, memory.New())
		// This review has read its game, and has yet to describe it.
		review, err := h.reviewRecord(t.Context(), Caller{}, large)
		if err != nil {
			t.Fatal(err)
		}
		var endTurn func()
		for range mostHeavy {
			endTurn, _ = h.heavy.begin(t.Context(), true)
		}

		began := time.Now()
		id, seats := h.match("", "")
		h.play(id, seats[0], seats[1], "e4 e5")
		h.text("", "readRecord", wire.GameSource{PGN: "1. e4 e5 *"})
		if waited := time.Since(began); waited > time.Second {
			t.Errorf("moves and a small game waited %v", waited)
		}

		h.refuses("", "readRecord", large, "too-much-work")
		h.refuses("", "editRecord", wire.RecordEdit{Source: large, Action: wire.EditNothing}, "too-much-work")
		upload := fmt.Appendf(nil, `[{"name":"a.pgn.gz","size":%d}]`+"\n%s", packed.Len(), &packed)
		h.refuses(visitor, "importGames", upload, "too-much-work")
		if err := review(func(wire.ReviewProgress) {}); err != errBusy {
			t.Errorf("a large game was described out of turn: %v", err)
		}

		time.AfterFunc(longestWait/2, endTurn)
		for range 2 { // The second has the turn that the first gave back.
			h.text("", "readRecord", large)
		}
	})
}
