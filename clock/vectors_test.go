package clock_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/autrait/autrait/clock"
)

//go:generate go test -run VectorsAreFresh -update

var update = flag.Bool("update", false, "rewrite the test vectors")

// The page's clock for a real board must run with no Go behind it, so it has its
// own reader and clock. e2e/unit/clock.test.ts holds them to this file.
const vectorsFile = "testdata/vectors.jsonl"

// A vector is a text, how it is read and, for some, a game on that clock.
type vector struct {
	Text    string   `json:"text"`
	Fault   string   `json:"fault,omitempty"`
	Period  string   `json:"period,omitempty"`
	Periods [][4]any `json:"periods,omitempty"` // moves, time, bonus, mode
	Granted bool     `json:"granted,omitempty"` // the first increment
	Steps   [][7]any `json:"steps,omitempty"`   // time, action; then state, both times, delay, both counts of moves
}

func readingOf(text string) vector {
	v := vector{Text: text}
	c, err := clock.Parse(text)
	if fault, refused := errors.AsType[*clock.ParseError](err); refused {
		if v.Fault = string(fault.Fault); fault.Fault != clock.TooManyPeriods {
			v.Period = fault.Period
		}
	}
	for _, p := range c.Periods() {
		mode := [...]string{"increment", "delay", "bronstein"}[p.Mode]
		v.Periods = append(v.Periods, [4]any{p.Moves, p.Time.Milliseconds(), p.Bonus.Milliseconds(), mode})
	}
	return v
}

// randomText puts together parts of time controls, mostly in their right order.
func randomText(random *rand.Rand) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	var text string
	for periods := 1 + random.IntN(3)/2; periods > 0; periods-- {
		for _, part := range []string{
			pick("", "", "", "", "40/", "2 /"), pick("5", "90", "1", "3,5", "0.25", "007"),
			pick("", "", "", "s", " sec", "m", "MN", " min", "h", "h30", "h 5min", "h10s"),
			pick("", "+", "+", "d", "B") + pick("0", "3", "0,5", "2s", "1.125"), strings.Repeat(",", periods-1),
		} {
			if random.IntN(14) == 0 {
				part = pick("", " ", "\u00a0", "\u0085", "\ufeff", ".", ",", "-", "/", "+", "h", "s", "x", "0", "99999", "٣") + pick("", part)
			}
			text += part
		}
	}
	return text
}

// gameOn touches a clock at random, and at times just as the flag is to fall.
func gameOn(c clock.Clock, random *rand.Rand) (steps [][7]any) {
	now := time.UnixMilli(1000)
	for step := 0; step < 30 && !c.Flagged(now); step++ {
		now = now.Add(time.Duration(random.IntN(5000)) * time.Millisecond)
		if deadline, running := c.Deadline(); running && step > 8 && random.IntN(8) == 0 {
			now = deadline.Add(-time.Duration(random.IntN(2)) * time.Millisecond)
		}
		action := [...]string{"press", "press", "press", "press", "pause", "resume", "resume", "look"}[random.IntN(8)]
		switch {
		case step == 0:
			action = "look"
		case step == 1:
			action, c = "start", c.Start(clock.White, now)
		case c.Flagged(now):
		case action == "press":
			c = c.Press(now)
		case action == "pause":
			c = c.Pause(now)
		case action == "resume":
			c = c.Resume(now)
		}
		steps = append(steps, [7]any{
			now.UnixMilli(), action, stateOf(c, now), c.Left(clock.White, now).Milliseconds(), c.Left(clock.Black, now).Milliseconds(),
			c.DelayLeft(now).Milliseconds(), [2]int{c.Moves(clock.White), c.Moves(clock.Black)},
		})
	}
	return steps
}

func stateOf(c clock.Clock, now time.Time) string {
	switch side, running := c.Running(); {
	case c.Flagged(now):
		return side.String() + " flagged"
	case c.Paused():
		return side.String() + " paused"
	case running:
		return side.String() + " running"
	}
	return "white ready"
}

func vectors(t *testing.T) (all []vector) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, text := range []string{
		"", " ", "3,5+2", "5min", "1h", "1H30+30", "0+0", "5d0", "90,30", "2/10,5", "1,5,5", "40/5,", "0/5", "999/5", "1000/5", "+4/5",
		"5.", ".5", "1.2345", "1e3", "5:00", "5mins", "1s h", "0h30", "43200", "43201", "720h", "720h1", "5+86400", "5+86401", "5+3+1", "5+1m",
		"99999999999999999999", strings.Repeat("1/1,", 7) + "1", strings.Repeat("1/1,", 8) + "1", strings.Repeat("é", 128), strings.Repeat("é", 129),
	} {
		all = append(all, readingOf(text))
	}
	for range 400 {
		all = append(all, readingOf(randomText(random)))
	}
	for _, text := range []string{"20s", "10s+2", "10sd3", "10sb3", "2/10s+1", "2/9sd2,1/5sb3,8s+1", "1/6sb2,2/7s+0.5"} {
		plain, granted := readingOf(text), readingOf(text)
		plain.Steps = gameOn(clock.New(control(t, text)), random)
		granted.Steps, granted.Granted = gameOn(clock.NewWithIncrement(control(t, text)), random), true
		all = append(all, plain, granted)
	}
	return all
}

func TestVectorsAreFresh(t *testing.T) {
	var want bytes.Buffer
	for _, v := range vectors(t) {
		if err := json.NewEncoder(&want).Encode(v); err != nil {
			t.Fatal(err)
		}
	}
	if *update {
		if err := os.WriteFile(vectorsFile, want.Bytes(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, _ := os.ReadFile(vectorsFile); !bytes.Equal(got, want.Bytes()) {
		t.Errorf("%s is out of date: run go generate ./clock, and bring web/src/play/clock into line", vectorsFile)
	}
}
