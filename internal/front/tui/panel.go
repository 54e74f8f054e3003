package tui

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/wire"
)

// roomyPanel is the height from which the panel has a title, rules and captures.
const roomyPanel = 14

// panel returns the lines beside the board: each player on their own side of it,
// the moves between them, and the state of the game below.
func (m *screen) panel(width, height int) [][]span {
	top, bottom := wire.Black, wire.White
	if m.viewpoint().blackBelow {
		top, bottom = bottom, top
	}
	above, below := []string{m.playerLine(top, width)}, []string{m.playerLine(bottom, width)}
	if height >= roomyPanel {
		rule := faint.Render(strings.Repeat("─", width))
		title := accent.Render("autrait") + faint.Render("  "+strings.Join(m.terms(m.shown), " · "))
		above = []string{title, m.openingLine(), above[0], m.captureLine(top), rule}
		below = []string{rule, m.captureLine(bottom), below[0], ""}
	}
	below = append(below, m.status())
	var lines [][]span
	plain := func(texts []string) {
		for _, text := range texts {
			lines = append(lines, []span{{text: ansi.Truncate(text, width, "…")}})
		}
	}
	plain(above)
	lines = append(lines, m.moveList(width, height-len(above)-len(below))...)
	plain(below)
	return lines
}

// openingLine names the opening, unless the rules allow no help and the game goes on.
func (m *screen) openingLine() string {
	for _, ply := range slices.Backward(m.shown.Plies[:m.plyOnShow()]) {
		if ply.Opening != nil && (m.shown.Settings.ShowLegal || m.shown.Phase == wire.Over) {
			return faint.Render(i18n.Printable(ply.Opening.ECO + " " + ply.Opening.Name))
		}
	}
	return ""
}

func (m *screen) playerLine(side wire.Side, width int) string {
	v := m.shown
	pointer, name, face := "  ", m.name(v, side), ""
	if v.Phase != wire.Over && v.Turn == side {
		pointer, name = accent.Render("▸ "), bold.Render(name)
	}
	if present := map[wire.Side]bool{wire.White: v.Presence.White, wire.Black: v.Presence.Black}; !present[side] && !v.holds(side) && v.Online {
		name += faint.Render(" " + m.lang.T("terminal.away"))
	}
	if v.Clocks != nil {
		left := v.left(side, time.Now())
		style := bold
		if left < lowTime {
			style = alarm
		}
		face = style.Reverse(v.running(side)).Render(" " + clockFace(left) + " ")
	}
	room := width - ansi.StringWidth(face)
	return pad(ansi.Truncate(pointer+name, room-1, "…"), room) + face
}

func (m *screen) captureLine(side wire.Side) string {
	var taken []string
	for _, piece := range captures(m.shown.Plies[:m.plyOnShow()], side) {
		if m.Letters {
			taken = append(taken, letterOf(piece, m.Words.Notation()))
		} else {
			taken = append(taken, hollowFigurines[piece.Role()])
		}
	}
	line := "  " + strings.Join(taken, " ")
	if count := m.shown.player(side).IllegalMoves; count > 0 {
		line = "  " + alarm.Render(m.lang.N("terminal.illegal-moves", count)) + line
	}
	return line
}

// moveList returns the rows of the scoresheet that end at, or hold, the ply on show.
func (m *screen) moveList(width, height int) [][]span {
	var rows [][]span
	cell, current := min(10, (width-5)/2), 0
	for i, ply := range m.shown.Plies {
		if i == 0 || ply.Side == wire.White {
			rows = append(rows, []span{{text: faint.Render(fmt.Sprintf("%4d.", ply.Number))}})
		}
		row := &rows[len(rows)-1]
		if i == 0 && ply.Side == wire.Black {
			*row = append(*row, span{text: pad(" …", cell)})
		}
		text := " " + i18n.Printable(ply.SAN) + " "
		if i+1 == m.plyOnShow() {
			text, current = bold.Reverse(m.back > 0).Render(text), len(rows)
		}
		*row = append(*row, span{pad(text, cell), func() { m.browse(i + 1 - m.plyOnShow()) }})
	}
	first := max(0, min(len(rows)-height, current-(height+1)/2))
	rows = rows[first:min(len(rows), first+height)]
	return append(rows, make([][]span, height-len(rows))...)
}

// status says in a few words what the game is waiting for.
func (m *screen) status() string {
	v := m.shown
	switch {
	case !v.Online:
		return alarm.Render(m.lang.T("terminal.status.offline"))
	case m.back > 0:
		return inverse.Render(" " + m.lang.T("terminal.status.looking-back") + " ")
	case v.Ruling != nil:
		return accent.Render(i18n.Printable(strings.ReplaceAll(v.Result, "1/2", "½") + "  " + v.Ruling.Title))
	case v.Phase == wire.Waiting:
		return m.lang.T("terminal.status.waiting")
	case v.Paused:
		return bold.Render(m.lang.T("terminal.status.paused"))
	case v.MustPress != nil && v.holds(*v.MustPress) && v.Settings.ShowLegal:
		return bold.Render(m.lang.T("terminal.status.press"))
	case v.Thinking && v.MustPress == nil:
		return faint.Render(m.lang.T("terminal.status.thinking"))
	}
	turn := m.lang.T("terminal.status.turn." + colorOf(v.Turn).String())
	if v.position().InCheck() {
		return turn + " · " + alarm.Render(m.lang.T("terminal.status.check"))
	}
	return turn
}
