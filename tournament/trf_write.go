package tournament

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
)

// WriteTRF writes the event as a TRF of 2026, in UTF-8, with lines that end in CR LF.
// Players get their starting numbers in place of their IDs, and their ranks after the
// completed rounds. A game with no result has a blank one.
//
// The format cuts a name to 33 characters, and has no place for UnratedRating. It
// writes a withdrawal as an absence from each round left. A [Group] that is kept apart
// if possible becomes forbidden pairs, but for the rounds in which two of it met.
// [Teams] and [OtherSwiss] are refused, since their own records would be lost.
func (e *Event) WriteTRF(w io.Writer) error {
	r, err := e.record(len(e.Rounds))
	if err := cmp.Or(err, e.System.refusal()); err != nil {
		return err
	}
	// A tie-break that is not known here, and those after it, leave players tied.
	ranked := *e
	if i := slices.IndexFunc(e.Tiebreaks, func(t Tiebreak) bool { return !t.known() }); i >= 0 {
		ranked.Tiebreaks = append([]Tiebreak{"PTS"}, e.Tiebreaks[:i]...)
	}
	standings, err := ranked.Standings(e.Completed())
	if err != nil {
		return err
	}
	out := &trfWriter{r, bufio.NewWriter(w)}
	out.header()
	out.players(standings)
	out.byes()
	out.virtual()
	for _, group := range e.Apart {
		out.group(group)
	}
	return out.Flush()
}

type trfWriter struct {
	*record
	*bufio.Writer
}

// line writes a record. No text in it can start another line, or move a column.
func (w *trfWriter) line(format string, values ...any) {
	w.WriteString(strings.TrimRight(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.In(r, unicode.Zl, unicode.Zp) {
			return ' '
		}
		return r
	}, fmt.Sprintf(format, values...)), " "))
	w.WriteString("\r\n")
}

// tenths returns points as a field of four columns, or blank if they do not fit.
func tenths(p Points) string {
	text := fmt.Sprintf("%2d.%d", p/Point, p%Point/10)
	if len(text) > 4 {
		return "    "
	}
	return text
}

var systemCodes = map[System]string{
	Swiss: "FIDE_DUTCH", RoundRobin: "FIDE_ROUNDROBIN", DoubleRoundRobin: "FIDE_DOUBLEROUNDROBIN",
}

func (w *trfWriter) header() {
	rated := 0
	for _, p := range w.Players {
		rated += count(p.Rating > 0)
	}
	w.line("012 %s", w.Name)
	for _, detail := range w.Details {
		if slices.Contains(detailCodes, detail[:min(3, len(detail))]) {
			w.line("%s", detail)
		}
	}
	w.line("062 %d", len(w.Players))
	w.line("072 %d", rated)
	if planned := w.planned(); planned > 0 {
		w.line("142 %d", max(planned, len(w.Rounds)))
	}
	if w.InitialColor != "" {
		w.line("152 %s", strings.ToUpper(string(w.InitialColor[:1])))
	}
	if s := w.scoring; s != standardScoring {
		text := fmt.Sprintf("162  W%s    D%s    L%s    P%s", tenths(s.Win), tenths(s.Draw), tenths(s.Loss), tenths(s.Bye))
		if s.Absence != 0 {
			text += "    A" + tenths(s.Absence)
		}
		w.line("%s", text)
	}
	w.line("182 autrait")
	w.line("192 %s", systemCodes[w.System])
	if len(w.Tiebreaks) > 0 {
		codes := make([]string, len(w.Tiebreaks))
		for i, t := range w.Tiebreaks {
			codes[i] = string(t)
		}
		w.line("202 %s", strings.Join(codes, ","))
	}
}

var (
	marks = map[Outcome]string{
		Playing: " ", Won: "1", Drew: "=", Lost: "0", WonByForfeit: "+", LostByForfeit: "-",
		PairingBye: "U", FullBye: "F", HalfBye: "H", Absent: "Z", Rest: "Z",
	}
	unratedMarks = map[Outcome]string{Won: "W", Drew: "D", Lost: "L"}
)

func (w *trfWriter) players(standings []Standing) {
	ranks := make(map[int]int, len(standings))
	for _, s := range standings {
		ranks[s.Player] = s.Rank
	}
	type game struct{ round, player int }
	unrated := map[game]bool{}
	for round := range w.Rounds {
		for _, g := range w.Rounds[round].Games {
			if g.Unrated {
				unrated[game{round, g.White}], unrated[game{round, g.Black}] = true, true
			}
		}
	}
	for i, p := range w.Players {
		var cells strings.Builder
		for round, e := range w.entries[i] {
			opponent, mark := "0000", marks[e.Outcome]
			if e.Opponent != 0 {
				opponent = fmt.Sprint(w.index[e.Opponent] + 1)
			}
			if unrated[game{round, p.ID}] {
				mark = cmp.Or(unratedMarks[e.Outcome], mark)
			}
			fmt.Fprintf(&cells, "  %4s %.1s %s", opponent, cmp.Or(e.Color, "-"), mark)
		}
		w.line("001 %4d %1.1s%3.3s %-33.33s %4s %-3.3s %11.11s %-10.10s %s %4s%s", i+1, p.Sex, p.Title, p.Name, blankIfZero(p.Rating),
			p.Federation, p.FIDEID, p.Born, tenths(total(w.entries[i])), blankIfZero(ranks[p.ID]), cells.String())
	}
}

func blankIfZero(n int) string {
	if n == 0 {
		return ""
	}
	return fmt.Sprint(n)
}

// byes writes the requests for the rounds to come as 240 records, so that the players'
// lines have only the rounds that were paired.
func (w *trfWriter) byes() {
	last := max(w.planned(), len(w.Rounds)+count(w.planned() == 0))
	for _, p := range w.Players {
		for round := range p.Byes {
			last = max(last, min(round, MaxRounds))
		}
	}
	for round := len(w.Rounds) + 1; round <= last; round++ {
		for _, bye := range []Outcome{FullBye, HalfBye, Absent} {
			var ids []int
			for i := range w.Players {
				if w.Players[i].away(round) == bye {
					ids = append(ids, w.Players[i].ID)
				}
			}
			if len(ids) > 0 {
				w.line("240 %s %3d%s", marks[bye], round, w.numbers(ids))
			}
		}
	}
}

func (w *trfWriter) numbers(ids []int) string {
	var text strings.Builder
	for _, id := range ids {
		fmt.Fprintf(&text, " %4d", w.index[id]+1)
	}
	return text.String()
}

// virtual writes a 250 record for each run of players and of rounds with the same points.
func (w *trfWriter) virtual() {
	for first, last := 0, 0; first < len(w.Players); first = last {
		virtual := w.Players[first].Virtual
		for last < len(w.Players) && slices.Equal(w.Players[last].Virtual, virtual) {
			last++
		}
		virtual = virtual[:min(len(virtual), MaxRounds)]
		for from, to := 0, 0; from < len(virtual); from = to {
			for to < len(virtual) && virtual[to] == virtual[from] {
				to++
			}
			if virtual[from] != 0 {
				w.line("250      %s %3d %3d %4d %4d", tenths(virtual[from]), from+1, to, first+1, last)
			}
		}
	}
}

func (w *trfWriter) group(g Group) {
	from, last := max(1, g.From), min(999, cmp.Or(g.To, w.planned(), MaxRounds))
	write := func(to int) {
		if from <= to && len(g.Players) > 1 {
			w.line("260 %3d %3d%s", from, to, w.numbers(g.Players))
		}
	}
	members := make(map[int]bool, len(g.Players))
	for _, id := range g.Players {
		members[id] = true
	}
	for round := from; g.IfPossible && round <= min(last, len(w.Rounds)); round++ {
		if slices.ContainsFunc(g.Players, func(id int) bool { return members[w.entries[w.index[id]][round-1].Opponent] }) {
			write(round - 1)
			from = round + 1
		}
	}
	write(last)
}
