package main

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/tools/internal/licences"
)

var bundle = os.DirFS(filepath.Join(root, "web", "dist"))

// pageFiles returns what the server would serve under /assets, and what only the site needs beside it.
func pageFiles() (files, error) {
	found := files{}
	paths, err := fs.Glob(bundle, "*/*")
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		if found[filepath.Base(path)], err = fs.ReadFile(bundle, path); err != nil {
			return nil, err
		}
	}
	delete(found, "offline.js")
	for _, lang := range i18n.Langs() {
		if found["messages."+lang.String()+".json"], err = json.Marshal(lang.Messages("page")); err != nil {
			return nil, err
		}
	}
	if found["licences.txt"], err = licences.Collect(root, []string{"GOOS=js", "GOARCH=wasm"}, programPath+"service", programPath+"search"); err != nil {
		return nil, err
	}
	// Go's own glue must be that of the compiler.
	goRoot, err := goForBrowser("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	glue, err := os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	found["worker.js"] = slices.Concat(glue, found["worker.js"])
	return found, err
}

// head is what the site's page has and the server's has not. A static host sends no header of ours, so the policy is here.
const head = `<meta http-equiv="Content-Security-Policy" content="default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; media-src 'self' data: blob:; base-uri 'none'; form-action 'self'" />
    <meta name="referrer" content="no-referrer" />
    <meta name="autrait-programs" content="service=%d&amp;rest=%d&amp;search=%d" />
    <meta name="theme-color" content="#17574f" />
    <link rel="manifest" href="manifest.webmanifest" />
    <link rel="apple-touch-icon" href="icon-180.png" />
    <title>`

// addEntryPoints adds the page, and the service worker. The worker holds the page itself, and the digest of every other file.
func (site files) addEntryPoints(folder string) error {
	index, err := fs.ReadFile(bundle, "index.html")
	if err != nil {
		return err
	}
	page := strings.NewReplacer(
		`"/assets/`, `"`+folder+"/",
		"<title>", fmt.Sprintf(head, len(site[folder+"/service.bin"]), len(site[folder+"/rest.bin"]), len(site[folder+"/search.bin"])),
	).Replace(string(index))
	digests := map[string]string{}
	for name, content := range site {
		sum := sha256.Sum256(content)
		digests[name] = "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
	}
	described, err := json.Marshal(map[string]any{"folder": folder, "page": page, "digests": digests})
	if err != nil {
		return err
	}
	script, err := fs.ReadFile(bundle, "site/offline.js")
	site["index.html"], site["offline.js"] = []byte(page), fmt.Appendf(nil, "const build = %s;\n%s", described, script)
	return err
}
