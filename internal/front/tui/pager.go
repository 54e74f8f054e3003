package tui

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/autrait/autrait/internal/i18n"
)

// A pager shows a long text in place of the board.
type pager struct {
	lines []string
	top   int
	more  bool // lines follow those last shown
}

// press scrolls, and reports whether the key was one that does. Enter does while there is more to read.
func (p *pager) press(name string, height int) bool {
	if name == "enter" && p.more {
		name = "down"
	}
	lines, scrolls := map[string]int{
		"up": -1, "down": 1, "pgup": -height, "pgdown": height, "space": height, "home": -p.top, "end": 1 << 20,
	}[name]
	p.top += lines
	return scrolls
}

// window returns the lines in sight, and whether more follow.
func (p *pager) window(width, height int) (lines []string, more bool) {
	for _, line := range p.lines {
		text, isHeading := strings.CutPrefix(i18n.Printable(line), heading)
		lead := ""
		if item, isItem := strings.CutPrefix(text, bullet); isItem && width > 2*len(bullet) {
			lead, text = bullet, item
		}
		for _, part := range wrap(text, width-len(lead)) {
			if isHeading {
				part = accent.Render(part)
			}
			lines, lead = append(lines, lead+part), strings.Repeat(" ", len(lead))
		}
	}
	p.top = max(0, min(p.top, len(lines)-height))
	end := min(len(lines), p.top+height)
	p.more = end < len(lines)
	return lines[p.top:end], p.more
}

// wrap breaks text at plain spaces only, so that "O-O" and French punctuation hold.
func wrap(text string, width int) []string {
	var lines []string
	for ansi.StringWidth(text) > width {
		line := ansi.Truncate(text, width+1, "")
		cut := strings.LastIndexByte(line, ' ')
		if cut <= 0 {
			cut = max(1, len(ansi.Truncate(text, width, "")))
		}
		lines, text = append(lines, strings.TrimRight(text[:cut], " ")), strings.TrimLeft(text[cut:], " ")
	}
	return append(lines, text)
}
