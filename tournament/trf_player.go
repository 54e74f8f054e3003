package tournament

import (
	"cmp"
	"slices"
	"strings"
)

// The columns of a player's line.
const (
	nameColumn, nameEnd     = 15, 47
	pointsColumn, pointsEnd = 81, 84
	firstCell, cellWidth    = 92, 10
)

// A trfPlayer is a 001 record.
type trfPlayer struct {
	Player
	line   int
	points string
	cells  []cell
}

// A cell is a round of a player's line. Its outcome is empty if it is blank.
type cell struct {
	opponent int
	color    Color
	outcome  Outcome
	mark     string // the result as written
}

func (p *trfPlayer) cell(round int) cell {
	if round > len(p.cells) {
		return cell{}
	}
	return p.cells[round-1]
}

// oldTitles are those of the TRF of 2005.
var oldTitles = map[string]string{"G": "GM", "M": "IM", "I": "IM", "F": "FM", "C": "CM", "WG": "WGM", "WM": "WIM", "WI": "WIM", "WF": "WFM", "WC": "WCM"}

func (f *trfFile) readPlayer(l trfLine) error {
	l.splitColumns()
	p := &trfPlayer{line: l.number}
	p.ID = l.integer(l.at(5, 8), 1, MaxPlayers)
	p.Sex = strings.ToLower(strings.TrimSpace(l.raw(10, 10)))
	title := strings.ToUpper(strings.TrimSpace(l.raw(11, 13)))
	p.Title = cmp.Or(oldTitles[title], title)
	shift := l.nameShift()
	p.Name = strings.TrimSpace(l.raw(nameColumn-1, nameEnd+1+shift))
	l.shift = shift
	if l.raw(49, 52) != "" {
		p.Rating = l.integer(l.at(49, 52), 0, 9999)
	}
	p.Federation, p.FIDEID, p.Born = l.field(54, 56), l.field(58, 68), l.field(70, 79)
	if p.points = l.field(pointsColumn, pointsEnd); p.points != "" {
		if _, ok := parsePoints(p.points); !ok {
			l.fail(pointsColumn, p.points)
		}
	}
	l.integer(l.at(86, 89), 0, MaxPlayers) // the rank, which is only a check of the columns
	if l.err != nil {
		l.err.Player = p.ID * count(l.err.Column > 8)
		return l.err
	}
	if l.width() >= firstCell+MaxRounds*cellWidth {
		return &Error{Fault: TooManyRounds, Line: l.number, Player: p.ID}
	}
	p.cells = make([]cell, 0, max(0, l.width()-firstCell)/cellWidth+1)
	for at := firstCell; at <= l.width(); at += cellWidth {
		if p.cells = append(p.cells, l.cell(at)); l.err != nil {
			l.err.Player, l.err.Round = p.ID, len(p.cells)
			return l.err
		}
	}
	if f.byNumber[p.ID] != nil {
		return &Error{Fault: repeatedPlayer, Line: l.number, Player: p.ID}
	}
	f.players, f.byNumber[p.ID] = append(f.players, p), p
	return nil
}

// nameShift returns how far a name with accents has moved the fields after it. Some
// programs fill the name's columns by bytes, and some split a letter from its accent.
// The decimal point of the player's points shows where the columns are.
func (l *trfLine) nameShift() int {
	name := l.raw(nameColumn, nameEnd)
	most := min(len(name)-len([]rune(name)), nameEnd-nameColumn)
	for distance := 0; distance <= most && most > 0; distance++ {
		for _, shift := range [2]int{-distance, distance} {
			points := l.raw(pointsEnd-2+shift, pointsEnd+1+shift) + " "
			if _, ok := parsePoints(points[:min(3, len(points))]); ok && len(points) > 3 && points[1] == '.' && points[3] == ' ' {
				return shift
			}
		}
	}
	return 0
}

var (
	gameMarks = map[string]Outcome{
		"1": Won, "W": Won, "=": Drew, "D": Drew, "½": Drew, "0": Lost, "L": Lost, "+": WonByForfeit, "-": LostByForfeit,
		"": Playing, "*": Playing, "?": Playing,
	}
	byeMarks = map[string]Outcome{"U": PairingBye, "+": PairingBye, "F": FullBye, "H": HalfBye, "=": HalfBye, "Z": Absent, "-": Absent}
)

func (l *trfLine) cell(at int) cell {
	c := cell{opponent: l.integer(l.at(at, at+3), 0, MaxPlayers), mark: strings.ToUpper(l.field(at+7, at+7))}
	switch color := l.field(at+5, at+5); color {
	case "w", "W":
		c.color = White
	case "b", "B":
		c.color = Black
	case "", "-":
	default:
		l.fail(at+5, color)
	}
	game, bye := gameMarks[c.mark], byeMarks[c.mark]
	if c.outcome = cmp.Or(game, bye); c.outcome == "" {
		l.fail(at+7, c.mark)
	} else if c.opponent == 0 && (bye != "" || c.mark == "") {
		c.outcome = bye
	}
	return c
}

// setRounds checks the players' cells against each other, and makes the rounds and byes of them.
func (f *trfFile) setRounds() error {
	rounds := 0
	for _, p := range f.players {
		for i, c := range p.cells {
			if c.opponent != 0 || c.outcome == PairingBye {
				rounds = max(rounds, i+1)
			}
			if f.Planned > 0 && i >= f.Planned && c.outcome != "" && c.outcome != Absent {
				return &Error{Fault: beyondPlanned, Line: p.line, Player: p.ID, Round: i + 1}
			}
		}
	}
	// A round that everyone sits out is over.
	for (f.Planned == 0 || rounds < f.Planned) && !slices.ContainsFunc(f.players, func(p *trfPlayer) bool { return p.cell(rounds+1).outcome == "" }) {
		rounds++
	}
	f.Rounds = make([]Round, rounds)
	for _, p := range f.players {
		for round := 1; round <= len(p.cells); round++ {
			if err := f.enterCell(p, round); err != nil {
				err.Line, err.Player, err.Round = p.line, p.ID, round
				return err
			}
		}
	}
	return nil
}

func (f *trfFile) enterCell(p *trfPlayer, round int) *Error {
	switch c := p.cell(round); {
	case c.opponent != 0:
		return f.enterGame(p, round)
	case c.outcome == PairingBye:
		f.Rounds[round-1].LeftOver = append(f.Rounds[round-1].LeftOver, p.ID)
	case c.outcome == "" || c.outcome == Absent && round <= len(f.Rounds):
	case c.outcome.requested():
		p.request(round, c.outcome)
	default:
		return &Error{Fault: noOpponent, Text: c.mark}
	}
	return nil
}

func (p *trfPlayer) request(round int, bye Outcome) {
	if p.Byes == nil {
		p.Byes = map[int]Outcome{}
	}
	p.Byes[round] = bye
}

func (f *trfFile) enterGame(p *trfPlayer, round int) *Error {
	ours := p.cell(round)
	opponent := f.byNumber[ours.opponent]
	fault := func(fault Fault) *Error { return &Error{Fault: fault, Other: ours.opponent} }
	switch {
	case opponent == nil:
		return fault(unknownPlayer)
	case opponent == p:
		return fault(ownOpponent)
	case gameMarks[ours.mark] == "":
		return fault(byeWithOpponent)
	}
	theirs := opponent.cell(round)
	forfeit := ours.outcome == WonByForfeit || ours.outcome == LostByForfeit
	switch {
	case theirs.opponent != p.ID:
		return fault(opponentsDiffer)
	case ours.color != "" && ours.color == theirs.color:
		return &Error{Fault: colorsClash, Other: opponent.ID, Text: string(ours.color)}
	case !forfeit && (ours.color == "" || theirs.color == ""):
		return fault(colorsClash)
	case p.ID > opponent.ID:
		return nil // the opponent's line enters the game
	}
	g := Game{White: p.ID, Black: opponent.ID, NoColors: ours.color == "" && theirs.color == ""}
	g.Unrated = strings.ContainsAny(ours.mark+theirs.mark, "WDL")
	outcome := [2]Outcome{ours.outcome, theirs.outcome}
	if ours.color == Black || theirs.color == White {
		g.White, g.Black, outcome[0], outcome[1] = g.Black, g.White, outcome[1], outcome[0]
	}
	for g.Result = range outcomes {
		if outcomes[g.Result] == outcome {
			f.Rounds[round-1].Games = append(f.Rounds[round-1].Games, g)
			return nil
		}
	}
	return &Error{Fault: resultsClash, Other: opponent.ID, Text: cmp.Or(ours.mark, "?") + " " + cmp.Or(theirs.mark, "?")}
}
