// Command site builds autrait as a static site, which any file server can host, at its root or under a path.
// It needs only Go. With the same toolchain, the same commit gives the same bytes.
//
//	go -C tools run ./site -o DIR
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// root is the checkout, seen from the tools module.
const root = ".."

// files holds contents by their path in the site.
type files map[string][]byte

func main() {
	log.SetFlags(0)
	output := flag.String("o", filepath.Join("dist", "site"), "`folder` to write to; a relative path starts at the checkout")
	version := flag.String("version", "dev", "version to stamp, such as v1.0.0")
	quick := flag.Bool("quick", false, "compress little, for a trial: the build is much shorter, and the download a quarter larger")
	flag.Parse()
	if flag.NArg() > 0 || !regexp.MustCompile(`^[\w.+-]+$`).MatchString(*version) {
		flag.Usage()
		os.Exit(2)
	}
	if !filepath.IsAbs(*output) {
		*output = filepath.Join(root, *output)
	}
	site, err := build(*version, *quick)
	if err == nil {
		err = site.write(*output)
	}
	if err != nil {
		log.Fatal("site: ", err)
	}
}

// build puts all but the entry points in a folder named after its contents, so that no cache can mix two builds.
func build(version string, quick bool) (files, error) {
	assets, err := pageFiles()
	if err != nil {
		return nil, err
	}
	programs, err := buildPrograms(version, quick)
	if err != nil {
		return nil, err
	}
	maps.Copy(assets, programs)
	site, err := homeScreenFiles(assets["icon.svg"])
	if err != nil {
		return nil, err
	}
	sum := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(assets)) {
		fmt.Fprintf(sum, "%s %x\n", name, sha256.Sum256(assets[name]))
	}
	folder := fmt.Sprintf("build-%x", sum.Sum(nil)[:6])
	for name, content := range assets {
		site[folder+"/"+name] = content
	}
	return site, site.addEntryPoints(folder)
}

var buildFolder = regexp.MustCompile(`^build-[0-9a-f]{12}$`)

// write writes the entry points last, and only then removes earlier builds, so that the folder can be served meanwhile.
func (site files) write(output string) error {
	for _, name := range slices.Sorted(maps.Keys(site)) {
		path := filepath.Join(output, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, site[name], 0o644); err != nil {
			return err
		}
	}
	entries, err := os.ReadDir(output)
	for _, entry := range entries {
		if name := entry.Name(); err == nil && buildFolder.MatchString(name) && site[name+"/app.js"] == nil {
			err = os.RemoveAll(filepath.Join(output, name))
		}
	}
	return err
}

// goForBrowser returns the output of the go command, run in the checkout.
func goForBrowser(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Env, cmd.Stderr = root, append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}
