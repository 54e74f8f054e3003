package chess

import (
	"net/url"
	"regexp"
	"strings"
	"sync"
)

// This file finds the fields of a FEN in the two forms that people paste beside
// the plain one: a line of EPD, and a web address.

// CutEPD splits a line of Extended Position Description into its FEN and its
// operations, such as `bm Rb8#; id "one";`. Any other text is returned whole as the FEN.
func CutEPD(line string) (fen, operations string) {
	if found := epdLine().FindStringSubmatch(line); found != nil {
		return found[1], strings.TrimSpace(found[2])
	}
	return line, ""
}

// epdLine asks for a semicolon or a common opcode, so that a mistyped counter, or
// moves after a FEN, are not passed over as operations.
var epdLine = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\s*((?:[^\s;]+\s+){3}[^\s;]+(?:\s+\d+\s+\d+)?)(\s*;.*|\s+[A-Za-z]\w+(?:\s.*)?;.*|\s+(?:bm|am|dm|id)\s.*)\s*$`)
})

// fenFields returns the fields of a FEN, with the counters that EPD gives as the
// operations hmvc and fmvn.
func fenFields(text string) []string {
	fields := strings.Fields(text)
	if len(fields) == 1 {
		return strings.Fields(fenOfAddress(fields[0]))
	}
	if last := len(fields) - 1; last < 3 || last <= 5 && len(fields[last]) == 1 && !strings.Contains(text, ";") {
		return fields // too plain to need the search for operations
	}
	fen, operations := CutEPD(text)
	if fields = strings.Fields(fen); len(fields) != 4 {
		return fields
	}
	halfMoves, moveNumber := "0", "1"
	for operation := range strings.SplitSeq(operations, ";") {
		switch words := strings.Fields(operation); {
		case len(words) != 2:
		case words[0] == "hmvc":
			halfMoves = words[1]
		case words[0] == "fmvn":
			moveNumber = words[1]
		}
	}
	return append(fields, halfMoves, moveNumber)
}

// fenOfAddress undoes what a web address does to a FEN, where a space is "_", "+"
// or "%20". In a whole address, the FEN is the parameter fen or the end of the path.
func fenOfAddress(text string) string {
	if address, err := url.Parse(text); err == nil && address.Host != "" {
		const ranks = 8
		path := strings.Split(address.Path, "/")
		if text = address.Query().Get("fen"); text == "" {
			text = strings.Join(path[max(0, len(path)-ranks):], "/")
		}
	} else if plain, err := url.PathUnescape(text); err == nil {
		text = plain
	}
	return strings.NewReplacer("_", " ", "+", " ").Replace(text)
}
