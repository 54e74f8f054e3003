//go:build linux || darwin

package faults

import (
	"bytes"
	"context"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/autrait/autrait/internal/front/client"
)

// patience is far longer than anything should take, even on a machine that is busy.
const patience = time.Minute

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// eventually waits for a condition, and fails the test if it does not come.
func eventually(t *testing.T, what string, condition func() bool) {
	t.Helper()
	for giveUp := time.Now().Add(patience); !condition(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(giveUp) || t.Failed() {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func newFile(t *testing.T) string { return filepath.Join(t.TempDir(), "games.db") }

func autrait(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, os.Args[0], args...)
	cmd.Env = []string{asAutrait + "=1", "LC_ALL=C", "GORACE=atexit_sleep_ms=0", "GOCOVERDIR=" + os.Getenv("GOCOVERDIR")}
	return cmd
}

// run runs a command to its end, and returns what it wrote.
func run(t *testing.T, wantCode int, cmd *exec.Cmd) string {
	t.Helper()
	defer time.AfterFunc(patience, func() { _ = cmd.Cancel() }).Stop()
	output, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != wantCode {
		t.Fatalf("%v: %v, want exit code %d\n%s", cmd.Args[1:], err, wantCode, output)
	}
	return string(output)
}

func expectText(t *testing.T, text, want string) {
	t.Helper()
	if !strings.Contains(text, want) {
		t.Errorf("want %q in:\n%s", want, text)
	}
}

// A node is a running `autrait serve`.
type node struct {
	*client.Client
	address string
	process *exec.Cmd
	output  transcript
}

type transcript struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (t *transcript) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(p)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}

var printedAddress = regexp.MustCompile(`http://(127\.0\.0\.1:\d+)\S*\n`)

func serve(t *testing.T, db string, flags ...string) *node {
	t.Helper()
	flags = append([]string{"serve", "--addr", "127.0.0.1:0", "--db", db, "--messages-per-minute", "0"}, flags...)
	n := &node{process: autrait(context.Background(), flags...)}
	n.process.Stdout, n.process.Stderr = &n.output, &n.output
	check(t, n.process.Start())
	t.Cleanup(func() {
		n.kill()
		if output := n.output.String(); t.Failed() || strings.Contains(output, "DATA RACE") || strings.Contains(output, "panic") {
			t.Errorf("a server wrote:\n%s", output)
		}
	})
	eventually(t, "a server to start", func() bool { return printedAddress.MatchString(n.output.String()) })
	n.address = printedAddress.FindStringSubmatch(n.output.String())[1]
	n.Client = client.New("http://"+n.address, client.Options{})
	return n
}

// kill is kill -9.
func (n *node) kill() {
	_ = n.process.Process.Kill()
	_ = n.process.Wait()
}

func (n *node) signal(t *testing.T, signal os.Signal) {
	t.Helper()
	check(t, n.process.Process.Signal(signal))
}

func (n *node) awaitHealth(t *testing.T, want int) {
	t.Helper()
	eventually(t, "/healthz to say "+http.StatusText(want), func() bool {
		response, err := http.Get("http://" + n.address + "/healthz")
		check(t, err)
		response.Body.Close()
		return response.StatusCode == want
	})
}
