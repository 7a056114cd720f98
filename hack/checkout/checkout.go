// Package checkout finds this repository on disk, builds its programs and runs commands in it.
package checkout

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
)

// root is the nearest directory, from the working directory up, that holds kubebuilder's PROJECT file.
var root = sync.OnceValue(func() string {
	start, err := os.Getwd()
	if err != nil {
		return "."
	}
	if resolved, err := filepath.EvalSymlinks(start); err == nil {
		start = resolved
	}
	for dir := start; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "PROJECT")); err == nil {
			return dir
		}
	}
	return start
})

// Path is the absolute path of a file of the repository.
func Path(elem ...string) string {
	return filepath.Join(root(), filepath.Join(elem...))
}

// ToolPath is a path in the directory of downloaded tools, $LOCALBIN, which checkouts may share.
func ToolPath(elem ...string) string {
	dir := cmp.Or(os.Getenv("LOCALBIN"), "bin")
	if !filepath.IsAbs(dir) {
		dir = Path(dir)
	}
	return filepath.Join(dir, filepath.Join(elem...))
}

// Command prepares a command that runs at the top of the repository.
func Command(ctx context.Context, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Dir = root()
	cmd.Env = cmd.Environ()
	return cmd
}

// Output runs cmd and returns its standard output. An error names the command and quotes its standard error.
func Output(cmd *exec.Cmd) (string, error) {
	var stdout, stderr bytes.Buffer
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); err != nil {
		line := strings.Join(append([]string{filepath.Base(cmd.Path)}, cmd.Args[1:]...), " ")
		return stdout.String(), fmt.Errorf("%s: %w\n%s", line, err, bytes.TrimSpace(stderr.Bytes()))
	}
	return stdout.String(), nil
}

// Run is Output for a command whose output is of no interest.
func Run(cmd *exec.Cmd) error {
	_, err := Output(cmd)
	return err
}
