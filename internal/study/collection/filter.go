package collection

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/pgn"
)

// A Query is a search as it is typed. All that it gives must hold.
type Query struct {
	// Position, unless zero, must arise in the main line: its pieces and its side to move.
	Position chess.Position
	// Words must each be in a player's name, the event, the site, the opening, its code or the year.
	Words string
	// Players may have either colour. "Anand – Carlsen" names two.
	Players      []string
	White, Black string
	ECO          string // such as "B90", "B9" or "B20-B99, C00"
	Opening      string // in English or French
	Result       string
	Since, Until string
	File         string // the exact name of the file that the games were imported from
	Import       int64  // the [Importer.Stamp] of the import that added them
	// Own keeps only the saved and played games, and those in which a player has the name Me.
	Own bool
	Me  string
}

// A field is one of the texts of a game that a search reads.
type field uint8

const (
	openingField field = iota
	fileField
	whiteField
	blackField
	eventField
	siteField
	dateField
	ecoField
	whiteRatingField
	blackRatingField
	fieldCount
)

// fieldOf returns the field that a tag fills, unless an earlier tag has.
func fieldOf(tag string) (field, bool) {
	for i, name := range [...]string{"White", "Black", "Event", "Site", "Date", "ECO", "WhiteElo", "BlackElo"} {
		if len(tag) == len(name) && strings.EqualFold(tag, name) {
			return whiteField + field(i), true
		}
	}
	return dateField, tag == "UTCDate" || tag == "EventDate"
}

// isKnown reports whether a tag's value says anything.
func isKnown(value string) bool { return strings.Trim(value, "?.-* ") != "" }

// A test holds if the text of any of its fields matches.
type test struct {
	fields  []field
	matches func(text string) bool
	// beginnings, unless zero, has a bit in common with those of any text that matches.
	beginnings uint64
}

// A condition holds if any of its tests does.
type condition []test

// A Filter is a [Query] that has been read. It is safe for concurrent use.
type Filter struct {
	position   chess.Position
	target     *target
	anywhere   bool // the position is there for the tree alone
	result     int  // an index of results, or -1
	stamp      int64
	conditions []condition
	own        condition // if set, it must hold too for an imported game
}

const (
	// maxQueryText is the most that one part of a query may hold, in bytes.
	maxQueryText = 300
	maxPlayers   = 8
)

var (
	versus      = regexp.MustCompile(`(?i)\s(?:-+|vs?\.?|versus|contre|against)\s|[–—]`)
	quotedWords = regexp.MustCompile(`["“«][^"”»]*["”»]?`)
	bothPlayers = []field{whiteField, blackField}
)

// NewFilter reads a query. Its error is an [*i18n.Error].
func NewFilter(q Query) (*Filter, error) {
	f := &Filter{position: cmp.Or(q.Position, chess.Start()), anywhere: q.Position.IsZero(), result: -1, stamp: q.Import}
	f.target = newTarget(f.position)
	texts := append([]string{q.Words, q.White, q.Black, q.ECO, q.Opening, q.Result, q.Since, q.Until}, q.Players...)
	if len(q.Players) > maxPlayers || slices.ContainsFunc(texts, func(text string) bool { return len(text) > maxQueryText }) {
		return nil, i18n.Errorf("collection.long-search")
	}
	for _, typed := range q.Players {
		for _, player := range versus.Split(typed, -1) {
			f.addName(player, bothPlayers...)
		}
	}
	f.addName(q.White, whiteField)
	f.addName(q.Black, blackField)
	f.addWords(q.Words)
	if me := newPattern(`"` + q.Me); q.Own {
		f.own = condition{}
		if me.joined != "" {
			f.own = condition{me.test(bothPlayers...)}
		}
	}
	if q.File != "" {
		f.add(func(file string) bool { return file == q.File }, fileField)
	}
	if strings.TrimSpace(q.Opening) != "" {
		f.conditions = append(f.conditions, openingTests(q.Opening))
	}
	return f, cmp.Or(f.addCodes(q.ECO), f.addDates(q.Since, q.Until), f.setResult(q.Result))
}

func (f *Filter) add(matches func(string) bool, fields ...field) {
	f.conditions = append(f.conditions, condition{{fields: fields, matches: matches}})
}

func (f *Filter) addName(typed string, fields ...field) {
	if p := newPattern(typed); p.joined != "" {
		f.conditions = append(f.conditions, condition{p.test(fields...)})
	} else if strings.TrimSpace(typed) != "" { // such as "?"
		f.add(func(name string) bool { return len(foldedWords(name)) == 0 }, fields...)
	}
}

func (f *Filter) addWords(typed string) {
	words := quotedWords.FindAllString(typed, -1)
	for _, word := range append(words, foldedWords(versus.ReplaceAllString(quotedWords.ReplaceAllString(typed, " "), " "))...) {
		p := newPattern(word)
		if p.joined == "" {
			continue
		}
		tests := append(openingTests(word), p.test(whiteField, blackField, eventField, siteField))
		if year, err := strconv.Atoi(word); err == nil {
			tests = append(tests, test{fields: []field{dateField}, matches: func(date string) bool {
				p, _, ok := readDate(date)
				return ok && p.first/10000 == year
			}})
		}
		f.conditions = append(f.conditions, tests)
	}
}

// openingTests finds an opening by its name, or else by its code.
func openingTests(typed string) condition {
	if codes, ok := readCodes(typed); ok && strings.ContainsAny(typed, "0123456789") && len(strings.TrimSpace(typed)) > 2 {
		return condition{{fields: []field{ecoField}, matches: codes}}
	}
	p, found := newPattern(typed), map[string]bool{}
	for name, words := range openingWords() {
		if p.matchesFolded(words) {
			found[name] = true
		}
	}
	if len(found) == 0 {
		return condition{}
	}
	return condition{{fields: []field{openingField}, matches: func(name string) bool { return found[name] }}}
}

var codeRange = regexp.MustCompile(`^([A-E][0-9]{0,2})(?:(?:-|–|\.\.)([A-E][0-9]{0,2}|[0-9]{2}))?$`)

// readCodes reads ECO codes, their beginnings and ranges of them.
func readCodes(typed string) (matches func(string) bool, ok bool) {
	var ranges [][2]string
	for part := range strings.SplitSeq(strings.NewReplacer(" ", "", ";", ",").Replace(strings.ToUpper(typed)), ",") {
		ends := codeRange.FindStringSubmatch(part)
		if ends == nil {
			return nil, false
		}
		first, last := ends[1], cmp.Or(ends[2], ends[1])
		if last[0] <= '9' {
			last = first[:1] + last
		}
		if first, last = (first + "00")[:3], (last + "99")[:3]; first > last {
			return nil, false
		}
		ranges = append(ranges, [2]string{first, last})
	}
	return func(text string) bool {
		code := codeIn(text)
		return slices.ContainsFunc(ranges, func(r [2]string) bool { return r[0] <= code && code <= r[1] })
	}, true
}

// codeIn returns the ECO code that begins a text, or "".
func codeIn(text string) string {
	if len(text) < 3 || text[0]&^' '-'A' > 4 || text[1]-'0' > 9 || text[2]-'0' > 9 {
		return ""
	}
	return strings.ToUpper(text[:3])
}

func (f *Filter) addCodes(typed string) error {
	if strings.TrimSpace(typed) == "" {
		return nil
	}
	codes, ok := readCodes(typed)
	if !ok {
		return i18n.Errorf("collection.bad-eco", "Text", i18n.Excerpt(typed))
	}
	f.add(codes, ecoField)
	return nil
}

// addDates keeps the games that may have been played between two dates, both included.
func (f *Filter) addDates(since, until string) error {
	ends := [2]period{{}, {last: 9999_99_99}}
	for i, typed := range [...]string{since, until} {
		if strings.TrimSpace(typed) == "" {
			continue
		}
		var exact bool
		if ends[i], exact, _ = readDate(typed); !exact {
			return i18n.Errorf("collection.bad-date", "Text", i18n.Excerpt(typed))
		}
	}
	if ends[0].first > ends[1].last {
		return i18n.Errorf("collection.dates-reversed", "Since", since, "Until", until)
	}
	if strings.TrimSpace(since+until) != "" {
		f.add(func(date string) bool {
			p, _, ok := readDate(date)
			return ok && p.last >= ends[0].first && p.first <= ends[1].last
		}, dateField)
	}
	return nil
}

var resultSpellings = strings.NewReplacer(" ", "", "½", "1/2", "0.5", "1/2", "0,5", "1/2", "–", "-", "—", "-", ":", "-")

func (f *Filter) setResult(typed string) error {
	text := resultSpellings.Replace(strings.ToLower(typed))
	if slices.Contains([]string{"1/2", "=", "draw", "nulle"}, text) {
		text = "1/2-1/2"
	}
	if f.result = slices.Index(results[:], text); f.result < 0 && text != "" {
		return i18n.Errorf("collection.bad-result", "Text", i18n.Excerpt(typed))
	}
	return nil
}

// fields returns the texts that a search reads. A game's code is that of its ECO tag, or else of its opening.
func fields(tags pgn.Tags, opening, file string) (texts [fieldCount]string) {
	texts[openingField], texts[fileField] = opening, file
	for _, tag := range tags {
		if f, ok := fieldOf(tag.Name); ok && texts[f] == "" && fills(f, tag.Value) {
			texts[f] = tag.Value
		}
	}
	texts[ecoField] = cmp.Or(texts[ecoField], opening)
	return texts
}

func fills(f field, value string) bool {
	return isKnown(value) && (f != ecoField || codeIn(value) != "")
}

// Match reports whether a game of a file passes the filter, and if so adds it to a tree.
// ply is the number of half-moves after which it first reaches the position.
func (f *Filter) Match(game *pgn.Game, tree *Tree) (ply int, found bool) {
	outcome := resultOf(game)
	if f.result >= 0 && int(outcome) != f.result || game.Start.IsZero() {
		return 0, false
	}
	ply, next, reached := f.target.findIn(game)
	if !reached && !f.anywhere {
		return 0, false
	}
	texts, named := fields(game.Tags, "", ""), false
	passes := func(t test) bool {
		if !named && (t.fields[0] == openingField || t.fields[0] == ecoField) {
			texts, named = fields(game.Tags, openingOf(game), ""), true
		}
		return slices.ContainsFunc(t.fields, func(which field) bool { return t.matches(texts[which]) })
	}
	for _, c := range f.conditions {
		if !slices.ContainsFunc(c, passes) {
			return 0, false
		}
	}
	tree.add(next, outcome)
	return ply, true
}
