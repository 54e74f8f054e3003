//go:build !js

package archive

import (
	"io"

	"github.com/klauspost/compress/zstd"
)

// maxZstdWindow is what zstd itself accepts by default.
const maxZstdWindow = 128 << 20

func readZstd(src io.Reader) (io.ReadCloser, error) {
	decoder, err := zstd.NewReader(src, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxZstdWindow))
	if err != nil {
		return nil, err
	}
	return decoder.IOReadCloser(), nil
}

func writeZstd(dst io.Writer) (io.WriteCloser, error) {
	return zstd.NewWriter(dst, zstd.WithEncoderConcurrency(1))
}
