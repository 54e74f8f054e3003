package archive

import (
	"errors"
	"io"
)

// The browser's build leaves zstd out, for its size.

func readZstd(io.Reader) (io.ReadCloser, error)   { return nil, errors.ErrUnsupported }
func writeZstd(io.Writer) (io.WriteCloser, error) { return nil, errors.ErrUnsupported }
