package server

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/klauspost/compress/gzip"
)

// worthCompressing is the size from which a JSON answer is compressed.
const worthCompressing = 4 << 10

// An asset is content that never changes while the server runs. A browser keeps
// it and asks each time whether it is still good, so that an upgrade shows at once.
type asset struct {
	media, digest string
	plain, zipped []byte
}

func newAsset(media string, content []byte) *asset {
	var zipped bytes.Buffer
	w, _ := gzip.NewWriterLevel(&zipped, gzip.BestCompression)
	_, _ = w.Write(content)
	_ = w.Close()
	sum := sha256.Sum256(content)
	return &asset{media: media, digest: hex.EncodeToString(sum[:12]), plain: content, zipped: zipped.Bytes()}
}

func (a *asset) serve(r *request) {
	h, content, tag := r.w.Header(), a.plain, a.digest
	if acceptsGzip(r.Request) && len(a.zipped) < len(a.plain) {
		h.Set("Content-Encoding", "gzip")
		content, tag = a.zipped, tag+"-gzip"
	}
	h.Set("Content-Type", a.media)
	h.Set("Cache-Control", "no-cache")
	h.Set("Vary", "Accept-Encoding")
	h.Set("ETag", `"`+tag+`"`)
	http.ServeContent(r.w, r.Request, "", time.Time{}, bytes.NewReader(content))
}

func acceptsGzip(r *http.Request) bool {
	for coding := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		name, weight, weighted := strings.Cut(strings.ReplaceAll(coding, " ", ""), ";q=")
		if strings.EqualFold(name, "gzip") {
			return !weighted || strings.Trim(weight, "0.") != ""
		}
	}
	return false
}

var quickWriters = sync.Pool{New: func() any {
	w, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed)
	return w
}}

func gzipQuickly(content []byte) []byte {
	var zipped bytes.Buffer
	w := quickWriters.Get().(*gzip.Writer)
	defer quickWriters.Put(w)
	w.Reset(&zipped)
	_, _ = w.Write(content)
	_ = w.Close()
	return zipped.Bytes()
}
