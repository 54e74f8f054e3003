package tournament

import (
	"cmp"
	"slices"
	"strings"
)

// A Tiebreak is a code of C.07. A higher value is always the better.
//
//	PTS                  points, which rank first whether listed or not
//	BH BH/C1 BH/C2 BH/M1 Buchholz; less its lowest one or two; less the lowest and highest
//	SB SB/C1             Sonneborn-Berger; less its lowest
//	PS PS/C1             progressive score; less round 1
//	WIN WON              rounds worth a win; games won at the board
//	BPG BWG              games played with Black; games won with Black
//	REP                  rounds that the player elected to play
//	ARO ARO/C1           the opponents' mean rating; without the lowest
//	TPR                  performance rating
//	KS                   Koya: points against those who scored at least half
//	DE                   direct encounter: the number of tied players that it puts behind
type Tiebreak string

const directEncounter Tiebreak = "DE"

// ParseTiebreak reads a code in either case. It also takes the older BH-C1 for BH/C1.
func ParseTiebreak(code string) (Tiebreak, error) {
	t := Tiebreak(strings.ReplaceAll(strings.ToUpper(strings.TrimSpace(code)), "-", "/"))
	if !t.known() {
		return "", &Error{Fault: UnknownTiebreak, Text: code}
	}
	return t, nil
}

func (t Tiebreak) known() bool { return t == directEncounter || t.formula() != nil }

// A formula gives a player's value, and whether there is one.
type formula func(r *ranking, entries []Entry) (Points, bool)

func (t Tiebreak) formula() formula {
	switch t {
	case "PTS":
		return func(_ *ranking, entries []Entry) (Points, bool) { return total(entries), true }
	case "BH":
		return buchholz(0, 0)
	case "BH/C1":
		return buchholz(1, 0)
	case "BH/C2":
		return buchholz(2, 0)
	case "BH/M1":
		return buchholz(1, 1)
	case "SB":
		return sum(func(_ *ranking, e Entry) Points { return e.product() })
	case "SB/C1":
		return cutSonnebornBerger
	case "PS":
		return progressive(0)
	case "PS/C1":
		return progressive(1)
	case "WIN":
		return number(func(r *ranking, e Entry) bool { return e.Points >= r.scoring.Win })
	case "WON":
		return number(func(_ *ranking, e Entry) bool { return e.Outcome == Won })
	case "BPG":
		return number(func(_ *ranking, e Entry) bool { return e.Outcome.played() && e.Color == Black })
	case "BWG":
		return number(func(_ *ranking, e Entry) bool { return e.Outcome == Won && e.Color == Black })
	case "REP":
		return number(func(r *ranking, e Entry) bool { return !r.declined(e) })
	case "ARO":
		return meanRating(0)
	case "ARO/C1":
		return meanRating(1)
	case "TPR":
		return performance
	case "KS":
		return sum(koya)
	}
	return nil
}

func sum(term func(*ranking, Entry) Points) formula {
	return func(r *ranking, entries []Entry) (sum Points, defined bool) {
		for _, e := range entries {
			sum += term(r, e)
		}
		return sum, true
	}
}

func number(counts func(*ranking, Entry) bool) formula {
	return sum(func(r *ranking, e Entry) Points { return Points(count(counts(r, e))) * Point })
}

// buchholz leaves out the lowest values, those of declined rounds first, and then the highest.
func buchholz(lowest, highest int) formula {
	return func(r *ranking, entries []Entry) (sum Points, defined bool) {
		entries = r.valued(entries)
		slices.SortFunc(entries, func(a, b Entry) int {
			return cmp.Or(count(r.declined(b))-count(r.declined(a)), int(a.OpponentScore-b.OpponentScore))
		})
		entries = entries[min(lowest, len(entries)):]
		slices.SortFunc(entries, func(a, b Entry) int { return int(b.OpponentScore - a.OpponentScore) })
		for _, e := range entries[min(highest, len(entries)):] {
			sum += e.OpponentScore
		}
		return sum, true
	}
}

// product is the round's term of Sonneborn-Berger.
func (e Entry) product() Points { return e.OpponentScore * e.Points / Point }

// cutSonnebornBerger leaves out the round of the lowest opponent, or the lowest
// declined round if that costs more.
func cutSonnebornBerger(r *ranking, entries []Entry) (sum Points, defined bool) {
	if entries = r.valued(entries); len(entries) == 0 {
		return 0, true
	}
	byProduct := func(a, b Entry) int { return int(a.product() - b.product()) }
	cut := slices.MinFunc(entries, func(a, b Entry) int { return cmp.Or(int(a.OpponentScore-b.OpponentScore), byProduct(a, b)) }).product()
	for _, e := range entries {
		sum += e.product()
	}
	if declined := slices.DeleteFunc(entries, func(e Entry) bool { return !r.declined(e) }); len(declined) > 0 {
		cut = max(cut, slices.MinFunc(declined, byProduct).product())
	}
	return sum - cut, true
}

func progressive(skipped int) formula {
	return func(_ *ranking, entries []Entry) (sum Points, defined bool) {
		var running Points
		for i, e := range entries {
			if running += e.Points; i >= skipped {
				sum += running
			}
		}
		return sum, true
	}
}

func koya(r *ranking, e Entry) Points {
	if e.Opponent == 0 {
		return 0
	}
	opponent := r.entries[r.index[e.Opponent]]
	rounds := 0
	for _, theirs := range opponent {
		rounds += count(theirs.Outcome != Rest)
	}
	return e.Points * Points(count(2*total(opponent) >= Points(rounds)*r.scoring.Win))
}

func meanRating(cut int) formula {
	return func(r *ranking, entries []Entry) (Points, bool) {
		var ratings []int
		for _, e := range entries {
			if e.Outcome.played() {
				ratings = append(ratings, cmp.Or(r.Players[r.index[e.Opponent]].Rating, r.UnratedRating))
			}
		}
		if !r.allRated || len(ratings) <= cut {
			return 0, false
		}
		slices.Sort(ratings)
		sum := 0
		for _, rating := range ratings[cut:] {
			sum += rating
		}
		return Points(roundedQuotient(sum, len(ratings)-cut)) * Point, true
	}
}

// roundedQuotient rounds halves up.
func roundedQuotient(a, b int) int { return (2*a + b) / (2 * b) }

// ratingDifference is FIDE's table, for scores from 50% to 100%.
var ratingDifference = [...]Points{
	0, 7, 14, 21, 29, 36, 43, 50, 57, 65, 72, 80, 87, 95, 102, 110, 117, 125, 133, 141,
	149, 158, 166, 175, 184, 193, 202, 211, 220, 230, 240, 251, 262, 273, 284, 296, 309, 322, 336, 351,
	366, 383, 401, 422, 444, 470, 501, 538, 589, 677, 800,
}

func performance(r *ranking, entries []Entry) (Points, bool) {
	mean, defined := meanRating(0)(r, entries)
	if !defined {
		return 0, false
	}
	games, scored := 0, 0
	for _, e := range entries {
		if e.Outcome.played() {
			games, scored = games+1, scored+int(standardScoring.of(e.Outcome))
		}
	}
	percent := roundedQuotient(scored, games)
	if percent < 50 {
		return mean - ratingDifference[50-percent]*Point, true
	}
	return mean + ratingDifference[percent-50]*Point, true
}
