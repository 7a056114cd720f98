package merge

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"

	"k8s.io/apimachinery/pkg/api/resource"
)

// quantityMaps are the fields whose values the API server rewrites, as "1000m" to "1".
var quantityMaps = []string{"requests", "limits", "hard", "capacity", "overhead"}

// stores reports whether live is what the API server makes of desired at parent.key: the same, but
// for added defaults, dropped empty values and respelled quantities.
func stores(parent, key string, live, desired any) bool {
	if live == nil {
		return isEmpty(desired)
	}
	switch want := desired.(type) {
	case map[string]any:
		have, ok := live.(map[string]any)
		for field, value := range want {
			ok = ok && stores(key, field, have[field], value)
		}
		return ok
	case []any:
		have, ok := live.([]any)
		if key == "tolerations" && len(have) > len(want) {
			have = have[:len(want)] // Admission appends to those of a Pod.
		}
		return ok && slices.EqualFunc(have, want, func(h, w any) bool { return stores(parent, key, h, w) })
	}
	return live == desired || (key == "sizeLimit" || slices.Contains(quantityMaps, parent)) && sameQuantity(live, desired)
}

func isEmpty(v any) bool {
	switch v := v.(type) {
	case nil:
		return true
	case map[string]any:
		return len(v) == 0
	case []any:
		return len(v) == 0
	}
	return reflect.ValueOf(v).IsZero()
}

func sameQuantity(a, b any) bool {
	x, okX := quantity(a)
	y, okY := quantity(b)
	return okX && okY && x.Cmp(y) == 0
}

func quantity(v any) (resource.Quantity, bool) {
	text := fmt.Sprint(v)
	if !plainQuantity.MatchString(text) {
		return resource.Quantity{}, false
	}
	q, err := resource.ParseQuantity(text)
	return q, err == nil
}

// plainQuantity keeps out exponents such as 1e-999999999, on which the parser would work for hours.
var plainQuantity = regexp.MustCompile(`^[0-9.]{1,30}([a-zA-Z]{1,2}|[eE][-+]?[0-9]{1,2})?$`)
