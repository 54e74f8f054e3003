package service

import (
	"context"
	"io"

	"github.com/autrait/autrait/internal/store"
)

func (s *Service) exportMe(ctx context.Context, c Caller, _ none) (*File, error) {
	person, err := s.person(ctx, c)
	return &File{"autrait-backup.jsonl", func(w io.Writer) error {
		return store.WriteBackup(ctx, w, s.Store, store.Query{Term: store.PersonTerm(person.ID)})
	}}, err
}
