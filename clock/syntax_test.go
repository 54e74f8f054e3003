package clock_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/autrait/autrait/clock"
)

func control(t *testing.T, text string) clock.Control {
	t.Helper()
	c, err := clock.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		"": "", "5+3": "5+3", "5": "5+0", " 5 + 3 ": "5+3", "30s+0": "30s+0", "120s+1s": "2+1", "1.5+0.25": "90s+0.25",
		"5d3": "5d3", "5B3": "5b3", "5d0": "5+0", "1sd5": "1sd5", "40/90+30, 30+30": "40/90+30,30+30", "40/120": "40/120+0",
		"3,5+2": "210s+2", "1,5": "90s+0", "1+0,5": "1+0.5", "2/10,5": "2/10+0,5+0",
		"5min": "5+0", "5 mn + 3 sec": "5+3", "10m+5s": "10+5", "1h": "60+0", "1H30+30": "90+30", "1,5h": "90+0", "40/1h 30min,30": "40/90+0,30+0",
	} {
		if got := control(t, text).String(); got != want {
			t.Errorf("%q reads as %q, want %q", text, got, want)
		}
	}
}

func TestParseNamesTheFault(t *testing.T) {
	for fault, texts := range map[clock.Fault][]string{
		clock.BadTime:        {"0+5", "-5+0", "+3", "five", "5:00", "1e3", "5.", "1.2345", "43201", "99999999999999999999", "40/5,", "5|3", "0+0", "h", "1hx", "5mins", "720h1", "1s h"},
		clock.BadBonus:       {"5+", "5+-3", "5+3+1", "5d3b1", "5+86401", "5+1m"},
		clock.BadMoves:       {"0/5", "/5", "1000/5", "x/5"},
		clock.OpenPeriod:     {"90,30", "5+3,10"},
		clock.TooManyPeriods: {strings.Repeat("1/1,", 8) + "1", strings.Repeat("é", 200)},
	} {
		for _, text := range texts {
			_, err := clock.Parse(text)
			if got, ok := errors.AsType[*clock.ParseError](err); !ok || got.Fault != fault {
				t.Errorf("%q: got %v, want the fault %s", text, err, fault)
			}
		}
	}
}

func TestEstimate(t *testing.T) {
	for text, minutes := range map[string]time.Duration{"": 0, "3+2": 5, "5d3": 8, "40/90+30,30+30": 150, "60/50,30": 50, "20/10": 30} {
		if got := control(t, text).Estimate(); got != minutes*time.Minute {
			t.Errorf("%q: got %v, want %d minutes", text, got, minutes)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{"5+3", "0.001sd0.001", "40/90+30,20/60b5,30"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if c, err := clock.Parse(text); err == nil && control(t, c.String()) != c {
			t.Errorf("%q does not survive being written as %q", text, c)
		}
	})
}
