//go:build unix

package pgtest

import (
	"os"
	"os/exec"
	"syscall"
)

const (
	supported         = true
	immediateShutdown = syscall.SIGQUIT
	nobody            = 65534
)

// dropRoot hands a command and its folder to an ordinary user, since PostgreSQL refuses to run as root.
func dropRoot(cmd *exec.Cmd, folder string) error {
	if os.Geteuid() != 0 {
		return nil
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	return os.Chown(folder, nobody, nobody)
}
