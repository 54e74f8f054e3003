package pgn

import (
	"regexp"
	"strings"
	"sync"

	"github.com/autrait/autrait/chess"
)

// This file reads the end of a game where it is told in words: "Black resigns".

// outcomePhrase has a group for each thing that the words can say.
var outcomePhrase = sync.OnceValue(func() *regexp.Regexp {
	const (
		side  = `(?:(?:the|les|des|las)\s+)?(?:(?P<white>white|blancs?|wei(?:ß|ss)|blancas)|(?P<black>black|noirs?|schwarz|negras))`
		loses = `(?P<loses>resign(?:s|ed)?|abandon(?:ne|nent|né|an?)?|ont abandonné|gibt auf|aufgegeben|(?:loses|lost|perd(?:ent)?))`
		wins  = `(?P<wins>wins|won|gagn(?:e|ent)|ont gagné|victoire|gewinnt|ganan)`
		draws = `(?P<draws>drawn?|(?:partie |match )?nulle|match nul|remis|tablas|patta|stalemate|pat)`
		mates = `(?P<mates>checkmate|[ée]chec et mat)`
		how   = `(?:\s+(?:on time|au temps|agreed|(?:by|par)(?: \pL+){1,2}))?`
		verb  = `(?:` + loses + `|` + wins + `)`
	)
	phrase := regexp.MustCompile(`^(?i)(?:(?:and|et)\s+)?(?:` + side + `\s+` + verb + `|` + verb + `(?:\s+` + side + `)?|` + draws + `|` + mates + `)` + how + `(?:\s?[.!])?`)
	phrase.Longest()
	return phrase
})

// outcomeAt reads the words at the start of s, if nothing but a result or a comment
// follows them. It returns the names of the groups of outcomePhrase that they match.
func outcomeAt(s string) (says map[string]bool, length int) {
	const longest = 80
	found := outcomePhrase().FindStringSubmatch(s[:min(len(s), longest)])
	if found == nil {
		return nil, 0
	}
	rest := s[skipFiller(s, len(found[0])):]
	if _, n := resultAt(rest); rest != "" && rest[0] != '{' && n == 0 {
		return nil, 0
	}
	says = map[string]bool{}
	for i, name := range outcomePhrase().SubexpNames() {
		says[name] = says[name] || found[i] != ""
	}
	return says, len(found[0])
}

// isOutcome reports whether the first line of s tells the end of a game.
func isOutcome(s string) bool {
	_, n := outcomeAt(s[:lineEnd(s, 0)])
	return n > 0
}

// readOutcome reports whether the current word starts the words that end the main
// line. It keeps them as a comment. "Resigns" alone is said of the side to move.
func (r *reading) readOutcome(b *branch) bool {
	says, n := outcomeAt(r.src[r.start:])
	named := says["white"] || says["black"]
	if n == 0 || b.depth > 0 || r.last(b) == nil || says["mates"] && !b.pos().IsCheckmate() || says["wins"] && !named {
		return false
	}
	whiteLoses := b.pos().Turn() == chess.White
	if named {
		whiteLoses = says["white"] == says["loses"]
	}
	switch {
	case says["draws"]:
		r.toldResult = drawn
	case whiteLoses:
		r.toldResult = blackWins
	default:
		r.toldResult = whiteWins
	}
	r.toldSurely = named || !says["loses"]
	r.pos = r.start
	r.take(tokenComment, n)
	r.breaks, b.afterNumber = strings.Count(r.text, "\n"), false
	r.attachComment(b, r.text)
	return true
}

// settleToldResult gives the game the result that its last words told, if it has no other.
func (r *reading) settleToldResult() {
	switch tag := r.game.Tags.Get("Result"); {
	case r.toldResult == "":
	case tag == "" || tag == "?" || tag == unfinished:
		r.game.Tags.Set("Result", r.toldResult)
	case r.toldSurely && r.game.Result() != r.toldResult:
		r.warn(r.fault(ErrResultMismatch, r.toldResult))
	}
}
