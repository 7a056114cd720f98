package selector

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	metacv1alpha1 "kazk.dev/cnat/api/metac/v1alpha1"
)

// A join is a pair of fields, one in the object and one in the watch, that must be equal.
type join struct{ obj, watch path }

func (j join) holds(obj, watch *unstructured.Unstructured) bool {
	a, foundA := j.obj.text(obj)
	b, foundB := j.watch.text(watch)
	return foundA && foundB && a == b
}

var watchFields = map[metacv1alpha1.ReferenceOperator]path{
	metacv1alpha1.ReferenceEqualsWatchUID:       metadata("uid"),
	metacv1alpha1.ReferenceEqualsWatchName:      metadata("name"),
	metacv1alpha1.ReferenceEqualsWatchNamespace: metadata("namespace"),
}

func (t *term) addReferences(equal []string, expressions []metacv1alpha1.ReferenceRequirement) error {
	for _, key := range equal {
		t.addJoin(join{obj: parsePath(key), watch: parsePath(key)})
	}
	for i, e := range expressions {
		j := join{obj: parsePath(e.Key), watch: parsePath(cmp.Or(e.RefKey, e.Key))}
		field, isWatchField := watchFields[e.Operator]
		switch {
		case e.Key == "":
			return fmt.Errorf("[%d]: %w", i, errNoKey)
		case isWatchField && e.RefKey != "":
			return fmt.Errorf("[%d]: operator %s takes no refKey", i, e.Operator)
		case isWatchField:
			t.addJoin(join{obj: j.obj, watch: field})
		case e.Operator == "" || e.Operator == metacv1alpha1.ReferenceEquals:
			t.addJoin(j)
		case e.Operator == metacv1alpha1.ReferenceNotEquals:
			t.tests = append(t.tests, not(j.holds))
		default:
			return fmt.Errorf("[%d]: operator %q is not Equals, NotEquals, EqualsWatchUID, EqualsWatchName or EqualsWatchNamespace", i, e.Operator)
		}
	}
	return nil
}

func (t *term) addJoin(j join) {
	t.tests = append(t.tests, j.holds)
	t.joins = append(t.joins, j)
}

// ObjectKeys and WatchKeys are index keys: if the selector matches an object for a watch, then the
// two have a key in common. They spare comparing every object with every watch.
func (s *Selector) ObjectKeys(obj *unstructured.Unstructured) []string {
	return s.keys(func(j join) (string, bool) { return j.obj.text(obj) })
}

// WatchKeys is the counterpart of ObjectKeys.
func (s *Selector) WatchKeys(watch *unstructured.Unstructured) []string {
	return s.keys(func(j join) (string, bool) { return j.watch.text(watch) })
}

func (s *Selector) keys(side func(join) (string, bool)) []string {
	if len(s.terms) == 0 || slices.ContainsFunc(s.terms, func(t term) bool { return len(t.joins) == 0 }) {
		return []string{""}
	}
	keys := make([]string, len(s.terms))
	for i, t := range s.terms {
		keys[i] = strconv.Itoa(i)
		for _, j := range t.joins {
			text, _ := side(j) // Sharing a key with an empty string is harmless: Matches decides.
			keys[i] += "/" + text
		}
	}
	return keys
}
