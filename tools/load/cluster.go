package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/autrait/autrait/internal/front/client"
	"github.com/autrait/autrait/internal/store/postgres/pgtest"
)

// A cluster is a scratch database and the servers on it.
type cluster struct {
	folder, binary string
	db             string // a file, unless the servers use PostgreSQL
	postgres       *pgtest.Server
	nodes          []*node
}

// A node is one server process.
type node struct {
	*client.Client
	process *exec.Cmd
	origin  string
}

// direct goes through no proxy, and keeps enough connections for games to be created side by side.
var direct = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 256}}

func newCluster(ctx context.Context, o options) (*cluster, error) {
	folder, err := os.MkdirTemp("", "autrait-load")
	if err != nil {
		return nil, err
	}
	c := &cluster{folder: folder, binary: o.binary, db: filepath.Join(folder, "games.db")}
	if c.binary == "" {
		c.binary = filepath.Join(folder, "autrait.exe")
		err = build(ctx, c.binary)
	}
	if err == nil && o.postgres {
		if c.postgres, err = pgtest.Launch(); err == nil {
			c.db = c.postgres.URL()
		}
	}
	if err != nil {
		c.close()
		return nil, err
	}
	return c, nil
}

// build compiles autrait in its own module, and so with its own dependencies.
func build(ctx context.Context, binary string) error {
	root, err := exec.CommandContext(ctx, "go", "list", "-m", "-f", "{{.Dir}}", "github.com/autrait/autrait").Output()
	if err != nil {
		return fmt.Errorf("finding the checkout: %w", err)
	}
	compile := exec.CommandContext(ctx, "go", "build", "-C", strings.TrimSpace(string(root)), "-o", binary, ".")
	compile.Stderr = os.Stderr
	return compile.Run()
}

// start adds servers, and returns once they have printed their address.
// The limits on one address are lifted, since all the players share it.
func (c *cluster) start(ctx context.Context, count int) error {
	for range count {
		process := exec.CommandContext(ctx, c.binary, "serve", "--addr", "127.0.0.1:0", "--db", c.db, "--log-level", "warn",
			"--max-sockets", "0", "--max-sockets-per-address", "0",
			"--requests-per-minute", "0", "--messages-per-minute", "0", "--games-per-hour", "0")
		process.Stderr = os.Stderr
		output, err := process.StdoutPipe()
		if err != nil {
			return err
		}
		if err := process.Start(); err != nil {
			return err
		}
		n := &node{process: process}
		c.nodes = append(c.nodes, n)
		if n.origin, err = readOrigin(output); err != nil {
			return err
		}
		n.Client = client.New(n.origin, client.Options{HTTP: direct})
	}
	return nil
}

// readOrigin takes only the port from what the server prints.
func readOrigin(output io.Reader) (string, error) {
	for lines := bufio.NewScanner(output); lines.Scan(); {
		var port uint16
		if _, err := fmt.Sscanf(lines.Text()[strings.LastIndex(lines.Text(), ":")+1:], "%d", &port); err == nil {
			return fmt.Sprint("http://127.0.0.1:", port), nil
		}
	}
	return "", errors.New("the server did not start")
}

// abort ends every server without warning.
func (c *cluster) abort() {
	for _, n := range c.nodes {
		_ = n.process.Process.Kill()
	}
}

// kill is abort, and waits until the servers are gone.
func (c *cluster) kill() {
	c.abort()
	for _, n := range c.nodes {
		_ = n.process.Wait()
	}
	c.nodes = nil
}

func (c *cluster) close() {
	c.kill()
	if c.postgres != nil {
		c.postgres.Close()
	}
	os.RemoveAll(c.folder)
}
