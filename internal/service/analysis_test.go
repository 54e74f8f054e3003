package service

import (
	"strings"
	"testing"

	"github.com/autrait/autrait/internal/wire"
)

// A desk is the analysis board: a game's text, and a place in it.
type desk struct {
	home
	wire.EditedRecord
}

func (h home) open(text string) *desk {
	d := &desk{home: h, EditedRecord: wire.EditedRecord{Source: wire.GameSource{PGN: text}}}
	return d.do(wire.RecordEdit{Action: wire.EditNothing})
}

func (d *desk) at(branch, moves int) *desk {
	d.At = wire.RecordPlace{Branch: branch, Moves: moves}
	return d
}

func (d *desk) do(edit wire.RecordEdit) *desk {
	d.t.Helper()
	edit.Source, edit.At = d.Source, d.At
	d.EditedRecord = call[wire.EditedRecord](d.home, "", "editRecord", edit)
	return d
}

func (d *desk) act(action wire.EditAction, text string) *desk {
	d.t.Helper()
	return d.do(wire.RecordEdit{Action: action, Text: text})
}

func (d *desk) refusesEdit(edit wire.RecordEdit, want string) {
	d.t.Helper()
	edit.Source, edit.At = d.Source, d.At
	d.refuses("", "editRecord", edit, want)
}

func (d *desk) reads(want string) *desk {
	d.t.Helper()
	_, moves, _ := strings.Cut(d.PGN, "\n\n")
	if got := strings.Join(strings.Fields(moves), " "); got != want {
		d.t.Errorf("got %s, want %s", got, want)
	}
	return d
}

func (d *desk) standsAfter(want string) *desk {
	d.t.Helper()
	if got := d.Record.Branches[d.At.Branch].Moves[d.At.Moves-1].Ply.SAN; got != want {
		d.t.Errorf("the place %v is after %s, want %s", d.At, got, want)
	}
	return d
}

func TestTheBoardEditsATree(t *testing.T) {
	d := newHome(t).open("1. e4 e5 (1... c5 2. Cf3) (1... e6 2. d4) 2. Cf3 1-0")
	d.at(2, 2).act(wire.EditPlay, "d7d5").standsAfter("d5")
	d.at(1, 1).act(wire.EditPlay, "c3 d5").standsAfter("d5")
	d.reads("1. e4 e5 (1... c5 2. Nf3 (2. c3 d5)) (1... e6 2. d4 d5) 2. Nf3 1-0")
	d.act(wire.EditPromote, "").standsAfter("d5").reads("1. e4 e5 (1... c5 2. c3 (2. Nf3) 2... d5) (1... e6 2. d4 d5) 2. Nf3 1-0")
	d.at(3, 2).act(wire.EditDelete, "").standsAfter("e6")
	if d.Notice != "" {
		t.Errorf("a notice with the result kept: %s", d.Notice)
	}
	d.at(2, 1).act(wire.EditMainLine, "").standsAfter("Nf3").reads("1. e4 c5 (1... e5 2. Nf3) (1... e6) 2. Nf3 (2. c3 d5) *")
	if !strings.Contains(d.Notice, "1-0") {
		t.Errorf("the result went with the notice %q", d.Notice)
	}
}

func TestAnalysisNeverLengthensAFinishedGame(t *testing.T) {
	h := newHome(t)
	d := h.open("1. e4 e5 1-0").at(0, 2).act(wire.EditPlay, "Nf3").standsAfter("Nf3")
	d.at(0, 2).act(wire.EditPlay, "f4").reads("1. e4 e5 (1... e5 2. Nf3 (2. f4)) 1-0")
	h.open("1. e4 *").at(0, 1).act(wire.EditPlay, "e5 -- Qh4").reads("1. e4 e5 (1... e5 2. -- Qh4) *")
	h.open("1. f3 e5 *").at(0, 2).act(wire.EditPlay, "g4 Qh4").reads("1. f3 e5 2. g4 Qh4# 0-1")
}

func TestAnExportFromAPositionKeepsItsMoveNumber(t *testing.T) {
	d := newHome(t).open("4k3/8/8/8/8/8/4P3/4K3 b - - 0 45").act(wire.EditPlay, "Kd7").at(0, 0).act(wire.EditPlay, "Ke7")
	if d.reads("45... Kd7 (45... Ke7) *"); !strings.Contains(d.PGN, `[SetUp "1"]`) || !strings.Contains(d.PGN, `[FEN "4k3/8/8/8/8/8/4P3/4K3 b - - 0 45"]`) {
		t.Error(d.PGN)
	}
}

func TestAnIllegalTryIsExplainedWithItsHistory(t *testing.T) {
	d := newHome(t).open("1. e4 e5 2. Ke2 d6 3. Ke1 d5 4. Nf3 Nf6 5. Be2 Bb4 *").at(0, 10)
	edit := wire.RecordEdit{Source: d.Source, At: d.At, Action: wire.EditPlay, Moves: []string{"e1g1"}}
	if _, failure := d.try("", "editRecord", edit); failure == nil || failure.Reason != "castle-no-right" || !strings.Contains(failure.Text, "2") {
		t.Errorf("got %+v", failure)
	}
	d.home.open("1. e4 f5 2. Qh5+ *").at(0, 3).refusesEdit(wire.RecordEdit{Action: wire.EditPlay, Moves: []string{"--"}}, "pass-in-check")
	for _, edit := range []wire.RecordEdit{{Action: "fly"}, {Action: wire.EditGlyph, Text: "x"}, {Action: wire.EditRepair}, {Action: wire.EditWrite, Index: 11}} {
		d.refusesEdit(edit, "malformed")
	}
	d.at(1, 1).refusesEdit(wire.RecordEdit{Action: wire.EditDelete}, "malformed")
}

func TestNotesLeaveEachOtherAlone(t *testing.T) {
	d := newHome(t).open("1. e4 $146 {old [%clk 0:05:00] words} (1. d4) *").at(0, 1)
	mark := func(from, to, color string) {
		d.do(wire.RecordEdit{Action: wire.EditMark, Mark: &wire.RecordMark{From: from, To: to, Color: color}})
	}
	mark("e2", "e4", "G")
	mark("d5", "d5", "R")
	mark("e2", "e4", "B")
	d.act(wire.EditComment, "new } one").act(wire.EditGlyph, "?").act(wire.EditGlyph, "±").act(wire.EditGlyph, "!!")
	d.at(1, 1).act(wire.EditIntro, "Or")
	d.reads("1. e4 $3 $16 $146 {[%csl Rd5] [%cal Be2e4] [%clk 0:05:00] new ｝ one} ({Or} 1. d4) *")
	d.at(0, 1).act(wire.EditGlyph, "!!").act(wire.EditGlyph, "=").act(wire.EditComment, " ")
	mark("d5", "d5", "R")
	d.at(0, 0).act(wire.EditComment, "Start")
	d.reads("{Start} 1. e4 $10 $146 {[%cal Be2e4] [%clk 0:05:00]} ({Or} 1. d4) *")
}

func TestTagsAreEdited(t *testing.T) {
	d := newHome(t).open(`[Annotator "x"] [Kept "y"] 1. e4 *`)
	set := func(name, value string) wire.RecordEdit {
		return wire.RecordEdit{Action: wire.EditTags, Tags: []wire.RecordTag{{Name: name, Value: value}}}
	}
	d.do(set("White", `Zoé "Z"]`)).do(set("Date", "2024-03")).do(set("Annotator", "")).do(set("Result", "0-1")).reads("1. e4 0-1")
	if !strings.Contains(d.PGN, `[White "Zoé \"Z\"]"]`) || !strings.Contains(d.PGN, `"2024.03.??"`) || !strings.Contains(d.PGN, "Kept") || strings.Contains(d.PGN, "Annotator") {
		t.Error(d.PGN)
	}
	d.refusesEdit(set("Date", "09/03/2024"), "bad-date")
	d.refusesEdit(set("My tag", "x"), "bad-tag")
	d.refusesEdit(set("fen", "x"), "start-tag")
}

const slippedSheet = "1. e4 e5 2. Cf3 Cc6 3. Fc4 {l'italienne} Fc5 4. c3 Cf6 5. d3 exd4 6. cxd4 Fb4+ 1-0"

func TestASheetIsMendedByARepairATypedMoveOrAPlayedOne(t *testing.T) {
	const mended = "1. e4 e5 2. Nf3 Nc6 3. Bc4 {l'italienne} 3... Bc5 4. c3 Nf6 5. d4 exd4 6. cxd4 Bb4+ 1-0"
	h := newHome(t)
	for _, text := range []string{slippedSheet, "\r\n[White \"Zoé\"]\r\n\r\n" + slippedSheet} {
		d := h.open(text)
		h.expect("the sheet", []any{d.PGN, d.At.Moves, len(d.Sheet.Moves), d.Sheet.Moves[11], d.Sheet.Repairs[0]},
			`["",9,12,{"text":"Fb4+","number":6,"side":"black"},{"text":"5.d4 instead of d3","move":8,"complete":true}]`)
		d.refusesEdit(wire.RecordEdit{Action: wire.EditComment, Text: "x"}, "mend-first")
		if d.do(wire.RecordEdit{Action: wire.EditRepair}).reads(mended).standsAfter("d4"); d.Sheet != nil || !strings.Contains(d.Notice, "d3") {
			t.Errorf("got %+v", d.EditedRecord)
		}
		h.open(text).do(wire.RecordEdit{Action: wire.EditWrite, Index: 8, Text: " d4 "}).reads(mended)
		h.open(text).at(0, 8).act(wire.EditPlay, "d2d4").reads(mended)
	}
}

func TestASoundGameIsRetypedOnItsSheet(t *testing.T) {
	write := func(index int, text string) wire.RecordEdit {
		return wire.RecordEdit{Action: wire.EditWrite, Index: index, Text: text}
	}
	d := newHome(t).open("*").do(write(0, "e4")).do(write(1, "e5 2. Nf3")).standsAfter("Nf3").act(wire.EditComment, "kept")
	d.do(write(0, "d4")).reads("1. d4 e5 2. Nf3 {kept} *")
	d.refusesEdit(write(3, "1-0"), "not-a-move")
	d.refusesEdit(write(3, "Nc6 {"), "not-a-move")
	if d.do(write(1, "e4")); d.Sheet == nil || d.Sheet.Moves[2].Text != "Nf3" {
		t.Fatalf("got %+v", d.Sheet)
	}
	d.do(write(1, "d5")).do(write(2, "")).reads("1. d4 d5 {kept} *")
}

func TestCuttingASheetKeepsItsRestAsAComment(t *testing.T) {
	d := newHome(t).open("1. e4 e5 2. Ke3 {oops} Nf6 3. d4 1-0").act(wire.EditCut, "").standsAfter("e5")
	d.reads("1. e4 e5 {The sheet goes on: 2. Ke3 (oops) Nf6 3. d4} 1-0")
}

func TestASheetIsBoundedLikeAGame(t *testing.T) {
	skipIfShort(t)
	source := wire.GameSource{PGN: "1. e4 " + strings.Repeat("Zz9 ", maxViewedMoves)}
	newHome(t).refuses("", "editRecord", wire.RecordEdit{Source: source, Action: wire.EditNothing}, "too-many-moves")
}
