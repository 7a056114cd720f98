package at

import (
	"testing"

	. "github.com/onsi/gomega"
	"sigs.k8s.io/yaml"

	"kazk.dev/cnat/api/example/v1alpha1"
)

func TestPackLosesNothing(t *testing.T) {
	for name, manifest := range map[string]string{
		"no template":       `{spec: {command: [date]}}`,
		"an empty template": `{spec: {template: {}}}`,
		"a full template": `
spec:
  template:
    metadata: {labels: {a: b}, annotations: {note: "<é> \" \\"}}
    spec:
      activeDeadlineSeconds: 9007199254740993
      automountServiceAccountToken: false
      containers:
      - {name: main, resources: {limits: {memory: 1536Mi}}, readinessProbe: {tcpSocket: {port: "80"}}}
      volumes: [{name: scratch, emptyDir: {}}]`,
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			var stored v1alpha1.At
			g.Expect(yaml.Unmarshal([]byte(manifest), &stored)).To(Succeed())
			cached := stored.DeepCopy()
			Pack(cached)
			Pack(cached) // an informer may transform an object twice
			g.Expect(cached.Spec.Template).To(BeNil())
			g.Expect(unpack(cached)).To(Succeed())
			g.Expect(*cached).To(Equal(stored))
		})
	}
}
