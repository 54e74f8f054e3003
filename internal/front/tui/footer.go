package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/wire"
)

var toneBars = map[tone]lipgloss.Style{neutral: faint, warning: alarm, verdict: accent}

// noteLines sets a note beside a bar, with its article and lesson after it.
func (m *screen) noteLines(n note, width int) []string {
	width = max(1, width-4)
	lines := wrap(i18n.Printable(n.Text), width)
	if reference := m.reference(n); reference != "" {
		if last := &lines[len(lines)-1]; ansi.StringWidth(*last+"  "+reference) <= width {
			*last += "  " + faint.Render(reference)
		} else {
			lines = append(lines, faint.Render(reference))
		}
	}
	for i, line := range lines {
		lines[i] = " " + toneBars[n.tone].Render("┃") + " " + line
	}
	return lines
}

// drawNotes shows the notes that fit: the weightiest first, and of those the latest.
func (m *screen) drawNotes(f *frame, width, rows int) {
	blocks, room := make([][]string, len(m.notes)), rows
	for _, weight := range []tone{verdict, warning, neutral} {
		for i, n := range slices.Backward(m.notes) {
			if n.tone != weight {
				continue
			}
			block := m.noteLines(n, width)
			f.clipped = f.clipped || len(block) > room
			if len(block) <= room || room == rows {
				blocks[i], room = block, room-len(block)
			}
		}
	}
	lines := slices.Concat(blocks...)
	if len(m.notes) == 0 {
		lines = m.welcome(width)
	}
	if len(lines) > rows && rows > 0 {
		lines[rows-1] = ansi.Truncate(lines[rows-1], width-2, "") + " …"
	} else if len(lines) < rows {
		lines = slices.Insert(lines, 0, "")
	}
	for _, line := range append(lines, make([]string, rows)...)[:rows] {
		f.add(line, width)
	}
}

func (m *screen) welcome(width int) (lines []string) {
	if len(m.shown.Plies) == 0 && m.shown.can(wire.Move) {
		for _, line := range wrap(m.lang.T("terminal.welcome", m.letterFacts()...), max(1, width-4)) {
			lines = append(lines, "   "+faint.Render(line))
		}
	}
	return lines
}

func (m *screen) notesInFull() []string {
	if len(m.notes) == 0 {
		return []string{m.lang.T("terminal.nothing-to-explain")}
	}
	var page []string
	for _, n := range m.notes {
		page = append(page, n.Text, m.reference(n), "")
	}
	return page
}

func (m *screen) drawPrompt(f *frame, width int) {
	if m.hand.promoting != chess.NoSquare {
		f.add(" ", width, m.picker()...)
		f.add(faint.Render("   "+m.lang.T("terminal.picker.keys")), width)
		return
	}
	typed := string(m.typed)
	if over := ansi.StringWidth(typed) - (width - 5); over > 0 {
		typed = ansi.TruncateLeft(typed, over+1, "…")
	}
	f.cursor = tea.NewCursor(3+ansi.StringWidth(typed), len(f.lines))
	f.add(accent.Render(" › ")+typed, width)
	f.add("   ", width, m.shortcuts(width-3, f.clipped)...)
}

func (m *screen) picker() []span {
	spans := []span{{text: accent.Render(m.lang.T("terminal.picker")) + " "}}
	for i, role := range promotions {
		label := " " + m.Words.Notation().Letter(role) + " " + m.Words.Role(role) + " "
		if i == m.hand.choice {
			label = inverse.Render(label)
		}
		spans = append(spans, span{label, func() { m.promote(role) }})
	}
	return spans
}

// shortcuts lists the words that are most use now, as many as fit. Each can be
// typed or clicked.
func (m *screen) shortcuts(width int, clipped bool) []span {
	urgent, usual := m.usefulVerbs(clipped)
	verbs, always := append(urgent, usual...), []verb{helpVerb, quitVerb}
	for {
		var spans []span
		used := 0
		for i, v := range slices.Concat(verbs, always) {
			word, style := v.in(m.lang), faint
			if slices.Contains(urgent, v) {
				style = accent
			}
			if i > 0 {
				spans = append(spans, span{text: faint.Render(" · ")})
			}
			spans, used = append(spans, span{style.Render(word), func() { m.click(v) }}), used+3+ansi.StringWidth(word)
		}
		if used-3 <= width || len(verbs) == 0 {
			return spans
		}
		verbs = verbs[:len(verbs)-1]
	}
}

// click runs a verb, or only types one that could cost the game, or needs more.
func (m *screen) click(v verb) {
	if slices.Contains([]verb{resignVerb, abortVerb, drawVerb, claimVerb, adjustVerb}, v) {
		m.typed = []rune(v.in(m.lang) + " ")
	} else {
		m.submit(string(v))
	}
}

func (m *screen) usefulVerbs(clipped bool) (urgent, usual []verb) {
	v := m.shown
	add := func(list *[]verb, useful bool, verbs ...verb) {
		if useful {
			*list = append(*list, verbs...)
		}
	}
	_, offered := openOffer(v)
	claimable := len(m.claimNotes(v)) > 0
	add(&urgent, offered, acceptVerb, declineVerb)
	add(&urgent, v.can(wire.Resume) && !offered, resumeVerb)
	add(&urgent, claimable, claimVerb)
	add(&urgent, clipped, whyVerb)
	add(&usual, v.Presence.ClaimAbsenceMS != nil && v.holds(other(v.Turn)), forfeitVerb)
	add(&usual, v.Settings.ManualPress && v.Phase == wire.Playing && len(v.Seats) > 0, pressVerb)
	add(&usual, slices.ContainsFunc(m.notes, func(n note) bool { return n.Lesson != "" }), lessonVerb)
	add(&usual, m.canReview(v), reviewVerb)
	add(&usual, v.can(wire.OfferRematch) && !offered, rematchVerb)
	add(&usual, v.can(wire.OfferTakeback) && !v.Paused, takebackVerb)
	add(&usual, v.Settings.Hints && v.can(wire.Move), hintVerb)
	add(&usual, v.can(wire.Adjust), adjustVerb)
	add(&usual, v.can(wire.OfferDraw) && !offered, drawVerb)
	add(&usual, v.can(wire.ClaimDraw) && !claimable, claimVerb)
	add(&usual, v.can(wire.Resign), resignVerb)
	add(&usual, v.can(wire.OfferPause), pauseVerb)
	add(&usual, v.Phase == wire.Over, saveVerb)
	return urgent, append(usual, flipVerb)
}
