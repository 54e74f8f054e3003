package main

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/autrait/autrait/tools/site/wasm"
)

const programPath = "./internal/front/worker/"

// laterPackages are those that the home page, a game and a lesson can do without; each covers the packages inside it.
// A wrong choice here breaks nothing, but has a screen wait for the rest of the service.
var laterPackages = []string{
	"archive", "compress", "encoding/csv", "os/exec", "rsc.io/qr", "golang.org/x/text/encoding", "golang.org/x/text/unicode",
	"autrait/pgn", "autrait/tournament", "autrait/uci",
	"internal/club/class", "internal/club/event", "internal/club/roster", "internal/club/sheet", "internal/i18n/eventwords",
	"internal/endgame", "internal/learn/mistakes", "internal/learn/puzzles", "internal/learn/worksheet", "internal/play/record",
	"internal/study/analysis", "internal/study/archive", "internal/study/audit", "internal/study/collection",
	"internal/study/gamefile", "internal/study/repair", "internal/study/review", "internal/study/tactics",
}

// isLater takes the path of a package, or the name of a function: that of a generic one holds its types' packages too.
var isLater = regexp.MustCompile(`(^|[/_])(` + strings.ReplaceAll(strings.Join(laterPackages, "|"), "/", "[/_]") + `)($|[/_.])`).MatchString

// buildPrograms returns the two parts of the service, and the engine. The page unpacks them itself: many hosts would send
// them as they are, and the others with gzip, which leaves them nearly half as large again as Brotli does.
func buildPrograms(version string, quick bool) (files, error) {
	scratch, err := os.MkdirTemp("", "autrait-site")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	if _, err := goForBrowser("build", "-trimpath", "-buildvcs=false", "-ldflags=-w -X main.version="+version, "-o", scratch, programPath+"service", programPath+"search"); err != nil {
		return nil, err
	}
	service, serviceErr := os.ReadFile(filepath.Join(scratch, "service"))
	search, searchErr := os.ReadFile(filepath.Join(scratch, "search"))
	embedded, err := laterFiles()
	if err = cmp.Or(serviceErr, searchErr, err); err != nil {
		return nil, err
	}
	first, rest, err := wasm.Read(service).Split(isLater, embedded)
	if err != nil {
		return nil, err
	}
	// A host that saw ".br" might send the file as an encoding of its own.
	return packAll(files{"service.bin": first, "rest.bin": rest, "search.bin": wasm.Read(search).Bytes()}, quick)
}

// laterFiles returns the large files that the later packages embed.
func laterFiles() (contents [][]byte, _ error) {
	const large = 16 << 10
	listing, err := goForBrowser("list", "-deps", "-f", "{{range .EmbedFiles}}{{$.ImportPath}} {{$.Dir}}/{{.}}\n{{end}}", programPath+"service")
	for line := range strings.Lines(listing) {
		if pkg, path, _ := strings.Cut(strings.TrimSpace(line), " "); isLater(pkg) {
			content, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			} else if len(content) >= large {
				contents = append(contents, content)
			}
		}
	}
	return contents, err
}
