package selector

import (
	"encoding/json"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// A path leads to a value inside an object.
type path []string

func metadata(keys ...string) path { return append(path{"metadata"}, keys...) }
func label(key string) path        { return metadata("labels", key) }
func annotation(key string) path   { return metadata("annotations", key) }

// parsePath splits at each dot that has no backslash before it. A leading dot, as in JSONPath, is allowed.
func parsePath(dotted string) path {
	var p path
	for part := range strings.SplitSeq(strings.TrimPrefix(dotted, "."), ".") {
		if last := len(p) - 1; last >= 0 && strings.HasSuffix(p[last], `\`) {
			p[last] = strings.TrimSuffix(p[last], `\`) + "." + part
		} else {
			p = append(p, part)
		}
	}
	return p
}

// value returns nil for a field that is missing or null.
func (p path) value(obj *unstructured.Unstructured) any {
	v, _, _ := unstructured.NestedFieldNoCopy(obj.Object, p...) // A path through a scalar finds nothing.
	return v
}

func (p path) text(obj *unstructured.Unstructured) (text string, found bool) {
	v := p.value(obj)
	return asText(v), v != nil
}

// asText returns a string as it is and anything else as JSON, so that the field 3 equals the label "3".
func asText(v any) string {
	if s, ok := v.(string); ok {
		return s
	}
	encoded, _ := json.Marshal(v) // It was decoded from JSON.
	return string(encoded)
}
