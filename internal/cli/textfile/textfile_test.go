package textfile

import (
	"crypto/rand"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
)

func TestRead(t *testing.T) {
	g := NewWithT(t)
	for data, want := range map[string]string{
		"":                      "",
		"a":                     "a",
		"\ufeffaé":              "aé",
		"\xff\xfea\x00\xe9\x00": "aé",
		"\xfe\xff\x00a\x00\xe9": "aé",
		"\ufeffa\xe9":           "a\xe9",
	} {
		g.Expect(Read(strings.NewReader(data))).To(Equal(want))
	}
}

func TestReadRefusesAnEndlessFile(t *testing.T) {
	NewWithT(t).Expect(Read(rand.Reader)).Error().To(MatchError(ErrTooBig))
}
