package analysis

import (
	"strings"
	"testing"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/study/audit"
	"github.com/autrait/autrait/internal/wire"
	"github.com/autrait/autrait/pgn"
)

var french = narrate.New(i18n.French)

func read(source wire.GameSource) (Document, bool) {
	scanner, parser := pgn.NewScanner(strings.NewReader(source.PGN)), pgn.Parser{}
	if notation, err := chess.ParseNotation(source.Letters); err == nil && source.Letters != "" {
		parser.Notations = []chess.Notation{notation}
	}
	found, record := scanner.Scan(), scanner.Record()
	game, _ := parser.Parse(record)
	return Document{record.Text, game}, found && !scanner.Scan()
}

func TestAFrenchReadersEdits(t *testing.T) {
	for _, c := range []struct {
		text string
		edit wire.RecordEdit
		want string
	}{
		{"1. e4 e5 2. Nf3 *", wire.RecordEdit{Action: wire.EditWrite, Index: 2, Text: "Re2"}, "2. Ke2 *"},
		{"1. e4 e5 2. e5 *", wire.RecordEdit{Action: wire.EditWrite, Index: 2, Text: "Cf3"}, "2. Nf3 *"},
		{"1. e4 e5 2. e5 *", wire.RecordEdit{Action: wire.EditPlay, At: wire.RecordPlace{Moves: 2}, Moves: []string{"e1e2"}}, "2. Ke2 *"},
		{"1. Nf3 e5 2. e5 *", wire.RecordEdit{Action: wire.EditPlay, At: wire.RecordPlace{Moves: 2}, Moves: []string{"h1g1"}}, "2. Rg1 *"},
		{`[FEN "7k/P7/8/8/8/8/8/K7 w - - 0 1"] *`, wire.RecordEdit{Action: wire.EditPlay, Moves: []string{"a7a8r"}}, "1. a8=R+ *"},
		{`[Variant "Chess960"] [FEN "7k/8/8/8/8/8/8/1R3KR1 w GB - 0 1"] *`, wire.RecordEdit{Action: wire.EditPlay, Moves: []string{"f1g1"}}, "1. O-O *"},
		{"1. e4 (1. d4 d5 2. Ke3) e5 *", wire.RecordEdit{Action: wire.EditCut}, "1. e4 (1. d4 d5) 1... e5 *"},
	} {
		doc, _ := read(wire.GameSource{PGN: c.text})
		change, err := Edit(doc, c.edit, french)
		if after, _ := read(change.Source); err != nil || len(after.Game.Errors) > 0 || !strings.HasSuffix(after.Game.String(), c.want+"\n\n") {
			t.Errorf("%s, %+v: got %+v, %v", c.text, c.edit, change, err)
		}
	}
}

// Only the sheet's own actions may leave a game with an error, and they always leave a sheet to show.
func FuzzEdit(f *testing.F) {
	actions := []wire.EditAction{
		wire.EditWrite, wire.EditRepair, wire.EditCut, wire.EditPlay, wire.EditPromote, wire.EditMainLine,
		wire.EditDelete, wire.EditComment, wire.EditIntro, wire.EditGlyph, wire.EditMark, wire.EditTags,
	}
	for action := range uint8(len(actions)) {
		f.Add("{a} 1. e4 e5 ({b} 1... c5 (1... e6) 2. Nf3) {c} 2. Nf3 1-0", action, uint8(1), uint8(1), "d4")
		f.Add("1. e4 e5 2. Cf3 Cc6 3. d3 {x} exd4 4. Cxd4 *", action, uint8(0), uint8(0), "} (")
	}
	f.Fuzz(func(t *testing.T, text string, action, branch, moves uint8, typed string) {
		doc, one := read(wire.GameSource{PGN: text})
		if !one || len(text) > 500 {
			return
		}
		sound := len(doc.Game.Errors) == 0
		edit := wire.RecordEdit{
			Action: actions[int(action)%len(actions)], At: wire.RecordPlace{Branch: int(branch), Moves: int(moves)},
			Index: int(moves), Text: typed, Moves: []string{typed}, Tags: []wire.RecordTag{{Name: "White", Value: typed}},
		}
		change, err := Edit(doc, edit, french)
		if err != nil {
			return
		}
		after, one := read(change.Source)
		Sheet(after.Game, audit.Judge(i18n.French, after.Game, 1))
		if (sound && edit.Action != wire.EditWrite || edit.Action == wire.EditCut) && (!one || len(after.Game.Errors) > 0 || find(after.Game, change.At) == nil) {
			t.Errorf("%+v gave %+v, with %v", edit, change, after.Game.Errors)
		}
	})
}
