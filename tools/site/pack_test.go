package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/andybalholm/brotli"
)

func TestAPackedProgramIsReusedOnlyIfItIsWholeAndTheSame(t *testing.T) {
	program := bytes.Repeat([]byte("e4 e5 Nf3 Nc6 Bb5 "), 100)
	fresh, _ := pack(program, brotli.BestCompression)
	earlier, _ := pack(program, 0)
	other, _ := pack(program[1:], 0)
	for name, c := range map[string]struct{ kept, want []byte }{
		"the same":  {earlier, earlier},
		"another":   {other, fresh},
		"cut short": {earlier[:len(earlier)-1], fresh},
		"empty":     {nil, fresh},
	} {
		path := filepath.Join(t.TempDir(), "service.bin")
		if err := os.WriteFile(path, c.kept, 0o644); err != nil {
			t.Fatal(err)
		}
		got, err := packOnce(program, path)
		if kept, _ := os.ReadFile(path); err != nil || !bytes.Equal(got, c.want) || !bytes.Equal(kept, c.want) {
			t.Errorf("%s: got %x and %v, and kept %x; want %x", name, got, err, kept, c.want)
		}
	}
}
