package service

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	maxName     = 60 // characters
	maxLabel    = 100
	minRetryKey = 16
)

// isPlainText refuses what could break a line, drive a terminal or reverse the text that follows.
func isPlainText(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsFunc(text, func(r rune) bool {
		return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
	})
}

// readName returns a name without the spaces around it. It may be empty.
func readName(name string) (string, error) { return readText(name, maxName) }

// readLabel is readName for an event, a class, a school, or a player with a surname.
func readLabel(name string) (string, error) { return readText(name, maxLabel) }

func readText(name string, limit int) (string, error) {
	if utf8.RuneCountInString(name) > limit || !isPlainText(name) {
		return "", refuse(Invalid, "bad-name", "service.bad-name", "Limit", limit)
	}
	return strings.TrimSpace(name), nil
}

func checkRetryKey(key string) error {
	if key != "" && len(key) < minRetryKey {
		return Malformed("service.field-too-short", "Field", "retry_key", "Limit", minRetryKey)
	}
	return nil
}
