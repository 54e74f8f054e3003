package archive

import (
	"archive/tar"
	"archive/zip"
	"bufio"
	"bytes"
	"compress/bzip2"
	"compress/gzip"
	"errors"
	"io"
	"iter"
	"os"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/study/gamefile"
)

const (
	maxLayers     = 4 // of compression and archives, one inside another
	maxSpooledZip = 4 << 30
)

// A format is a way to store a file, known by its first bytes.
type format struct {
	name   string
	offset int
	magic  string
}

var formats = []format{
	{"gzip", 0, "\x1f\x8b"},
	{"zstd", 0, "\x28\xb5\x2f\xfd"},
	{"zstd", 1, "\x2a\x4d\x18"}, // a skippable frame, as pzstd starts with
	{"bzip2", 4, "1AY&SY"},
	{"bzip2", 4, "\x17\x72\x45\x38\x50\x90"}, // of an empty file
	{"zip", 0, "PK\x03\x04"},
	{"zip", 0, "PK\x05\x06"},
	{"tar", 257, "ustar\x00"},
	{"tar", 257, "ustar  \x00"},

	// These are known only to be refused by name.
	{"xz", 0, "\xfd7zXZ"},
	{"7z", 0, "7z\xbc\xaf"},
	{"RAR", 0, "Rar!\x1a"},
	{"PDF", 0, "%PDF-"},
	{"RTF", 0, `{\rtf`},
	{"Word", 0, "\xd0\xcf\x11\xe0"},
	{"UTF-32", 0, "\xff\xfe\x00\x00"},
	{"UTF-32", 0, "\x00\x00\xfe\xff"},
}

// binaryExtensions names the formats that have no telling first bytes, and that
// would otherwise be reported as thousands of unreadable games, or as an empty zip.
var binaryExtensions = map[string]string{
	".cbh": "ChessBase", ".cbg": "ChessBase", ".cbv": "ChessBase", ".2cbh": "ChessBase", ".2cbg": "ChessBase",
	".si4": "Scid", ".sg4": "Scid", ".si5": "Scid", ".sg5": "Scid",
	".docx": "Word", ".odt": "OpenDocument",
}

const sniffLen = 512

// formatOf returns the name of the format that starts with head, or "" for text.
func formatOf(head []byte) string {
	for _, f := range formats {
		if len(head) > f.offset && bytes.HasPrefix(head[f.offset:], []byte(f.magic)) {
			return f.name
		}
	}
	return ""
}

// A walker hands files to the loop over [Walk]. Its methods report whether that
// loop wants more.
type walker struct {
	yield  func(gamefile.File, error) bool
	stored *counter
	room   *int64 // for an upload, the bytes that may still be unpacked; else nil
}

// Unpack is [Walk] for an upload. It fails rather than unpack more than limit
// bytes, and never uses the disk.
func Unpack(name string, content []byte, limit int64) iter.Seq2[gamefile.File, error] {
	return func(yield func(gamefile.File, error) bool) {
		file, stored := bytes.NewReader(content), new(counter)
		walker{yield: yield, stored: stored, room: &limit}.unpack(name, countingFile{countingReader{file, stored}, file, file.Size()}, 0)
	}
}

type boundedReader struct {
	name string
	src  io.Reader
	room *int64
}

func (r boundedReader) Read(p []byte) (int, error) {
	if *r.room < 0 {
		return 0, i18n.Errorf("archive.too-large", "File", i18n.Printable(r.name))
	}
	n, err := r.src.Read(p)
	*r.room -= int64(n)
	return n, err
}

// A wholeFile can be read anywhere, as a zip archive must be.
type wholeFile interface {
	io.ReaderAt
	Size() int64
}

func (w walker) fail(name string, err error) bool {
	return w.yield(gamefile.File{}, gamefile.Failure(name, err))
}

func (w walker) refuse(key, name string, args ...any) bool {
	return w.yield(gamefile.File{}, i18n.Errorf(key, append(args, "File", i18n.Printable(name))...))
}

func (w walker) open(name string) bool {
	file, err := os.Open(name)
	if err != nil {
		return w.fail(name, err)
	}
	defer file.Close()
	src := countingReader{file, w.stored}
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		return w.unpack(name, countingFile{src, file, info.Size()}, 0)
	}
	return w.unpack(name, src, 0)
}

func (w walker) unpack(name string, src io.Reader, layers int) bool {
	if w.room != nil && layers > 0 {
		src = boundedReader{name, src, w.room}
	}
	buffered := bufio.NewReader(src)
	head, err := buffered.Peek(sniffLen)
	if err != nil && err != io.EOF {
		return w.fail(name, err)
	}
	kind := formatOf(head)
	if program, known := binaryExtensions[strings.ToLower(path.Ext(name))]; known && (kind == "zip" || bytes.IndexByte(head, 0) >= 0) {
		kind = program
	}
	if kind != "" && layers == maxLayers {
		return w.refuse("archive.too-deep", name)
	}
	switch kind {
	case "":
		return w.yield(gamefile.File{Name: name, Reader: buffered, Consumed: w.stored.total}, nil)
	case "gzip", "zstd", "bzip2":
		plain, err := decompress(kind, buffered)
		if errors.Is(err, errors.ErrUnsupported) {
			break
		} else if err != nil {
			return w.fail(name, err)
		}
		defer plain.Close()
		return w.unpack(name, plain, layers+1)
	case "tar":
		return w.untar(name, buffered, layers+1)
	case "zip":
		if file, ok := src.(wholeFile); ok {
			return w.unzip(name, file, file.Size(), layers+1)
		}
		if w.room != nil {
			return w.refuse("archive.too-deep", name)
		}
		return w.unzipStream(name, buffered, layers+1)
	}
	return w.refuse("archive.unsupported", name, "Format", kind)
}

func decompress(kind string, src io.Reader) (io.ReadCloser, error) {
	switch kind {
	case "gzip":
		return gzip.NewReader(src)
	case "bzip2":
		return io.NopCloser(bzip2.NewReader(src)), nil
	}
	return readZstd(src)
}

func memberHoldsGames(name string) bool {
	return holdsGames(path.Base(name)) && !slices.Contains(strings.Split(name, "/"), "__MACOSX")
}

func (w walker) untar(name string, src io.Reader, layers int) bool {
	archive := tar.NewReader(src)
	for found := false; ; {
		member, err := archive.Next()
		switch {
		case err == io.EOF:
			return found || w.refuse("archive.no-games", name)
		case err != nil:
			return w.fail(name, err)
		case member.Typeflag == tar.TypeReg && memberHoldsGames(member.Name):
			if found = true; !w.unpack(name+"/"+path.Clean(member.Name), archive, layers) {
				return false
			}
		}
	}
}

// unzipStream goes through a temporary file, since a zip's index is at its end.
func (w walker) unzipStream(name string, src io.Reader, layers int) bool {
	spool, err := os.CreateTemp("", "autrait-*.zip")
	if err != nil {
		return w.fail(os.TempDir(), err)
	}
	// Where an open file can lose its name, no signal can leave it behind.
	if os.Remove(spool.Name()) != nil {
		defer os.Remove(spool.Name())
	}
	defer spool.Close()
	size, err := io.Copy(spool, io.LimitReader(src, maxSpooledZip))
	if err != nil {
		return w.fail(name, err)
	}
	return w.unzip(name, spool, size, layers)
}

func (w walker) unzip(name string, src io.ReaderAt, size int64, layers int) bool {
	archive, err := zip.NewReader(src, size)
	if errors.Is(err, zip.ErrFormat) {
		err = io.ErrUnexpectedEOF // it starts as a zip, and has no index
	}
	if err != nil {
		return w.fail(name, err)
	}
	members := gameMembers(archive.File)
	if len(members) == 0 {
		return w.refuse("archive.no-games", name)
	}
	for _, member := range members {
		if !w.unzipMember(name+"/"+memberName(member), member, layers) {
			return false
		}
	}
	return true
}

// gameMembers picks the files of games, or else an archive's only file, whatever
// its name.
func gameMembers(all []*zip.File) []*zip.File {
	files := slices.DeleteFunc(slices.Clone(all), func(f *zip.File) bool {
		return f.FileInfo().IsDir() || isHidden(path.Base(f.Name))
	})
	if len(files) == 1 {
		return files
	}
	return slices.DeleteFunc(files, func(f *zip.File) bool { return !memberHoldsGames(f.Name) })
}

// memberName decodes the names that Windows writes in the character set of DOS.
func memberName(member *zip.File) string {
	if strings.ToValidUTF8(member.Name, "") == member.Name {
		return member.Name
	}
	name, _ := charmap.CodePage850.NewDecoder().String(member.Name)
	return name
}

func (w walker) unzipMember(name string, member *zip.File, layers int) bool {
	const encrypted = 1
	if member.Flags&encrypted != 0 {
		return w.refuse("archive.encrypted", name)
	}
	src, err := member.Open()
	if err != nil {
		return w.fail(name, err)
	}
	defer src.Close()
	return w.unpack(name, src, layers)
}
