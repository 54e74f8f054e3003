//go:build unix

package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/autrait/autrait/internal/front/client"
	"github.com/autrait/autrait/internal/wire"
)

// A serving is a child process that has printed its address.
type serving struct {
	*exec.Cmd
	url string
	log strings.Builder
}

func startServing(t *testing.T, home string, environment []string, args ...string) *serving {
	t.Helper()
	s := &serving{Cmd: exec.CommandContext(t.Context(), "autrait", args...)}
	s.Env, s.Stderr = append(environment, "HOME="+home), &s.log
	out, err := s.StdoutPipe()
	if err == nil {
		err = s.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Wait() })
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if s.url = strings.TrimSpace(lines.Text()); strings.HasPrefix(s.url, "http://") {
			return s
		}
	}
	t.Fatalf("no address was printed: %v: %s", s.Wait(), &s.log)
	return nil
}

func TestTheComputerAndItsOpponentGoOnAfterSIGTERM(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	home := t.TempDir()
	first := startServing(t, home, []string{"AUTRAIT_ADDR=127.0.0.1:0", "AUTRAIT_LOG_FORMAT=json"}, "serve")
	site := client.New(first.url, client.Options{})
	created, err := site.Create(ctx, wire.NewGame{Computer: 1})
	if err != nil {
		t.Fatal(err)
	}
	conn := site.Connect(ctx, created.ID, created.Token)
	defer conn.Close()
	if err := conn.Send(ctx, wire.Command{Type: wire.Move, Move: "e4"}); err != nil {
		t.Fatal(err)
	}

	_ = first.Process.Signal(syscall.SIGTERM)
	if err := first.Wait(); err != nil || !strings.Contains(first.log.String(), `"msg":"draining"`) {
		t.Fatalf("SIGTERM: %v: %s", err, &first.log)
	}
	for line := range strings.Lines(first.log.String()) {
		if !json.Valid([]byte(line)) {
			t.Errorf("the log has %q", line)
		}
	}

	startServing(t, home, nil, "serve", "--addr", strings.TrimPrefix(first.url, "http://"))
	for view := conn.View(); view.Ply < 2 || !view.Online; {
		if view, err = conn.Next(ctx); err != nil {
			t.Fatal(err)
		}
	}
}

func TestTheBareCommandOpensTheBrowserAtItsAddress(t *testing.T) {
	home := t.TempDir()
	browser, opened := filepath.Join(home, "browser"), filepath.Join(home, "opened")
	if err := os.WriteFile(browser, []byte("#!/bin/sh\nprintf %s \"$1\" >\"$HOME/opened\"\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	s := startServing(t, home, []string{"BROWSER=" + browser}, "--addr", "127.0.0.1:0")
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		if got, _ := os.ReadFile(opened); string(got) == s.url {
			return
		} else if time.Now().After(deadline) {
			t.Fatalf("the browser got %q, want %s", got, s.url)
		}
	}
}

func TestOnlyTheDefaultPortOfTheBareCommandMayMove(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	var told strings.Builder
	a, addr := &app{stderr: &told}, taken.Addr().String()
	for _, o := range []serveOptions{{addr: addr}, {addr: addr, atHome: true, addrGiven: true}} {
		if _, err := a.listen(&o); err == nil || !strings.Contains(err.Error(), "cannot listen on "+addr) {
			t.Errorf("%+v: %v", o, err)
		}
	}
	moved, err := a.listen(&serveOptions{addr: addr, atHome: true})
	if err != nil {
		t.Fatal(err)
	}
	defer moved.Close()
	if !strings.Contains(told.String(), strconv.Itoa(taken.Addr().(*net.TCPAddr).Port)+" is taken") {
		t.Errorf("the user was told %q", &told)
	}
}

func TestAPhoneIsGivenTheNetworkAddressAndItsQRCode(t *testing.T) {
	var out strings.Builder
	a := &app{stdout: &out}
	a.announce(reachOf(&net.TCPAddr{IP: net.IPv4(192, 168, 1, 20), Port: 8064}), &serveOptions{lan: true})
	if !strings.Contains(out.String(), "network, open:\n  http://192.168.1.20:8064\n") || !strings.Contains(out.String(), "█▀") {
		t.Errorf("got:\n%s", &out)
	}
	if everywhere := reachOf(&net.TCPAddr{IP: net.IPv6unspecified, Port: 8064}); everywhere.local != "http://127.0.0.1:8064" {
		t.Errorf("the host is sent to %s", everywhere.local)
	}
}
