package view

import (
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/study/audit"
	"github.com/autrait/autrait/internal/wire"
	"github.com/autrait/autrait/pgn"
)

// Record describes a game, with the findings of its report.
func (v View) Record(game *pgn.Game, report audit.Report) wire.GameRecord {
	record := wire.GameRecord{Tags: []wire.RecordTag{}, Findings: []wire.RecordFinding{}, Result: game.Result()}
	for _, tag := range game.Tags {
		record.Tags = append(record.Tags, wire.RecordTag{Name: tag.Name, Value: tag.Value})
	}
	if report.HasStart {
		record.FEN, record.Check, record.Chess960 = game.Start.FEN(), Check(game.Start), game.Start.Variant() == chess.Chess960
	}

	record.Marks = marks(game.Main.Intro)

	tree := recordTree{View: v, numberOffset: game.NumberOffset, places: map[moment]wire.RecordPlace{}}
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
	numberOffset int
	branches     []wire.RecordBranch
	places       map[moment]wire.RecordPlace // where each moment first stands
}

// add returns the number of the new branch.
func (t *recordTree) add(variation *pgn.Variation, now moment, from wire.RecordPlace) int {
	id := len(t.branches)
	t.branches = append(t.branches, wire.RecordBranch{})
	branch := wire.RecordBranch{From: from, Intro: pgn.Prose(variation.Intro), Outro: pgn.Prose(variation.Outro), Moves: []wire.RecordMove{}}
	here := from
	for i := range variation.Nodes {
		node := &variation.Nodes[i]
		move := t.recordMove(now.pos, node)
		move.Ply.Number += t.numberOffset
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

func (v View) recordMove(pos chess.Position, node *pgn.Node) wire.RecordMove {
	move := wire.RecordMove{Comments: pgn.Prose(node.Comments)}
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
	move.Marks = marks(node.Comments)
	return move
}

func marks(comments []string) (drawn []wire.RecordMark) {
	for _, mark := range pgn.Marks(comments) {
		drawn = append(drawn, wire.RecordMark{From: mark.From.String(), To: mark.To.String(), Color: string(mark.Color)})
	}
	return drawn
}
