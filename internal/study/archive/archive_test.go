package archive

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/hex"
	"errors"
	"io"
	"iter"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/study/gamefile"
)

const game = "1. e4 *\n"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func gzipped(content string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	must(io.WriteString(w, content))
	w.Close()
	return packed.String()
}

// zipped takes pairs of a name and a content.
func zipped(pairs ...string) string {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for i := 0; i < len(pairs); i += 2 {
		must(io.WriteString(must(w.Create(pairs[i])), pairs[i+1]))
	}
	w.Close()
	return packed.String()
}

func tarred(name, content string) string {
	var packed bytes.Buffer
	w := tar.NewWriter(&packed)
	w.WriteHeader(&tar.Header{Name: name, Size: int64(len(content))})
	must(io.WriteString(w, content))
	w.Close()
	return packed.String()
}

// outcome lists the files that hold the game by name, and the errors by key.
func outcome(files iter.Seq2[gamefile.File, error]) string {
	var got []string
	for file, err := range files {
		var content []byte
		if err == nil {
			if content, err = io.ReadAll(file); err != nil {
				err = gamefile.Failure(file.Name, err)
			}
		}
		if failure, ok := errors.AsType[*i18n.Error](err); ok {
			got = append(got, failure.Key)
		} else if string(content) == game {
			got = append(got, filepath.ToSlash(file.Name))
		}
	}
	return strings.Join(got, " ")
}

func write(path, content string) {
	must(0, os.MkdirAll(filepath.Dir(path), 0o777))
	must(0, os.WriteFile(path, []byte(content), 0o640))
}

func TestFormatsAreKnownByTheirContent(t *testing.T) {
	t.Chdir(t.TempDir())
	for content, want := range map[string]string{
		game:          "f",
		gzipped(game): "f",
		string(must(zstd.NewWriter(nil)).EncodeAll([]byte(game), nil)):                                                                       "f",
		string(must(hex.DecodeString("425a683931415926535958476ca2000002d90000104011240002002000221a66a62180e240f745dc914e14241611db2880"))): "f",
		gzipped(tarred("./a.pgn", game)): "f/a.pgn",
		zipped("a.PGN", game, "notes.txt", game, "__MACOSX/._a.pgn", game, "d/b.pgn.gz", gzipped(game)): "f/a.PGN f/d/b.pgn.gz",
		zipped("only.txt", game):                          "f/only.txt",
		zipped("a.zip", zipped("\x82t\x82.pgn", game)):    "f/a.zip/été.pgn",
		zipped("a.txt", game, "b.txt", game):              "archive.no-games",
		gzipped(game)[:20]:                                "archive.truncated",
		zipped("a.pgn", game)[:40]:                        "archive.truncated",
		`{\rtf1 1. e4}`:                                   "archive.unsupported",
		gzipped(gzipped(gzipped(gzipped(gzipped(game))))): "archive.too-deep",
	} {
		write("f", content)
		if got := outcome(Walk([]string{"f"}, nil)); got != want {
			t.Errorf("file: got %q, want %q", got, want)
		}
		want = strings.ReplaceAll(want, "f/", "-/")
		if got := outcome(Walk([]string{Stdin}, strings.NewReader(content))); got != want && (want != "f" || got != Stdin) {
			t.Errorf("standard input: got %q, want %q", got, want)
		}
	}
}

func TestFolders(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"club/b.pgn", "club/a/c.PGN.gz", "club/.git/d.pgn", "club/._b.pgn", "club/notes.txt", "other/e.doc"} {
		write(name, game)
	}
	want := "archive.missing club/a/c.PGN.gz club/b.pgn archive.no-games club/notes.txt"
	if got := outcome(Walk([]string{"nowhere", "club", "other", "club/notes.txt"}, nil)); got != want {
		t.Errorf("got %q", got)
	}
}

func TestAnUploadUnpacksNoMoreThanItsLimit(t *testing.T) {
	big := strings.Repeat(game, 10_000)
	for content, want := range map[string]string{
		gzipped(big):                    "archive.too-large",
		zipped("a.pgn", big):            "archive.too-large",
		gzipped(tarred("skipped", big)): "archive.too-large",
		gzipped(zipped("a.pgn", game)):  "archive.too-deep",
		zipped("a.pgn", game):           "up/a.pgn",
	} {
		if got := outcome(Unpack("up", []byte(content), 20_000)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestADraftReplacesItsFileOnlyWhenCommitted(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs symbolic links and file modes")
	}
	t.Chdir(t.TempDir())
	write("real.pgn.gz", "old")
	must(0, os.Symlink("real.pgn.gz", "link.pgn.gz"))
	for _, commit := range []bool{false, true} {
		draft := must(Create("link.pgn.gz"))
		must(io.WriteString(draft, game))
		if got := string(must(os.ReadFile("real.pgn.gz"))); got != "old" {
			t.Fatalf("the file already holds %q", got)
		}
		if commit {
			must(0, draft.Commit())
		}
		draft.Discard()
	}
	mode, content := must(os.Stat("real.pgn.gz")).Mode(), must(os.ReadFile("real.pgn.gz"))
	if string(content) != gzipped(game) || mode != 0o640 || len(must(os.ReadDir("."))) != 2 {
		t.Errorf("got %q, mode %v, beside %v", content, mode, must(os.ReadDir(".")))
	}
}

func TestAnArchiveIsNeverWrittenOver(t *testing.T) {
	t.Chdir(t.TempDir())
	write("disguised.pgn", zipped("a.pgn", game))
	for _, name := range []string{"disguised.pgn", "new.zip"} {
		if _, err := Create(name); err == nil {
			t.Errorf("%s would be replaced", name)
		}
	}
}

func TestOtherProgramsFilesAreRefusedByName(t *testing.T) {
	for name, want := range map[string]string{"base.CBV": "ChessBase", "base.si4": "Scid", "sheet.docx": "Word"} {
		var got error
		for _, err := range Unpack(name, []byte("\x08\x00\x0c\x00"), 100) {
			got = err
		}
		if got == nil || !strings.Contains(got.Error(), want) {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

// FuzzUnpack checks that no upload yields more than its limit, or an error that is not worded.
func FuzzUnpack(f *testing.F) {
	for _, content := range []string{
		game, gzipped(game), gzipped(tarred("a.pgn", game)), zipped("a.pgn", game, "b.pgn.gz", gzipped(game)),
		string(must(zstd.NewWriter(nil)).EncodeAll([]byte(game), nil)), "BZh91AY&SY",
	} {
		f.Add([]byte(content))
	}
	f.Fuzz(func(t *testing.T, content []byte) {
		const limit, lastRead = 1 << 16, 32 << 10
		var total int64
		for file, err := range Unpack("up", content, limit) {
			if err == nil {
				n, _ := io.Copy(io.Discard, file)
				total += n
			} else if _, worded := errors.AsType[*i18n.Error](err); !worded {
				t.Errorf("bare error: %v", err)
			}
		}
		if total > max(limit+lastRead, int64(len(content))) {
			t.Errorf("unpacked %d bytes", total)
		}
	})
}
