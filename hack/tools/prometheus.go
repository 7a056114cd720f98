package tools

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
)

// Prometheus returns the path of "prometheus" or "promtool": Debian's, else the user's own. conda-forge has no promtool.
func Prometheus(ctx context.Context, program string) (string, error) {
	dir, debianErr := ensure("prometheus", func(dir string) error {
		if err := unpackDebs(ctx, dir, "prometheus"); err != nil || exists(filepath.Join(dir, "usr/bin/promtool")) {
			return err
		}
		return unpackDebs(ctx, dir, "promtool") // Later releases package it separately.
	})
	if debianErr == nil {
		return filepath.Join(dir, "usr/bin", program), nil
	}
	if path, err := exec.LookPath(program); err == nil {
		return path, nil
	}
	return "", fmt.Errorf("found no %s on the PATH, and could not fetch Debian's: %s", program, lastLine(debianErr))
}
