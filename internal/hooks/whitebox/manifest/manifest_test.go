package manifest

import (
	"bytes"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	registrationv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"kazk.dev/cnat/internal/hooks/dryrun"
	"kazk.dev/cnat/internal/hooks/engine"
	"kazk.dev/cnat/internal/hooks/whitebox/config"
)

const configText = `resources:
- group: demo.example.org
  version: v1
  kind: Lamp
  reconciler: &hook {exec: {command: x, timeout: 5s}}
  validator: *hook
  injector: {<<: *hook, verifyKeyFile: k}
  dependents:
  - {group: networking.k8s.io, version: v1, kind: NetworkPolicy}
  - {group: example.kazk.dev, version: v1alpha1, kind: At, orphan: true}
  references:
  - {group: gateway.networking.k8s.io, version: v1, kind: Gateway, nameFieldPath: .x}
  - {group: other.example.org, version: v1, kind: Mouse, plural: mice, nameFieldPath: .x}
- {group: demo.example.org, version: v2, kind: Lamp}
- {group: other.example.org, version: v1, kind: Cat, plural: cats, skipCRD: true}
- {version: v1, kind: Pod, reconciler: {<<: *hook, observe: true}, mutator: *hook}
webhook: {port: 8081, tls: {certFile: a, keyFile: b}}
`

func generate(g Gomega, options Options) ([]*engine.Object, []error) {
	file, _, err := config.Parse("c.yaml", []byte(configText))
	g.Expect(err).NotTo(HaveOccurred())
	options.Name, options.Namespace, options.Now = "lights", "home", time.Now()
	stream, warnings, err := Generate(file, options)
	g.Expect(err).NotTo(HaveOccurred())
	objects, err := dryrun.Read("manifest", bytes.NewReader(stream))
	g.Expect(err).NotTo(HaveOccurred())
	return objects, warnings
}

func find[T any](g Gomega, objects []*engine.Object, kind string) (typed T) {
	var found *engine.Object
	g.Expect(objects).To(ContainElement(HaveField("GetKind()", kind), &found))
	g.Expect(runtime.DefaultUnstructuredConverter.FromUnstructured(found.Object, &typed)).To(Succeed())
	return typed
}

func TestWhatIsPrinted(t *testing.T) {
	g := NewWithT(t)
	names := func(options Options) (described []string) {
		objects, _ := generate(g, options)
		for _, obj := range objects {
			described = append(described, engine.Describe(obj))
		}
		return described
	}
	const crd = "CustomResourceDefinition lamp.demo.example.org"
	webhooks := []string{crd, "ValidatingWebhookConfiguration lights", "MutatingWebhookConfiguration lights"}
	deployed := append([]string{
		"ServiceAccount home/lights", "ClusterRole lights", "ClusterRoleBinding lights", "Role home/lights",
		"RoleBinding home/lights", "Deployment home/lights", "Service home/lights",
	}, webhooks...)

	g.Expect(names(Options{})).To(ConsistOf(crd))
	g.Expect(names(Options{CABundle: []byte("ca")})).To(ConsistOf(webhooks))
	g.Expect(names(Options{CABundle: []byte("ca"), Image: "i"})).To(ConsistOf(deployed))
	g.Expect(names(Options{Image: "i"})).To(ConsistOf(append(deployed, "Secret home/lights")))
}

func TestRightsAreTheLeastThatWork(t *testing.T) {
	g := NewWithT(t)
	objects, warnings := generate(g, Options{Image: "i"})
	var rules []string
	for _, rule := range find[rbacv1.ClusterRole](g, objects, "ClusterRole").Rules {
		rules = append(rules, fmt.Sprint(rule.Resources, rule.Verbs))
	}
	g.Expect(rules).To(Equal([]string{
		"[events] [create patch]",
		"[pods] [get list watch]",
		"[lamp] [create delete get list update watch]",
		"[lamp/finalizers] [update]",
		"[lamp/status] [update]",
		"[ats] [create get list watch]",
		"[gateways] [get list watch]",
		"[networkpolicies] [create delete get list update watch]",
		"[mice] [get list watch]",
	}))
	g.Expect(warnings).To(ConsistOf(MatchError(HavePrefix(`c.yaml:12: resources[0].references[0].kind: taking the resource of Gateway`))))
}

func TestWebhooksTrustTheServer(t *testing.T) {
	g := NewWithT(t)
	objects, _ := generate(g, Options{Image: "i"})
	secret := find[corev1.Secret](g, objects, "Secret")
	pair, err := tls.X509KeyPair(secret.Data["tls.crt"], secret.Data["tls.key"])
	g.Expect(err).NotTo(HaveOccurred())

	webhook := find[registrationv1.MutatingWebhookConfiguration](g, objects, "MutatingWebhookConfiguration").Webhooks[0]
	roots := x509.NewCertPool()
	g.Expect(roots.AppendCertsFromPEM(webhook.ClientConfig.CABundle)).To(BeTrue())
	g.Expect(pair.Leaf.Verify(x509.VerifyOptions{Roots: roots, DNSName: "lights.home.svc"})).To(HaveLen(1))
	g.Expect(*webhook.ClientConfig.Service.Path).To(Equal("/v1/pod/mutate"))
	g.Expect(*webhook.TimeoutSeconds).To(BeEquivalentTo(6))
}
