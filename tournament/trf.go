package tournament

import (
	"cmp"
	"io"
	"slices"
	"strings"
	"unicode/utf8"
)

// MaxFileSize is the most bytes that [ReadTRF] takes.
const MaxFileSize = 32 << 20

// ReadTRF reads FIDE's tournament report file, of 2016 or 2026, with or without
// JaVaFo's XX records. The text must be UTF-8; lines may end in CR, LF or both.
// Unknown records and comments are skipped.
//
// Rounds are those up to the last in which anyone is paired. What the file says of
// later rounds goes to the players' Byes. If it names no initial colour, that is worked
// out from the first games. The error is an [*Error] with its Line, or that of r.
func ReadTRF(r io.Reader) (*Event, error) {
	content, err := io.ReadAll(io.LimitReader(r, MaxFileSize+1))
	if err != nil {
		return nil, err
	} else if len(content) > MaxFileSize {
		return nil, &Error{Fault: FileTooLarge}
	}
	f := &trfFile{byNumber: map[int]*trfPlayer{}}
	var later []trfLine // the records that name players
	for rest, number := string(content), 1; rest != ""; number++ {
		var text string
		if text, rest = cutLine(rest); !utf8.ValidString(text) {
			return nil, &Error{Fault: notUTF8, Line: number}
		}
		if text = strings.Trim(text, " \t\u00a0\ufeff\x1a"); len(text) < 3 {
			continue
		}
		switch l := (trfLine{number: number, code: strings.ToUpper(text[:3]), text: text}); l.code {
		case "001":
			err = f.readPlayer(l)
		case "240", "250", "260", "XXA", "XXP", "XXZ":
			later = append(later, l)
		default:
			err = f.readHeader(l)
		}
		if err != nil {
			return nil, err
		}
	}
	if err := f.finish(later); err != nil {
		return nil, err
	}
	return &f.Event, nil
}

func cutLine(text string) (line, rest string) {
	end := strings.IndexAny(text, "\r\n")
	if end < 0 {
		return text, ""
	} else if strings.HasPrefix(text[end:], "\r\n") {
		return text[:end], text[end+2:]
	}
	return text[:end], text[end+1:]
}

// A trfFile is an event being read.
type trfFile struct {
	Event
	players  []*trfPlayer // in the order of the file
	byNumber map[int]*trfPlayer

	kind, code  string // the text of 092 and of 192, as capitals with nothing between them
	hasTeams    bool
	inFileOrder bool
	scores      map[string]givenScore // by XXS key
	// virtualCells counts the virtual points set, to bound the work that repeated records can ask for.
	virtualCells int
}

// finish makes the event from the lines that were read, and from those left for later.
func (f *trfFile) finish(later []trfLine) error {
	if len(f.players) == 0 {
		return &Error{Fault: noPlayers}
	}
	for number := 1; number <= len(f.players); number++ {
		if f.byNumber[number] == nil {
			next := slices.IndexFunc(f.players, func(p *trfPlayer) bool { return p.ID > number })
			return &Error{Fault: missingNumber, Line: f.players[next].line, Player: number}
		}
	}
	if !f.inFileOrder {
		slices.SortFunc(f.players, func(a, b *trfPlayer) int { return a.ID - b.ID })
	}
	if err := f.setScoring(); err != nil {
		return err
	}
	if err := f.setRounds(); err != nil {
		return err
	}
	f.setSystem()
	for _, l := range later {
		if err := f.readAboutPlayers(l); err != nil {
			return err
		}
	}
	for _, p := range f.players {
		f.Players = append(f.Players, p.Player)
	}
	if strings.HasSuffix(f.code, "BAKU") && f.virtualCells == 0 && f.System == Swiss {
		baku(f.Players, cmp.Or(f.Planned, len(f.Rounds)), f.Scoring)
	}
	r, err := f.record(len(f.Rounds))
	if err != nil {
		return err
	}
	f.InitialColor = cmp.Or(f.InitialColor, r.inferInitialColor())
	r.sortRounds()
	return f.checkPoints(r)
}

func (f *trfFile) setSystem() {
	name := cmp.Or(f.code, f.kind)
	has := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(name, word) })
	}
	switch {
	case f.hasTeams || has("TEAM"):
		f.System = Teams
	case has("ROUNDROBIN", "BERGER"):
		f.System = RoundRobin
		if has("DOUBLE", "G2") || max(f.Planned, len(f.Rounds)) == 2*bergerRounds(len(f.players)) {
			f.System = DoubleRoundRobin
		}
		f.setRests()
	case has("DUBOV", "BURSTEIN", "DOUBLESWISS", "KNOCKOUT", "SCHILLER", "SCHEVENINGEN"):
		f.System = OtherSwiss
	}
}

// setRests gives a round's rest to the only player who has no game in it, in an odd
// field: a TRF writes it as an absence.
func (f *trfFile) setRests() {
	for i := range f.Rounds {
		if round := &f.Rounds[i]; round.LeftOver == nil && 2*len(round.Games)+1 == len(f.players) {
			p := f.players[slices.IndexFunc(f.players, func(p *trfPlayer) bool { return p.cell(i+1).opponent == 0 })]
			if p.Byes[i+1] == "" {
				round.LeftOver = []int{p.ID}
			}
		}
	}
}

// inferInitialColor undoes the rule that gave the first colours.
func (r *record) inferInitialColor() Color {
	for round := range r.Rounds {
		number := 0
		for _, entries := range r.entries {
			number += count(slices.ContainsFunc(entries[:round+1], func(e Entry) bool { return e.paired() }))
			if color := entries[round].Color; color != "" && number%2 == 1 {
				return color
			} else if color != "" {
				return color.other()
			}
		}
	}
	return ""
}

// sortRounds puts each round in board order, which a TRF does not record.
func (r *record) sortRounds() {
	points := make([]Points, len(r.Players))
	for round := range r.Rounds {
		sortBoards(r.Rounds[round].Games, func(id int) (Points, int) { return points[r.index[id]], r.index[id] })
		for i := range points {
			points[i] += r.entries[i][round].Points
		}
	}
}

// checkPoints compares each player's points with the results. Programs differ on
// whether they count byes still to come, virtual points and a round robin's rest.
func (f *trfFile) checkPoints(r *record) error {
	next := len(f.Rounds) + 1
	for i, p := range f.players {
		if p.points == "" {
			continue
		}
		var nextBye, laterByes, rests Points
		for round, bye := range p.Byes {
			nextBye += r.scoring.of(bye) * Points(count(round == next))
			laterByes += r.scoring.of(bye) * Points(count(round >= next))
		}
		for round, e := range r.entries[i] {
			rests += r.scoring.Bye * Points(count(e.Outcome == Rest && p.cell(round+1).outcome == PairingBye))
		}
		scored := total(r.entries[i])
		given, _ := parsePoints(p.points)
		virtuals := []Points{0, f.Players[i].virtual(next), f.Players[i].virtual(max(1, next-1))}
		if !slices.ContainsFunc([]Points{0, nextBye, laterByes, rests}, func(extra Points) bool {
			return slices.Contains(virtuals, given-scored-extra)
		}) {
			return &Error{Fault: wrongPoints, Line: p.line, Player: p.ID, Text: p.points, Points: scored}
		}
	}
	return nil
}
