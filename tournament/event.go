package tournament

import (
	"cmp"
	"slices"
	"strings"
)

// The limits of an event.
const (
	MaxPlayers = 9999 // as in a TRF
	MaxRounds  = 200
)

// An Event is a tournament as it stands. Rounds are numbered from 1, and players
// are named by their ID.
type Event struct {
	Name   string
	System System
	// Planned is the number of rounds. A round robin needs none. If it is 0, a Swiss that
	// has begun is taken to be over.
	Planned int
	// InitialColor is drawn by lot before a Swiss. The first player has it in round 1.
	InitialColor Color
	// Scoring, if zero, is 1 for a win or the pairing's bye, and ½ for a draw.
	Scoring Scoring
	// Players are in the order of their starting numbers: see [Seed].
	Players []Player
	// Rounds are those paired so far.
	Rounds []Round
	// Apart lists the players who are not to meet in a Swiss.
	Apart []Group
	// Tiebreaks, if empty, are BH/C1, BH and PS, or DE, WIN, SB and KS in a round robin.
	Tiebreaks []Tiebreak
	// UnratedRating is what an unrated player counts for in ARO and TPR. If it is 0,
	// one unrated player leaves them undefined for everyone.
	UnratedRating int
	// Details are the TRF's lines on the place, dates, arbiters and time control,
	// each with its code: "022 Lyon".
	Details []string
}

// A System is a way of pairing.
type System string

// The systems. The last two, which a TRF may name, are ranked as a Swiss, and
// neither paired nor written.
const (
	Swiss            System = "" // FIDE's Dutch system
	RoundRobin       System = "round-robin"
	DoubleRoundRobin System = "double-round-robin"
	OtherSwiss       System = "other-swiss"
	Teams            System = "teams"
)

// cycles returns how often each player meets each other in a round robin, and 0 for a Swiss.
func (s System) cycles() int {
	switch s {
	case RoundRobin:
		return 1
	case DoubleRoundRobin:
		return 2
	}
	return 0
}

// refusal returns the error of a system that can only be ranked.
func (s System) refusal() error {
	switch s {
	case Teams:
		return &Error{Fault: TeamEvent}
	case OtherSwiss:
		return &Error{Fault: OtherSystem}
	}
	return nil
}

// A Color is White, Black, or empty for neither.
type Color string

// The colours.
const (
	White Color = "white"
	Black Color = "black"
)

func (c Color) other() Color {
	switch c {
	case White:
		return Black
	case Black:
		return White
	}
	return ""
}

// A Player is one entrant.
type Player struct {
	// ID is any positive number that no other player has. It stays when a late entry
	// moves the starting numbers. [ReadTRF] gives each player the number in the file.
	ID     int
	Name   string
	Rating int    // 0 if unrated
	Title  string // GM, IM, WGM, FM, WIM, CM, WFM or WCM
	// These four are only carried to and from a TRF. Sex is "m" or "w", and Born a
	// year or YYYY/MM/DD.
	Sex, Federation, FIDEID, Born string

	// Byes are the rounds that the player sits out: each is [Absent], [HalfBye] or
	// [FullBye]. Whoever is left out of a paired round with no such request was absent.
	Byes map[int]Outcome
	// Withdrawn is the first round that the player misses for good, or 0.
	Withdrawn int
	// Virtual holds the points that an accelerated Swiss adds to the player's score,
	// for pairing only. The first is for round 1.
	Virtual []Points
}

// away returns how the player asked to miss a round, or "".
func (p *Player) away(round int) Outcome {
	if bye := p.Byes[round]; bye != "" || p.Withdrawn == 0 || round < p.Withdrawn {
		return bye
	}
	return Absent
}

func (p *Player) virtual(round int) Points {
	if round > len(p.Virtual) {
		return 0
	}
	return p.Virtual[round-1]
}

// titles are in rising order.
var titles = []string{"WCM", "WFM", "CM", "WIM", "FM", "WGM", "IM", "GM"}

// Seed sorts players for a Swiss: by rating, then title, then name. If compareNames
// is nil, names are compared byte by byte. Namesakes keep their order.
func Seed(players []Player, compareNames func(a, b string) int) {
	if compareNames == nil {
		compareNames = strings.Compare
	}
	slices.SortStableFunc(players, func(a, b Player) int {
		if stronger := cmp.Or(b.Rating-a.Rating, slices.Index(titles, b.Title)-slices.Index(titles, a.Title)); stronger != 0 {
			return stronger
		}
		return compareNames(a.Name, b.Name)
	})
}

// baku sets the players' Virtual points by FIDE's Baku method: the upper half gets a
// win's points in the first quarter of the rounds, and a draw's in the second.
func baku(players []Player, rounds int, scoring Scoring) {
	scoring = scoring.orStandard()
	accelerated := (rounds + 1) / 2
	virtual := slices.Repeat([]Points{scoring.Draw}, accelerated)
	for i := range (accelerated + 1) / 2 {
		virtual[i] = scoring.Win
	}
	for i := range players {
		if players[i].Virtual = nil; i < 2*((len(players)+3)/4) {
			players[i].Virtual = slices.Clone(virtual)
		}
	}
}

// A Round is who plays whom.
type Round struct {
	// Games are in board order.
	Games []Game
	// LeftOver has the pairing's bye, or a round robin's rest, which is worth nothing.
	// The rules leave at most one player over; an arbiter may leave more.
	LeftOver []int
}

// A Game is one board of a round.
type Game struct {
	White, Black int
	Result       Result
	Unrated      bool // played, but not to be rated
	NoColors     bool // a forfeit for which a TRF gave no colours
}

// A Group is players who are not to meet each other from round From to round To.
// A To of 0 is the last round.
type Group struct {
	Players  []int
	From, To int
	// IfPossible lets them meet where the round cannot be paired otherwise. It then
	// has as few such games as can be.
	IfPossible bool
}

func (g Group) holdsIn(round int) bool { return g.From <= round && (g.To == 0 || round <= g.To) }

// planned returns the number of rounds, or 0 if it is not known.
func (e *Event) planned() int {
	if cycles := e.System.cycles(); cycles > 0 {
		return cycles * bergerRounds(len(e.Players))
	}
	return e.Planned
}

// Completed returns the number of rounds before the first that lacks a result.
func (e *Event) Completed() int {
	for i, round := range e.Rounds {
		if slices.ContainsFunc(round.Games, func(g Game) bool { return g.Result == Pending }) {
			return i
		}
	}
	return len(e.Rounds)
}
