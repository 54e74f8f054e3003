package service

import (
	"context"
	"strconv"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/service/view"
	"github.com/autrait/autrait/internal/study/explain"
	"github.com/autrait/autrait/internal/wire"
)

const (
	// maxQuestion holds the moves of the longest game that the Laws allow.
	maxQuestion = 256 << 10
	// lightQuestion is the number of half-moves past which a question is heavy work.
	lightQuestion = 600
)

// explain is refused if the position is impossible, or if a move that leads to it is illegal.
func (s *Service) explain(_ context.Context, c Caller, in wire.Question) (wire.Answer, error) {
	if len(in.Moves) > lightQuestion {
		if err := c.spend(HeavyWork); err != nil {
			return wire.Answer{}, err
		}
	}
	report, err := explain.Examine(explain.Question{FEN: in.FEN, Variant: variantOf(in.Chess960), Moves: in.Moves, Notation: c.Notation})
	if err != nil {
		reason, why := explain.Failure(err, c.words())
		return wire.Answer{}, ruled(wire.Refusal{Reason: reason, Explanation: view.Explanation(why)})
	}
	answer := c.view().Answer(report)
	if in.Move != "" {
		answer.Move = c.view().Verdict(report.Line.Position(), report.Try(in.Move, c.words()))
	}
	return answer, nil
}

type arrayRequest struct {
	Number string `param:"number"`
}

func (s *Service) chess960(_ context.Context, _ Caller, in arrayRequest) (wire.Start, error) {
	if number, err := strconv.Atoi(in.Number); err == nil {
		if pos, err := chess.Start960(number); err == nil {
			return wire.Start{FEN: pos.FEN()}, nil
		}
	}
	return wire.Start{}, Malformed("service.bad-array", "Text", i18n.Excerpt(in.Number))
}
