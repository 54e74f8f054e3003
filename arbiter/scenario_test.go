package arbiter_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
	"github.com/autrait/autrait/internal/play/script"
)

// A scenario in testdata is a "# title" line, a "game {options}" line, and steps:
//
//	play MOVE...               each side in turn
//	LINE                       a line of package script, which must be accepted
//	LINE ! REASON [DETAIL]     must be refused so; DETAIL is the cause or the article
//	= FIELD VALUE              see loggedGame.field; LOW..HIGH is a range
//	start                      the second player arrives, in a game that is "unseated"
//
// Each is also replayed from the JSON of its events.
func TestScenarios(t *testing.T) {
	files, _ := filepath.Glob("testdata/*.txt")
	if len(files) == 0 {
		t.Fatal("no scenarios")
	}
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, block := range strings.Split(string(data), "\n\n")[1:] {
			lines := strings.Split(strings.TrimSpace(block), "\n")
			t.Run(strings.TrimPrefix(lines[0], "# "), func(t *testing.T) {
				lg := newLoggedGame(t, strings.TrimPrefix(lines[1], "game "))
				for _, line := range lines[2:] {
					if err := lg.step(line); err != nil {
						t.Fatalf("%s: at %q: %v", file, line, err)
					}
				}
				checkReplay(t, lg.game, lg.log)
			})
		}
	}
}

var noon = time.Date(2025, 6, 1, 12, 0, 0, 0, time.UTC)

type loggedGame struct {
	game *arbiter.Game
	log  []arbiter.Event
	now  time.Time
}

func newLoggedGame(t *testing.T, text string) *loggedGame {
	var options struct {
		Rules, FEN                   string
		Clock                        clock.Control
		Chess960, Practice, Unseated bool
		TouchMove                    bool `json:"touch_move"`
		ManualPress                  bool `json:"manual_press"`
		OneScreen                    bool `json:"one_screen"`
		PenaltySeconds               int  `json:"penalty_seconds"`
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&options); err != nil {
		t.Fatal(err)
	}
	rules, ok := arbiter.RulesNamed(cmp.Or(options.Rules, "friendly"))
	if !ok {
		t.Fatalf("no rule set %q", options.Rules)
	}
	rules.TouchMove = rules.TouchMove || options.TouchMove
	rules.ManualPress, rules.PenaltySeconds = options.ManualPress, options.PenaltySeconds
	config := arbiter.Config{Rules: rules, Control: options.Clock, OneScreen: options.OneScreen, Practice: options.Practice}
	if options.FEN != "" {
		config.Start = position(t, options.FEN, options.Chess960)
	}
	lg := &loggedGame{game: arbiter.New(config), now: noon}
	if !options.Unseated {
		if err := lg.do(arbiter.Command{Type: arbiter.Start}); err != nil {
			t.Fatal(err)
		}
	}
	return lg
}

func position(t testing.TB, fen string, chess960 bool) chess.Position {
	parse := chess.ParseFEN
	if chess960 {
		parse = chess.ParseFEN960
	}
	pos, err := parse(fen)
	if err != nil {
		t.Fatal(err)
	}
	return pos
}

func (lg *loggedGame) do(cmd arbiter.Command) error {
	events, err := lg.game.Do(cmd, lg.now)
	lg.log = append(lg.log, events...)
	return err
}

func seconds(text string) time.Duration {
	d, err := time.ParseDuration(text + "s")
	if err != nil {
		panic(err)
	}
	return d
}

func (lg *loggedGame) step(line string) error {
	step, refusal, _ := strings.Cut(line, " ! ")
	verb, rest, _ := strings.Cut(step, " ")
	switch verb {
	case "=":
		name, want, _ := strings.Cut(rest, " ")
		return matches(lg.field(name), want)
	case "play":
		for move := range strings.FieldsSeq(rest) {
			if err := lg.step("move " + move); err != nil {
				return fmt.Errorf("%s: %w", move, err)
			}
		}
		return nil
	}
	now, events, err := script.Run(lg.game, lg.now, step)
	lg.now, lg.log = now, append(lg.log, events...)
	return refusedAs(err, refusal)
}

func refusedAs(err error, want string) error {
	if want == "" {
		return err
	}
	refusal, ok := errors.AsType[*arbiter.Refusal](err)
	if !ok {
		return fmt.Errorf("got %v, want the refusal %s", err, want)
	}
	reason, detail, _ := strings.Cut(want, " ")
	if !errors.Is(err, chess.Reason(reason)) || detail != "" && detail != refusal.Article && detail != string(refusal.Cause) {
		return refusal
	}
	return nil
}

func matches(got, want string) error {
	if low, high, isRange := strings.Cut(want, ".."); isRange {
		if n := seconds(got); seconds(low) <= n && n <= seconds(high) {
			return nil
		}
	}
	if got != want {
		return fmt.Errorf("got %s", got)
	}
	return nil
}

func (lg *loggedGame) field(name string) string {
	g := lg.game
	ruling, _ := g.Ruling()
	binding, _ := g.Binding()
	running, isRunning := g.Clock().Running()
	var proof any = ""
	if ruling.Proof != nil {
		proof = ruling.Proof.Kind
	}
	fields := map[string]any{
		"result": g.Result(), "ending": ruling.Ending, "article": ruling.Article, "plies": g.Ply(), "fen": g.Position().FEN(),
		"repetitions": ruling.Repetitions, "last_progress": ruling.LastProgress, "proof": proof, "mating_line": len(ruling.MatingLine) > 0,
		"draw_offer": sideOrNone(g.DrawOffer()), "takeback_offer": sideOrNone(g.TakebackOffer()), "pause_offer": sideOrNone(g.PauseOffer()),
		"running": sideOrNone(chess.Color(running), isRunning), "times": g.Times(),
		"bound": binding.Squares, "allowed": len(g.AllowedMoves()),
	}
	for _, incident := range g.Incidents() {
		if incident.Penalty != nil {
			fields["time_article"] = incident.Penalty.TimeArticle
		}
	}
	for _, side := range []chess.Color{chess.White, chess.Black} {
		var claims []string
		for _, claim := range g.Claims(side) {
			claims = append(claims, claim.Article)
		}
		fields[side.String()+"_ms"] = g.Clock().Left(clock.Side(side), lg.now).Milliseconds()
		fields[side.String()+"_illegal"] = g.IllegalMoves(side)
		fields[side.String()+"_can"] = g.Commands(side)
		fields[side.String()+"_claims"] = claims
	}
	return cmp.Or(strings.Trim(fmt.Sprint(fields[name]), "[]"), "none")
}

func sideOrNone(side chess.Color, ok bool) string {
	if !ok {
		return ""
	}
	return side.String()
}
