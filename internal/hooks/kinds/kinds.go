// Package kinds knows, without asking a cluster, the resources that Kubernetes itself serves.
package kinds

import (
	"cmp"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/version"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/kubernetes/scheme"

	"kazk.dev/cnat/internal/hooks/engine"
)

// BuiltIn lists Kubernetes' own resources, the most stable version of each first. Do not change the list.
var BuiltIn = sync.OnceValue(func() []engine.Resource {
	resources := []engine.Resource{
		// These two have clients of their own.
		resourceOf(schema.FromAPIVersionAndKind("apiextensions.k8s.io/v1", "CustomResourceDefinition"), false, true),
		resourceOf(schema.FromAPIVersionAndKind("apiregistration.k8s.io/v1", "APIService"), false, true),
	}
	// Only the typed client records which kinds are namespaced: their accessors take a namespace.
	for group := range reflect.TypeFor[kubernetes.Interface]().Methods() {
		for accessor := range group.Type.Out(0).Methods() {
			if gvk, ok := kindOf(accessor); ok && gvk.Group != "extensions" {
				_, hasStatus := accessor.Type.Out(0).MethodByName("UpdateStatus")
				resources = append(resources, resourceOf(gvk, accessor.Type.NumIn() == 1, hasStatus))
			}
		}
	}
	slices.SortFunc(resources, func(a, b engine.Resource) int {
		return cmp.Or(version.CompareKubeAwareVersionStrings(b.Version, a.Version), strings.Compare(a.String(), b.String()))
	})
	return resources
})

// kindOf returns the kind that an accessor such as CoreV1().Pods serves.
func kindOf(accessor reflect.Method) (schema.GroupVersionKind, bool) {
	if accessor.Type.NumOut() != 1 {
		return schema.GroupVersionKind{}, false
	}
	get, ok := accessor.Type.Out(0).MethodByName("Get")
	if !ok || !get.Type.Out(0).Implements(reflect.TypeFor[metav1.Object]()) {
		return schema.GroupVersionKind{}, false
	}
	gvks, _, err := scheme.Scheme.ObjectKinds(reflect.New(get.Type.Out(0).Elem()).Interface().(runtime.Object))
	if err != nil {
		return schema.GroupVersionKind{}, false
	}
	return gvks[0], true
}

func resourceOf(gvk schema.GroupVersionKind, namespaced, hasStatus bool) engine.Resource {
	return engine.Resource{GroupVersionKind: gvk, Plural: Plural(gvk.Kind), Namespaced: namespaced, HasStatus: hasStatus}
}

var (
	takesES  = regexp.MustCompile(`(s|x|z|ch|sh)$`)
	takesIES = regexp.MustCompile(`[^aeiou]y$`)
)

// Plural is the usual name of a kind's resource. A CRD is free to choose another.
func Plural(kind string) string {
	switch name := strings.ToLower(kind); {
	case name == "endpoints":
		return name
	case takesES.MatchString(name):
		return name + "es"
	case takesIES.MatchString(name):
		return strings.TrimSuffix(name, "y") + "ies"
	default:
		return name + "s"
	}
}
