package server

import (
	"sync"
	"time"

	"github.com/autrait/autrait/internal/wire"
)

const (
	shelfLife = time.Minute
	shelfSize = 20_000
)

// A shelf remembers the summaries of finished games, since every home page asks
// for its own every few seconds and each would be replayed from the store. It is
// emptied each minute, because another server may reopen a game by a takeback.
type shelf struct {
	mu        sync.Mutex
	summaries map[string]wire.Summary
	emptied   time.Time
}

func (s *shelf) find(id string) (wire.Summary, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if time.Since(s.emptied) > shelfLife {
		s.summaries, s.emptied = map[string]wire.Summary{}, time.Now()
	}
	summary, found := s.summaries[id]
	return summary, found
}

func (s *shelf) keep(summary wire.Summary) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if summary.Phase == wire.Over && s.summaries != nil && len(s.summaries) < shelfSize {
		s.summaries[summary.ID] = summary
	}
}

func (s *shelf) forget(id string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.summaries, id)
}
