package pgn

import (
	"regexp"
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

// A tagForm says how well a tag is written.
type tagForm uint8

const (
	wellFormed tagForm = iota
	mended
	malformed
)

// tagAt reads the tag that starts s. If it is malformed, the length is that of
// its line.
func tagAt(s string) (tag Tag, length int, form tagForm) {
	if tag, length := exportTagAt(s); length > 0 {
		return tag, length, wellFormed
	}
	name, quote := tagNameAt(s)
	if name != "" {
		opening, size := utf8.DecodeRuneInString(s[quote:])
		start := quote + size
		if valueLen, length := closeTag(s[start:]); length > 0 {
			value := s[start : start+valueLen]
			if opening == '«' {
				value = trimSpace(value)
			}
			return Tag{name, unescapeTag(value)}, start + length, wellFormed
		}
	}
	if tag, length := mendedTagAt(s); length > 0 {
		return tag, length, mended
	}
	return Tag{Name: name}, lineEnd(s, 0), malformed
}

// damagedTag matches a tag with one of the faults that leave no doubt on its value.
var damagedTag = regexp.MustCompile(`^(?:` + strings.Join([]string{
	`\[?([A-Z]\w*) +"([^]["\n]*(?:\n[^]["\n]*){0,3})" *]`, // no opening bracket, or line breaks in the value
	`\[([A-Z]\w*) +"([^"\n]*)" *(?m:$)`,                   // no closing bracket
	`\[([A-Z]\w*) +'([^]["\n]*)' *]`,                      // single quotes
	`\[([A-Z]\w*) +"?([^]["\n]+)"? *]`,                    // one quote, or none
}, "|") + `)`)

func mendedTagAt(s string) (tag Tag, length int) {
	const longest = 1 << 10
	found := damagedTag.FindStringSubmatch(s[:min(len(s), longest)])
	for i := 1; i < len(found) && len(found[0]) < longest; i += 2 {
		if name := found[i]; name != "" && len(name) <= maxWordSize {
			return Tag{name, unescapeTag(strings.Join(strings.Fields(found[i+1]), " "))}, len(found[0])
		}
	}
	return Tag{}, 0
}

// lacksOpeningBracket reports whether s starts with a tag such as Event "Open"].
func lacksOpeningBracket(s string) bool {
	if s == "" || s[0]-'A' > 'Z'-'A' || !strings.HasPrefix(s[tagNameLen(s):], ` "`) {
		return false
	}
	_, n := mendedTagAt(s)
	return n > 0
}

// exportTagAt is the quick way to read nearly every tag: a name of letters, one
// space, and a value with nothing to escape.
func exportTagAt(s string) (tag Tag, length int) {
	space := 1
	for space < len(s) && isLetter(s[space]) {
		space++
	}
	if space == 1 || s[0] != '[' || space > maxWordSize || !strings.HasPrefix(s[space:], ` "`) {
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
