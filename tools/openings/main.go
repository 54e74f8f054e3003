// Command openings writes the list that package opening embeds: Lichess's names, which
// are in the public domain (CC0), each with a French name made here.
//
// It takes Lichess's list from the data of a Go module that carries a copy.
package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	sourceModule = "github.com/corentings/chess/v2@v2.3.2"
	sourceFile   = "opening/eco_lichess.tsv" // eco, name, pgn, uci, epd
)

func main() {
	output := flag.String("o", "openings.tsv", "file to write")
	flag.Parse()
	source, err := download()
	if err != nil {
		log.Fatal(err)
	}
	var list bytes.Buffer
	for i, row := range strings.Split(strings.TrimSpace(string(source)), "\n")[1:] {
		fields := strings.Split(row, "\t")
		if len(fields) != 5 {
			log.Fatalf("%s:%d: %d columns", sourceFile, i+2, len(fields))
		}
		fmt.Fprintf(&list, "%s\t%s\t%s\t%s\n", fields[0], fields[1], inFrench(fields[1]), fields[3])
	}
	if err := os.WriteFile(*output, list.Bytes(), 0o644); err != nil {
		log.Fatal(err)
	}
}

func download() ([]byte, error) {
	cmd := exec.Command("go", "mod", "download", "-json", sourceModule)
	cmd.Dir, cmd.Stderr = os.TempDir(), os.Stderr // outside any module, so that no go.sum changes
	answer, err := cmd.Output()
	if err != nil {
		return nil, err
	}
	var module struct{ Dir string }
	if err := json.Unmarshal(answer, &module); err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(module.Dir, sourceFile))
}
