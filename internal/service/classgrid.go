package service

import (
	"context"
	"fmt"
	"hash/maphash"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/autrait/autrait/internal/club/class"
	"github.com/autrait/autrait/internal/learn/progress"
	"github.com/autrait/autrait/internal/service/view"
	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/wire"
)

// A gridCache holds, by pupil, the lines of the grids that were read lately. A teacher's page asks for its grid
// every few seconds, and each line takes a replay of all that its pupil has ever done.
type gridCache = lru.Cache[string, gridLine]

func newGridCache() *gridCache {
	lines, _ := lru.New[string, gridLine](10 * class.MaxPupils) // The size is positive.
	return lines
}

type gridLine struct {
	basis    gridBasis
	work     []wire.WorkDone
	troubles []wire.Trouble
}

// A gridBasis is all that a line depends on.
type gridBasis struct {
	seq     int
	updated int64
	asked   uint64 // a hash of the work that is set, and of the language
}

// fillGrid gives each pupil what they have done of the work, and where they go wrong.
func (s *Service) fillGrid(ctx context.Context, c Caller, work []class.Work, pupils []wire.Pupil) error {
	keys := make([]string, len(pupils))
	for i, pupil := range pupils {
		keys[i] = progress.Kind.Key(pupil.ID)
	}
	rows, err := s.Store.Summaries(ctx, keys)
	if err != nil {
		return store.Unavailable(err)
	}
	logs := make(map[string]store.Summary, len(rows))
	for _, row := range rows {
		logs[row.Key] = row
	}
	asked := maphash.String(slotSeed, fmt.Sprint(c.Lang, work))
	for i, pupil := range pupils {
		basis := gridBasis{logs[keys[i]].Seq, logs[keys[i]].Updated.UnixMilli(), asked}
		line, found := s.gridLines.Get(pupil.ID)
		if !found || line.basis != basis {
			made, err := progress.Of(ctx, s.Store, pupil.ID)
			if err != nil {
				return err
			}
			line = gridLine{basis, view.WorkDone(work, made), c.view().Troubles(made)}
			s.gridLines.Add(pupil.ID, line)
		}
		pupils[i].Work, pupils[i].Troubles = line.work, line.troubles
	}
	return nil
}
