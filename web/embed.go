// Package web holds the browser page: its TypeScript source in src, and the
// bundle that "npm run build" generates from it in dist. The bundle is committed
// so that Go alone builds a working binary.
package web

import (
	"embed"
	"io/fs"
)

// dist/site is for tools/site alone.
//
//go:embed dist/index.html dist/clock.js dist/assets
var bundle embed.FS

// Files returns the page: index.html, which answers every page route, the clock's service
// worker, and the assets directory. Names do not change with content, so they must be revalidated.
func Files() fs.FS {
	files, err := fs.Sub(bundle, "dist")
	if err != nil {
		panic(err) // "dist" is a valid path.
	}
	return files
}
