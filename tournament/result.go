package tournament

import (
	"cmp"
	"strconv"
)

// Points are counted in hundredths, so that every sum and product is exact.
type Points int

// Point is one point.
const Point Points = 100

// String returns the shortest decimal form: "3", "2.5", "13.25".
func (p Points) String() string { return strconv.FormatFloat(float64(p)/float64(Point), 'f', -1, 64) }

// Scoring says what each outcome is worth, in whole tenths of a point from 0 to 99.9.
type Scoring struct {
	Win     Points // also by forfeit, and a full-point bye
	Draw    Points // also a half-point bye
	Loss    Points
	Absence Points // also a loss by forfeit
	Bye     Points // the pairing's bye
}

var standardScoring = Scoring{Win: Point, Draw: Point / 2, Bye: Point}

func (s Scoring) orStandard() Scoring { return cmp.Or(s, standardScoring) }

func (s Scoring) of(o Outcome) Points {
	switch o {
	case Won, WonByForfeit, FullBye:
		return s.Win
	case Drew, HalfBye:
		return s.Draw
	case Lost:
		return s.Loss
	case LostByForfeit, Absent:
		return s.Absence
	case PairingBye:
		return s.Bye
	}
	return 0
}

// A Result is how a game ended. Its text never changes.
type Result string

// The results. The last three are an arbiter's penalties in a game that was played.
const (
	Pending      Result = ""
	WhiteWins    Result = "1-0"
	Draw         Result = "1/2-1/2"
	BlackWins    Result = "0-1"
	BlackForfeit Result = "+/-"
	WhiteForfeit Result = "-/+"
	BothForfeit  Result = "-/-"
	BothLose     Result = "0-0"
	HalfToWhite  Result = "1/2-0"
	HalfToBlack  Result = "0-1/2"
)

// outcomes gives each result as White's outcome and Black's.
var outcomes = map[Result][2]Outcome{
	Pending:      {Playing, Playing},
	WhiteWins:    {Won, Lost},
	Draw:         {Drew, Drew},
	BlackWins:    {Lost, Won},
	BlackForfeit: {WonByForfeit, LostByForfeit},
	WhiteForfeit: {LostByForfeit, WonByForfeit},
	BothForfeit:  {LostByForfeit, LostByForfeit},
	BothLose:     {Lost, Lost},
	HalfToWhite:  {Drew, Lost},
	HalfToBlack:  {Lost, Drew},
}

// An Outcome is what a round was for one player. Its text never changes.
type Outcome string

// The outcomes.
const (
	Playing       Outcome = "playing" // the game has no result yet
	Won           Outcome = "won"
	Drew          Outcome = "drew"
	Lost          Outcome = "lost"
	WonByForfeit  Outcome = "won-by-forfeit"
	LostByForfeit Outcome = "lost-by-forfeit"
	PairingBye    Outcome = "pairing-bye" // left over in a Swiss
	FullBye       Outcome = "full-bye"
	HalfBye       Outcome = "half-bye"
	Absent        Outcome = "absent"
	Rest          Outcome = "rest" // left over in a round robin
)

func (o Outcome) played() bool { return o == Won || o == Drew || o == Lost }

func (o Outcome) requested() bool { return o == Absent || o == HalfBye || o == FullBye }
