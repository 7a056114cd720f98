package image_test

import (
	"archive/tar"
	"bytes"
	"errors"
	"io"
	"log"
	"net/http/httptest"
	"testing"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/registry"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/validate"
	. "github.com/onsi/gomega"

	"kazk.dev/cnat/hack/checkout"
	"kazk.dev/cnat/hack/image"
)

func sample(arch string) image.Image {
	return image.Image{
		Platform: checkout.Platform{OS: "linux", Arch: arch},
		Layers:   []image.Layer{{{Path: "/program", Mode: 0o755, Content: []byte("for " + arch)}}},
		Config:   v1.Config{User: "65532"},
	}
}

func files(g Gomega, img v1.Image) map[string]string {
	contents := map[string]string{}
	for archive := tar.NewReader(mutate.Extract(img)); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return contents
		}
		g.Expect(err).NotTo(HaveOccurred())
		content, err := io.ReadAll(archive)
		g.Expect(err).NotTo(HaveOccurred())
		contents[header.Name] = string(content)
	}
}

func TestPushServesEachPlatformItsOwnImage(t *testing.T) {
	g := NewWithT(t)
	t.Setenv("DOCKER_CONFIG", t.TempDir())
	server := httptest.NewServer(registry.New(registry.Logger(log.New(io.Discard, "", 0))))
	defer server.Close()
	tag, err := name.NewTag(server.Listener.Addr().String() + "/cnat:v1")
	g.Expect(err).NotTo(HaveOccurred())

	pushed, err := image.Push(t.Context(), tag, sample("amd64"), sample("arm64"))
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(image.Push(t.Context(), tag, sample("amd64"), sample("arm64"))).To(Equal(pushed), "the same contents, the same digest")

	for _, arch := range []string{"amd64", "arm64"} {
		pulled, err := remote.Image(tag, remote.WithPlatform(v1.Platform{OS: "linux", Architecture: arch}))
		g.Expect(err).NotTo(HaveOccurred())
		g.Expect(validate.Image(pulled)).To(Succeed())
		g.Expect(files(g, pulled)).To(Equal(map[string]string{"program": "for " + arch}))
		g.Expect(pulled.ConfigFile()).To(And(HaveField("Architecture", arch), HaveField("Config.User", "65532")))
	}
}

func TestTarballHoldsTheImageUnderEachTag(t *testing.T) {
	g := NewWithT(t)
	var archive bytes.Buffer
	g.Expect(sample("amd64").WriteTarball(&archive, "one:1", "registry.invalid/two:2")).To(Succeed())
	for _, text := range []string{"one:1", "registry.invalid/two:2"} {
		tag, err := name.NewTag(text)
		g.Expect(err).NotTo(HaveOccurred())
		loaded, err := tarball.Image(func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(archive.Bytes())), nil }, &tag)
		g.Expect(err).NotTo(HaveOccurred())
		g.Expect(files(g, loaded)).To(Equal(map[string]string{"program": "for amd64"}))
	}
}

func TestParsePlatforms(t *testing.T) {
	g := NewWithT(t)
	g.Expect(image.ParsePlatforms("linux/amd64, linux/arm64")).
		To(Equal([]checkout.Platform{{OS: "linux", Arch: "amd64"}, {OS: "linux", Arch: "arm64"}}))
	for _, list := range []string{"", "amd64", "linux/", "darwin/arm64", "linux/arm/v7", "linux/amd64,"} {
		g.Expect(image.ParsePlatforms(list)).Error().To(MatchError(ContainSubstring("is not linux/<GOARCH>")), list)
	}
}
