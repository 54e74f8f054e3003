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
	"chess":   {},
	"clock":   {},
	"canmate": {"chess"},
	"arbiter": {"chess", "canmate", "clock"},
	"pgn":     {"chess"},
	"diagram": {"chess"},
	"engine":  {"chess", "internal/eval"},
	"uci":     {"chess"},
	"web":     {},
}

// layers runs from the bottom up. An internal package imports public packages
// and those of lower layers; a folder and the packages inside it count as one.
var layers = [][]string{
	{"eval", "i18n", "wire", "lan", "promise", "arbitertest"},
	{"narrate", "archive", "live", "client"},
	{"explain", "record", "audit", "review", "lessons", "store", "bot"},
	{"view"},
	{"server", "tui"},
	{"cli"},
	{"faults"},
}

func layerOf(pkg string) (folder string, layer int) {
	folder, _, _ = strings.Cut(strings.TrimPrefix(pkg, "internal/"), "/")
	return folder, slices.IndexFunc(layers, func(folders []string) bool { return slices.Contains(folders, folder) })
}

func mayImport(pkg, imported string) bool {
	target, ours := strings.CutPrefix(imported, module)
	isStandard := !strings.Contains(strings.Split(imported, "/")[0], ".")
	if allowed, public := publicImports[pkg]; public {
		return isStandard || slices.Contains(allowed, target) || !ours && (pkg == "diagram" || pkg == "pgn")
	}
	if !strings.HasPrefix(target, "internal/") || !ours {
		return true
	}
	folder, layer := layerOf(pkg)
	targetFolder, targetLayer := layerOf(target)
	if targetFolder == "store" {
		// Only the commands pick a store, and the helpers of tests.
		return folder == "store" || folder == "cli" || folder == "faults" || strings.HasSuffix(pkg, "test")
	}
	return folder == targetFolder || targetLayer < layer
}

func TestImportsRunOneWay(t *testing.T) {
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listing)) {
		fields := strings.Fields(line)
		pkg, inside := strings.CutPrefix(fields[0], module)
		if _, layer := layerOf(pkg); !inside {
			continue
		} else if publicImports[pkg] == nil && layer < 0 {
			t.Errorf("%s has no place in the architecture", pkg)
		}
		for _, imported := range fields[1:] {
			if !mayImport(pkg, imported) {
				t.Errorf("%s must not import %s", pkg, imported)
			}
		}
	}
}
