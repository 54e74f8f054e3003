package arbiter_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func readAll(t *testing.T, patterns ...string) string {
	var text strings.Builder
	for _, pattern := range patterns {
		files, _ := filepath.Glob(pattern)
		for _, file := range files {
			data, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			text.Write(data)
		}
	}
	return text.String()
}

func TestTheListOfArticlesCitesTestsThatExist(t *testing.T) {
	_, articles, _ := strings.Cut(readAll(t, "../docs/laws.md"), "| article |")
	scenarios, sources := readAll(t, "testdata/*.txt"), readAll(t, "../*/*_test.go", "../internal/*/*/*_test.go")
	cited := regexp.MustCompile("`(Scenarios/[^`]+|[A-Z][A-Za-z0-9]+)`").FindAllStringSubmatch(articles, -1)
	if len(cited) == 0 {
		t.Fatal("no test is cited")
	}
	for _, match := range cited {
		title, isScenario := strings.CutPrefix(match[1], "Scenarios/")
		if isScenario && !strings.Contains(scenarios, "\n# "+title) || !isScenario && !strings.Contains(sources, "func Test"+title+"(") {
			t.Errorf("there is no test %s", match[1])
		}
	}
}
