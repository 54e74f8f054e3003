package server

import (
	"cmp"
	"encoding/json"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"

	"github.com/autrait/autrait/internal/i18n"
)

// mediaTypes is fixed, because the system's table can be wrong: some Windows
// registries call JavaScript plain text, which a browser then refuses to run.
var mediaTypes = map[string]string{
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".css":         "text/css; charset=utf-8",
	".txt":         "text/plain; charset=utf-8",
	".json":        "application/json",
	".webmanifest": "application/manifest+json",
	".svg":         "image/svg+xml",
}

// page holds the browser's files and catalogues, each prepared on first use.
type page struct {
	files  fs.FS
	assets sync.Map // by file name, or by i18n.Lang
}

func newPage(files fs.FS) *page { return &page{files: files} }

func (p *page) file(name string) (*asset, bool) {
	if known, ok := p.assets.Load(name); ok {
		return known.(*asset), true
	}
	if p.files == nil {
		return nil, false
	}
	content, err := fs.ReadFile(p.files, name)
	if err != nil {
		return nil, false
	}
	a := newAsset(cmp.Or(mediaTypes[path.Ext(name)], http.DetectContentType(content)), content)
	p.assets.Store(name, a)
	return a, true
}

// servePage answers what no route matched. A path with no extension is one of
// the page's own routes, and gets index.html.
func (s *Server) servePage(r *request) error {
	name := strings.TrimPrefix(r.URL.Path, "/")
	if allowed := s.methodsOf(r); len(allowed) > 0 {
		r.w.Header().Set("Allow", strings.Join(allowed, ", "))
		return refuse(http.StatusMethodNotAllowed, "bad-method", "server.bad-method", "Allowed", strings.Join(allowed, ", "))
	}
	if path.Ext(name) == "" && name != "api" && !strings.HasPrefix(name, "api/") {
		name = "index.html"
	}
	file, found := s.page.file(name)
	if !found || r.Method != http.MethodGet && r.Method != http.MethodHead {
		return refuse(http.StatusNotFound, "not-found", "server.no-route")
	}
	file.serve(r)
	return nil
}

// methodsOf lists the methods for which a route has the request's path.
func (s *Server) methodsOf(r *request) []string {
	var allowed []string
	for _, method := range []string{http.MethodGet, http.MethodPost} {
		if _, pattern := s.mux.Handler(&http.Request{Method: method, URL: r.URL}); pattern != "/" {
			allowed = append(allowed, method)
		}
	}
	return allowed
}

func (s *Server) messages(r *request) error {
	lang := i18n.Match(r.PathValue("lang"))
	catalogue, known := s.page.assets.Load(lang)
	if !known {
		content, err := json.Marshal(lang.Messages("page"))
		if err != nil {
			return err
		}
		catalogue, _ = s.page.assets.LoadOrStore(lang, newAsset("application/json", content))
	}
	catalogue.(*asset).serve(r)
	return nil
}
