package wire

import (
	"bytes"
	"flag"
	"os"
	"testing"

	"github.com/autrait/autrait/internal/wire/schema"
)

var update = flag.Bool("update", false, "rewrite the generated files")

func TestGeneratedFilesAreFresh(t *testing.T) {
	model, err := schema.Load(".")
	if err != nil {
		t.Fatal(err)
	}
	schemas, err := model.JSONSchemas()
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string][]byte{"../../web/src/wire.gen.ts": model.TypeScript(), "schemas.gen.json": schemas} {
		if *update {
			if err := os.WriteFile(path, want, 0o644); err != nil {
				t.Fatal(err)
			}
		} else if got, _ := os.ReadFile(path); !bytes.Equal(got, want) {
			t.Errorf("%s is out of date: run go generate ./internal/wire", path)
		}
	}
}
