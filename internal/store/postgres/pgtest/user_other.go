//go:build !unix

package pgtest

import (
	"os"
	"os/exec"
)

// The server is reached through a Unix socket and stopped by a signal.
const supported = false

var immediateShutdown = os.Kill

func dropRoot(*exec.Cmd, string) error { return nil }
