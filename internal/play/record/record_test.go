package record_test

import (
	"strings"
	"testing"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/play/record"
	"github.com/autrait/autrait/internal/play/script"
	"github.com/autrait/autrait/pgn"
)

var date = time.Date(2025, 6, 1, 12, 0, 0, 0, time.UTC)

// export plays a step every ten seconds, and returns the PGN on one line.
func export(t *testing.T, control, fen, steps string) string {
	t.Helper()
	config := arbiter.Config{Rules: arbiter.Tournament()}
	if err := config.Control.UnmarshalText([]byte(control)); err != nil {
		t.Fatal(err)
	}
	if fen != "" {
		config.Start, _ = chess.ParseFEN(fen)
	}
	game, now := arbiter.New(config), date
	for step := range strings.FieldsSeq("start " + steps) {
		if _, err := game.Do(script.Command(step, game.Position().Turn()), now); err != nil {
			t.Fatal(err)
		}
		now = now.Add(10 * time.Second)
	}
	text := record.PGN(game, record.Header{White: `A "quoted" name`, Date: date}, i18n.English).String()
	read, err := pgn.NewReader(strings.NewReader(text)).Read()
	if err != nil || len(read.Main.Nodes) != game.Ply() || read.Result() != string(game.Result()) {
		t.Fatalf("does not read back (%v):\n%s", err, text)
	}
	text = strings.Join(strings.Fields(text), " ")
	if strings.Contains(text, "} {") || read.Tags.Get("Clock") != "" {
		t.Errorf("has two comments in a row, or the reserved tag Clock: %s", text)
	}
	return text
}

func wantAll(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in %s", part, text)
		}
	}
}

func TestClocksOffersAndPenalties(t *testing.T) {
	wantAll(t, export(t, "40/90+30,30+30", "", "e2e5 e4 offer-draw e5 Ke3"),
		`[White "A \"quoted\" name"]`, `[Date "2025.06.01"]`, `[Result "0-1"]`,
		`[TimeControl "40/5400+30:1800+30"]`, `[Termination "rules infraction"]`, `[Ending "illegal-moves"]`,
		"Black gains 2 minutes", "(Article 7.5.5)", "[%clk 1:30:40]", "(=) Black offers a draw.", "[%clk 1:32:40]")
}

func TestADrawnFlagFallSaysDraw(t *testing.T) {
	text := export(t, "1s+0", "7k/8/8/8/8/8/8/R3K3 w - - 0 1", "tick")
	wantAll(t, text, `[Result "1/2-1/2"]`, `[Ending "timeout"]`, "the game is a draw", "(Article 6.9)")
	if strings.Contains(text, "forfeit") || strings.Contains(text, "wins") {
		t.Errorf("speaks of a win: %s", text)
	}
}

func TestALossOnTimeShowsTheMate(t *testing.T) {
	wantAll(t, export(t, "1s+0", "2n5/K1k5/P7/8/8/8/8/8 w - - 0 1", "tick"), `[Termination "time forfeit"]`, "Nb6#")
}

func TestARepetitionCitesItsPositions(t *testing.T) {
	wantAll(t, export(t, "", "", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 claim-draw"),
		`[TimeControl "-"]`, "at the start, after 2...Ng8 and after 4...Ng8", "(Article 9.2.2)")
}

func TestADelayIsNoIncrement(t *testing.T) {
	control, _ := clock.Parse("5d3")
	wantAll(t, export(t, control.String(), "", "e4"), `[TimeControl "300"]`, `[ClockSetting "5d3"]`, `[Termination "unterminated"]`)
}
