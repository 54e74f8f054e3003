package tui

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/wire"
)

// A verb is the first word of a line that is not a move. The catalogue has its
// spellings under terminal.verb.VERB, and its help under terminal.help.VERB.
type verb string

// The verbs that reach the arbiter. The API's command types are verbs too.
const (
	drawVerb     verb = "draw"
	claimVerb    verb = "claim"
	acceptVerb   verb = "accept"
	declineVerb  verb = "decline"
	takebackVerb verb = "takeback"
	resignVerb        = verb(wire.Resign)
	abortVerb         = verb(wire.Abort)
	touchVerb         = verb(wire.Touch)
	adjustVerb        = verb(wire.Adjust)
	pressVerb         = verb(wire.Press)
	pauseVerb    verb = "pause"
	resumeVerb        = verb(wire.Resume)
	forfeitVerb  verb = "forfeit"
	rematchVerb  verb = "rematch"
)

// The verbs that change nothing in the game.
const (
	boardVerb    verb = "board"
	positionVerb verb = "position"
	movesVerb    verb = "moves"
	legalVerb    verb = "legal"
	hintVerb     verb = "hint"
	timeVerb     verb = "time"
	whyVerb      verb = "why"
	lessonVerb   verb = "lesson"
	fenVerb      verb = "fen"
	pgnVerb      verb = "pgn"
	saveVerb     verb = "save"
	reviewVerb   verb = "review"
	flipVerb     verb = "flip"
	lettersVerb  verb = "letters"
	helpVerb     verb = "help"
	quitVerb     verb = "quit"
)

// The words that say who acts, where two players share a keyboard.
const (
	whiteVerb = verb(wire.White)
	blackVerb = verb(wire.Black)
)

// The words that only join others in a phrase, such as "offer a draw".
const (
	offerVerb   verb = "offer"
	articleVerb verb = "article"
)

var particles = []verb{whiteVerb, blackVerb, offerVerb, articleVerb}

// The verbs in the order of the help.
var (
	gameVerbs = []verb{
		drawVerb, claimVerb, takebackVerb, acceptVerb, declineVerb, resignVerb, abortVerb,
		touchVerb, adjustVerb, pressVerb, pauseVerb, resumeVerb, forfeitVerb, rematchVerb,
	}
	otherVerbs = []verb{
		boardVerb, positionVerb, movesVerb, legalVerb, hintVerb, timeVerb, whyVerb, lessonVerb,
		fenVerb, pgnVerb, saveVerb, reviewVerb, flipVerb, lettersVerb, helpVerb, quitVerb,
	}
)

// vocabularyFor takes the words of every language, so that a script runs whatever
// the locale. Those of lang come last, and win.
func vocabularyFor(lang i18n.Lang) map[string]verb {
	words := map[string]verb{}
	for _, command := range wire.CommandTypes {
		words[string(command)] = verb(command)
	}
	for _, l := range append(i18n.Langs(), lang) {
		for _, verbs := range [][]verb{gameVerbs, otherVerbs, particles} {
			for _, v := range verbs {
				for _, spelling := range v.spellings(l) {
					words[fold(spelling)] = v
				}
			}
		}
	}
	return words
}

func (v verb) spellings(lang i18n.Lang) []string {
	return strings.Fields(lang.T("terminal.verb." + string(v)))
}

// in returns the spelling that is shown.
func (v verb) in(lang i18n.Lang) string { return v.spellings(lang)[0] }

// fold drops what people type in different ways: case, accents and apostrophes.
func fold(word string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) || r == '\'' || r == '’' {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(word))
}

// An order is a typed line, taken apart.
type order struct {
	side     wire.Side // empty unless the line names one
	verb     verb
	word     string // the verb as typed
	argument string
}

// parse reads "[SIDE] VERB [ARGUMENT]". Anything else is a move.
func (s *session) parse(line string) order {
	var o order
	word, rest := firstWord(line)
	if v := s.vocabulary[fold(word)]; v == whiteVerb || v == blackVerb {
		o.side, line = wire.Side(v), rest
		word, rest = firstWord(line)
	}
	if v, known := s.phrase(line); known {
		o.verb, o.word = v, strings.TrimSpace(line)
	} else if v, known := s.vocabulary[fold(word)]; known && !slices.Contains(particles, v) {
		o.verb, o.word, o.argument = v, word, rest
	} else {
		o.verb, o.argument = verb(wire.Move), strings.TrimSpace(line)
	}
	return o
}

// phrase reads a command that is written out in several words: "take back", or an
// action and its object, as in "claim a draw" and "accepter la nulle".
func (s *session) phrase(line string) (verb, bool) {
	words := strings.Fields(fold(line))
	if len(words) == 3 && s.vocabulary[words[1]] == articleVerb {
		words = slices.Delete(words, 1, 2)
	}
	if len(words) != 2 {
		return "", false
	}
	action, object := s.vocabulary[words[0]], s.vocabulary[words[1]]
	command := wire.CommandType(action + "-" + object)
	switch {
	case s.vocabulary[words[0]+words[1]] == takebackVerb:
		return takebackVerb, true
	case !slices.Contains(wire.CommandTypes, command):
		return "", false
	case action == offerVerb:
		return object, true
	}
	return verb(command), true
}

func firstWord(line string) (word, rest string) {
	line = strings.TrimSpace(line)
	if i := strings.IndexFunc(line, unicode.IsSpace); i >= 0 {
		return line[:i], strings.TrimSpace(line[i:])
	}
	return line, ""
}
