package main

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"

	"github.com/andybalholm/brotli"
	"golang.org/x/sync/errgroup"
)

const programPath = "./internal/front/worker/"

// buildPrograms returns the service and the engine, compressed. The page unpacks them itself: many hosts would
// send them as they are, and the rest with gzip, which leaves them nearly half as large again as Brotli does.
func buildPrograms(version string, quick bool) (files, error) {
	scratch, err := os.MkdirTemp("", "autrait-site")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	if _, err := goForBrowser("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -X main.version="+version, "-o", scratch, programPath+"service", programPath+"search"); err != nil {
		return nil, err
	}
	var service, search []byte
	var packing errgroup.Group
	packing.Go(func() (err error) { service, err = pack(filepath.Join(scratch, "service"), quick); return err })
	packing.Go(func() (err error) { search, err = pack(filepath.Join(scratch, "search"), quick); return err })
	err = packing.Wait()
	// A host that saw ".br" might send the file as an encoding of its own.
	return files{"service.bin": service, "search.bin": search}, err
}

func pack(path string, quick bool) ([]byte, error) {
	program, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	options := brotli.WriterOptions{Quality: brotli.BestCompression, LGWin: 24}
	if quick {
		options.Quality = 2
	}
	var packed bytes.Buffer
	w := brotli.NewWriterOptions(&packed, options)
	_, err = w.Write(joinData(program))
	err = cmp.Or(err, w.Close())
	return packed.Bytes(), err
}
