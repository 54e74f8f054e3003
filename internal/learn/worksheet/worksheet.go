// Package worksheet chooses and words what a teacher prints: diagrams, a question under each,
// and the answers. The page lays them out.
package worksheet

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/engine"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/learn/lessons"
	"github.com/autrait/autrait/internal/learn/puzzles"
	"github.com/autrait/autrait/internal/study/review"
	"github.com/autrait/autrait/internal/study/tactics"
	"github.com/autrait/autrait/pgn"
)

// Most is the number of diagrams in the longest worksheet.
const Most = 48

// An Item is one diagram. Of its scene, only what paper can show counts.
type Item struct {
	lessons.Scene
	Answer string
}

// OfLesson has an item for each exercise.
func OfLesson(words narrate.Narrator, lesson *lessons.Lesson) (items []Item) {
	for _, exercise := range lesson.Exercises {
		attempt := exercise.Begin(words)
		item := Item{attempt.Scene(), attempt.Answer()}
		if item.Kingless {
			item.Options = nil
		}
		items = append(items, item)
	}
	return items
}

// Choose returns so many built-in puzzles of a theme, from the easiest, drawn from one third of
// its range of difficulty: 0, 1 or 2. The same sheet number gives the same puzzles, and the next
// gives others for as long as there are any.
func Choose(theme tactics.Theme, third, count, sheet int) []puzzles.Puzzle {
	all := slices.DeleteFunc(slices.Clone(puzzles.BuiltIn()), func(p puzzles.Puzzle) bool { return !p.Has(theme) })
	size := min(max(len(all)/3, count), len(all))
	pool := all[third*(len(all)-size)/2:][:size]
	rand.New(rand.NewPCG(1, 0)).Shuffle(size, func(i, j int) { pool[i], pool[j] = pool[j], pool[i] })
	chosen := make([]puzzles.Puzzle, min(count, size))
	for i := range chosen {
		chosen[i] = pool[((sheet-1)*count+i)%size]
	}
	slices.SortStableFunc(chosen, func(a, b puzzles.Puzzle) int { return a.Rating - b.Rating })
	return chosen
}

// OfPuzzle gives as its answer the line, what it does, and any other mate in one.
func OfPuzzle(words narrate.Narrator, p puzzles.Puzzle) Item {
	pos, line := p.Position(), p.Moves[1:]
	answer := words.Variation(pos, line)
	if idea := tactics.FindAfter(p.Start, p.Moves[0], line); !idea.IsZero() {
		answer = idea.Played(words).Text
	}
	return itemOf(words, pos, line[0], answer)
}

func itemOf(words narrate.Narrator, pos chess.Position, first chess.Move, answer string) Item {
	var mates []string
	for _, m := range pos.LegalMoves() {
		if m != first && pos.PlayUnchecked(m).IsCheckmate() {
			mates = append(mates, pos.LocalSAN(m, words.Notation()))
		}
	}
	if mates != nil {
		answer += " " + words.Lang().T("worksheet.also", "Moves", words.Lang().List(mates))
	}
	question := narrate.Explanation{Text: words.Turn(pos)}
	return Item{lessons.Scene{Question: question, FEN: pos.FEN(), Spoken: words.Position(pos), Check: chess.NoSquare, Input: lessons.NoInput}, answer}
}

// A Position is a teacher's own, with its answer if they gave one.
type Position struct {
	chess.Position
	Best []chess.Move
}

// ReadPositions takes a FEN or an EPD record on each line that is not empty.
func ReadPositions(words narrate.Narrator, text string) (positions []Position, _ error) {
	for number, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(text), "\n") {
		if strings.TrimSpace(line) == "" {
			continue
		}
		p, cause := readPosition(words, line)
		if cause != "" {
			return nil, i18n.Errorf("worksheet.bad-line", "Line", number+1, "Cause", cause)
		}
		if positions = append(positions, p); len(positions) > Most {
			return nil, i18n.Errorf("worksheet.too-many", "Most", Most)
		}
	}
	return positions, nil
}

func readPosition(words narrate.Narrator, line string) (p Position, fault string) {
	var err error
	if p.Position, err = chess.ParseFEN(line); err != nil {
		return p, words.BadPosition(err).Text
	}
	if record, err := pgn.ParseEPD(line); err == nil {
		if p.Best, err = record.Moves("bm"); err != nil {
			return p, words.Lang().T("worksheet.bad-answer")
		}
	}
	if !p.HasLegalMove() {
		return p, words.Lang().T("worksheet.no-move")
	}
	return p, ""
}

const answerNodes = 60_000

// OfPosition has the engine find the answer, or the reason for the teacher's.
func OfPosition(ctx context.Context, search review.SearchFunc, words narrate.Narrator, p Position) (Item, error) {
	game := chess.NewLine(p.Position)
	found, err := search(ctx, game, engine.Request{Limits: engine.Limits{Nodes: answerNodes}, Moves: p.Best})
	if err = cmp.Or(ctx.Err(), err); err != nil {
		return Item{}, err
	}
	line := found.Variations[0].Moves
	answer := tactics.Describe(words, game, line).Text
	for _, m := range p.Best {
		if m != line[0] && !p.PlayUnchecked(m).IsCheckmate() {
			answer += " " + words.Lang().T("worksheet.also", "Moves", p.LocalSAN(m, words.Notation()))
		}
	}
	return itemOf(words, p.Position, line[0], answer), nil
}
