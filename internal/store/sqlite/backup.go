package sqlite

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/autrait/autrait/internal/store"
	"github.com/autrait/autrait/internal/store/sqlstore"
)

// Backup copies the database, as of one instant, to a new file, and returns the number of games in the copy.
// Other processes may write meanwhile. The file appears under its name only once it is whole and on disk.
// If the name is taken, the error matches [fs.ErrExist].
func (s *Store) Backup(ctx context.Context, path string) (games int, err error) {
	if _, err := os.Lstat(path); err == nil {
		return 0, fs.ErrExist
	}
	draft, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*.part")
	if errors.Is(err, fs.ErrNotExist) {
		return 0, sqlstore.ErrNoFolder
	}
	if err != nil {
		return 0, err
	}
	defer os.Remove(draft.Name())
	games, err = s.copyTo(ctx, draft.Name())
	if err = errors.Join(explain(err), draft.Sync(), draft.Close()); err != nil {
		return 0, err
	}
	return games, os.Rename(draft.Name(), path)
}

func (s *Store) copyTo(ctx context.Context, path string) (games int, err error) {
	uri, err := fileURI(path, "mode=rw")
	if err != nil {
		return 0, err
	}
	if _, err := s.Reader.ExecContext(ctx, `VACUUM INTO ?`, uri); err != nil {
		return 0, err
	}
	copied, err := connect(path, 1, "mode=ro")
	if err != nil {
		return 0, err
	}
	defer copied.Close()
	err = copied.QueryRowContext(ctx, s.Query(`SELECT count(*) FROM logs WHERE kind = $1`), string(store.Games)).Scan(&games)
	return games, err
}
