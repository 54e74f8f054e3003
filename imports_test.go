package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/autrait/autrait/"

// publicImports says what each public package may import from this module.
var publicImports = map[string][]string{
	"chess":                {},
	"clock":                {},
	"canmate":              {"chess"},
	"arbiter":              {"chess", "canmate", "clock"},
	"pgn":                  {"chess"},
	"diagram":              {"chess"},
	"opening":              {"chess"},
	"engine":               {"chess", "engine/internal/eval", "internal/endgame", "internal/memory"},
	"engine/internal/eval": {"chess", "internal/endgame", "internal/memory"},
	"internal/endgame":     {"chess"},
	"internal/memory":      {},
	"uci":                  {"chess"},
	"web":                  {},
	"words":                {"chess", "arbiter", "tournament", "internal/i18n", "internal/i18n/narrate", "internal/i18n/eventwords"},

	"tournament":                   {"tournament/internal/matching"},
	"tournament/internal/matching": {},
}

// withLibraries are the public packages that import more than the standard library.
var withLibraries = []string{"diagram", "pgn", "engine/internal/eval"}

// internalImports says which other folders of internal/ each one may import. The package store
// itself is a contract; the stores inside it are picked by the commands alone.
var internalImports = map[string][]string{
	"i18n":    {},
	"wire":    {},
	"store":   {},
	"play":    {"i18n", "wire", "store"},
	"study":   {"i18n", "wire", "store"},
	"learn":   {"i18n", "wire", "store", "play", "study"},
	"club":    {"i18n", "wire", "store", "play"},
	"service": {"i18n", "wire", "store", "play", "learn", "study", "club"},
	"front":   {"i18n", "wire", "store", "play", "learn", "study", "club", "service"},
}

// folderOf returns the folder of internal/ that holds a package, or "".
func folderOf(pkg string) string {
	rest, internal := strings.CutPrefix(pkg, "internal/")
	if !internal {
		return ""
	}
	folder, _, _ := strings.Cut(rest, "/")
	return folder
}

func mayImport(pkg, imported string) bool {
	target, ours := strings.CutPrefix(imported, module)
	if allowed, public := publicImports[pkg]; public {
		isStandard := !strings.Contains(strings.Split(imported, "/")[0], ".")
		return isStandard || slices.Contains(allowed, target) || !ours && slices.Contains(withLibraries, pkg)
	}
	from, to := folderOf(pkg), folderOf(target)
	switch {
	case !ours || to == "" || to == from || publicImports[target] != nil:
		return true
	case strings.HasPrefix(target, "internal/store/"):
		return pkg == "internal/front/cli" || pkg == "internal/front/worker/service" || strings.HasSuffix(pkg, "test")
	}
	return slices.Contains(internalImports[from], to)
}

func TestImportsRunOneWay(t *testing.T) {
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listing)) {
		fields := strings.Fields(line)
		pkg, inside := strings.CutPrefix(fields[0], module)
		if !inside {
			continue
		}
		if publicImports[pkg] == nil && internalImports[folderOf(pkg)] == nil {
			t.Errorf("%s has no place in the architecture", pkg)
		}
		for _, imported := range fields[1:] {
			if !mayImport(pkg, imported) {
				t.Errorf("%s must not import %s", pkg, imported)
			}
		}
	}
}
