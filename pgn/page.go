package pgn

import (
	"strings"
)

// maxLineLen is the longest line of the export format, in bytes.
const maxLineLen = 79

// A page lays words out in lines. A word longer than a line has one to itself.
type page struct {
	text      []byte
	lineStart int
	prefix    string // what must touch the next word
}

func (p *page) line(text string) {
	p.text = append(append(p.text, text...), '\n')
	p.lineStart = len(p.text)
}

func (p *page) word(word string) {
	switch used := len(p.text) - p.lineStart; {
	case used == 0:
	case used+1+len(p.prefix)+len(word) > maxLineLen:
		p.line("")
	default:
		p.text = append(p.text, ' ')
	}
	if len(p.text) == p.lineStart && p.prefix == "" && (word[0] == '%' || word[0] == '[') {
		p.text = append(p.text, ' ') // or it would be taken for an escape or a tag
	}
	p.text = append(append(p.text, p.prefix...), word...)
	p.prefix = ""
}

func (p *page) open(mark string) { p.prefix += mark }

func (p *page) close(mark string) {
	if len(p.text)-p.lineStart+len(mark) > maxLineLen {
		p.line("")
	}
	p.text = append(p.text, mark...)
}

var commentCleaner = strings.NewReplacer("\r\n", "\n", "\r", "\n", "}", "｝")

// comments writes a list as one comment, and reports whether it had anything to write.
// Only a list too long to be read back as one is written as several.
func (p *page) comments(list []string) (wrote bool) {
	if len(list) == 0 {
		return false
	}
	if joined := strings.Join(list, " "); len(joined) < maxTextSize/4 {
		return p.comment(joined)
	}
	for _, comment := range list {
		wrote = p.comment(comment) || wrote
	}
	return wrote
}

// comment writes text between braces, keeping its line breaks, and reports
// whether it had anything to write.
func (p *page) comment(text string) bool {
	lines := strings.Split(commentCleaner.Replace(text), "\n")
	for i, line := range lines {
		lines[i] = withoutControls(line)
	}
	text = trimSpace(strings.Join(lines, "\n"))
	if text == "" {
		return false
	}
	for i, line := range strings.Split("{"+text+"}", "\n") {
		if i > 0 {
			p.line("")
		}
		for line = strings.Trim(line, " "); line != ""; {
			n := commentWordLen(line)
			p.word(line[:n])
			line = strings.TrimLeft(line[n:], " ")
		}
	}
	return true
}

// commentWordLen returns the length of the first word of a line, a short command
// such as [%clk 0:04:58] being one word: programs look for it on one line.
func commentWordLen(line string) int {
	inCommand := false
	for i := range len(line) {
		switch c := line[i]; {
		case c == '[' && strings.HasPrefix(line[i:], "[%"):
			inCommand = strings.Contains(line[i:min(len(line), i+maxLineLen/2)], "]")
		case c == ']':
			inCommand = false
		case c == ' ' && !inCommand:
			return i
		}
	}
	return len(line)
}
