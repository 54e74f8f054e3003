package tui

import (
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/wire"
)

// A driver works a screen with no terminal, and runs each line as it is submitted.
type driver struct {
	*screen
	t *testing.T
}

func drive(t *testing.T, options Options) driver {
	t.Helper()
	s, err := newSession(t.Context(), options)
	must(t, err)
	t.Cleanup(func() { s.leave(t.Context()) })
	d := driver{newScreen(t.Context(), s), t}
	d.refresh()
	d.send(tea.WindowSizeMsg{Width: 80, Height: 24})
	return d
}

func (d driver) send(msg tea.Msg) {
	d.busy = true // so that Update leaves the lines to the loop below
	d.Update(msg)
	for d.busy = false; len(d.waiting) > 0; d.busy = false {
		if run := d.runNext(); run != nil {
			r := run().(reply)
			d.refresh()
			d.show(r)
		}
	}
}

func (d driver) typeLines(lines string) {
	d.send(tea.PasteMsg{Content: strings.ReplaceAll(lines, ",", "\n") + "\n"})
}

func (d driver) keys(codes ...rune) {
	for _, code := range codes {
		d.send(tea.KeyPressMsg{Code: code})
	}
}

// mouseOn finds a square on the screen by trying every point.
func (d driver) mouseOn(square chess.Square) tea.Mouse {
	f := d.frame()
	for y := range d.height {
		for x := range d.width {
			if found, _ := f.squareAt(x, y); found == square {
				return tea.Mouse{X: x, Y: y, Button: tea.MouseLeft}
			}
		}
	}
	d.t.Fatalf("%v is not on the screen", square)
	return tea.Mouse{}
}

func (d driver) clickOn(squares ...chess.Square) {
	for _, square := range squares {
		d.send(tea.MouseClickMsg(d.mouseOn(square)))
		d.send(tea.MouseReleaseMsg(d.mouseOn(square)))
	}
}

func (d driver) text() string { return ansi.Strip(d.View().Content) }

func (d driver) wantMoves(want string) {
	d.t.Helper()
	if got := strings.Join(d.shown.Moves, " "); got != want {
		d.t.Fatalf("the moves are %q, want %q\n%s", got, want, d.text())
	}
}

func TestEveryWindowHoldsItsFrame(t *testing.T) {
	for _, noColor := range []bool{false, true} {
		options := setup{lang: i18n.French, rules: arbiter.Tournament, clock: "40/90+30,30+30"}.options(t)
		options.NoColor = noColor
		d := drive(t, options)
		for _, lines := range []string{"e4,d5,exd5,Dxd5,Re3", "aide"} {
			d.typeLines(lines)
			for _, width := range []int{1, 5, 30, 48, 49, 65, 80, 120} {
				for _, height := range []int{1, 3, 13, 14, 23, 24, 40} {
					d.send(tea.WindowSizeMsg{Width: width, Height: height})
					rows := strings.Split(d.text(), "\n")
					if len(rows) > height || slices.ContainsFunc(rows, func(row string) bool { return ansi.StringWidth(row) > width }) {
						t.Fatalf("%d x %d overflows:\n%s", width, height, d.text())
					}
					if roomy := width >= 49 && height >= 14; d.pager == nil && roomy != (d.frame().board != nil) {
						t.Fatalf("%d x %d:\n%s", width, height, d.text())
					}
				}
			}
		}
	}
}

func TestAPenaltyIsReadInFullAt80By24(t *testing.T) {
	d := drive(t, setup{lang: i18n.French, rules: arbiter.Tournament, clock: "5+3"}.options(t))
	d.typeLines("Cg3")
	wantInOrder(t, d.text(), "1 coup illégal", "Coup illégal", "la partie.", "7.5.5", "pourquoi")
	d.typeLines("pourquoi")
	wantInOrder(t, d.text(), "Coup illégal", "Pièce touchée")
}

// A font may draw a bare U+265F as an emoji: wide, and of one colour for both sides.
func TestPawnsAreNoEmoji(t *testing.T) {
	d := drive(t, setup{}.options(t))
	content := d.View().Content
	if strings.Count(content, "♟") != 16 || strings.Count(content, "♟\ufe0e") != 16 {
		t.Error("a pawn lacks the selector that asks for text")
	}
	ranks := d.picture(geometry{3, 1, true}).lines()
	for _, rank := range ranks {
		if ansi.StringWidth(rank) != ansi.StringWidth(ranks[3]) || ansi.StringWidthWc(rank) != ansi.StringWidth(rank) {
			t.Errorf("%q is out of line", rank)
		}
	}
	if !strings.Contains(ranks[1], "38;5;16;") || !strings.Contains(ranks[6], "38;5;231;") {
		t.Errorf("the pawns' colours are not black and white:\n%q\n%q", ranks[1], ranks[6])
	}
	d.typeLines("letters")
	if wantInOrder(t, d.text(), "r    n    b    q    k", "P    P"); strings.ContainsAny(d.text(), "♟♙♞") {
		t.Error("a figurine is left in letters mode")
	}
}

func TestCursorKeysMove(t *testing.T) {
	d := drive(t, setup{}.options(t))
	d.keys(tea.KeyUp, tea.KeyEnter)
	if strings.Count(d.text(), "•") != 2 {
		t.Errorf("the pawn's two targets are not shown:\n%s", d.text())
	}
	d.keys(tea.KeyUp, tea.KeyUp, tea.KeyUp, tea.KeySpace)
	wantInOrder(t, d.text(), "cannot go to e5")
	d.typeLines("flip")
	d.keys(tea.KeyUp, tea.KeyUp, tea.KeyUp, tea.KeyLeft, tea.KeyEnter, tea.KeyDown, tea.KeyEnter)
	d.wantMoves("f2f3")
}

func TestTheMouseMovesOnEveryBoard(t *testing.T) {
	for _, size := range []tea.WindowSizeMsg{{Width: 50, Height: 15}, {Width: 80, Height: 24}, {Width: 131, Height: 45}} {
		d := drive(t, setup{fen: "r3k3/p7/8/8/8/8/7P/4K2R w Kq - 0 1"}.options(t))
		d.send(size)
		d.clickOn(chess.H2, chess.E1, chess.H1)
		d.send(tea.MouseClickMsg(d.mouseOn(chess.E8)))
		d.send(tea.MouseReleaseMsg(d.mouseOn(chess.C8)))
		d.wantMoves("e1g1 e8c8")
		if d.captureLine(wire.White)+d.captureLine(wire.Black) != "    " {
			t.Error("castling counts as a capture")
		}
	}
}

func TestTheMouseFinishesAnAdjustmentAndAClaim(t *testing.T) {
	d := drive(t, setup{rules: arbiter.Tournament}.options(t))
	d.click(adjustVerb)
	d.clickOn(chess.E2)
	wantInOrder(t, d.text(), "j'adoube", "e2")
	d.typeLines(shuffle + "Nf3,Nf6,Ng1")
	d.click(claimVerb)
	d.clickOn(chess.F6, chess.G8)
	if d.shown.Result != "1/2-1/2" {
		t.Errorf("the claim was not made:\n%s", d.text())
	}
}

func TestPromotionPicker(t *testing.T) {
	d := drive(t, setup{rules: arbiter.Tournament, fen: "2r4k/1P5p/8/8/8/8/8/4K3 w - - 0 1"}.options(t))
	for _, key := range []rune{tea.KeyEscape, tea.KeyPgUp} {
		d.clickOn(chess.B7, chess.C8)
		wantInOrder(t, d.text(), "Promote to")
		if d.keys(key); strings.Contains(d.text(), "Promote to") {
			t.Errorf("the picker stays open:\n%s", d.text())
		}
		d.wantMoves("")
	}
	d.clickOn(chess.B7, chess.C8)
	d.keys(tea.KeyLeft, tea.KeyEnter)
	d.wantMoves("b7c8n")
}

func TestPickingUpIsTouching(t *testing.T) {
	d := drive(t, setup{rules: arbiter.Tournament}.options(t))
	d.clickOn(chess.G1)
	if strings.Contains(d.text(), "•") {
		t.Error("targets are shown under tournament rules")
	}
	d.clickOn(chess.E2, chess.E4)
	wantInOrder(t, d.text(), ">♞<", "knight on g1")
	d.clickOn(chess.G1, chess.F3)
	d.wantMoves("g1f3")
}

func TestLookingBackPlaysNothing(t *testing.T) {
	d := drive(t, setup{}.options(t))
	d.typeLines("e4,e5")
	d.keys(tea.KeyHome)
	if d.frame().board.pos != chess.Start() {
		t.Errorf("not the first position:\n%s", d.text())
	}
	d.clickOn(chess.E2, chess.E3)
	d.wantMoves("e2e4 e7e5")
}

func TestAPremoveWaitsForTheTurn(t *testing.T) {
	first, second := servedGame(t)
	white, black := drive(t, first), drive(t, second)
	black.typeLines("d5")
	black.keys(tea.KeyEscape)
	black.typeLines("e5")
	wantInOrder(t, black.text(), "e5 will be played")
	white.typeLines("e4")
	for len(black.shown.Moves) == 0 {
		black.send(black.awaitChange())
	}
	black.wantMoves("e2e4 e7e5")
}

func TestWordsCanBeClicked(t *testing.T) {
	d := drive(t, setup{}.options(t))
	d.typeLines("e4,e5,draw")
	for _, word := range []string{"resign", "accept"} {
		rows := strings.Split(d.text(), "\n")
		before, _, _ := strings.Cut(rows[len(rows)-1], word)
		d.send(tea.MouseClickMsg{X: ansi.StringWidth(before), Y: len(rows) - 1, Button: tea.MouseLeft})
	}
	wantInOrder(t, d.text(), "½-½", "by agreement", "› resign")
}

func TestAClockCountsFromItsReading(t *testing.T) {
	var v View
	v.Received = time.Now()
	v.Clocks = &wire.Clocks{WhiteMS: 170_000, BlackMS: 3_600_000, Running: new(wire.White), DelayMS: 5000}
	for after, want := range map[time.Duration]string{4: "2:50", 45: "2:10", 170: "0:05.0", 999: "0:00.0"} {
		now := v.Received.Add(after * time.Second)
		if got := clockFace(v.left(wire.White, now)) + " " + clockFace(v.left(wire.Black, now)); got != want+" 1:00:00" {
			t.Errorf("after %d s: %s", after, got)
		}
	}
}

func TestAStateThatMakesNoSenseIsStillDrawn(t *testing.T) {
	d := drive(t, setup{}.options(t))
	d.shown.Plies = []wire.Ply{{FEN: "nonsense", SAN: "\x1b]0;x\a", Side: "green", From: "z9"}}
	d.shown.Players.Black.Name, d.shown.Legal = "\x1b[2Jevil", []string{"e2"}
	if content := d.View().Content; strings.Contains(content, "\x1b[2J") || strings.Contains(content, "\x1b]") {
		t.Errorf("a server's text drives the terminal: %q", content)
	}
	if _, err := d.moveText("e4", d.shown); err != nil {
		t.Error(err)
	}
}

func TestAnOfferIsOnShowForAsLongAsItStands(t *testing.T) {
	d := drive(t, setup{}.options(t))
	for _, step := range []struct {
		lines  string
		stands bool
	}{{"e4,e5,draw", true}, {"Nf3", true}, {"Ke5", true}, {"Nc6", false}} {
		d.typeLines(step.lines)
		if got := strings.Count(d.text(), "White offers a draw"); got > 1 || got == 1 != step.stands {
			t.Errorf("after %s:\n%s", step.lines, d.text())
		}
	}
}

func TestALessonHasItsDiagramsAndIsReadWithEnter(t *testing.T) {
	d := drive(t, setup{}.options(t))
	d.typeLines("lesson 1")
	var seen strings.Builder
	for presses := 0; d.pager != nil; presses++ {
		if seen.WriteString(d.text()); presses == 1000 {
			t.Fatal("Enter never closes the page")
		}
		d.keys(tea.KeyEnter)
	}
	wantInOrder(t, seen.String(), "8  r n b q*k b n r", "autrait learn board")
}
