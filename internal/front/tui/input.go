package tui

import (
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/wire"
)

var arrows = map[string][2]int{"left": {-1, 0}, "right": {1, 0}, "up": {0, -1}, "down": {0, 1}}

func (m *screen) press(key tea.KeyPressMsg) tea.Cmd {
	switch name := key.String(); {
	case name == "ctrl+c" || name == "ctrl+d" && len(m.typed) == 0:
		return tea.Quit
	case name == "ctrl+z":
		return tea.Suspend
	case name == "ctrl+l":
		return tea.ClearScreen
	case m.pager != nil:
		if !m.pager.press(name, m.pageHeight()) {
			m.pager = nil
			if name != "q" && name != "?" {
				m.write(key.Text)
			}
		}
	case m.hand.promoting != chess.NoSquare && m.pressInPicker(name):
	case len(m.typed) > 0 && m.pressInLine(name):
	case !m.pressOnBoard(name):
		m.write(key.Text)
	}
	return nil
}

// pressInPicker reports whether the key was the picker's. Any other closes it.
func (m *screen) pressInPicker(name string) bool {
	switch name {
	case "left", "up", "right", "down":
		step := arrows[name]
		m.hand.choice = (m.hand.choice + step[0] + step[1] + len(promotions)) % len(promotions)
		return true
	case "enter", "space":
		m.promote(promotions[m.hand.choice])
		return true
	}
	for _, role := range promotions {
		if strings.EqualFold(name, m.Words.Notation().Letter(role)) {
			m.promote(role)
			return true
		}
	}
	m.hand.release()
	return name == "esc"
}

func (m *screen) pressInLine(name string) bool {
	switch name {
	case "enter", "ctrl+j":
		m.enter()
	case "backspace", "ctrl+h":
		m.typed = m.typed[:len(m.typed)-1]
	case "esc", "ctrl+u", "ctrl+w":
		m.typed = nil
	case "space":
		m.write(" ")
	default:
		return false
	}
	return true
}

func (m *screen) enter() {
	if line := strings.TrimSpace(string(m.typed)); line != "" {
		m.hand.release()
		m.submit(line)
	}
	m.typed = nil
}

func (m *screen) pressOnBoard(name string) bool {
	switch name {
	case "left", "right", "up", "down":
		m.step(arrows[name][0], arrows[name][1])
	case "enter", "space":
		if m.hand.cursor != chess.NoSquare {
			m.choose(m.hand.cursor)
		}
	case "esc":
		if m.hand.held == chess.NoSquare {
			m.hand = emptyHand
		}
		m.dropPremove()
		m.browse(m.back)
	case "pgup", "shift+left":
		m.browse(-1)
	case "pgdown", "shift+right":
		m.browse(1)
	case "home":
		m.browse(-len(m.shown.Plies))
	case "end":
		m.browse(m.back)
	case "tab":
		if m.shown.Settings.ManualPress {
			m.submit(string(wire.Press))
		}
	case "f1", "?":
		if name == "?" && len(m.typed) > 0 {
			return false
		}
		m.submit(string(helpVerb))
	default:
		return false
	}
	return true
}

// longestTyped leaves room for the path of a file.
const longestTyped = 1024

func (m *screen) write(text string) {
	for _, r := range text {
		if unicode.IsGraphic(r) && len(m.typed) < longestTyped && (r != ' ' || len(m.typed) > 0) {
			m.typed = append(m.typed, r)
		}
	}
}

// paste runs each whole line, and leaves the rest to be finished.
func (m *screen) paste(text string) {
	m.pager = nil
	for _, r := range text {
		if r == '\n' || r == '\r' {
			m.enter()
		} else {
			m.write(string(r))
		}
	}
}

func (m *screen) point(msg tea.MouseMsg) {
	mouse := msg.Mouse()
	f := m.frame()
	square, onBoard := f.squareAt(mouse.X, mouse.Y)
	switch msg.(type) {
	case tea.MouseWheelMsg:
		m.scroll(map[tea.MouseButton]int{tea.MouseWheelUp: -1, tea.MouseWheelDown: 1}[mouse.Button])
	case tea.MouseReleaseMsg:
		if m.hand.dragging && onBoard && square != m.hand.held {
			m.choose(square)
		}
		m.hand.dragging = false
	case tea.MouseClickMsg:
		switch action := f.buttonAt(mouse.X, mouse.Y); {
		case m.pager != nil:
			m.pager = nil
		case action != nil && mouse.Button == tea.MouseLeft:
			action()
		case !onBoard || mouse.Button != tea.MouseLeft || m.hand.promoting != chess.NoSquare:
			m.hand.release()
		default:
			m.hand.cursor = chess.NoSquare
			m.choose(square)
			m.hand.dragging = m.hand.held == square
		}
	}
}

func (m *screen) scroll(steps int) {
	if m.pager != nil {
		m.pager.top += 3 * steps
	} else {
		m.browse(steps)
	}
}

func (m *screen) keyHelp() []string {
	page := []string{heading + m.lang.T("terminal.keys")}
	page = append(page, strings.Split(m.lang.T("terminal.keys.text"), "\n")...)
	return append(page, "")
}
