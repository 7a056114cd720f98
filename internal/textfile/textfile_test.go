package textfile

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
)

func TestReadVerbatim(t *testing.T) {
	g := NewWithT(t)
	for data, want := range map[string]string{
		"":                      "",
		"a\r\n":                 "a\r\n",
		"a":                     "a",
		"\ufeffaé":              "aé",
		"\xff\xfea\x00\xe9\x00": "aé",
		"\xfe\xff\x00a\x00\xe9": "aé",
		"\ufeffa\xe9":           "a\xe9",
	} {
		g.Expect(ReadVerbatim(strings.NewReader(data))).To(Equal(want))
	}
}

func TestReadFile(t *testing.T) {
	g := NewWithT(t)
	dir := t.TempDir()
	path := filepath.Join(dir, "file")
	g.Expect(ReadFile(path)).Error().To(MatchError(ContainSubstring(path)))
	g.Expect(ReadFile(dir)).Error().To(MatchError(HavePrefix(dir + ": ")))
	g.Expect(os.WriteFile(path, []byte("\ufeffa\r\nb\rc\n"), 0o600)).To(Succeed())
	g.Expect(ReadFile(path)).To(BeEquivalentTo("a\nb\nc\n"))
}

func TestReadRefusesAnEndlessFile(t *testing.T) {
	NewWithT(t).Expect(Read(rand.Reader)).Error().To(MatchError(ErrTooBig))
}
