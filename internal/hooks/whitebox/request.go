package whitebox

import (
	"encoding/json"
	"maps"

	"kazk.dev/cnat/internal/hooks/engine"
)

// objectsByKind is the dependents or the references of a state.
type objectsByKind map[string][]map[string]any

type request struct {
	Object     map[string]any `json:"object"`
	Dependents objectsByKind  `json:"dependents,omitzero"`
	References objectsByKind  `json:"references,omitzero"`
	Events     []event        `json:"events,omitzero"`
}

func (s *syncer) request(seen engine.Observation) ([]byte, error) {
	if s.config.Early && s.config.Observe {
		// Releases with this config form sent the bare object, then {"object": …}. This reads as both.
		both := maps.Clone(seen.Parent.Object)
		both["object"] = seen.Parent.Object
		return json.Marshal(both)
	}
	r := request{Object: seen.Parent.Object}
	if s.config.Early {
		r.Dependents, r.References, r.Events = objectsByKind{}, objectsByKind{}, []event{}
	}
	for i, d := range s.dependents {
		r.Dependents.add(d.Key(), seen.Children[i])
	}
	listed := map[string]bool{}
	for i, ref := range s.references {
		objects, err := ref.inPathOrder(seen.Parent, seen.Children[len(s.dependents)+i], listed)
		if err != nil {
			return nil, err
		}
		r.References.add(ref.Key(), objects)
	}
	return json.Marshal(r)
}

// add leaves the key with a list, if only an empty one.
func (m *objectsByKind) add(key string, objects []*engine.Object) {
	if *m == nil {
		*m = objectsByKind{}
	}
	list := append([]map[string]any{}, (*m)[key]...)
	for _, obj := range objects {
		list = append(list, obj.Object)
	}
	(*m)[key] = list
}
