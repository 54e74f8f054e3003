package pgn

import "regexp"

// wrapper matches the marks that a forum or a chat puts around a game.
var wrapper = regexp.MustCompile("^(?i:\\[/?pgn(?:[ =][^]\n\"]*)?]|</?pgn>|```(?:pgn)?)")

// wrapperLen returns the length of the wrapper that starts s, or 0.
func wrapperLen(s string) int {
	if len(s) < len("```") || s[0] != '`' && (s[0] != '[' && s[0] != '<' || s[1] != '/' && s[2]|0x20 != 'g') {
		return 0 // spares nearly every tag the search
	}
	return len(wrapper.FindString(s[:min(len(s), maxWordSize)]))
}

// skipFiller is skipSpace, and passes wrappers too.
func skipFiller(s string, i int) int {
	for {
		i = skipSpace(s, i)
		n := wrapperLen(s[i:])
		if n == 0 {
			return i
		}
		i += n
	}
}
