// Package licences gathers those of all that a build holds.
package licences

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)([.-]\w+)?$`)

// Collect returns the licence of Go, of each module that some programs of the checkout
// link, and of what the page bundles. It fails on a module that has none.
func Collect(root string, env []string, programs ...string) ([]byte, error) {
	run := func(args ...string) (string, error) {
		cmd := exec.Command("go", args...)
		cmd.Dir, cmd.Env, cmd.Stderr = root, append(os.Environ(), env...), os.Stderr
		output, err := cmd.Output()
		return string(output), err
	}
	goRoot, err := run("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	listing, err := run(append([]string{"list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}\n{{end}}{{end}}"}, programs...)...)
	if err != nil {
		return nil, err
	}
	var all bytes.Buffer
	for _, line := range slices.Compact(slices.Sorted(strings.Lines("Go\t" + goRoot + listing))) {
		name, folder, _ := strings.Cut(strings.TrimSpace(line), "\t")
		texts, err := licencesIn(folder)
		if err != nil {
			return nil, fmt.Errorf("the licence of %s: %w", name, err)
		}
		fmt.Fprintf(&all, "===== %s =====\n\n%s\n", name, texts)
	}
	page, err := os.ReadFile(filepath.Join(root, "web", "dist", "assets", "licences.txt"))
	fmt.Fprintf(&all, "===== The page =====\n\n%s", page)
	return all.Bytes(), err
}

func licencesIn(folder string) (texts []byte, err error) {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if licenceFile.MatchString(entry.Name()) && !entry.IsDir() {
			text, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			if err != nil {
				return nil, err
			}
			texts = append(append(texts, text...), '\n')
		}
	}
	if err == nil && texts == nil {
		err = os.ErrNotExist
	}
	return texts, err
}
