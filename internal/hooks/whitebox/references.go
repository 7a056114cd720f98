package whitebox

import (
	"cmp"
	"fmt"
	"slices"

	"k8s.io/client-go/tools/cache"

	"kazk.dev/cnat/internal/hooks/engine"
	"kazk.dev/cnat/internal/hooks/whitebox/config"
)

type reference struct {
	config.Reference
	resource engine.Resource
}

func keyOf(obj *engine.Object) string { return cache.MetaObjectToName(obj).String() }

func (r reference) join() *engine.Join {
	return &engine.Join{
		ParentKeys: func(parent *engine.Object) []string {
			keys, _ := r.keys(parent) // The sync reports it.
			return keys
		},
		ChildKey: keyOf,
	}
}

// keys returns the namespace/name of each object that parent refers to, in the order of the path.
func (r reference) keys(parent *engine.Object) ([]string, error) {
	names, err := r.Names.Strings(parent.Object)
	if err != nil {
		return nil, err
	}
	namespaces := make([]string, len(names))
	if r.Namespaces != "" {
		if namespaces, err = r.Namespaces.Strings(parent.Object); err != nil {
			return nil, err
		}
		if len(namespaces) != len(names) {
			return nil, fmt.Errorf("%s gives %d names, but %s gives %d namespaces", r.Names, len(names), r.Namespaces, len(namespaces))
		}
	}
	var keys []string
	for i, name := range names {
		// Always with a slash, so that a name with one cannot reach into another namespace.
		if r.resource.Namespaced {
			name = cmp.Or(namespaces[i], parent.GetNamespace()) + "/" + name
		}
		keys = append(keys, name)
	}
	return keys, nil
}

// inPathOrder sorts the objects found, and leaves out those that are listed already.
func (r reference) inPathOrder(parent *engine.Object, found []*engine.Object, listed map[string]bool) ([]*engine.Object, error) {
	keys, err := r.keys(parent)
	if err != nil {
		return nil, fmt.Errorf("references to %s: %w", r.Kind.Kind, err)
	}
	var objects []*engine.Object
	for _, key := range keys {
		i := slices.IndexFunc(found, func(obj *engine.Object) bool { return keyOf(obj) == key })
		if id := r.Key() + " " + key; i >= 0 && !listed[id] {
			listed[id] = true
			objects = append(objects, found[i])
		}
	}
	return objects, nil
}
