// Package selector evaluates the selectors of a GenericController's watch and attachments.
package selector

import (
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	diyv1alpha1 "kazk.dev/cnat/api/diy/v1alpha1"
	metacv1alpha1 "kazk.dev/cnat/api/metac/v1alpha1"
)

// Selector is all the selectors of one resource. The zero value matches everything.
type Selector struct {
	required term
	terms    []term
}

// A test is one requirement on an object, which may compare it with the watched object.
type test func(obj, watch *unstructured.Unstructured) bool

// A term holds if all its tests do.
type term struct {
	tests []test
	// joins are the equalities between object and watch among the tests.
	joins []join
}

func (t *term) matches(obj, watch *unstructured.Unstructured) bool {
	return !slices.ContainsFunc(t.tests, func(holds test) bool { return !holds(obj, watch) })
}

// New compiles the selectors of r. An error names the field at fault.
func New(r *metacv1alpha1.Resource) (*Selector, error) {
	s := &Selector{}
	if r.Selector != nil {
		s.required.addNames([]string{r.Selector.Name})
	}
	if len(r.NameSelector) > 0 {
		s.required.addNames(r.NameSelector)
	}
	if l := r.LabelSelector; l != nil {
		if err := s.required.addValues(label, l.MatchLabels, l.MatchExpressions); err != nil {
			return nil, fmt.Errorf("labelSelector.matchExpressions%w", err)
		}
	}
	if a := r.AnnotationSelector; a != nil {
		if err := s.required.addValues(annotation, a.MatchAnnotations, a.MatchExpressions); err != nil {
			return nil, fmt.Errorf("annotationSelector.matchExpressions%w", err)
		}
	}
	if r.AdvancedSelector != nil {
		s.terms = make([]term, len(r.AdvancedSelector.SelectorTerms))
		for i := range s.terms {
			if err := s.terms[i].addAll(&r.AdvancedSelector.SelectorTerms[i]); err != nil {
				return nil, fmt.Errorf("advancedSelector.selectorTerms[%d].%w", i, err)
			}
		}
	}
	return s, nil
}

// Matches reports whether obj is selected for watch. To test a watched object, pass it as both.
func (s *Selector) Matches(obj, watch *unstructured.Unstructured) bool {
	return s.required.matches(obj, watch) &&
		(len(s.terms) == 0 || slices.ContainsFunc(s.terms, func(t term) bool { return t.matches(obj, watch) }))
}

func (t *term) addAll(spec *metacv1alpha1.SelectorTerm) error {
	if err := t.addValues(label, spec.MatchLabels, spec.MatchLabelExpressions); err != nil {
		return fmt.Errorf("matchLabelExpressions%w", err)
	}
	if err := t.addValues(annotation, spec.MatchAnnotations, spec.MatchAnnotationExpressions); err != nil {
		return fmt.Errorf("matchAnnotationExpressions%w", err)
	}
	if err := t.addValues(parsePath, spec.MatchFields, spec.MatchFieldExpressions); err != nil {
		return fmt.Errorf("matchFieldExpressions%w", err)
	}
	if err := t.addSlices(spec.MatchSlice, spec.MatchSliceExpressions); err != nil {
		return fmt.Errorf("matchSliceExpressions%w", err)
	}
	if err := t.addReferences(spec.MatchReference, spec.MatchReferenceExpressions); err != nil {
		return fmt.Errorf("matchReferenceExpressions%w", err)
	}
	return nil
}

func (t *term) addNames(names []string) {
	t.tests = append(t.tests, func(obj, _ *unstructured.Unstructured) bool {
		if slices.Contains(names, obj.GetName()) {
			return true
		}
		step, ok := stepOf(obj)
		return ok && slices.Contains(names, step)
	})
}

// stepOf returns the name of the step, if obj is a Recipe that a Suite made.
func stepOf(obj *unstructured.Unstructured) (string, bool) {
	if obj.GetKind() != "Recipe" || obj.GroupVersionKind().Group != diyv1alpha1.GroupVersion.Group {
		return "", false
	}
	if owner := metav1.GetControllerOfNoCopy(obj); owner == nil || owner.Kind != "Suite" {
		return "", false
	}
	return label(diyv1alpha1.StepLabel).text(obj)
}
