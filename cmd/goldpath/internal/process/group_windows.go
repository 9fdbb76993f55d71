package process

import (
	"fmt"
	"os/exec"

	"golang.org/x/sys/windows"
)

// startGroup starts a command in a new job object, which its descendants
// inherit, and gives the way to kill them all.
func startGroup(cmd *exec.Cmd) (kill func(), err error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, fmt.Errorf("create a job object: %w", err)
	}
	kill = func() {
		_ = windows.TerminateJobObject(job, 1)
		_ = windows.CloseHandle(job)
	}
	if err := cmd.Start(); err != nil {
		kill()
		return nil, err
	}
	// A quick program may be gone already, which is no reason to fail.
	_ = cmd.Process.WithHandle(func(process uintptr) {
		_ = windows.AssignProcessToJobObject(job, windows.Handle(process))
	})
	return kill, nil
}
