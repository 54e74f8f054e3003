package sqlite

import (
	"context"

	"github.com/ncruces/go-sqlite3/driver"

	"github.com/autrait/autrait/internal/store/sqlstore"
)

// OpenMemory returns a store that needs no disk, and is gone once it is closed.
func OpenMemory(ctx context.Context) (*Store, error) {
	db, err := driver.Open(":memory:")
	if err != nil {
		return nil, err
	}
	// The database lives in its one connection.
	db.SetMaxOpenConns(1)
	db.SetMaxIdleConns(1)
	s := &Store{DB: sqlstore.DB{Placeholder: "?", Explain: explain, Reader: db, Writer: db, Frequent: &prepared{db: db}}}
	s.Queue = sqlstore.NewQueue(s.commit)
	if err = s.upgrade(ctx, 0); err == nil {
		err = s.prepare(ctx)
	}
	if err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}
