package i18n

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// quotedKey matches a text that looks like a key, or like the part of one that comes before a computed end.
var quotedKey = regexp.MustCompile("[\"`]([a-z][a-z-]*)(\\.[\\w.-]*)(?:[\"`]|\\$\\{)")

// fileName matches the names of files that share their first word with an area.
var fileName = regexp.MustCompile(`\.(go|json|jsonl|pgn|css|txt|db|bin|js|html|wasm|trf|csv|tsv)$`)

// keysInCode returns every such text of the program and of the page, with a file that holds it.
// It looks at every text, and not at the calls of some functions, so that a new way to pass a key hides none.
func keysInCode(t *testing.T) map[string]string {
	found := map[string]string{}
	for _, root := range []string{"..", "../../web/src"} {
		err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !slices.Contains([]string{".go", ".ts", ".tsx"}, filepath.Ext(path)) || strings.Contains(path, "_test.go") || strings.Contains(path, ".test.") {
				return err
			}
			source, err := os.ReadFile(path)
			for _, match := range quotedKey.FindAllStringSubmatch(string(source), -1) {
				if key := match[1] + match[2]; areas[areaID{match[1], English}] != nil && (English.Has(key) || !fileName.MatchString(key)) {
					found[key] = path
				}
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return found
}

// begins reports whether a text of the code is a key, or the beginning of it.
func begins(text, key string) bool {
	rest, found := strings.CutPrefix(key, text)
	return found && (rest == "" || rest[0] == '.' || rest[0] == '-' || strings.HasSuffix(text, ".") || strings.HasSuffix(text, "-"))
}

// The ends that the code computes are left to the tests of that code.
func TestTheCodeAndTheCatalogueHaveTheSameKeys(t *testing.T) {
	inCode, keys := keysInCode(t), slices.Collect(maps.Keys(English.Messages("")))
	for text, path := range inCode {
		if !slices.ContainsFunc(keys, func(key string) bool { return begins(text, key) }) {
			t.Errorf("%s uses %s, which the catalogue lacks", path, text)
		}
	}
	texts := slices.Collect(maps.Keys(inCode))
	for _, key := range keys {
		// The help of a command is found by the name of its area.
		isHelp := slices.Contains([]string{".short", ".long", ".example"}, filepath.Ext(key))
		if !isHelp && !slices.ContainsFunc(texts, func(text string) bool { return begins(text, key) }) {
			t.Errorf("nothing uses %s", key)
		}
	}
}
