// Package crd holds the manager's CRDs, for `manager crds`.
package crd

import (
	"embed"
	"io"
	"io/fs"
)

//go:embed bases/*.yaml
var bases embed.FS

// Write writes the CRDs as one YAML stream.
func Write(w io.Writer) error {
	return fs.WalkDir(bases, "bases", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		manifest, err := bases.ReadFile(path)
		if err != nil {
			return err
		}
		_, err = w.Write(manifest)
		return err
	})
}
