//go:build unix

package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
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

// installBrowser puts a program named "browser" in a home, and returns what waits for it to be given an address.
func installBrowser(t *testing.T, home string) (opened func(url string)) {
	if err := os.WriteFile(filepath.Join(home, "browser"), []byte("#!/bin/sh\nprintf %s \"$1\" >\"$HOME/opened\"\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	return func(url string) {
		for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
			if got, _ := os.ReadFile(filepath.Join(home, "opened")); string(got) == url {
				return
			} else if time.Now().After(deadline) {
				t.Fatalf("the browser got %q, want %s", got, url)
			}
		}
	}
}

func TestTheBareCommandOpensTheBrowserAtItsAddress(t *testing.T) {
	home := t.TempDir()
	opened := installBrowser(t, home)
	opened(startServing(t, home, []string{"BROWSER=" + filepath.Join(home, "browser")}, "--addr", "127.0.0.1:0").url)
}

// launchAgain runs the bare command to its end, and returns what it printed.
func launchAgain(t *testing.T, home string, args ...string) string {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, "autrait", args...)
	cmd.Env = []string{"HOME=" + home, "BROWSER=" + filepath.Join(home, "browser")}
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return string(out)
}

func TestASecondLaunchOpensTheRunningOne(t *testing.T) {
	home, anyPort := t.TempDir(), []string{"--no-browser", "--addr", "127.0.0.1:0"}
	opened := installBrowser(t, home)
	killed := startServing(t, home, nil, anyPort...)
	_ = killed.Process.Kill()
	_ = killed.Wait()
	first := startServing(t, home, nil, anyPort...)
	// Neither a launch with flags of its own nor one on another database is the first's double.
	beside := startServing(t, home, nil, anyPort...)
	other := startServing(t, home, nil, append(anyPort, "--db", filepath.Join(home, "club.db"))...)
	if beside.url == first.url {
		t.Errorf("a launch with --addr was sent to %s", first.url)
	}
	if out := launchAgain(t, home); !strings.Contains(out, "already running") || !strings.Contains(out, first.url+"\n") {
		t.Errorf("the second launch printed %q, want %s", out, first.url)
	}
	opened(first.url)
	if out := launchAgain(t, home, "--no-browser", "--db", home+"/./club.db"); !strings.Contains(out, other.url+"\n") {
		t.Errorf("on the other database it printed %q, want %s", out, other.url)
	}
}

// ask returns the status and the body of an answer. Headers are pairs of a name and a value.
func ask(t *testing.T, method, url, body string, headers ...string) (int, string) {
	t.Helper()
	request, _ := http.NewRequestWithContext(t.Context(), method, url, strings.NewReader(body))
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(text)
}

func TestOnlyItsOwnBrowserOpensAndQuitsTheProgram(t *testing.T) {
	s := startServing(t, t.TempDir(), nil, "--no-browser", "--addr", "127.0.0.1:0")
	operated := startServing(t, t.TempDir(), nil, "serve", "--addr", "127.0.0.1:0")
	guest := []string{"Host", "192.0.2.1"}
	for who, c := range map[string]struct {
		url     string
		headers []string
	}{
		"a guest":                {s.url, guest},
		"another site":           {s.url, []string{"Origin", "https://other.example"}},
		"another port":           {s.url, []string{"Sec-Fetch-Site", "same-site"}},
		"a proxy":                {s.url, []string{"X-Forwarded-For", "192.0.2.1"}},
		"the browser of a serve": {operated.url, nil},
	} {
		for _, path := range []string{"/api/host", "/api/host/quit"} {
			if status, text := ask(t, "POST", c.url+path, `{"open":true}`, c.headers...); status != http.StatusForbidden {
				t.Errorf("%s at %s: %d %s", who, path, status, text)
			}
		}
		if _, text := ask(t, "GET", c.url+"/api/host", "", c.headers...); strings.Contains(text, `"controls":true`) {
			t.Errorf("%s is offered the controls", who)
		}
	}
	for _, open := range []string{"true", "false"} {
		if _, text := ask(t, "POST", s.url+"/api/host", `{"open":`+open+`}`); !strings.Contains(text, `"open":`+open) {
			t.Fatalf("open %s: %s", open, text)
		}
		if _, text := ask(t, "GET", s.url+"/api/server", "", guest...); !strings.Contains(text, `"can_list":`+open) {
			t.Errorf("open %s: as with --lan, guests list the games, but got %.80s", open, text)
		}
	}
	if status, text := ask(t, "POST", s.url+"/api/host/quit", ""); status != http.StatusOK {
		t.Fatalf("quit: %d %s", status, text)
	}
	if err := s.Wait(); err != nil {
		t.Errorf("quit: %v: %s", err, &s.log)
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
