package at

import (
	"encoding/json"
	"fmt"

	"kazk.dev/cnat/api/example/v1alpha1"
)

// Pack readies an At for the cache. A decoded Pod template is 2 KB of mostly empty fields, more than the rest of
// the At, so it is kept as JSON instead. SelfLink holds that: the API server leaves it empty, and nothing reads it.
func Pack(at *v1alpha1.At) {
	if at.Spec.Template != nil {
		at.SelfLink, at.Spec.Template = mustJSON(at.Spec.Template), nil //nolint:staticcheck // see above
	}
}

// unpack undoes Pack on a copy from the cache.
//
//nolint:staticcheck // see Pack
func unpack(at *v1alpha1.At) error {
	if at.SelfLink == "" {
		return nil
	}
	if err := json.Unmarshal([]byte(at.SelfLink), &at.Spec.Template); err != nil {
		return fmt.Errorf("unpack the template: %w", err)
	}
	at.SelfLink = ""
	return nil
}
