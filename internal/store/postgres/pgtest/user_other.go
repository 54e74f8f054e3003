//go:build !unix

package pgtest

import (
	"os"
	"syscall"
)

// The server is reached through a Unix socket and stopped by a signal.
const supported = false

var immediateShutdown = os.Kill

func ordinaryUser() *syscall.SysProcAttr { return nil }

func handOver(string) error { return nil }
