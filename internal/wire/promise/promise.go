// Package promise holds what users rely on to a record of it, in tests.
package promise

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// Keep compares what the project offers, one feature a line, with the file at
// path. A recorded feature that is gone is a break. A new one must be recorded,
// which RECORD_API=1 in the environment does; that never removes a line.
func Keep(t testing.TB, path string, offered []string) {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	recorded := strings.FieldsFunc(string(content), func(r rune) bool { return r == '\n' })
	for _, feature := range recorded {
		if !slices.Contains(offered, feature) {
			t.Errorf("this breaks a promise of %s: %s", path, feature)
		}
	}
	if os.Getenv("RECORD_API") != "" {
		all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(recorded, offered))))
		if err := os.WriteFile(path, []byte(strings.Join(all, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	for _, feature := range offered {
		if !slices.Contains(recorded, feature) {
			t.Errorf("new, and not in %s (RECORD_API=1 promises it for good): %s", path, feature)
		}
	}
}
