package pgn

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// quotes are the marks that a tag's value may stand between.
const quotes = `"“”„«»″`

// tagNameAt reads the start of a tag, up to its opening quote, whose index it
// returns. It returns no name if s does not start like a tag.
func tagNameAt(s string) (name string, quote int) {
	if s == "" || s[0] != '[' {
		return "", 0
	}
	start := skipBlanks(s, 1)
	end := start + tagNameLen(s[start:])
	quote = skipBlanks(s, end)
	if quote < len(s) && s[quote] == '"' {
		return s[start:end], quote
	}
	if r, _ := utf8.DecodeRuneInString(s[quote:]); strings.ContainsRune(quotes, r) {
		return s[start:end], quote
	}
	return "", 0
}

// tagNameLen returns the length of the tag name that starts s. The standard
// allows letters, digits and "_"; the rest is found in real files.
func tagNameLen(s string) int {
	for i, r := range s {
		switch {
		case i >= maxWordSize:
			return i
		case r < utf8.RuneSelf && (isLetter(byte(r)) || isDigit(byte(r))), r == '_', unicode.IsLetter(r):
		case i > 0 && strings.ContainsRune("-.+#=:?", r):
		default:
			return i
		}
	}
	return len(s)
}

func startsTag(s string) bool {
	name, _ := tagNameAt(s)
	return name != ""
}

// tagAt reads the tag that starts s. If it is malformed, the length is that of
// its line.
func tagAt(s string) (tag Tag, length int, ok bool) {
	if tag, length := exportTagAt(s); length > 0 {
		return tag, length, true
	}
	name, quote := tagNameAt(s)
	if name == "" {
		return Tag{}, lineEnd(s, 0), false
	}
	opening, size := utf8.DecodeRuneInString(s[quote:])
	start := quote + size
	valueLen, length := closeTag(s[start:])
	if length == 0 {
		return Tag{Name: name}, lineEnd(s, 0), false
	}
	value := s[start : start+valueLen]
	if opening == '«' {
		value = trimSpace(value)
	}
	return Tag{name, unescapeTag(value)}, start + length, true
}

// exportTagAt is the quick way to read nearly every tag: a name of letters, one
// space, and a value with nothing to escape.
func exportTagAt(s string) (tag Tag, length int) {
	space := 1
	for space < len(s) && isLetter(s[space]) {
		space++
	}
	if space == 1 || space > maxWordSize || !strings.HasPrefix(s[space:], ` "`) {
		return Tag{}, 0
	}
	start := space + len(` "`)
	end := start + indexOfAny(s[start:], '"', '\\', '\n')
	if !strings.HasPrefix(s[end:], `"]`) {
		return Tag{}, 0
	}
	return Tag{s[1:space], s[start:end]}, end + len(`"]`)
}

// closeTag finds the quote and bracket that end a tag's value. Programs forget
// to escape quotes and backslashes, so a quote with no bracket after it belongs
// to the value, and \"] ends a value that nothing else ends.
func closeTag(s string) (valueLen, length int) {
	escaped, bracket := false, 0
	for i := 0; i < len(s) && s[i] != '\n'; i++ {
		c := s[i]
		if c == '\\' {
			escaped = !escaped
			continue
		}
		if c == '[' {
			bracket = i
		}
		if c == '"' || c == 0xC2 || c == 0xE2 {
			r, size := utf8.DecodeRuneInString(s[i:])
			end := skipBlanks(s, i+size)
			closes := end < len(s) && s[end] == ']' && strings.ContainsRune(quotes, r)
			switch {
			case closes && c == '"' && !escaped:
				return i, end + 1
			case closes:
				valueLen, length = i, end+1
			case c == '"' && !escaped && opensAnotherTag(s[:i+1], bracket):
				return valueLen, length
			}
			if c == '"' {
				bracket = 0
			}
		}
		escaped = false
	}
	return valueLen, length
}

// opensAnotherTag reports whether the quote that ends s opens the value of a
// later tag on the same line, which would start at bracket.
func opensAnotherTag(s string, bracket int) bool {
	return bracket > 0 && startsTag(s[bracket:]) && strings.HasSuffix(trimSpace(s[:bracket]), "]")
}

var (
	tagUnescaper = strings.NewReplacer(`\\`, `\`, `\"`, `"`)
	tagEscaper   = strings.NewReplacer(`\`, `\\`, `"`, `\"`)
)

func unescapeTag(value string) string {
	if strings.IndexByte(value, '\\') < 0 {
		return value
	}
	return tagUnescaper.Replace(value)
}
