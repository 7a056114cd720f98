package selector

import (
	"errors"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	metacv1alpha1 "kazk.dev/cnat/api/metac/v1alpha1"
)

var errNoKey = errors.New("key is empty")

// addValues adds label-selector tests on the values that locate finds. The labels package cannot
// serve, since it refuses values that annotations and fields may well have.
func (t *term) addValues(locate func(key string) path, equal map[string]string, expressions []metav1.LabelSelectorRequirement) error {
	for key, value := range equal {
		t.tests = append(t.tests, in(locate(key), []string{value}))
	}
	for i, e := range expressions {
		holds, err := valueTest(locate(e.Key), e)
		if err != nil {
			return fmt.Errorf("[%d]: %w", i, err)
		}
		t.tests = append(t.tests, holds)
	}
	return nil
}

func valueTest(p path, e metav1.LabelSelectorRequirement) (test, error) {
	var holds test
	switch e.Operator {
	case metav1.LabelSelectorOpIn:
		holds = in(p, e.Values)
	case metav1.LabelSelectorOpNotIn:
		holds = not(in(p, e.Values))
	case metav1.LabelSelectorOpExists:
		holds = exists(p)
	case metav1.LabelSelectorOpDoesNotExist:
		holds = not(exists(p))
	default:
		return nil, fmt.Errorf("operator %q is not In, NotIn, Exists or DoesNotExist", e.Operator)
	}
	needsValues := e.Operator == metav1.LabelSelectorOpIn || e.Operator == metav1.LabelSelectorOpNotIn
	switch {
	case e.Key == "":
		return nil, errNoKey
	case needsValues && len(e.Values) == 0:
		return nil, fmt.Errorf("operator %s needs values", e.Operator)
	case !needsValues && len(e.Values) > 0:
		return nil, fmt.Errorf("operator %s takes no values", e.Operator)
	}
	return holds, nil
}

func (t *term) addSlices(equal map[string][]string, expressions []metacv1alpha1.SliceRequirement) error {
	for key, values := range equal {
		t.tests = append(t.tests, members(key, sets.Set[string].Equal, values))
	}
	for i, e := range expressions {
		if e.Key == "" {
			return fmt.Errorf("[%d]: %w", i, errNoKey)
		}
		same, holdsAll := members(e.Key, sets.Set[string].Equal, e.Values), members(e.Key, sets.Set[string].IsSuperset, e.Values)
		switch e.Operator {
		case metacv1alpha1.SliceEquals:
			t.tests = append(t.tests, same)
		case metacv1alpha1.SliceNotEquals:
			t.tests = append(t.tests, not(same))
		case metacv1alpha1.SliceIn:
			t.tests = append(t.tests, holdsAll)
		case metacv1alpha1.SliceNotIn:
			t.tests = append(t.tests, not(holdsAll))
		default:
			return fmt.Errorf("[%d]: operator %q is not Equals, NotEquals, In or NotIn", i, e.Operator)
		}
	}
	return nil
}

func not(holds test) test {
	return func(obj, watch *unstructured.Unstructured) bool { return !holds(obj, watch) }
}

func exists(p path) test {
	return func(obj, _ *unstructured.Unstructured) bool { return p.value(obj) != nil }
}

func in(p path, values []string) test {
	return func(obj, _ *unstructured.Unstructured) bool {
		text, found := p.text(obj)
		return found && slices.Contains(values, text)
	}
}

// members compares the list at key with values. A missing list is an empty one, as the API server stores it.
func members(key string, compare func(have, want sets.Set[string]) bool, values []string) test {
	p, want := parsePath(key), sets.New(values...)
	return func(obj, _ *unstructured.Unstructured) bool {
		list, _ := p.value(obj).([]any)
		have := make(sets.Set[string], len(list))
		for _, item := range list {
			have.Insert(asText(item))
		}
		return compare(have, want)
	}
}
