package service

import (
	"cmp"
	"context"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/learn/lessons"
	"github.com/autrait/autrait/internal/learn/worksheet"
	"github.com/autrait/autrait/internal/service/view"
	"github.com/autrait/autrait/internal/wire"
)

const lastSheet = 9999

func (s *Service) worksheet(ctx context.Context, c Caller, in wire.WorksheetRequest) (wire.Worksheet, error) {
	title, items, err := s.worksheetItems(ctx, c, in)
	out := wire.Worksheet{Title: cmp.Or(title, c.Lang.T("worksheet.title")), Items: []wire.WorksheetItem{}}
	for _, item := range items {
		out.Items = append(out.Items, wire.WorksheetItem{Exercise: view.Exercise(item.Scene), Answer: item.Answer})
	}
	return out, err
}

func (s *Service) worksheetItems(ctx context.Context, c Caller, in wire.WorksheetRequest) (title string, items []worksheet.Item, _ error) {
	words := c.words().Impersonal()
	switch {
	case max(in.Count, len(in.Puzzles)) > worksheet.Most:
		return "", nil, refuse(TooLarge, "too-large", "worksheet.too-many", "Most", worksheet.Most)
	case in.Lesson != "":
		lesson := lessons.Named(in.Lesson)
		if lesson == nil {
			return "", nil, refuse(NotFound, "not-found", "lessons.error.no-exercise")
		}
		if err := c.turn.take(ctx, false); err != nil { // a search finds some answers
			return "", nil, err
		}
		return lesson.Title(c.Lang), worksheet.OfLesson(words, lesson), nil
	case in.Theme != "":
		theme, err := readTheme("theme", in.Theme)
		if err != nil {
			return "", nil, err
		}
		if in.Level < 0 || in.Level > 2 || in.Count < 0 || in.Sheet < 0 || in.Sheet > lastSheet {
			return "", nil, Malformed("worksheet.bad-choice", "Most", lastSheet)
		}
		for _, p := range worksheet.Choose(theme, in.Level, cmp.Or(in.Count, 12), max(in.Sheet, 1)) {
			items = append(items, worksheet.OfPuzzle(words, p))
		}
		return c.view().SetTitle(in.Theme), items, nil
	}
	for _, source := range in.Puzzles {
		p, err := readPuzzle(c, source)
		if err != nil {
			return "", nil, err
		}
		items = append(items, worksheet.OfPuzzle(words, p))
	}
	positions, err := worksheet.ReadPositions(words, in.Positions)
	if err != nil {
		return "", nil, refuse(Refused, "unreadable", "worksheet.unreadable", "Cause", c.Lang.Error(err))
	}
	for _, p := range positions {
		if err := s.refuseLivePosition(ctx, chess.NewLine(p.Position)); err != nil {
			return "", nil, err
		}
		item, err := worksheet.OfPosition(ctx, s.engines.Search, words, p)
		if err != nil {
			return "", nil, err
		}
		items = append(items, item)
	}
	return "", items, nil
}
