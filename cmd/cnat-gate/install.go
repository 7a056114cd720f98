package main

import (
	"os"
	"path/filepath"
)

// install copies this program into dir, for any user to run.
func install(dir string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	program, err := os.ReadFile(self)
	if err != nil {
		return err
	}
	target := filepath.Join(dir, "cnat-gate")
	if err := os.WriteFile(target, program, 0o755); err != nil {
		return err
	}
	return os.Chmod(target, 0o755) // whatever the umask
}
