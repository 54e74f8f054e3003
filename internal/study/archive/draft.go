package archive

import (
	"compress/gzip"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/study/gamefile"
)

// A Draft is the next content of a file. The file keeps its present content,
// and can be read, until Commit replaces it whole.
type Draft struct {
	name       string
	target     string // name, with its symbolic links followed; "" for a device or a pipe
	file       *os.File
	compressor io.WriteCloser
}

// Create starts a draft of the named file, compressed if the name ends in .gz or
// .zst. The caller must call Discard, even after Commit.
func Create(name string) (*Draft, error) {
	ext := strings.ToLower(filepath.Ext(name))
	if ext == ".zip" || ext == ".bz2" || ext == ".tar" || ext == ".tgz" || holdsSeveralFiles(name) {
		return nil, i18n.Errorf("archive.unwritable", "File", i18n.Printable(name))
	}
	d := &Draft{name: name}
	err := d.open()
	if err == nil && ext == ".gz" {
		d.compressor = gzip.NewWriter(d.file)
	} else if err == nil && ext == ".zst" {
		d.compressor, err = writeZstd(d.file)
	}
	if err != nil {
		d.Discard()
		return nil, gamefile.Failure(name, err)
	}
	return d, nil
}

// holdsSeveralFiles reports whether an archive is there under another name.
func holdsSeveralFiles(name string) bool {
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() {
		return false
	}
	for file, err := range Walk([]string{name}, nil) {
		return err == nil && file.Name != name
	}
	return false
}

func (d *Draft) open() (err error) {
	existing, err := os.Stat(d.name)
	if errors.Is(err, fs.ErrNotExist) {
		return d.openBeside(d.name, 0o666)
	}
	// Opening the file itself, which changes nothing, finds out if it is read-only.
	file, err := os.OpenFile(d.name, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	if !existing.Mode().IsRegular() {
		d.file = file
		return nil
	}
	file.Close()
	target, err := filepath.EvalSymlinks(d.name)
	if err != nil {
		return err
	}
	if err := d.openBeside(target, existing.Mode().Perm()); err != nil {
		return err
	}
	// This undoes the umask. A file system that has no modes may refuse.
	_ = d.file.Chmod(existing.Mode().Perm())
	return nil
}

// openBeside uses a hidden name, so that a walk of the folder leaves the draft alone.
func (d *Draft) openBeside(target string, mode fs.FileMode) (err error) {
	temporary := filepath.Join(filepath.Dir(target), ".autrait-"+rand.Text())
	d.target = target
	d.file, err = os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	return err
}

// Write adds to the draft.
func (d *Draft) Write(p []byte) (n int, err error) {
	if d.compressor != nil {
		n, err = d.compressor.Write(p)
	} else {
		n, err = d.file.Write(p)
	}
	if err != nil {
		err = gamefile.Failure(d.name, err)
	}
	return n, err
}

// Commit puts the draft in the file's place, once it is safely on disk.
func (d *Draft) Commit() error {
	var err error
	if d.compressor != nil {
		err = d.compressor.Close()
	}
	if err == nil && d.target != "" {
		err = d.file.Sync()
	}
	if err == nil {
		err = d.file.Close()
	}
	if err == nil && d.target != "" {
		err = os.Rename(d.file.Name(), d.target)
	}
	if err != nil {
		return gamefile.Failure(d.name, err)
	}
	d.file = nil
	return nil
}

// Discard drops a draft that was not committed.
func (d *Draft) Discard() {
	if d.file == nil {
		return
	}
	d.file.Close()
	if d.target != "" {
		os.Remove(d.file.Name())
	}
}
