package cli

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"testing/iotest"
	"time"
)

// failingFiles fills the current folder, and returns the exit code that each file calls for.
func failingFiles(t *testing.T) map[string]int {
	t.Chdir(t.TempDir())
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	io.WriteString(zipper, strings.Repeat("1. e4 e5 *\n", 50))
	zipper.Close()
	codes := map[string]int{"missing.pgn": exitCannotRun, "nowhere/missing.pgn": exitCannotRun, "folder": exitCannotRun}
	os.Mkdir("folder", 0o777)
	for name, file := range map[string]struct {
		content string
		code    int
	}{
		"sound.pgn":    {"1. e4 e5 *", exitFine},
		"illegal.pgn":  {"1. e4 e4 *", exitFaulty},
		"position.pgn": {`[FEN "8/8/8/8/8/8/8/8 w - -"] *`, exitFaulty},
		"cut.pgn.gz":   {packed.String()[:14], exitCannotRun},
		"picture.pgn":  {"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x01\x40", exitCannotRun},
		"document.pgn": {"%PDF-1.4", exitCannotRun},
	} {
		if err := os.WriteFile(name, []byte(file.content), 0o666); err != nil {
			t.Fatal(err)
		}
		codes[name] = file.code
	}
	if os.Geteuid() > 0 && os.WriteFile("secret.pgn", []byte("1. e4 *"), 0o200) == nil {
		codes["secret.pgn"] = exitCannotRun
	}
	return codes
}

func TestFileCommandsExitByWhatFailed(t *testing.T) {
	codes := failingFiles(t)
	for _, command := range []string{"check", "check --json", "convert", "convert -o out.pgn", "convert --in-place", "diagram", "review --nodes 1000", "check sound.pgn", "convert --in-place sound.pgn"} {
		for name, want := range codes {
			before, _ := os.ReadFile(name)
			var stdout, stderr strings.Builder
			got := Run(t.Context(), append(strings.Fields(command), name), nil, &stdout, &stderr)
			after, _ := os.ReadFile(name)
			if got != want || want == exitCannotRun && !strings.Contains(stderr.String(), name) || want != exitFine && !bytes.Equal(before, after) {
				t.Errorf("%s %s: exit code %d, want %d\n%s", command, name, got, want, stderr.String())
			}
		}
	}
	for _, command := range []string{"convert -o nowhere/out.pgn sound.pgn", "diagram -o nowhere/out.svg", "convert -o folder sound.pgn"} {
		if got := Run(t.Context(), strings.Fields(command), nil, io.Discard, io.Discard); got != exitCannotRun {
			t.Errorf("%s: exit code %d", command, got)
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, syscall.ENOSPC }

func TestBrokenStreamsCannotPassForSuccess(t *testing.T) {
	const fen = "4k3/8/8/8/8/8/8/R3K3_w_-_-_0_1"
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	for _, command := range []string{"check -", "check --json -", "convert -", "diagram -", "canmate", "canmate --json", "perft 1 --fen -", "perft 1 --divide --fen -", "explain", "explain --json Ke2", "play --plain"} {
		args := strings.Fields(command)
		if got := Run(t.Context(), args, strings.NewReader(fen), fullDisk{}, io.Discard); got != exitCannotRun {
			t.Errorf("%s to a full disk: exit code %d", command, got)
		}
		if got := Run(t.Context(), args, iotest.ErrReader(errors.New("broken")), io.Discard, io.Discard); got != exitCannotRun && args[0] != "explain" {
			t.Errorf("%s from a broken input: exit code %d", command, got)
		}
	}
	for _, command := range []string{"--help", "help find", "find --help", "--version", "people add Ada", "people", "learn --list"} {
		if got := Run(t.Context(), strings.Fields(command), nil, fullDisk{}, io.Discard); got != exitCannotRun {
			t.Errorf("%s to a full disk: exit code %d", command, got)
		}
	}
}

func TestAPositionIsReadOrRefusedAlikeEverywhere(t *testing.T) {
	for fen, want := range map[string]int{
		`6k1/5ppp/8/8/8/8/8/1R2K3 w - - bm Rb8#; id "lesson 1";`: exitFine,
		"8/8/4k3/8/4K3/4P3/8/8_b_-_-_0_54":                       exitFine,
		"8/8/8/3kK3/8/8/8/8 w - - 0 1":                           exitFaulty,
		"8/8/4k3/8/4K3/8 w - - 0 1":                              exitFaulty,
	} {
		for _, args := range [][]string{
			{"explain", "--fen", fen}, {"canmate", fen}, {"canmate"}, {"perft", "1", "--fen", fen}, {"perft", "1", "--fen", "-"},
			{"diagram", "--fen", fen}, {"diagram", "-"}, {"check", "-"}, {"convert", "-"},
		} {
			if got := Run(t.Context(), args, strings.NewReader(fen), io.Discard, io.Discard); got != want {
				t.Errorf("%q with %s: exit code %d", args, fen, got)
			}
		}
	}
}

func TestASignalLeavesNoDraft(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs signals")
	}
	// A child inherits an ignored signal, as under nohup, but not one that is caught.
	signals, caught := []os.Signal{os.Interrupt, syscall.SIGHUP, syscall.SIGTERM, syscall.SIGPIPE}, make(chan os.Signal, 1)
	signal.Notify(caught, signals...)
	defer signal.Stop(caught)
	for _, sent := range signals {
		folder := t.TempDir()
		cmd := exec.CommandContext(t.Context(), "autrait", "convert", "-o", "out.pgn", "-")
		cmd.Dir = folder
		if _, err := cmd.StdinPipe(); err != nil {
			t.Fatal(err)
		}
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		files := func() int { entries, _ := os.ReadDir(folder); return len(entries) }
		for files() == 0 {
			time.Sleep(time.Millisecond)
		}
		cmd.Process.Signal(sent)
		if cmd.Wait(); cmd.ProcessState.ExitCode() != exitCannotRun || files() > 0 {
			t.Errorf("%v: %v, and %d files", sent, cmd.ProcessState, files())
		}
	}
}
