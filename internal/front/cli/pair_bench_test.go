package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// BenchmarkPair times the built program, start-up included, on each TRF file of the
// folder that AUTRAIT_BENCH_TRF names. Its answer must be that of FILE.expected. If
// bbpPairings is on the PATH, it also reports how many times as long that takes.
func BenchmarkPair(b *testing.B) {
	paths, _ := filepath.Glob(filepath.Join(os.Getenv("AUTRAIT_BENCH_TRF"), "*.trf"))
	if len(paths) == 0 {
		b.Skip("set AUTRAIT_BENCH_TRF to the absolute path of a folder of TRF files")
	}
	program := filepath.Join(b.TempDir(), "autrait.exe")
	if out, err := exec.Command("go", "build", "-o", program, "github.com/autrait/autrait").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	for _, path := range paths {
		b.Run(filepath.Base(path), func(b *testing.B) {
			want, err := os.ReadFile(strings.TrimSuffix(path, ".trf") + ".expected")
			if err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				if got, err := exec.Command(program, "pair", path).Output(); err != nil || string(got) != strings.ReplaceAll(string(want), "\r", "") {
					b.Fatalf("another pairing than expected (%v)", err)
				}
			}
			if peer, err := exec.LookPath("bbpPairings.exe"); err == nil {
				start := time.Now()
				if err := exec.Command(peer, "--dutch", path, "-p").Run(); err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(time.Since(start).Seconds()/b.Elapsed().Seconds()*float64(b.N), "times-as-fast")
			}
		})
	}
}
