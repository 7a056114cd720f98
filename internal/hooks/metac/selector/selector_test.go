package selector_test

import (
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	metacv1alpha1 "kazk.dev/cnat/api/metac/v1alpha1"
	"kazk.dev/cnat/internal/hooks/metac/selector"
)

func object(g Gomega, text string) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{}
	g.Expect(yaml.Unmarshal([]byte(text), obj)).To(Succeed())
	return obj
}

func compile(g Gomega, text string) (*selector.Selector, error) {
	var r metacv1alpha1.Resource
	g.Expect(yaml.UnmarshalStrict([]byte("{"+text+"}"), &r)).To(Succeed())
	return selector.New(&r)
}

func term(text string) string { return "advancedSelector: {selectorTerms: [{" + text + "}]}" }

const pod = `
kind: Pod
metadata:
  name: web-0
  namespace: shop
  labels: {app: web, example.org/owner: web, size: "3"}
  annotations: {note: "any text, at all!", uid: u-1}
  finalizers: [b, a]
spec: {nodeName: n1, priority: 9007199254740993, hostPID: true, ports: [80, 443], nothing: null}`

const watch = `
kind: Site
metadata: {name: web, namespace: shop, uid: u-1, labels: {app: web}}
spec: {nodeName: n2, home: n1, size: 3}`

func TestMatches(t *testing.T) {
	for text, want := range map[string]bool{
		``:                          true,
		`selector: {name: web-0}`:   true,
		`selector: {name: web}`:     false,
		`nameSelector: [db, web-0]`: true,
		`nameSelector: [db]`:        false,
		`labelSelector: {}`:         true,
		`advancedSelector: {}`:      true,
		`labelSelector: {matchLabels: {app: web, example.org/owner: web}}`:                 true,
		`labelSelector: {matchLabels: {app: web, absent: ""}}`:                             false,
		`labelSelector: {matchExpressions: [{key: absent, operator: NotIn, values: [x]}]}`: true,
		`labelSelector: {matchExpressions: [{key: app, operator: DoesNotExist}]}`:          false,
		`annotationSelector: {matchAnnotations: {note: "any text, at all!"}}`:              true,
		`annotationSelector: {matchExpressions: [{key: app, operator: Exists}]}`:           false,
		`nameSelector: [web-0], labelSelector: {matchLabels: {app: db}}`:                   false,
		`nameSelector: [db], ` + term(`matchLabels: {app: web}`):                           false,

		term(`matchLabels: {app: db}}, {matchAnnotations: {uid: u-1}`):                                true,
		term(`matchLabels: {app: db}, matchAnnotations: {uid: u-1}`):                                  false,
		term(`matchLabelExpressions: [{key: app, operator: In, values: [db, web]}]`):                  true,
		term(`matchAnnotationExpressions: [{key: uid, operator: NotIn, values: [u-0, u-1]}]`):         false,
		term(`matchFields: {spec.nodeName: n1, spec.hostPID: "true", .metadata.name: web-0}`):         true,
		term(`matchFields: {spec.priority: "9007199254740993"}`):                                      true,
		term(`matchFields: {spec.priority: "9007199254740992"}`):                                      false,
		term(`matchFields: {spec.nodeName.deeper: n1}`):                                               false,
		term(`matchFieldExpressions: [{key: spec.nodeName, operator: In, values: [n0, n1]}]`):         true,
		term(`matchFieldExpressions: [{key: spec.nodeName, operator: NotIn, values: [n0, n1]}]`):      false,
		term(`matchFieldExpressions: [{key: spec.nothing, operator: Exists}]`):                        false,
		term(`matchSlice: {metadata.finalizers: [a, b], spec.ports: ["443", "80"]}`):                  true,
		term(`matchSlice: {metadata.finalizers: [a]}`):                                                false,
		term(`matchSliceExpressions: [{key: metadata.finalizers, operator: Equals, values: [a, b]}]`): true,
		term(`matchSliceExpressions: [{key: metadata.finalizers, operator: NotEquals, values: [a]}]`): true,
		term(`matchSliceExpressions: [{key: metadata.finalizers, operator: In, values: [a]}]`):        true,
		term(`matchSliceExpressions: [{key: metadata.finalizers, operator: In, values: [a, c]}]`):     false,
		term(`matchSliceExpressions: [{key: metadata.finalizers, operator: NotIn, values: [a, c]}]`):  true,
		term(`matchSliceExpressions: [{key: metadata.finalizers, operator: NotIn, values: [a]}]`):     false,
		term(`matchSliceExpressions: [{key: spec.absent, operator: NotIn, values: [a]}]`):             true,

		term(`matchReference: [metadata.namespace, metadata.labels.app]`):                                           true,
		term(`matchReference: [spec.nodeName]`):                                                                     false,
		term(`matchReference: [spec.absent]`):                                                                       false,
		term(`matchReference: [spec.nodeName]}, {matchReference: [metadata.namespace]`):                             true,
		term(`matchReference: [spec.nodeName]}, {matchLabels: {app: web}`):                                          true,
		term(`matchReferenceExpressions: [{key: spec.nodeName, refKey: spec.home}]`):                                true,
		term(`matchReferenceExpressions: [{key: metadata.labels.size, refKey: spec.size, operator: Equals}]`):       true,
		term(`matchReferenceExpressions: [{key: spec.nodeName, operator: NotEquals}]`):                              true,
		term(`matchReferenceExpressions: [{key: spec.absent, operator: NotEquals}]`):                                true,
		term(`matchReferenceExpressions: [{key: metadata.namespace, operator: NotEquals}]`):                         false,
		term(`matchReferenceExpressions: [{key: metadata.annotations.uid, operator: EqualsWatchUID}]`):              true,
		term(`matchReferenceExpressions: [{key: 'metadata.labels.example\.org/owner', operator: EqualsWatchName}]`): true,
		term(`matchReferenceExpressions: [{key: metadata.name, operator: EqualsWatchName}]`):                        false,
		term(`matchReferenceExpressions: [{key: metadata.namespace, operator: EqualsWatchNamespace}]`):              true,
	} {
		t.Run(text, func(t *testing.T) {
			g := NewWithT(t)
			s, err := compile(g, text)
			g.Expect(err).NotTo(HaveOccurred())
			obj, w := object(g, pod), object(g, watch)
			g.Expect(s.Matches(obj, w)).To(Equal(want))
			if want && s.Indexed() {
				g.Expect(s.ObjectKey(obj)).To(Equal(s.WatchKey(w)), "an index would miss this match")
			}
		})
	}
}

func TestKeysTellWatchesApart(t *testing.T) {
	g := NewWithT(t)
	s, err := compile(g, term(`matchReference: [metadata.namespace, metadata.name]`))
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(s.Indexed()).To(BeTrue())
	g.Expect(s.ObjectKey(object(g, pod))).NotTo(Equal(s.WatchKey(object(g, watch))))
}

func TestStepNames(t *testing.T) {
	g := NewWithT(t)
	recipe := object(g, `
apiVersion: diy.metacontroller.io/v1alpha1
kind: Recipe
metadata:
  name: release-1-install
  labels: {diy.metacontroller.io/step: install}
  ownerReferences: [{kind: Suite, name: release, controller: true}]`)
	for _, text := range []string{`selector: {name: install}`, `nameSelector: [install]`} {
		s, err := compile(g, text)
		g.Expect(err).NotTo(HaveOccurred())
		g.Expect(s.Matches(recipe, recipe)).To(BeTrue())
		stray := recipe.DeepCopy()
		stray.SetOwnerReferences(nil)
		g.Expect(s.Matches(stray, stray)).To(BeFalse())
	}
}

func TestErrorsNameTheField(t *testing.T) {
	for text, want := range map[string]string{
		`labelSelector: {matchExpressions: [{key: a, operator: Is}]}`:                      `labelSelector.matchExpressions[0]: operator "Is"`,
		`annotationSelector: {matchExpressions: [{key: a, operator: In}]}`:                 `annotationSelector.matchExpressions[0]: operator In needs values`,
		term(`matchFieldExpressions: [{key: a, operator: Exists, values: [x]}]`):           `selectorTerms[0].matchFieldExpressions[0]: operator Exists takes no values`,
		term(`matchLabelExpressions: [{operator: Exists}]`):                                `matchLabelExpressions[0]: key is empty`,
		term(`matchSliceExpressions: [{key: a, operator: Exists}]`):                        `matchSliceExpressions[0]: operator "Exists"`,
		term(`matchReferenceExpressions: [{key: a, refKey: b, operator: EqualsWatchUID}]`): `matchReferenceExpressions[0]: operator EqualsWatchUID takes no refKey`,
		term(`matchReferenceExpressions: [{key: a, operator: In}]`):                        `matchReferenceExpressions[0]: operator "In"`,
	} {
		g := NewWithT(t)
		_, err := compile(g, text)
		g.Expect(err).To(MatchError(ContainSubstring(want)))
	}
}
