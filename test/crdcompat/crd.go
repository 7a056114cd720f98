// Package crdcompat finds the changes to CRDs that could break a stored object, a manifest or a program.
// A change that it cannot prove harmless counts as breaking.
package crdcompat

import (
	"fmt"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
)

type (
	definition = apiextensionsv1.CustomResourceDefinition
	version    = apiextensionsv1.CustomResourceDefinitionVersion
)

// Breaks describes each breaking change from one set of CRDs to another.
func Breaks(before, after []definition) []string {
	var all []string
	for _, old := range before {
		f := findings{kind: old.Spec.Names.Kind}
		if i := slices.IndexFunc(after, func(crd definition) bool { return crd.Name == old.Name }); i < 0 {
			f.add("", "the CRD was removed")
		} else {
			f.compareCRD(old.Spec, after[i].Spec)
		}
		all = append(all, f.list...)
	}
	return all
}

type findings struct {
	kind string
	list []string
}

func (f *findings) add(path, format string, args ...any) {
	f.list = append(f.list, f.kind+path+": "+fmt.Sprintf(format, args...))
}

func (f *findings) compareCRD(old, now apiextensionsv1.CustomResourceDefinitionSpec) {
	if old.Scope != now.Scope {
		f.add("", "the scope changed to %s", now.Scope)
	}
	for _, name := range missing(namesOf(old.Names), namesOf(now.Names)) {
		f.add("", "the name %s was removed", name)
	}
	for _, v := range old.Versions {
		if i := slices.IndexFunc(now.Versions, func(n version) bool { return n.Name == v.Name && n.Served }); i >= 0 {
			f.compareVersion(v, now.Versions[i])
		} else if v.Served {
			f.add("", "%s is no longer served", v.Name)
		}
	}
}

func namesOf(n apiextensionsv1.CustomResourceDefinitionNames) []string {
	return slices.Concat([]string{n.Kind, n.ListKind, n.Singular}, n.ShortNames, n.Categories)
}

func (f *findings) compareVersion(old, now version) {
	if hasStatus(old) != hasStatus(now) {
		f.add("", "the status subresource was added or removed")
	}
	for _, field := range missing(old.SelectableFields, now.SelectableFields) {
		f.add(field.JSONPath, "is no longer a field selector")
	}
	for _, column := range missing(columnsOf(old), columnsOf(now)) {
		f.add("", "the column %s was removed", column)
	}
	f.compareSchema("", *old.Schema.OpenAPIV3Schema, *now.Schema.OpenAPIV3Schema)
}

func hasStatus(v version) bool { return v.Subresources != nil && v.Subresources.Status != nil }

func columnsOf(v version) []string {
	var names []string
	for _, column := range v.AdditionalPrinterColumns {
		names = append(names, column.Name)
	}
	return names
}

// missing returns the elements of these that are not among those.
func missing[T comparable](these, those []T) []T {
	return slices.DeleteFunc(slices.Clone(these), func(element T) bool { return slices.Contains(those, element) })
}
