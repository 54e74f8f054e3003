package tournament

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
)

// detailCodes are the records that an event carries as they are.
var detailCodes = []string{"022", "032", "042", "052", "102", "112", "122", "132", "222"}

// readHeader reads a record that names no player.
func (f *trfFile) readHeader(l trfLine) error {
	text := strings.TrimSpace(l.text[3:])
	switch l.code {
	case "012":
		f.Name = text
	case "092":
		f.kind = squeezed(text)
	case "192":
		f.code = squeezed(text)
	case "310":
		f.hasTeams = true
	case "142", "XXR":
		if f.Planned = l.integer(word{5, text}, 0, 1<<30); f.Planned > MaxRounds {
			return &Error{Fault: TooManyRounds, Line: l.number}
		}
	case "152", "XXC":
		f.readColor(&l)
	case "162":
		f.readScores(&l)
	case "XXS":
		f.readOldScores(&l)
	case "202", "212":
		f.readTiebreaks(text)
	default:
		if text != "" && slices.Contains(detailCodes, l.code) {
			f.Details = append(f.Details, l.text)
		}
	}
	return l.fault()
}

// squeezed returns the letters and digits of text, in capitals.
func squeezed(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, text)
}

func (f *trfFile) readColor(l *trfLine) {
	for _, w := range l.words() {
		switch strings.ToLower(w.text) {
		case "w", "white", "white1":
			f.InitialColor = White
		case "b", "black", "black1":
			f.InitialColor = Black
		case "rank":
			f.inFileOrder = true
		default:
			l.fail(w.column, w.text)
		}
	}
}

// readTiebreaks keeps a code that it does not know: only ranking by it is an error.
func (f *trfFile) readTiebreaks(list string) {
	f.Tiebreaks = nil
	for code := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		if t, _ := ParseTiebreak(code); len(f.Tiebreaks) < mostTiebreaks {
			f.Tiebreaks = append(f.Tiebreaks, cmp.Or(t, Tiebreak(code)))
		}
	}
	if len(f.Tiebreaks) > 1 && f.Tiebreaks[0] == "PTS" {
		f.Tiebreaks = f.Tiebreaks[1:]
	}
}

// mostTiebreaks is more than there are codes.
const mostTiebreaks = 64

// A givenScore is what a 162 or XXS record says that an outcome is worth.
type givenScore struct {
	points Points
	line   int
}

// scoreKeys gives, for each key of 162 and XXS, the letter of 162 that it must agree with.
var scoreKeys = map[string]string{
	"W": "W", "WW": "W", "BW": "W", "FW": "W", "FPB": "W",
	"D": "D", "WD": "D", "BD": "D", "HPB": "D",
	"L": "L", "WL": "L", "BL": "L",
	"A": "A", "Z": "A", "ZPB": "A", "FL": "A",
	"P": "P", "PAB": "P",
	"X": "X", // an unknown result, which no cell has here
}

func (f *trfFile) readScores(l *trfLine) {
	// A value of 10.0 or more touches its letter.
	for words := l.words(); len(words) > 0; words = words[1:] {
		key, value := words[0], word{words[0].column + 1, words[0].text[1:]}
		if key.text = key.text[:1]; value.text == "" && len(words) > 1 {
			value, words = words[1], words[1:]
		}
		f.giveScore(l, key, value)
	}
}

func (f *trfFile) readOldScores(l *trfLine) {
	for _, w := range l.words() {
		key, value, _ := strings.Cut(w.text, "=")
		f.giveScore(l, word{w.column, key}, word{w.column + len(key) + 1, value})
	}
}

func (f *trfFile) giveScore(l *trfLine, key, value word) {
	name := strings.ToUpper(key.text)
	if scoreKeys[name] == "" {
		l.fail(key.column, strings.ToValidUTF8(key.text, "?"))
		return
	}
	if f.scores == nil {
		f.scores = map[string]givenScore{}
	}
	f.scores[name] = givenScore{l.score(value), l.number}
}

func (f *trfFile) setScoring() error {
	values, givenBy := map[string]Points{"W": Point, "D": Point / 2}, map[string]string{}
	for _, key := range slices.Sorted(maps.Keys(f.scores)) {
		given, letter := f.scores[key], scoreKeys[key]
		if earlier := givenBy[letter]; earlier != "" && values[letter] != given.points {
			return &Error{Fault: unsupportedScore, Line: given.line, Text: earlier + "=" + values[letter].String() + " " + key + "=" + given.points.String()}
		}
		values[letter], givenBy[letter] = given.points, key
	}
	if givenBy["P"] == "" {
		values["P"] = values["W"]
	}
	s := Scoring{Win: values["W"], Draw: values["D"], Loss: values["L"], Absence: values["A"], Bye: values["P"]}
	if s.Win == 0 {
		return &Error{Fault: unsupportedScore, Line: f.scores[givenBy["W"]].line, Text: givenBy["W"] + "=0"}
	} else if s != standardScoring {
		f.Scoring = s
	}
	return nil
}

// readAboutPlayers reads byes, virtual points and forbidden pairs, once the players and rounds are known.
func (f *trfFile) readAboutPlayers(l trfLine) error {
	l.splitColumns()
	if f.System == Teams || len(l.text) == len(l.code) {
		return nil // a team event's records name teams
	}
	switch l.code {
	case "240":
		if words := l.words(); len(words) < 2 || !byeMarks[strings.ToUpper(words[0].text)].requested() {
			l.fail(5, words[0].text)
		} else {
			f.requestByes(f.named(&l, words[2:]), l.integer(words[1], 1, MaxRounds), byeMarks[strings.ToUpper(words[0].text)])
		}
	case "XXZ":
		f.requestByes(f.named(&l, l.words()), len(f.Rounds)+1, Absent)
	case "260":
		if words := l.words(); len(words) < 2 {
			l.fail(5, words[0].text)
		} else {
			from := l.integer(words[0], 1, 999)
			f.Apart = append(f.Apart, Group{From: from, To: l.integer(words[1], from, 999), Players: f.named(&l, words[2:])})
		}
	case "XXP":
		f.Apart = append(f.Apart, Group{From: 1, Players: f.named(&l, l.words())})
	case "250":
		points, from := l.score(l.at(10, 13)), l.integer(l.at(15, 17), 1, MaxRounds)
		to, first := l.integer(l.at(19, 21), from, MaxRounds), l.integer(l.at(23, 26), 1, MaxPlayers)
		last := l.integer(l.at(28, 31), first, MaxPlayers)
		for id := first; id <= last && l.err == nil; id++ {
			f.giveVirtual(&l, id, from, to, points)
		}
	case "XXA":
		id := l.integer(l.at(5, 8), 1, MaxPlayers)
		for round := 1; round <= MaxRounds && 5+5*round <= l.width() && l.err == nil; round++ {
			if w := l.at(5+5*round, 8+5*round); w.text != "" {
				f.giveVirtual(&l, id, round, round, l.score(w))
			}
		}
	}
	return l.fault()
}

// named returns the players whose numbers the words are. A 0 only fills a column.
func (f *trfFile) named(l *trfLine, words []word) (ids []int) {
	for _, w := range words {
		if id := l.integer(w, 0, MaxPlayers); id != 0 && f.player(l, id) != nil {
			ids = append(ids, id)
		}
	}
	return ids
}

func (f *trfFile) player(l *trfLine, id int) *trfPlayer {
	if f.byNumber[id] == nil && l.err == nil {
		l.err = &Error{Fault: unknownPlayer, Line: l.number, Other: id}
	}
	return f.byNumber[id]
}

// requestByes leaves alone a player whose own line fills the round.
func (f *trfFile) requestByes(ids []int, round int, bye Outcome) {
	for _, id := range ids {
		if p := f.byNumber[id]; p.cell(round).outcome == "" && (bye != Absent || round > len(f.Rounds)) {
			p.request(round, bye)
		}
	}
}

func (f *trfFile) giveVirtual(l *trfLine, id, from, to int, points Points) {
	p := f.player(l, id)
	for round := from; round <= to && l.err == nil; round++ {
		earlier := p.virtual(round)
		if f.virtualCells++; earlier != 0 && earlier != points || f.virtualCells > 4*MaxRounds*len(f.players) {
			l.err = &Error{Fault: virtualTwice, Line: l.number, Player: id, Round: round}
		} else if points != 0 {
			p.Virtual = append(p.Virtual, make([]Points, max(0, round-len(p.Virtual)))...)
			p.Virtual[round-1] = points
		}
	}
}
