package service

import (
	"context"
	"errors"
	"slices"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/service/view"
	"github.com/autrait/autrait/internal/study/analysis"
	"github.com/autrait/autrait/internal/study/audit"
	"github.com/autrait/autrait/internal/study/explain"
	"github.com/autrait/autrait/internal/wire"
	"github.com/autrait/autrait/pgn"
)

// maxEditedMoves is the number of moves that one edit may play.
const maxEditedMoves = 600

// readRecord keeps a route of the first release answering. The page reads a game through editRecord.
func (s *Service) readRecord(_ context.Context, c Caller, source wire.GameSource) (wire.GameRecord, error) {
	doc, err := readDocument(source)
	if err != nil {
		return wire.GameRecord{}, err
	}
	return describeRecord(c, doc.Game, audit.Judge(c.Lang, doc.Game, max(source.Line, 1))), nil
}

func (s *Service) editRecord(_ context.Context, c Caller, edit wire.RecordEdit) (edited wire.EditedRecord, err error) {
	if edit.Action == wire.EditPlay {
		edit.Moves = append(edit.Moves, pgn.SplitMoves(edit.Text)...)
	}
	if len(edit.Moves) > maxEditedMoves {
		return edited, Malformed("analysis.malformed")
	}
	doc, err := readDocument(edit.Source)
	if err != nil {
		return edited, err
	}
	change, err := analysis.Edit(doc, edit, c.words())
	if worded, ok := errors.AsType[*i18n.Error](err); ok {
		return edited, refuse(Refused, "not-allowed", worded.Key, worded.Pairs...)
	} else if err == analysis.ErrMalformed {
		return edited, Malformed("analysis.malformed")
	} else if err != nil {
		return edited, err
	}
	if len(change.Source.PGN) > maxSourceLength {
		return edited, refuse(TooLarge, "too-large", "analysis.too-large", "Limit", maxSourceLength>>20)
	}
	// The answer describes the text, which is all that will be kept.
	if doc, err = readDocument(change.Source); err != nil {
		return edited, err
	}
	if len(doc.Game.Errors) > 0 && len(doc.Game.WrittenMoves()) > maxViewedMoves {
		return edited, refuse(TooLarge, "too-large", "viewer.too-many-moves", "Limit", maxViewedMoves)
	}
	report := audit.Judge(c.Lang, doc.Game, max(change.Source.Line, 1))
	edited = wire.EditedRecord{Source: change.Source, Record: describeRecord(c, doc.Game, report), At: change.At, Notice: change.Notice}
	if len(doc.Game.Errors) == 0 {
		edited.PGN = doc.Game.String()
		return edited, nil
	}
	edited.Sheet = analysis.Sheet(doc.Game, report)
	if i := slices.IndexFunc(edited.Record.Findings, func(f wire.RecordFinding) bool { return f.Severity == string(audit.Error) }); i >= 0 {
		edited.At = edited.Record.Findings[i].At
	}
	return edited, nil
}

func (s *Service) engineLines(ctx context.Context, c Caller, in wire.LinesQuestion) (Steps[wire.EngineLines], error) {
	game, _, err := explain.Replay(explain.Question{FEN: in.FEN, Variant: variantOf(in.Chess960), Moves: in.Moves})
	if err != nil {
		return nil, err
	}
	if err := s.refuseLivePosition(ctx, game); err != nil {
		return nil, err
	}
	return func(send func(wire.EngineLines)) error {
		return analysis.Look(ctx, s.engines.Search, game, c.words(), func(opinion analysis.Opinion) {
			send(describeOpinion(c, game.Position(), opinion))
		})
	}, nil
}

func describeOpinion(c Caller, pos chess.Position, opinion analysis.Opinion) wire.EngineLines {
	lines := wire.EngineLines{
		Depth: opinion.Depth, Final: opinion.Final, Evaluation: reviewPoint(opinion.Evaluation),
		Lines: []wire.EngineLine{}, Best: view.Explanation(opinion.Best),
	}
	if opinion.Threat != nil {
		lines.Threat = new(view.Explanation(*opinion.Threat))
	}
	for _, line := range opinion.Lines {
		lines.Lines = append(lines.Lines, wire.EngineLine{
			Evaluation: reviewPoint(line.Evaluation), Moves: view.UCIs(pos, line.Moves), Text: c.words().Variation(pos, line.Moves),
		})
	}
	return lines
}
