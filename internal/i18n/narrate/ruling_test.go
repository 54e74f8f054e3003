package narrate_test

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/play/script"
)

var rewriteRulings = flag.Bool("rewrite-rulings", false, "rewrite testdata/rulings.*.txt")

const (
	knightsOutAndBack = "Nf3,Nf6,Ng1,Ng8,"
	canCastle         = "4k3/p7/8/8/8/8/8/R3K2R w KQ - 0 1"
	canPromote        = "2r4k/1P5p/8/8/8/8/8/4K3 w - - 0 1"
)

// arbitrated are games that meet every refusal, event and ending. Each step is a line of package script.
var arbitrated = []struct{ rules, fen, steps string }{
	{"friendly", "", "b move e5,w claim-draw,w press,w offer-takeback,w offer-pause,w resume,w touch e4,w dance,w offer-draw,w offer-draw,b accept-draw,w decline-draw,b decline-draw,b abort,e4"},
	{"friendly", "", "e4,e5,w abort,b accept-pause,w offer-pause,w offer-pause,b decline-pause,w offer-pause,b accept-pause,Nf3,b resume,w decline-pause,b resume,w resume,outage 61,w offer-takeback,b decline-takeback,w offer-takeback,b accept-takeback,f3,e5,g4,Qh4"},
	{"friendly", "", knightsOutAndBack + "w claim-draw," + knightsOutAndBack + "b claim-draw,w claim-draw"},
	{"friendly", "", "e4,e5,w offer-draw,b accept-draw"},
	{"friendly", "", "e4,e5,w abandon"},
	{"friendly", "", "w resign"},
	{"friendly", "7k/8/5K2/6Q1/8/8/8/8 w - - 0 1", "Qg6"},
	{"friendly", "2k5/8/8/1p1p1p1p/pP1P1P2/P6P/8/5K2 w - - 0 1", "h4"},
	{"friendly", "k7/p7/8/8/8/8/P7/K7 w - - 99 90", "w claim-draw Kb1"},
	{"friendly", "k7/p7/8/8/8/8/P7/K7 w - - 149 90", "w tick,Kb1"},
	{"online", "k7/p7/8/8/8/8/P7/K7 w - - 99 90", "Kb1"},
	{"online", "", knightsOutAndBack + "Nf3,Nf6,Ng1,Ng8"},
	{"tournament", "", "b adjust g8,w adjust g1,w offer-takeback,w claim-draw,e2e5,w claim-draw,d4,e4,d5,w touch d5,Nf3,w touch e4,Nf3,Ke3"},
	{"tournament", canCastle, "w touch e1,w touch h1,Kd1"},
	{"tournament", "", "e4,e5,w claim-draw g1g3,d4"},
	{"blitz", "k7/p7/8/8/8/8/P7/K7 w - - 90 90", "b claim-draw,a2b2"},
	{"tournament", "7r/6P1/8/k7/8/8/8/4K3 w - - 0 1", "e1e3,Ke2,Ka4,g7h8"},
	{"tournament", canCastle, "w touch h1,O-O"},
	{"tournament", "4k3/p7/8/8/8/8/8/R3K2R w - - 0 1", "w touch e1,w touch h1,Rh2"},
	{"manual", canPromote, "b8,Ke2,w press,b press,Kg7,w press,b press,b press,w press"},
	{"tournament", "7k/8/8/8/8/8/8/R3K3 w - - 0 1", "flag"},
	{"tournament", "K1n5/2k5/P7/8/8/8/8/8 w - - 0 1", "flag"},
}

// TestArbiterSpeaks holds every sentence of the arbiter to a transcript that can be read.
func TestArbiterSpeaks(t *testing.T) {
	for _, lang := range i18n.Langs() {
		var transcript strings.Builder
		for _, c := range arbitrated {
			game := arbitratedGame(t, c.rules, c.fen)
			for step := range strings.SplitSeq(c.steps, ",") {
				for _, e := range speakStep(narrate.New(lang), game, step) {
					fmt.Fprintf(&transcript, "%s [%s %s %v]\n", e.Text, e.Article, e.Lesson, e.Squares)
				}
			}
			transcript.WriteString("\n")
		}
		file := "testdata/rulings." + lang.String() + ".txt"
		if *rewriteRulings {
			if err := os.WriteFile(file, []byte(transcript.String()), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if want, _ := os.ReadFile(file); transcript.String() != string(want) {
			t.Errorf("%s differs; run with -rewrite-rulings and read the change", file)
		}
	}
}

var rulingTime = time.Unix(1_750_000_000, 0)

func arbitratedGame(t *testing.T, name, fen string) *arbiter.Game {
	rules, named := arbiter.RulesNamed(name)
	if !named {
		rules = arbiter.Tournament()
		rules.ManualPress = name == "manual"
	}
	control, _ := clock.Parse("90+30")
	if name == "blitz" {
		control, _ = clock.Parse("3+2")
	}
	config := arbiter.Config{Rules: rules, Control: control}
	if fen != "" {
		if err := config.Start.UnmarshalText([]byte(fen)); err != nil {
			t.Fatal(err)
		}
	}
	game := arbiter.New(config)
	if _, err := game.Do(arbiter.Command{Type: arbiter.Start}, rulingTime); err != nil {
		t.Fatal(err)
	}
	return game
}

func speakStep(n narrate.Narrator, game *arbiter.Game, step string) (said []narrate.Explanation) {
	_, events, err := script.Run(game, rulingTime, step)
	if refusal, ok := errors.AsType[*arbiter.Refusal](err); ok {
		return append(said, n.Refusal(refusal))
	}
	for _, event := range events {
		if e, ok := n.Event(event); ok {
			said = append(said, e)
		} else if r := event.Ruling; r != nil {
			said = append(said, narrate.Explanation{Text: n.Outcome(*r) + " / " + n.Ending(r.Ending)}, n.Ruling(game.Line(), *r))
		}
	}
	if claims := game.Claims(game.Position().Turn()); len(claims) > 0 {
		said = append(said, n.Claim(game.Line(), claims[0]))
	}
	return said
}

func TestAnUnprovenRulingSaysSo(t *testing.T) {
	ruling := arbiter.Ruling{Ending: arbiter.Timeout, Result: arbiter.BlackWins, Unproven: true}
	if text := narrate.New(i18n.English).Ruling(chess.NewLine(chess.Start()), ruling).Text; !strings.Contains(text, "unproven") {
		t.Error(text)
	}
}

func TestBadClockQuotesThePeriod(t *testing.T) {
	for _, text := range []string{"0/5", "soon", "5+x", "90,30"} {
		_, err := clock.Parse(text)
		period, _, _ := strings.Cut(text, ",")
		if got := narrate.New(i18n.English).BadClock(err); !strings.Contains(got, "“"+period+"”") {
			t.Errorf("%q: %s", text, got)
		}
	}
}

func TestTheOnlineRegulationsAreNotCitedAsTheLaws(t *testing.T) {
	got := narrate.New(i18n.English).Line(narrate.Explanation{Text: "Draw.", Article: "online 5.4"})
	if got != "Draw. (FIDE online regulations, Article 5.4)" {
		t.Error(got)
	}
}
