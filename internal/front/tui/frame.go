package tui

import (
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
)

// Text keeps the terminal's own colours, so that it suits a light or a dark one.
var (
	faint   = lipgloss.NewStyle().Faint(true)
	bold    = lipgloss.NewStyle().Bold(true)
	accent  = bold.Foreground(lipgloss.ANSIColor(137))
	alarm   = bold.Foreground(lipgloss.Red)
	inverse = bold.Reverse(true)
)

// The room that the parts of the screen need.
const (
	panelWidth     = 33
	narrowestPanel = 19
	gutter         = 2
	fewestNoteRows = 3
	mostNoteRows   = 6
	promptRows     = 2
	widestPage     = 100
)

// A frame is one drawing of the screen, which knows what lies under the mouse.
type frame struct {
	lines     []string
	left, top int // the margins that centre it
	board     *picture
	buttons   []button
	cursor    *tea.Cursor
	clipped   bool // some of the notes found no room
}

type button struct {
	x, y, width int
	action      func()
}

// A span is text on one line that may be clicked.
type span struct {
	text   string
	action func()
}

// add appends a line, cut to a width, after some text that cannot be clicked.
func (f *frame) add(before string, width int, spans ...span) {
	line := before
	for _, s := range spans {
		if x := ansi.StringWidth(line); s.action != nil && x < width {
			f.buttons = append(f.buttons, button{x, len(f.lines), ansi.StringWidth(s.text), s.action})
		}
		line += s.text
	}
	f.lines = append(f.lines, ansi.Truncate(line, width, "…"))
}

func (f *frame) squareAt(x, y int) (chess.Square, bool) {
	if f.board == nil {
		return chess.NoSquare, false
	}
	column, row, inside := f.board.cellAt(x-f.left, y-f.top)
	if !inside {
		return chess.NoSquare, false
	}
	return f.board.at(column, row), true
}

func (f *frame) buttonAt(x, y int) func() {
	for _, b := range f.buttons {
		if y-f.top == b.y && b.x <= x-f.left && x-f.left < b.x+b.width {
			return b.action
		}
	}
	return nil
}

func (m *screen) View() tea.View {
	f := m.frame()
	margin := strings.Repeat(" ", f.left)
	view := tea.NewView(strings.Repeat("\n", f.top) + margin + strings.Join(f.lines, "\n"+margin))
	view.AltScreen, view.MouseMode, view.WindowTitle = true, tea.MouseModeCellMotion, "autrait"
	if view.Cursor = f.cursor; f.cursor != nil {
		view.Cursor.X += f.left
		view.Cursor.Y += f.top
	}
	return view
}

// geometry picks the largest board that leaves room for the rest.
func (m *screen) geometry() (geometry, bool) {
	sizes := []geometry{{spriteWidth + 2, spriteRows, true}, {5, 2, true}, {3, 1, true}}
	if !m.color {
		sizes = []geometry{{4, 2, false}, {3, 1, false}}
	} else if m.Letters {
		sizes = sizes[1:]
	}
	for _, g := range sizes {
		panel := panelWidth
		if g.high < spriteRows {
			panel = narrowestPanel
		}
		if g.width()+gutter+panel <= m.width && g.height()+fewestNoteRows+promptRows <= m.height {
			return g, true
		}
	}
	return geometry{}, false
}

func (m *screen) frame() *frame {
	f := &frame{}
	g, fits := m.geometry()
	switch {
	case m.width <= 0 || m.height <= 0:
	case m.pager != nil:
		m.drawPage(f)
	case fits:
		m.drawGame(f, g)
	default:
		m.drawCramped(f)
	}
	f.lines = f.lines[max(0, len(f.lines)-m.height):]
	return f
}

func (m *screen) drawGame(f *frame, g geometry) {
	width := min(m.width, g.width()+gutter+panelWidth+1)
	noteRows := min(mostNoteRows, m.height-g.height()-promptRows)
	f.left, f.top = (m.width-width)/2, (m.height-g.height()-noteRows-promptRows)/2
	f.board = new(m.picture(g))
	panel := m.panel(min(panelWidth, width-g.width()-gutter), g.height())
	for i, line := range f.board.lines() {
		f.add(pad(line, g.width()+gutter), width, panel[i]...)
	}
	m.drawNotes(f, width, noteRows)
	m.drawPrompt(f, width)
}

// drawCramped keeps the game playable by typing in a window too small for a board.
func (m *screen) drawCramped(f *frame) {
	for _, line := range wrap(m.lang.T("terminal.too-small"), m.width) {
		f.add(faint.Render(line), m.width)
	}
	if plies := m.shown.Plies; len(plies) > 0 {
		f.add(i18n.Printable(numbered(plies[len(plies)-1])), m.width)
	}
	m.drawNotes(f, m.width, max(0, m.height-len(f.lines)-promptRows))
	m.drawPrompt(f, m.width)
	if len(f.lines) > m.height {
		f.cursor = nil
	}
}

func (m *screen) pageHeight() int { return max(1, m.height-2) }

func (m *screen) drawPage(f *frame) {
	width := min(m.width, widestPage)
	f.left = (m.width - width) / 2
	lines, more := m.pager.window(max(1, width-2), m.pageHeight())
	for _, line := range lines {
		f.add(" "+line, width)
	}
	for len(f.lines) <= m.pageHeight() {
		f.add("", width)
	}
	footer := m.lang.T("terminal.page.close")
	if more {
		footer = m.lang.T("terminal.page.more") + " · " + footer
	}
	if m.shown.Clocks != nil {
		footer += " · " + m.times(m.shown)
	}
	f.add(faint.Render(" "+footer), width)
}

func pad(text string, width int) string {
	return text + strings.Repeat(" ", max(0, width-ansi.StringWidth(text)))
}
