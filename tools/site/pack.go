package main

import (
	"bytes"
	"cmp"
	"io"
	"os"
	"path/filepath"
	"sync"

	"github.com/andybalholm/brotli"
	"golang.org/x/sync/errgroup"
)

// packAll compresses the programs side by side.
func packAll(programs files, quick bool) (files, error) {
	const quickQuality = 2
	cache, noCache := os.UserCacheDir()
	packed := files{}
	var adding sync.Mutex
	var packing errgroup.Group
	for name, program := range programs {
		packing.Go(func() (err error) {
			var content []byte
			switch {
			case quick:
				content, err = pack(program, quickQuality)
			case noCache != nil:
				content, err = pack(program, brotli.BestCompression)
			default:
				content, err = packOnce(program, filepath.Join(cache, "autrait-site", name))
			}
			adding.Lock()
			defer adding.Unlock()
			packed[name] = content
			return err
		})
	}
	return packed, packing.Wait()
}

func pack(program []byte, quality int) ([]byte, error) {
	var out bytes.Buffer
	w := brotli.NewWriterOptions(&out, brotli.WriterOptions{Quality: quality, LGWin: 24})
	_, err := w.Write(program)
	err = cmp.Or(err, w.Close())
	return out.Bytes(), err
}

// packOnce compresses as well as Brotli can, which takes most of a build's time. So it keeps the
// result at path, and returns that again for as long as it unpacks to the same program.
func packOnce(program []byte, path string) ([]byte, error) {
	kept, _ := os.ReadFile(path)
	if unpacked, err := io.ReadAll(brotli.NewReader(bytes.NewReader(kept))); err == nil && bytes.Equal(unpacked, program) {
		return kept, nil
	}
	packed, err := pack(program, brotli.BestCompression)
	if err == nil && os.MkdirAll(filepath.Dir(path), 0o755) == nil {
		_ = os.WriteFile(path, packed, 0o644) // Without it, the next build is only slower.
	}
	return packed, err
}
