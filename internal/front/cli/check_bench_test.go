package cli

import (
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// BenchmarkCheck times "check --jobs 1" on the file that AUTRAIT_BENCH_PGN names.
func BenchmarkCheck(b *testing.B) {
	path := benchmarkFile(b)
	for b.Loop() {
		if code := Run(context.Background(), []string{"check", "--jobs", "1", path}, nil, io.Discard, os.Stderr); code == exitCannotRun {
			b.Fatalf("exit code %d", code)
		}
	}
}

// BenchmarkCheckAgainstPGNExtract reports how many times less CPU time the built
// program takes than "pgn-extract -r -s", which must be on the PATH.
func BenchmarkCheckAgainstPGNExtract(b *testing.B) {
	path, peer, program := benchmarkFile(b), benchmarkPeer(b, "pgn-extract"), builtProgram(b)
	var ours, theirs time.Duration
	for b.Loop() {
		ours += cpuTime(b, program, "check", "--jobs", "1", path)
		theirs += cpuTime(b, peer, "-r", "-s", path)
	}
	b.ReportMetric(float64(ours.Nanoseconds())/float64(b.N), "ns/op")
	b.ReportMetric(float64(theirs.Nanoseconds())/float64(b.N), "peer-ns/op")
	b.ReportMetric(theirs.Seconds()/ours.Seconds(), "times-as-fast")
}

func benchmarkPeer(b *testing.B, name string) string {
	peer, err := exec.LookPath(name)
	if err != nil {
		b.Skip(err)
	}
	return peer
}

func builtProgram(b *testing.B) string {
	program := filepath.Join(b.TempDir(), "autrait.exe")
	if out, err := exec.Command("go", "build", "-o", program, "github.com/autrait/autrait").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	return program
}

func benchmarkFile(b *testing.B) string {
	path := os.Getenv("AUTRAIT_BENCH_PGN")
	if path == "" {
		b.Skip("set AUTRAIT_BENCH_PGN to the absolute path of a PGN file")
	}
	info, err := os.Stat(path)
	if err != nil {
		b.Fatal(err)
	}
	b.SetBytes(info.Size())
	return path
}

func cpuTime(b *testing.B, program string, args ...string) time.Duration {
	cmd := exec.Command(program, args...)
	if err := cmd.Run(); err != nil && cmd.ProcessState.ExitCode() != exitFaulty {
		b.Fatalf("%s: %v", program, err)
	}
	return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
}
