package puzzles

import (
	"math"
	"slices"
	"time"

	"github.com/autrait/autrait/internal/study/tactics"
)

// A Result is one line of a person's history. Its JSON form is kept for good.
type Result struct {
	Puzzle string `json:"puzzle"`
	// Rating and Themes are the puzzle's, so that a history can be read without its set.
	// A mistake in a game has no rating.
	Rating int             `json:"rating"`
	Themes []tactics.Theme `json:"themes,omitempty"`
	// Clean says that it was solved with no wrong move and no hint.
	Clean bool `json:"clean"`
	// At is in the person's own time zone, since puzzles come back at the start of a day.
	At time.Time `json:"at"`
	// Own is the puzzle itself, if it is to come back and is not built in.
	Own *Source `json:"own,omitempty"`
}

// IsMistake reports whether the result is a miss in a position from the person's own game.
func (r Result) IsMistake() bool { return r.Own != nil && r.Own.Played != "" }

// Result returns what to record of an attempt that is solved or has failed.
func (a Attempt) Result(now time.Time) Result {
	result := Result{Puzzle: a.puzzle.ID, Rating: a.puzzle.Rating, Themes: a.puzzle.Themes, Clean: a.Solved() && !a.failed, At: now}
	if a.puzzle.IsMistake() {
		result.Rating, result.Themes = 0, nil
	}
	if _, builtIn := Find(BuiltIn(), a.puzzle.ID); !builtIn && !result.Clean {
		result.Own = new(a.puzzle.Source())
	}
	return result
}

// waits are the days before a missed puzzle comes back: the first after a miss, and the
// next after each clean repeat. After the last it has been learnt.
var waits = []int{1, 3, 7, 16, 35}

// A repeat is a missed puzzle's place in that schedule.
type repeat struct {
	stage int
	due   time.Time
}

// A Tally counts first attempts.
type Tally struct{ Tried, Clean int }

// TallySince counts the first attempts at a theme's puzzles from that second on, up to so many.
func TallySince(history []Result, theme tactics.Theme, since time.Time, most int) (tally Tally) {
	seen := map[string]bool{}
	for _, result := range history {
		if tally.Tried == most || seen[result.Puzzle] || result.Rating == 0 || result.At.Unix() < since.Unix() || !slices.Contains(result.Themes, theme) {
			continue
		}
		if seen[result.Puzzle], tally.Tried = true, tally.Tried+1; result.Clean {
			tally.Clean++
		}
	}
	return tally
}

// Progress is what a history adds up to. Make one with [ProgressOf].
type Progress struct {
	// Rating is the person's, on the scale of the puzzles, give or take Deviation.
	Rating, Deviation float64
	// ByTheme counts the mistakes of games too. It has the total of puzzles under the empty theme.
	ByTheme map[tactics.Theme]Tally

	lastTried   map[string]int // each puzzle's latest place in the history
	repeats     map[string]repeat
	counted     int
	sinceRepeat int // first attempts since the last repeat
}

// ProgressOf reads a history, oldest first. A result counts only if it is the first for
// its puzzle, or if the puzzle was due again. So one that is recorded twice counts once,
// and solving a puzzle just after failing it leaves it failed.
func ProgressOf(history []Result) Progress {
	p := Progress{Rating: 800, Deviation: 400, ByTheme: map[tactics.Theme]Tally{}, lastTried: map[string]int{}, repeats: map[string]repeat{}}
	for i, result := range history {
		_, tried := p.lastTried[result.Puzzle]
		p.lastTried[result.Puzzle] = i
		switch r := p.repeats[result.Puzzle]; {
		case !tried:
			p.count(result)
			p.schedule(result, len(waits))
		case p.isDue(result.Puzzle, result.At):
			p.sinceRepeat = 0
			p.schedule(result, r.stage+1)
		default:
			continue
		}
		p.counted++
	}
	return p
}

func (p *Progress) count(result Result) {
	themes := result.Themes
	if result.Rating > 0 {
		p.sinceRepeat++
		p.rate(float64(result.Rating), puzzleDeviation, result.Clean)
		themes = append([]tactics.Theme{""}, themes...)
	}
	for _, theme := range themes {
		tally := p.ByTheme[theme]
		if tally.Tried++; result.Clean {
			tally.Clean++
		}
		p.ByTheme[theme] = tally
	}
}

// schedule moves a puzzle to that stage if the result is clean, and else to the first.
func (p *Progress) schedule(result Result, stage int) {
	if !result.Clean {
		stage = 0
	}
	if stage == len(waits) {
		delete(p.repeats, result.Puzzle)
		return
	}
	p.repeats[result.Puzzle] = repeat{stage, startOfDay(result.At).AddDate(0, 0, waits[stage])}
}

func (p Progress) isDue(id string, now time.Time) bool {
	r, missed := p.repeats[id]
	return missed && !now.Before(r.due)
}

func startOfDay(t time.Time) time.Time {
	year, month, day := t.Date()
	return time.Date(year, month, day, 0, 0, 0, 0, t.Location())
}

const (
	// puzzleDeviation is about how far a puzzle's estimated rating may be from the truth.
	puzzleDeviation = 350
	// leastDeviation keeps a rating moving, as fast as a child improves.
	leastDeviation = 100
)

// rate applies Glickman's Glicko system to the person alone: a family's attempts are too
// few to rate puzzles by.
func (p *Progress) rate(rating, deviation float64, clean bool) {
	const q = math.Ln10 / 400
	g := 1 / math.Sqrt(1+3*math.Pow(q*deviation/math.Pi, 2))
	expected, score := 1/(1+math.Exp(-q*g*(p.Rating-rating))), 0.0
	if clean {
		score = 1
	}
	variance := 1 / (1/(p.Deviation*p.Deviation) + q*q*g*g*expected*(1-expected))
	p.Rating, p.Deviation = p.Rating+q*variance*g*(score-expected), max(leastDeviation, math.Sqrt(variance))
}

// Weakest returns the theme that the person misses most often, among those tried at least
// three times. It reports false if none of these has been missed.
func (p Progress) Weakest() (weakest tactics.Theme, found bool) {
	least := 1.0
	for _, theme := range tactics.AllThemes() {
		if tally := p.ByTheme[theme]; tally.Tried >= 3 && float64(tally.Clean)/float64(tally.Tried) < least {
			weakest, least = theme, float64(tally.Clean)/float64(tally.Tried)
		}
	}
	return weakest, weakest != ""
}
