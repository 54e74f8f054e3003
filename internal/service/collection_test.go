package service

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/autrait/autrait/internal/wire"
)

const visitor = "visitor-0123456789abcdef"

// upload imports files, given as names and contents, and returns the last step with all the faults and doubts.
func (h home) upload(token string, files ...string) (total wire.ImportStep) {
	var list []wire.UploadedFile
	contents := "\n"
	for i := 0; i < len(files); i += 2 {
		list, contents = append(list, wire.UploadedFile{Name: files[i], Size: len(files[i+1])}), contents+files[i+1]
	}
	body, _ := json.Marshal(list)
	for line := range strings.Lines(h.text(token, "importGames", append(body, contents...))) {
		var step wire.ImportStep
		json.Unmarshal([]byte(line), &step)
		step.Faults, step.Doubts = append(total.Faults, step.Faults...), append(total.Doubts, step.Doubts...)
		total = step
	}
	return total
}

func (h home) found(token string, search wire.GameSearch) (games []string) {
	for _, row := range call[wire.FoundGames](h, token, "findGames", wire.SearchPage{Search: search, Count: 100}).Rows {
		games = append(games, row.White+" "+string(row.Origin))
	}
	return games
}

func TestImportTellsWhatItLeftOut(t *testing.T) {
	h := newHome(t)
	step := h.upload(visitor,
		"a.pgn", "[White \"A\"]\n1.e4 e5 *\n\n[White \"Bad\"]\n\n1.e4 e5 2.Ke3 *\n\n[White \"A\"]\n1.e4 e5 *\n",
		"b.pdf", "%PDF-1.4", "c.pgn", "[White \"\xca\xe0\xf0\xef\xee\xe2\"]\n1.d4 *")
	h.expect("counts", []any{step.Added, step.Duplicates, step.Refused, step.Done}, "[2,1,1,true]")
	h.expect("game", []any{step.Faults[0].File, step.Faults[0].Game, step.Faults[0].Line, step.Faults[0].White}, `["a.pgn",2,6,"Bad"]`)
	h.expect("file", strings.HasPrefix(step.Faults[1].Text, "b.pdf: this is a file in PDF"), "true")
	h.expect("doubt", []any{step.Doubts[0].Upload, step.Doubts[0].Readings[2]}, `[2,{"encoding":"windows-1251","text":"Карпов"}]`)
	h.expect("files", call[wire.FoundFiles](h, visitor, "foundFiles", nil).Files, `[{"name":"a.pgn","games":1},{"name":"c.pgn","games":1}]`)

	later := h.upload(visitor, "c.pgn", "[White \"Later\"]\n1.c4 *")
	h.expect("only", strings.Contains(call[wire.KeptGame](h, visitor, "keptGame "+later.Only, nil).PGN, "Later"), "true")
	h.text(visitor, "deleteFound", wire.GameSearch{File: "c.pgn", Import: step.Import})
	h.expect("undone", h.found(visitor, wire.GameSearch{}), `["Later imported","A imported"]`)
	h.refuses(visitor, "importGames", []byte(`[{"name":"a","size":9}]`+"\n1.e4"), "bad-upload")
}

func TestASheetWithAnErrorIsListedAsUnmended(t *testing.T) {
	h := newHome(t)
	for text, want := range map[string]string{"1. e4 e5 2. Ke3": "true", "1. e4 e5 2. Ke2": "false"} {
		h.text(visitor, "saveGame abcdefgh2345", wire.GameToSave{PGN: text})
		h.expect(text, call[wire.FoundGames](h, visitor, "findGames", wire.SearchPage{Count: 1}).Rows[0].Unmended, want)
	}
}

func TestACollectionFollowsItsOwner(t *testing.T) {
	h := newHome(t)
	const id = "abcdefgh2345"
	h.upload(visitor, "a.pgn", "[White \"Ada\"]\n1.e4 *\n\n[White \"Adam\"]\n1.d4 *")
	h.text(visitor, "saveGame "+id, wire.GameToSave{PGN: "[White \"Sheet\"]\n1.e4 {a private thought} *"})
	h.refuses(visitor+"x", "keptGame "+id, nil, "no-game")
	h.refuses("visitor-short", "keptGame "+id, nil, "no-person")
	h.refuses(visitor, "saveGame "+id, wire.GameToSave{PGN: "1.d4", Version: new(0)}, "stale")

	ada, bob := h.add("Ada"), h.add("Bob")
	h.text(ada, "adopt", wire.Belongings{Collection: visitor})
	played, _ := h.match(ada, bob)
	h.play(played, ada, bob, "f3 e5 g4")
	h.expect("a game in play is not there", h.found(bob, wire.GameSearch{}), "null")
	h.play(played, bob, ada, "Qh4")
	h.expect("visitor", h.found(visitor, wire.GameSearch{}), "null")
	h.expect("Bob", h.found(bob, wire.GameSearch{Moves: []string{"f3"}}), `["Ada played"]`)
	h.expect("typed moves", h.found(ada, wire.GameSearch{Words: "1. f3", Moves: []string{"e7e5"}}), `["Ada played"]`)
	h.expect("typed FEN", h.found(ada, wire.GameSearch{Words: "rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq d3"}), `["Adam imported"]`)
	h.expect("Ada's own", h.found(ada, wire.GameSearch{Own: true}), `["Ada played","Sheet saved","Ada imported"]`)
	h.expect("deletable", call[wire.FoundGames](h, ada, "findGames", wire.SearchPage{}).Deletable, "3")
	h.expect("played", strings.Contains(call[wire.KeptGame](h, ada, "keptGame "+played, nil).PGN, `[Opening "Barnes Opening: Fool's Mate"]`), "true")
	h.expect("export", strings.Contains(h.text(ada, "exportMe", nil), "a private thought"), "true")

	h.text(ada, "deleteMe", nil)
	for _, path := range []string{h.path, h.path + "-wal"} {
		if stored, _ := os.ReadFile(path); bytes.Contains(stored, []byte("private thought")) || bytes.Contains(stored, []byte(`"games":2`)) {
			t.Errorf("%s still holds her games", path)
		}
	}
}
