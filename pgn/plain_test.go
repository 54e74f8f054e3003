package pgn

import (
	"math/rand/v2"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/autrait/autrait/chess"
)

// checkQuickWay fails if readPlainMoves changes anything in the reading of a text.
func checkQuickWay(t *testing.T, text string) {
	t.Helper()
	for scanner := NewScanner(strings.NewReader(text)); scanner.Scan(); {
		var readings [2]reading
		for i := range readings {
			r := &readings[i]
			r.reset(scanner.Record())
			if r.manner.tokenByToken = i == 1; r.header() {
				r.movetext(chess.English)
			}
		}
		quick, full := &readings[0], &readings[1]
		if !reflect.DeepEqual(quick.game, full.game) || quick.tokens != full.tokens || quick.letters != full.letters {
			t.Fatalf("%q:\nquick %v %v %v\nfull  %v %v %v", text, &quick.game, quick.game.Errors, quick.game.Warnings, &full.game, full.game.Errors, full.game.Warnings)
		}
	}
}

// Random games are strewn with all that the quick way must leave to the full reader.
func TestTheQuickWayReadsAsTheFullReader(t *testing.T) {
	gaps := []string{"", "\n", "\n\n", "  ", "\t", "\u00a0", ", ", "! ", "N ", "{a}", " {a} ", " { b\nc } ", " {a {b} ", " {} ", " ; c\n", "\n%d\n",
		" $1 ", " + ", " ... ", " 7. ", " 7 ", " 1... ", " (", ") ", " () ", " (=) ", " -- ", " 1-0 ", " 0-0 ", " 1/2 ", " oops ", " Ke9 ", "[/pgn] "}
	random := rand.New(rand.NewPCG(5, 6))
	for range 3000 {
		var text strings.Builder
		gap := func() {
			if random.IntN(12) == 0 {
				text.WriteString(gaps[random.IntN(len(gaps))])
			} else {
				text.WriteByte(' ')
			}
		}
		for pos, plies := chess.Start(), random.IntN(40); plies > 0 && pos.HasLegalMove(); plies-- {
			if pos.Turn() == chess.White {
				text.WriteString(strconv.Itoa(pos.MoveNumber()) + ".")
				gap()
			}
			moves := pos.LegalMoves()
			move := moves[random.IntN(len(moves))]
			text.WriteString(pos.SAN(move))
			gap()
			pos = pos.PlayUnchecked(move)
		}
		checkQuickWay(t, text.String())
	}
}

func FuzzQuickWay(f *testing.F) {
	for _, test := range readings {
		f.Add(test.text)
	}
	for _, test := range faults {
		f.Add(test.text)
	}
	f.Fuzz(checkQuickWay)
}
