//go:build unix

package process

import (
	"os/exec"
	"syscall"
)

// startGroup starts a command as the leader of a new process group, which its
// descendants inherit, and gives the way to kill them all.
func startGroup(cmd *exec.Cmd) (kill func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // fails if none is left
	}, cmd.Start()
}
