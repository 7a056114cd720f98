//go:build e2e

package e2e_test

import (
	"context"
	"debug/elf"
	"encoding/json"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"kazk.dev/cnat/hack/checkout"
	"kazk.dev/cnat/hack/cluster"
	"kazk.dev/cnat/hack/image"
	"kazk.dev/cnat/test/e2e"
)

// hooksImport stands in for docker build, which the suite lacks. It adds to base what a Dockerfile says, apart from
// FROM and RUN, and gives the image to the local cluster. COPY --from takes one of cnat's programs.
func hooksImport(ctx context.Context, base image.Image, dockerfile, contextDir, tag string) {
	GinkgoHelper()
	var layer image.Layer
	for line := range strings.Lines(string(hooksRead(checkout.Path(dockerfile)))) {
		switch instruction, rest, _ := strings.Cut(strings.TrimSpace(line), " "); instruction {
		case "COPY":
			words := strings.Fields(rest)
			sources, dir := words[:len(words)-1], words[len(words)-1]
			if strings.HasPrefix(sources[0], "--from=") {
				sources = []string{e2e.Binary(ctx, path.Base(sources[1]))}
			}
			for _, source := range sources {
				if !filepath.IsAbs(source) {
					source = checkout.Path(contextDir, source)
				}
				layer = append(layer, image.File{Path: dir + filepath.Base(source), Mode: 0o755, Content: hooksRead(source)})
			}
		case "WORKDIR":
			base.Config.WorkingDir = rest
		case "USER":
			base.Config.User = rest
		case "ENTRYPOINT":
			Expect(json.Unmarshal([]byte(rest), &base.Config.Entrypoint)).To(Succeed())
			base.Config.Cmd = nil
		}
	}
	base.Layers = append(base.Layers, layer)
	Expect(e2e.Local.ImportImage(ctx, base, tag)).To(Succeed())
}

var hooksLibraryPath = regexp.MustCompile(`=> (/\S+)`)

// hooksImageWith describes busybox with a program of this machine in /bin, and all that it needs to run.
func hooksImageWith(ctx context.Context, program string) image.Image {
	GinkgoHelper()
	img, err := cluster.Busybox(ctx)
	Expect(err).NotTo(HaveOccurred())
	layer := image.Layer{{Path: "/bin/" + filepath.Base(program), Mode: 0o755, Content: hooksRead(program)}}
	var dirs []string
	for _, library := range hooksLibrariesOf(ctx, program) {
		layer = append(layer, image.File{Path: library, Mode: 0o755, Content: hooksRead(library)})
		dirs = append(dirs, path.Dir(library))
	}
	img.Config.Env = append(img.Config.Env, "LD_LIBRARY_PATH="+strings.Join(dirs, ":"))
	img.Layers = append(img.Layers, layer)
	return img
}

// hooksLibrariesOf lists a program's loader and shared libraries. ldd leaves out the loader of one with no library.
func hooksLibrariesOf(ctx context.Context, program string) []string {
	GinkgoHelper()
	binary, err := elf.Open(program)
	Expect(err).NotTo(HaveOccurred())
	defer func() { _ = binary.Close() }()
	section := binary.Section(".interp")
	if section == nil {
		return nil
	}
	loader, err := section.Data()
	Expect(err).NotTo(HaveOccurred())
	listed, err := checkout.Output(checkout.Command(ctx, "ldd", program))
	Expect(err).NotTo(HaveOccurred())
	libraries := []string{strings.TrimRight(string(loader), "\x00")}
	for _, match := range hooksLibraryPath.FindAllStringSubmatch(listed, -1) {
		libraries = append(libraries, path.Clean(match[1]))
	}
	return libraries
}

func hooksRead(file string) []byte {
	GinkgoHelper()
	content, err := os.ReadFile(file)
	Expect(err).NotTo(HaveOccurred())
	return content
}
