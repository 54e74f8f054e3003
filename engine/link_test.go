package engine

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestOnlyAProgramThatSearchesHoldsTheNetwork(t *testing.T) {
	read := func(path string) []byte {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	typesOnly := filepath.Join(t.TempDir(), "typesonly")
	if output, err := exec.Command("go", "build", "-o", typesOnly, "./testdata/typesonly").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	network := read("internal/eval/network.bin")
	if !bytes.Contains(read(os.Args[0]), network) {
		t.Error("the network was not found in this test, which searches")
	}
	if bytes.Contains(read(typesOnly), network) {
		t.Error("the network is linked into a program that never searches")
	}
}
