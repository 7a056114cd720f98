package main

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/yaml"

	"kazk.dev/cnat/hack/checkout"
)

// published compiles the files that editors are pointed at, by kind.
func published(g Gomega) map[string]*jsonschema.Schema {
	kinds, err := readKinds()
	g.Expect(err).NotTo(HaveOccurred())
	schemas := map[string]*jsonschema.Schema{}
	for _, k := range kinds {
		schemas[k.apiVersion()+" "+k.names.Kind], err = jsonschema.NewCompiler().Compile(checkout.Path(k.schemaPath()))
		g.Expect(err).NotTo(HaveOccurred())
	}
	return schemas
}

func documents(g Gomega, text []byte) []unstructured.Unstructured {
	var all []unstructured.Unstructured
	decoder := yaml.NewYAMLToJSONDecoder(bytes.NewReader(text))
	for {
		var document unstructured.Unstructured
		err := decoder.Decode(&document.Object)
		if errors.Is(err, io.EOF) {
			return all
		}
		g.Expect(err).NotTo(HaveOccurred())
		all = append(all, document)
	}
}

func TestSchemasAcceptTheExamples(t *testing.T) {
	g := NewWithT(t)
	schemas, tried := published(g), map[string]bool{}
	g.Expect(filepath.WalkDir(checkout.Path("examples"), func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".yaml" {
			return err
		}
		text, err := os.ReadFile(path)
		for _, example := range documents(g, text) {
			if name := example.GetAPIVersion() + " " + example.GetKind(); schemas[name] != nil {
				g.Expect(schemas[name].Validate(example.Object)).To(Succeed(), path)
				tried[name] = true
			}
		}
		return err
	})).To(Succeed())
	g.Expect(tried).To(HaveLen(len(schemas)), "every kind needs an example")
}

func TestSchemasRefuseMistakes(t *testing.T) {
	schemas := published(NewWithT(t))
	for _, c := range []struct{ example, right, wrong, complaint string }{
		{"at/example.yaml", "command:", "comand:", "'comand' not allowed"},
		{"at/example.yaml", "  name:", "  nome:", "'nome' not allowed"},
		{"at/example.yaml", "  schedule:", "  image:", "missing property 'schedule'"},
		{"at/example.yaml", "spec:", "spec:\n  backoffLimit: -1", "minimum"},
		{"cronjob/hello.yaml", "restartPolicy:", "restartPolcy:", "'restartPolcy' not allowed"},
		{"cronjob/queue.yaml", "concurrencyPolicy: Forbid", "concurrencyPolicy: forbid", "must be one of"},
		{"jsonnet/service-per-pod.yaml", "updateStrategy:", "updateStrategie:", "'updateStrategie' not allowed"},
		{"jsonnet/move-replica/chef.yaml", "configmapRef:", "configMapRef:", "'configMapRef' not allowed"},
		{"jsonnet/suite/check.yaml", "values:", "value:", "'value' not allowed"},
		{"jsonnet/suite/suite.yaml", "steps:", "step:", "'step' not allowed"},
	} {
		t.Run(c.complaint, func(t *testing.T) {
			g := NewWithT(t)
			text, err := os.ReadFile(checkout.Path("examples", c.example))
			g.Expect(err).NotTo(HaveOccurred())
			all := documents(g, []byte(strings.Replace(string(text), c.right, c.wrong, 1)))
			last := all[len(all)-1]
			g.Expect(schemas[last.GetAPIVersion()+" "+last.GetKind()].Validate(last.Object)).To(MatchError(ContainSubstring(c.complaint)))
		})
	}
}
