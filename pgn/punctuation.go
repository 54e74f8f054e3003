package pgn

import (
	"regexp"
	"strings"
)

// This file reads a scoresheet whose moves are parted by punctuation, as a spreadsheet
// saves it or a phone types it: "1;e4;e5", "1 - e4 - e5", "e4. E5."

const maxSheetSize = 16 << 10

// separator has one group for each mark that parts moves. What comes before the groups
// is a result, whose marks are its own.
var separator = regexp.MustCompile(`\b(?:1/2|0,5|1 ?[-:] ?0|0 ?[-:] ?1)\b|([;,|/"])|\s(-)\s|\d(:)\s|(?:[a-hA-H][1-8]|-[O0o])[+#]?(\.)`)

// withoutSeparators turns them into spaces, so that each move keeps its place in the text.
// Lines of prose are left alone.
func withoutSeparators(text string) string {
	var sheet strings.Builder
	for line := range strings.Lines(text) {
		blanked := []byte(line)
		for _, match := range separator.FindAllStringSubmatchIndex(line, -1) {
			for group := 2; group < len(match); group += 2 {
				if match[group] >= 0 {
					blanked[match[group]] = ' '
				}
			}
		}
		if !isProse(strings.ToLower(string(blanked))) {
			line = string(blanked)
		}
		sheet.WriteString(line)
	}
	return sheet.String()
}

// unpunctuated returns a reading of the record without its separators, if that shows
// more moves or fewer stray words, and else r. A text with tags or braces is PGN, where
// a semicolon starts a comment.
func (p *Parser) unpunctuated(r *reading) *reading {
	record := r.record
	if len(record.Text) > maxSheetSize || strings.ContainsAny(record.Text, "[{") || r.game.Tags.Get("FEN") != "" {
		return r
	}
	if len(r.game.Errors) == 0 && !strings.Contains(record.Text, ";") {
		return r
	}
	record.Text = withoutSeparators(record.Text)
	other := new(reading)
	if other.reset(record); record.Text == r.record.Text || !other.header() {
		return r
	}
	other = p.settleNotation(other)
	moves, strays := r.countWords()
	if now, left := other.countWords(); now >= moves && left <= strays && now-left > moves-strays {
		return other
	}
	return r
}

// countWords counts the words of the main line that look like moves, and the others.
func (r *reading) countWords() (moves, strays int) {
	for _, m := range r.game.WrittenMoves() {
		if looksLikeMove(strings.ToLower(m.Text)) {
			moves++
		} else {
			strays++
		}
	}
	return moves, strays
}
