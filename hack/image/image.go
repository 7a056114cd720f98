// Package image builds container images from files, with no daemon and no base image.
package image

import (
	"archive/tar"
	"bytes"
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/static"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/types"

	"kazk.dev/cnat/hack/checkout"
)

// File is a regular file, a directory if Path ends in a slash, or a symbolic link if LinkTo is set.
type File struct {
	Path    string
	Mode    int64
	Content []byte
	LinkTo  string
}

// Layer is a set of files. A directory comes before what it holds.
type Layer []File

// Image describes an image. The same description always gives the same digest.
type Image struct {
	Platform checkout.Platform
	Layers   []Layer
	Config   v1.Config
}

// WriteTarball writes the image under each of the tags, as `docker load` and `ctr images import` read it.
func (img Image) WriteTarball(w io.Writer, tags ...string) error {
	// Compression would take longer than all the rest of building and loading.
	built, err := img.assemble(func(archive []byte) (v1.Layer, error) {
		return static.NewLayer(archive, types.DockerUncompressedLayer), nil
	})
	if err != nil {
		return err
	}
	tagged := map[name.Tag]v1.Image{}
	for _, text := range tags {
		tag, err := name.NewTag(text)
		if err != nil {
			return fmt.Errorf("image name %q: %w", text, err)
		}
		tagged[tag] = built
	}
	return tarball.MultiWrite(tagged, w)
}

// Push uploads one image for each platform under one tag, with the credentials of `docker login`.
// It returns the name of what it pushed, by digest.
func Push(ctx context.Context, tag name.Tag, images ...Image) (string, error) {
	index := mutate.IndexMediaType(empty.Index, types.DockerManifestList)
	for _, img := range images {
		built, err := img.assemble(func(archive []byte) (v1.Layer, error) {
			return tarball.LayerFromOpener(func() (io.ReadCloser, error) {
				return io.NopCloser(bytes.NewReader(archive)), nil
			}, tarball.WithCompressedCaching)
		})
		if err != nil {
			return "", err
		}
		index = mutate.AppendManifests(index, mutate.IndexAddendum{
			Add:        built,
			Descriptor: v1.Descriptor{Platform: &v1.Platform{OS: img.Platform.OS, Architecture: img.Platform.Arch}},
		})
	}
	err := remote.WriteIndex(tag, index, remote.WithContext(ctx), remote.WithAuthFromKeychain(authn.DefaultKeychain))
	if err != nil {
		return "", fmt.Errorf("push %s: %w", tag, err)
	}
	digest, err := index.Digest()
	return tag.Context().Digest(digest.String()).String(), err
}

func (img Image) assemble(newLayer func(archive []byte) (v1.Layer, error)) (v1.Image, error) {
	built, err := mutate.ConfigFile(empty.Image, &v1.ConfigFile{
		OS:           img.Platform.OS,
		Architecture: img.Platform.Arch,
		Config:       img.Config,
		RootFS:       v1.RootFS{Type: "layers"},
	})
	if err != nil {
		return nil, err
	}
	for _, files := range img.Layers {
		archive, err := files.archive()
		if err != nil {
			return nil, err
		}
		layer, err := newLayer(archive)
		if err != nil {
			return nil, err
		}
		if built, err = mutate.AppendLayers(built, layer); err != nil {
			return nil, err
		}
	}
	return built, nil
}

func (l Layer) archive() ([]byte, error) {
	var buffer bytes.Buffer
	w := tar.NewWriter(&buffer)
	for _, file := range l {
		header := &tar.Header{Name: strings.TrimPrefix(file.Path, "/"), Mode: file.Mode, Size: int64(len(file.Content))}
		switch {
		case file.LinkTo != "":
			header.Typeflag, header.Linkname = tar.TypeSymlink, file.LinkTo
		case strings.HasSuffix(file.Path, "/"):
			header.Typeflag = tar.TypeDir
		}
		if err := w.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := w.Write(file.Content); err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return buffer.Bytes(), err
}
