package lessons

import (
	"slices"
	"strings"
	"testing"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/learn/kingless"
)

// Explanations in games link to these ids, and browsers keep progress under them.
func TestLessonIDsStay(t *testing.T) {
	want := strings.Fields(`board turns pieces pawn en-passant promotion castling check mate resign-and-offer
		repetition fifty-moves touch-move clock irregularities notation dead-position flag-fall`)
	var got []string
	for _, lesson := range Course() {
		got = append(got, lesson.ID)
	}
	if !slices.Equal(got, want) {
		t.Errorf("lessons are %v, want %v", got, want)
	}
}

func TestEveryLessonIsComplete(t *testing.T) {
	for _, lesson := range All() {
		if len(lesson.Points) == 0 || len(lesson.Exercises) < 3 || Named(lesson.ID) != lesson {
			t.Errorf("%s needs a diagram, three exercises and an id of its own", lesson.ID)
		}
		if lesson.Course == Rules && len(lesson.Articles) == 0 || lesson.Course == PlayWell && len(lesson.Themes) == 0 {
			t.Errorf("%s needs an article, or puzzles to lead to", lesson.ID)
		}
		for _, lang := range i18n.Langs() {
			checkWorded(t, lesson.Title(lang), lesson.Summary(lang), lesson.Course.Title(lang), lesson.Course.Summary(lang)+lesson.ChapterTitle(lang))
			for _, point := range lesson.Points {
				paragraph, _ := point.Explain(lang)
				checkWorded(t, point.Title(lang), paragraph.Text, point.Describe(lang))
			}
		}
	}
}

// checkWorded fails on a text that is empty, or in which a key or a placeholder shows.
func checkWorded(t *testing.T, texts ...string) {
	t.Helper()
	for _, text := range texts {
		for _, leak := range []string{"lessons.", "first-steps.", "play-well.", "endings.", "puzzles.", "words.", "<no value>", "{{"} {
			if text == "" || strings.Contains(text, leak) {
				t.Fatalf("%q is not a sentence", text)
			}
		}
	}
}

func TestDiagramsTellTheTruth(t *testing.T) {
	for _, lesson := range All() {
		for _, point := range lesson.Points {
			if board, err := kingless.ParseBoard(point.FEN); err == nil {
				for _, s := range point.Moves {
					if _, fault, _ := (kingless.Game{Board: board}).Try(kingless.Move{From: s.from, To: s.to}); fault != kingless.NoFault {
						t.Errorf("%s: %v is drawn as a move: %s", lesson.ID, s, fault)
					}
				}
			} else if point.FEN+" 0 1" != startWithout(chess.AllSquares) {
				t.Run(lesson.ID+"/"+point.ID, func(t *testing.T) { checkDiagram(t, point) })
			}
		}
	}
}

// checkDiagram takes each arrow of a move for either side, or for a reply to the one before.
func checkDiagram(t *testing.T, point *Point) {
	pos, err := chess.ParseFEN(point.FEN)
	if err != nil {
		t.Fatal(err)
	}
	passed, _ := pos.Pass()
	positions := []chess.Position{pos, passed}
	for _, s := range point.Moves {
		i := slices.IndexFunc(positions, func(p chess.Position) bool { return !moveOf(p, s).IsZero() })
		if i < 0 {
			t.Fatalf("%v is drawn as a move, and is illegal", s)
		}
		positions = append(positions[:2], positions[i].PlayUnchecked(moveOf(positions[i], s)))
	}
	occupied := pos.Occupied()
	for _, s := range point.Tries {
		if !pos.ByColor(pos.Turn()).Has(s.from) || !moveOf(pos, s).IsZero() {
			t.Errorf("%v is drawn as refused, and is no illegal move of the side to move", s)
		}
		occupied &^= s.from.Set()
	}
	for _, s := range point.Threats {
		if !pos.PieceAt(s.from).Attacks(s.from, occupied).Has(s.to) {
			t.Errorf("%v is drawn as an attack, and is none", s)
		}
	}
}

func moveOf(pos chess.Position, s arrowEnds) chess.Move {
	for _, m := range pos.LegalMoves() {
		if m.From() == s.from && m.To() == s.to {
			return m
		}
	}
	return chess.Move{}
}
