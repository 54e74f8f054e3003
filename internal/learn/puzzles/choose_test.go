package puzzles

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/autrait/autrait/internal/study/tactics"
)

var evening = time.Date(2025, 6, 1, 23, 30, 0, 0, time.FixedZone("", 2*60*60))

// graded has a puzzle at every other rating from 400 to 2400, forks and pins in turn.
var graded = func() (set []Puzzle) {
	for i := range 1000 {
		set = append(set, Puzzle{ID: strconv.Itoa(i), Rating: 400 + 2*i, Themes: []tactics.Theme{[]tactics.Theme{tactics.Fork, tactics.Pin}[i%2]}})
	}
	return set
}()

func result(p Puzzle, clean bool, at time.Time) Result {
	return Result{Puzzle: p.ID, Rating: p.Rating, Themes: p.Themes, Clean: clean, At: at}
}

func TestGlicko(t *testing.T) {
	for clean, want := range map[bool]float64{true: 1149, false: 686} {
		p := ProgressOf(nil)
		if p.rate(1000, 80, clean); math.Round(p.Rating) != want || math.Round(p.Deviation) != 288 {
			t.Errorf("%v: %+v", clean, p)
		}
	}
}

func TestDifficultyFollowsThePerson(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, strength := range []float64{1000, 1900} {
		var history []Result
		clean := 0
		for range 200 {
			p, _ := ProgressOf(history).Next(graded, "", evening)
			solved := random.Float64() < 1/(1+math.Pow(10, (float64(p.Rating)-strength)/400))
			if history = append(history, result(p, solved, evening)); solved && len(history) > 50 {
				clean++
			}
		}
		if p := ProgressOf(history); math.Abs(p.Rating-strength) > 250 || clean < 90 || clean > 135 || p.ByTheme[""].Tried != 200 {
			t.Errorf("strength %v: rated %v, %d clean of 150, %+v", strength, p.Rating, clean, p.ByTheme)
		}
	}
}

func TestAReloadLeavesAFailureFailed(t *testing.T) {
	failed := []Result{result(graded[0], false, evening)}
	p := ProgressOf(append(failed, failed[0], result(graded[0], true, evening.Add(time.Minute))))
	if once := ProgressOf(failed); p.ByTheme[""] != (Tally{Tried: 1}) || p.Rating != once.Rating || !reflect.DeepEqual(p.repeats, once.repeats) {
		t.Errorf("%+v", p)
	}
}

func TestAMissedPuzzleComesBackLessAndLessOften(t *testing.T) {
	history := []Result{result(graded[0], false, evening), result(graded[1], true, evening)}
	var days []int
	for day := 1; day < 200; day++ {
		morning := evening.Add(time.Hour).AddDate(0, 0, day-1)
		for _, p := range ProgressOf(history).Due(graded, morning) {
			days, history = append(days, day), append(history, result(p, day != 4, morning))
		}
	}
	if want := []int{1, 4, 5, 8, 15, 31, 66}; !slices.Equal(days, want) {
		t.Errorf("came back on days %v, want %v", days, want)
	}
}

func TestRepeatsAreAThirdOfASitting(t *testing.T) {
	var history []Result
	for _, p := range graded[:20] {
		history = append(history, result(p, false, evening))
	}
	tomorrow := evening.AddDate(0, 0, 1)
	for range 12 {
		p, _ := ProgressOf(history).Next(graded, "", tomorrow)
		history = append(history, result(p, true, tomorrow))
	}
	if left := len(ProgressOf(history).Due(graded, tomorrow)); left != 16 {
		t.Errorf("%d of 20 are still due", left)
	}
}

func TestAThemeIsKeptToAndNeverRunsOut(t *testing.T) {
	var history []Result
	var ids []string
	for range 5 {
		p, _ := ProgressOf(history).Next(graded[:4], tactics.Pin, evening)
		ids, history = append(ids, p.ID), append(history, result(p, len(history) > 0, evening))
	}
	if ids[0] == ids[1] || !slices.Equal(ids[:3], ids[2:]) || !slices.Contains(ids, "1") || !slices.Contains(ids, "3") {
		t.Errorf("served %v", ids)
	}
	if _, found := ProgressOf(nil).Next(graded, tactics.Skewer, evening); found {
		t.Error("served a skewer")
	}
}

func TestTheWeakestThemeNeedsThreeTries(t *testing.T) {
	var history []Result
	for i, p := range graded[:6] {
		if _, found := ProgressOf(history).Weakest(); found {
			t.Errorf("found after %d", i)
		}
		history = append(history, result(p, i != 1, evening))
	}
	if theme, _ := ProgressOf(history).Weakest(); theme != tactics.Pin {
		t.Errorf("got %q", theme)
	}
}

func TestTheDailySetStaysAllDay(t *testing.T) {
	var history []Result
	for _, p := range graded[900:905] {
		history = append(history, result(p, false, evening))
	}
	morning := evening.Add(8 * time.Hour)
	first := Daily(graded, history, morning)
	if len(first) != DailySize || first[3].Rating > 1000 || first[4].ID != "900" || first[5].ID != "901" {
		t.Fatalf("%+v", first)
	}
	history = append(history, result(first[0].Puzzle, false, morning), result(first[0].Puzzle, true, morning), result(first[1].Puzzle, true, morning))
	first[0].Tried, first[1].Tried, first[1].Clean = true, true, true
	if later := Daily(graded, history, morning.Add(15*time.Hour)); !reflect.DeepEqual(later, first) {
		t.Errorf("%+v", later)
	}
	if next := Daily(graded, history, morning.AddDate(0, 0, 1)); slices.ContainsFunc(next, func(p DailyPuzzle) bool { return p.Tried || p.ID == first[1].ID }) {
		t.Errorf("%+v", next)
	}
}

func TestATallyCountsOnlyWhatWasTriedSince(t *testing.T) {
	of := func(id string, clean bool, at time.Time) Result {
		return Result{Puzzle: id, Rating: 900, Themes: []tactics.Theme{tactics.Pin}, Clean: clean, At: at}
	}
	history := []Result{of("a", true, evening.Add(-time.Hour)), of("b", false, evening), of("b", true, evening), of("c", true, evening), of("d", true, evening)}
	if got := TallySince(history, tactics.Pin, evening, 2); got != (Tally{2, 1}) || TallySince(history, tactics.Fork, evening, 2).Tried != 0 {
		t.Errorf("got %+v", got)
	}
}
