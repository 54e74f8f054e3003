// Package gamefile takes a command through the games of files that are already
// open, on several cores. Package archive opens them.
package gamefile

import (
	"errors"
	"io"
	"io/fs"

	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/pgn"
)

// A File is one file of games, uncompressed.
type File struct {
	// Name is the path, followed for a member of an archive by "/" and its path there.
	Name string
	io.Reader

	// Consumed, if it is set, returns how many bytes have been read so far of this
	// file and those before it, as they are stored.
	Consumed func() int64
}

// Failure words an error of the system, of a decompressor or of the scanner about a file.
func Failure(name string, err error) error {
	if _, worded := errors.AsType[*i18n.Error](err); worded {
		return err
	}
	name = i18n.Printable(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return i18n.Errorf("archive.missing", "File", name)
	case errors.Is(err, fs.ErrPermission):
		return i18n.Errorf("archive.forbidden", "File", name)
	case errors.Is(err, pgn.ErrNotText), errors.Is(err, errNoGames):
		return i18n.Errorf("archive.not-games", "File", name)
	case errors.Is(err, pgn.ErrCompressed):
		return i18n.Errorf("archive.compressed", "File", name)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return i18n.Errorf("archive.truncated", "File", name)
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return i18n.Errorf("archive.failed", "File", name, "Cause", err)
}
