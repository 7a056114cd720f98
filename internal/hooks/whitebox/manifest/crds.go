package manifest

import (
	"cmp"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"kazk.dev/cnat/api/example/v1alpha1"
	"kazk.dev/cnat/internal/hooks/engine"
	"kazk.dev/cnat/internal/hooks/kinds"
	"kazk.dev/cnat/internal/hooks/whitebox/config"
)

// crds returns a CRD for each kind that the config defines, with every version that it names.
func (g *generator) crds() []runtime.Object {
	var crds []runtime.Object
	byKind := map[schema.GroupKind]*apiextensionsv1.CustomResourceDefinition{}
	for _, kind := range g.file.Kinds {
		if !g.defines(kind) {
			continue
		}
		crd := byKind[kind.GroupKind()]
		if crd == nil {
			crd = newCRD(kind, g.resourceOf(kind).Plural)
			byKind[kind.GroupKind()], crds = crd, append(crds, crd)
		}
		versions := &crd.Spec.Versions
		if !slices.ContainsFunc(*versions, func(v apiextensionsv1.CustomResourceDefinitionVersion) bool { return v.Name == kind.Version }) {
			*versions = append(*versions, apiextensionsv1.CustomResourceDefinitionVersion{
				Name: kind.Version, Served: true, Storage: len(*versions) == 0,
				Schema: &apiextensionsv1.CustomResourceValidation{
					OpenAPIV3Schema: &apiextensionsv1.JSONSchemaProps{Type: "object", XPreserveUnknownFields: new(true)},
				},
			})
		}
	}
	return crds
}

func newCRD(kind config.Kind, plural string) *apiextensionsv1.CustomResourceDefinition {
	return &apiextensionsv1.CustomResourceDefinition{
		TypeMeta:   typeOf("apiextensions.k8s.io/v1", "CustomResourceDefinition"),
		ObjectMeta: metav1.ObjectMeta{Name: plural + "." + kind.Group},
		Spec: apiextensionsv1.CustomResourceDefinitionSpec{
			Group: kind.Group,
			Scope: apiextensionsv1.NamespaceScoped,
			Names: apiextensionsv1.CustomResourceDefinitionNames{Kind: kind.Kind, Plural: plural, Singular: strings.ToLower(kind.Kind)},
		},
	}
}

// defines reports whether the manifest holds the kind's CRD.
func (g *generator) defines(kind config.Kind) bool {
	if !strings.Contains(kind.Group, ".") || strings.HasSuffix(kind.Group, ".k8s.io") || isCnats(kind) {
		return false
	}
	named := false
	for _, other := range g.file.Kinds {
		if other.GroupKind() == kind.GroupKind() {
			if other.SkipCRD {
				return false
			}
			named = true
		}
	}
	return named
}

func isCnats(kind config.Kind) bool {
	return kind.Group == v1alpha1.GroupVersion.Group && (kind.Kind == "At" || kind.Kind == "CronJob")
}

// resourceOf says, with no cluster, how the API server will serve a kind.
func (g *generator) resourceOf(kind config.Kind) engine.Resource {
	for _, builtIn := range kinds.BuiltIn() {
		if builtIn.Group == kind.Group && strings.EqualFold(builtIn.Kind, kind.Kind) {
			return builtIn
		}
	}
	plural := kind.Plural
	for _, other := range g.file.Kinds {
		if other.GroupKind() == kind.GroupKind() {
			plural = cmp.Or(plural, other.Plural)
		}
	}
	switch {
	case plural != "":
	case g.defines(kind):
		plural = strings.ToLower(kind.Kind) // As Whitebox has it. Another name would be another CRD.
	default:
		if plural = kinds.Plural(kind.Kind); !isCnats(kind) {
			g.warn(kind.At.Errorf("taking the resource of %s to be %q: set plural to confirm or correct that", kind.Kind, plural))
		}
	}
	// Whoever owns the CRD may give it a status subresource.
	return engine.Resource{GroupVersionKind: kind.GroupVersionKind, Plural: plural, Namespaced: true, HasStatus: true}
}
