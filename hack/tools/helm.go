package tools

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"

	"kazk.dev/cnat/hack/checkout"
)

const (
	helmVersion = "4.2.0"
	helmSource  = "helm.sh/helm/v4/cmd/helm@v4.2.4"
)

// Helm returns the path of a helm: conda-forge's, else the user's own, else one built from source.
func Helm(ctx context.Context) (string, error) {
	dir, condaErr := condaAt(ctx, "kubernetes-helm", helmVersion)
	if condaErr == nil {
		return filepath.Join(dir, "helm"), nil
	}
	if path, err := exec.LookPath("helm"); err == nil {
		return path, nil
	}
	dir, err := ensure(filepath.Base(helmSource), func(dir string) error {
		cmd := checkout.Command(ctx, "go", "install", helmSource)
		cmd.Env = append(cmd.Env, "GOBIN="+dir)
		return checkout.Run(cmd)
	})
	if err != nil {
		return "", fmt.Errorf("found no helm: put helm or micromamba on the PATH\nconda-forge failed: %s\ngo install failed: %s",
			lastLine(condaErr), lastLine(err))
	}
	return filepath.Join(dir, "helm"), nil
}
