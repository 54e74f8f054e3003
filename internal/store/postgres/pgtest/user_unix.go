//go:build unix

package pgtest

import (
	"os"
	"syscall"
)

const (
	supported         = true
	immediateShutdown = syscall.SIGQUIT
	nobody            = 65534
)

// ordinaryUser is who runs the server, since PostgreSQL refuses to run as root.
func ordinaryUser() *syscall.SysProcAttr {
	if os.Geteuid() != 0 {
		return nil
	}
	return &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
}

// handOver gives a folder to the ordinary user.
func handOver(folder string) error {
	if os.Geteuid() != 0 {
		return nil
	}
	return os.Chown(folder, nobody, nobody)
}
