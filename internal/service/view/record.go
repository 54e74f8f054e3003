package view

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/study/audit"
	"github.com/autrait/autrait/internal/study/review"
	"github.com/autrait/autrait/internal/wire"
	"github.com/autrait/autrait/pgn"
)

// Record describes a game that starts on this line of its file, with its findings.
func (v View) Record(game *pgn.Game, line int) wire.GameRecord {
	report := audit.Judge(v.words.Lang(), game, line)
	record := wire.GameRecord{Tags: []wire.RecordTag{}, Findings: []wire.RecordFinding{}, Result: game.Result()}
	for _, tag := range game.Tags {
		record.Tags = append(record.Tags, wire.RecordTag{Name: tag.Name, Value: tag.Value})
	}
	if report.HasStart {
		record.FEN, record.Check, record.Chess960 = game.Start.FEN(), Check(game.Start), game.Start.Variant() == chess.Chess960
	}
	_, err := game.MainLine()
	record.Reviewable = err == nil && len(game.Errors) == 0 && report.Plies > 0 && report.Plies <= review.MaxPlies

	tree := recordTree{View: v, places: map[moment]wire.RecordPlace{}}
	tree.add(&game.Main, moment{game.Start, 0}, wire.RecordPlace{})
	record.Branches = tree.branches
	for _, f := range report.Findings {
		at := wire.RecordPlace{Moves: f.ShownPly}
		if f.InVariation {
			at = tree.places[moment{f.Shown, f.ShownPly}]
		}
		record.Findings = append(record.Findings, wire.RecordFinding{
			Code: f.Code, Severity: string(f.Severity), Line: f.Line, At: at, Explanation: Explanation(f.Explanation),
		})
	}
	return record
}

// A moment is a position and its ply.
type moment struct {
	pos chess.Position
	ply int
}

// A recordTree flattens a game's variations into numbered branches.
type recordTree struct {
	View
	branches []wire.RecordBranch
	places   map[moment]wire.RecordPlace // where each moment first stands
}

// add returns the number of the new branch.
func (t *recordTree) add(variation *pgn.Variation, now moment, from wire.RecordPlace) int {
	id := len(t.branches)
	t.branches = append(t.branches, wire.RecordBranch{})
	branch := wire.RecordBranch{From: from, Intro: prose(variation.Intro), Outro: prose(variation.Outro), Moves: []wire.RecordMove{}}
	here := from
	for i := range variation.Nodes {
		node := &variation.Nodes[i]
		move := t.recordMove(now.pos, node)
		for j := range node.Variations {
			move.Variations = append(move.Variations, t.add(&node.Variations[j], now, here))
		}
		branch.Moves = append(branch.Moves, move)
		now, here = moment{node.After(now.pos), now.ply + 1}, wire.RecordPlace{Branch: id, Moves: i + 1}
		if _, known := t.places[now]; !known {
			t.places[now] = here
		}
	}
	t.branches[id] = branch
	return id
}

var (
	commandPattern = regexp.MustCompile(`\[%\w+[^\]]*\]`)
	squarePattern  = regexp.MustCompile(`[a-h][1-8]`)
	arrowPattern   = regexp.MustCompile(`([A-Z])([a-h][1-8])([a-h][1-8])`)
)

func (v View) recordMove(pos chess.Position, node *pgn.Node) wire.RecordMove {
	move := wire.RecordMove{Comments: prose(node.Comments)}
	if node.Move.IsZero() {
		move.Ply = wire.Ply{SAN: "--", Side: Side(pos.Turn()), Number: pos.MoveNumber(), FEN: node.After(pos).FEN(), Spoken: v.words.Lang().T("viewer.null-move")}
	} else {
		move.Ply = v.Ply(pos, node.Move)
	}
	for _, nag := range node.NAGs {
		move.Glyphs = append(move.Glyphs, nag.String())
	}
	move.Clock, _ = node.Command("clk")
	move.Eval, _ = node.Command("eval")
	const mostDrawn = 64
	squares, _ := node.Command("csl")
	move.Squares = squarePattern.FindAllString(squares, mostDrawn)
	arrows, _ := node.Command("cal")
	for _, found := range arrowPattern.FindAllStringSubmatch(arrows, mostDrawn) {
		arrow := wire.Arrow{From: found[2], To: found[3], Kind: "move"}
		if found[1] == "R" {
			arrow.Kind = "threat"
		}
		if arrow.From != arrow.To {
			move.Arrows = append(move.Arrows, arrow)
		}
	}
	return move
}

// prose returns comments without the commands that are meant for programs.
func prose(comments []string) []string {
	var texts []string
	for _, comment := range comments {
		if text := strings.TrimSpace(commandPattern.ReplaceAllString(comment, "")); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

// Review describes the review of a game, and writes it into that game.
func (v View) Review(game *pgn.Game, line int, opinion *review.Review) wire.GameReview {
	words := v.words.Impersonal()
	described := wire.GameReview{Slips: []wire.ReviewSlip{}}
	for _, e := range opinion.Evaluations {
		described.Evaluations = append(described.Evaluations, wire.ReviewPoint{Permille: int(math.Round(1000 * e.Chances())), Text: e.String()})
	}
	for i, move := range opinion.Moves {
		if move.Judgement != review.Sound {
			described.Slips = append(described.Slips, wire.ReviewSlip{
				Ply: i + 1, Side: Side(move.Before.Turn()), Judgement: string(move.Judgement),
				Name: move.Judgement.Name(words), Explanation: Explanation(move.Explain(words)),
			})
		}
	}
	opinion.Annotate(game, words)
	described.Record, described.PGN = v.Record(game, line), game.String()
	return described
}

// FiledGame sums up a game for the list of its file.
func (v View) FiledGame(entry audit.Entry) wire.FiledGame {
	game, report := entry.Game, audit.Judge(v.words.Lang(), entry.Game, entry.Record.Line)
	known := func(tag string) string {
		const longest = 200
		value := []rune(strings.TrimSpace(game.Tags.Get(tag)))
		if strings.Trim(string(value), "?. ") == "" {
			return ""
		}
		return string(value[:min(len(value), longest)])
	}
	filed := wire.FiledGame{
		Source: wire.GameSource{PGN: entry.Record.Text, Line: entry.Record.Line}, File: strings.TrimPrefix(entry.File, "/"),
		White: known("White"), Black: known("Black"), Event: known("Event"), Date: known("Date"), Result: game.Result(), Plies: report.Plies,
	}
	// Read alone, a game needs to be told what the earlier ones showed.
	ambiguous := slices.ContainsFunc(game.Errors, func(e *pgn.ParseError) bool { return e.Err == pgn.ErrAmbiguousNotation })
	if game.Notation != chess.English && !ambiguous {
		filed.Source.Letters = game.Notation.String()
	}
	for _, f := range report.Findings {
		if f.Severity == audit.Error {
			filed.Errors++
		} else {
			filed.Warnings++
		}
	}
	return filed
}
