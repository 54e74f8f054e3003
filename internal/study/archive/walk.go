// Package archive opens the places where people keep their games: files,
// folders, standard input, and compressed files and archives of these.
package archive

import (
	"errors"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/study/gamefile"
)

// Stdin is the path that stands for standard input.
const Stdin = "-"

// Walk yields the files of games at these paths, in order. Each can be read until the walk moves on, and the
// count of bytes ends near [Size]. After an error, which names its file, it goes on with the next.
func Walk(paths []string, stdin io.Reader) iter.Seq2[gamefile.File, error] {
	return func(yield func(gamefile.File, error) bool) {
		w := walker{yield: yield, stored: new(counter)}
		for path, err := range List(paths) {
			var more bool
			switch {
			case err != nil:
				more = yield(gamefile.File{}, err)
			case path == Stdin:
				more = w.unpack(path, w.stored.reading(stdin), 0)
			default:
				more = w.open(path)
			}
			if !more {
				return
			}
		}
	}
}

// List yields the paths with each folder replaced by the files of games in it
// and below it, in the order of their names.
func List(paths []string) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		for _, path := range paths {
			if info, err := os.Stat(path); path != Stdin && err == nil && info.IsDir() {
				if !listFolder(path, yield) {
					return
				}
			} else if !yield(path, nil) {
				return
			}
		}
	}
}

func listFolder(folder string, yield func(string, error) bool) (more bool) {
	found := false
	// The final separator makes the walk enter a folder that is a symbolic link.
	root := filepath.Clean(folder) + string(filepath.Separator)
	stopped := errors.New("stopped")
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			err = gamefile.Failure(path, err)
		case path != root && entry.IsDir() && isHidden(entry.Name()):
			return fs.SkipDir
		case entry.IsDir() || !holdsGames(entry.Name()) || entry.Type()&^fs.ModeSymlink != 0:
			return nil
		}
		if found = true; !yield(path, err) {
			return stopped
		}
		return nil
	})
	return err == nil && (found || yield("", i18n.Errorf("archive.no-games", "File", i18n.Printable(folder))))
}

// Size returns the stored size of the files at these paths, or -1 if some have none.
func Size(paths []string) (total int64) {
	for path, err := range List(paths) {
		if path == Stdin {
			return -1
		}
		if info, statErr := os.Stat(path); err == nil && statErr == nil {
			if !info.Mode().IsRegular() {
				return -1
			}
			total += info.Size()
		}
	}
	return total
}

// isHidden also counts what macOS adds to archives and to memory sticks.
func isHidden(name string) bool { return strings.HasPrefix(name, ".") || name == "__MACOSX" }

// holdsGames reports whether a file that nobody named is worth opening.
func holdsGames(name string) bool {
	name = strings.ToLower(name)
	for _, compressed := range [...]string{".gz", ".zst", ".bz2"} {
		name = strings.TrimSuffix(name, compressed)
	}
	ext := filepath.Ext(name)
	return !isHidden(name) && (ext == ".pgn" || ext == ".zip" || ext == ".tar" || ext == ".tgz")
}

// A counter counts the bytes that pass through the readers it makes.
type counter struct{ bytes int64 }

type countingReader struct {
	src     io.Reader
	counter *counter
}

func (c *counter) total() int64 { return c.bytes }

func (c *counter) reading(src io.Reader) io.Reader { return countingReader{src, c} }

func (r countingReader) Read(p []byte) (int, error) {
	n, err := r.src.Read(p)
	r.counter.bytes += int64(n)
	return n, err
}

// A countingFile is a file on disk or in memory, which a zip archive can be read from in place.
type countingFile struct {
	countingReader
	file io.ReaderAt
	size int64
}

func (f countingFile) Size() int64 { return f.size }

func (f countingFile) ReadAt(p []byte, offset int64) (int, error) {
	n, err := f.file.ReadAt(p, offset)
	f.counter.bytes += int64(n)
	return n, err
}
