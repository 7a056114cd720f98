package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// NameSelector selects by name.
type NameSelector struct {
	// name is the object's name. A Recipe that a Suite made also answers to the name of its step.
	// +kubebuilder:validation:MinLength=1
	// +required
	Name string `json:"name"`
}

// AnnotationSelector is a label selector for annotations. All of it must hold.
type AnnotationSelector struct {
	// matchAnnotations must all be present with these values.
	// +optional
	MatchAnnotations map[string]string `json:"matchAnnotations,omitempty"`

	// matchExpressions use the operators In, NotIn, Exists and DoesNotExist.
	// +listType=atomic
	// +optional
	MatchExpressions []metav1.LabelSelectorRequirement `json:"matchExpressions,omitempty"`
}

// AdvancedSelector matches an object that any one of its terms matches.
type AdvancedSelector struct {
	// selectorTerms are the alternatives. With none, everything matches.
	// +listType=atomic
	// +optional
	SelectorTerms []SelectorTerm `json:"selectorTerms,omitempty"`
}

// SelectorTerm matches an object for which all its fields hold. Paths are dotted, as in
// "spec.nodeName", and "\." stands for a dot within a key.
type SelectorTerm struct {
	// matchLabels must all be present with these values.
	// +optional
	MatchLabels map[string]string `json:"matchLabels,omitempty"`

	// matchLabelExpressions use the operators In, NotIn, Exists and DoesNotExist on labels.
	// +listType=atomic
	// +optional
	MatchLabelExpressions []metav1.LabelSelectorRequirement `json:"matchLabelExpressions,omitempty"`

	// matchAnnotations must all be present with these values.
	// +optional
	MatchAnnotations map[string]string `json:"matchAnnotations,omitempty"`

	// matchAnnotationExpressions use the same operators on annotations.
	// +listType=atomic
	// +optional
	MatchAnnotationExpressions []metav1.LabelSelectorRequirement `json:"matchAnnotationExpressions,omitempty"`

	// matchFields maps paths to values. Numbers and booleans are compared as text.
	// +optional
	MatchFields map[string]string `json:"matchFields,omitempty"`

	// matchFieldExpressions use the same operators, with a path as the key.
	// +listType=atomic
	// +optional
	MatchFieldExpressions []metav1.LabelSelectorRequirement `json:"matchFieldExpressions,omitempty"`

	// matchSlice maps paths to lists that must have the same members, in any order.
	// +optional
	MatchSlice map[string][]string `json:"matchSlice,omitempty"`

	// matchSliceExpressions compare the list at a path with given values.
	// +listType=atomic
	// +optional
	MatchSliceExpressions []SliceRequirement `json:"matchSliceExpressions,omitempty"`

	// matchReference lists paths that must hold the same value in the attachment and the watched object.
	// +listType=atomic
	// +optional
	MatchReference []string `json:"matchReference,omitempty"`

	// matchReferenceExpressions compare a field of the attachment with the watched object.
	// +listType=atomic
	// +optional
	MatchReferenceExpressions []ReferenceRequirement `json:"matchReferenceExpressions,omitempty"`
}

// SliceOperator compares a list with given values.
// +kubebuilder:validation:Enum=Equals;NotEquals;In;NotIn
type SliceOperator string

// The operators of a SliceRequirement.
const (
	SliceEquals    SliceOperator = "Equals"
	SliceNotEquals SliceOperator = "NotEquals"
	SliceIn        SliceOperator = "In"
	SliceNotIn     SliceOperator = "NotIn"
)

// SliceRequirement compares the list at a path with given values.
type SliceRequirement struct {
	// key is the path of the list.
	// +required
	Key string `json:"key"`

	// operator is Equals (the same members), In (the list holds all the values), or their
	// opposites NotEquals and NotIn.
	// +required
	Operator SliceOperator `json:"operator"`

	// values are what the list is compared with.
	// +listType=atomic
	// +optional
	Values []string `json:"values,omitempty"`
}

// ReferenceOperator compares a field of an attachment with the watched object.
// +kubebuilder:validation:Enum=Equals;NotEquals;EqualsWatchUID;EqualsWatchName;EqualsWatchNamespace
type ReferenceOperator string

// The operators of a ReferenceRequirement.
const (
	ReferenceEquals               ReferenceOperator = "Equals"
	ReferenceNotEquals            ReferenceOperator = "NotEquals"
	ReferenceEqualsWatchUID       ReferenceOperator = "EqualsWatchUID"
	ReferenceEqualsWatchName      ReferenceOperator = "EqualsWatchName"
	ReferenceEqualsWatchNamespace ReferenceOperator = "EqualsWatchNamespace"
)

// ReferenceRequirement compares a field of an attachment with the watched object. A missing field
// equals nothing.
type ReferenceRequirement struct {
	// key is a path in the attachment.
	// +required
	Key string `json:"key"`

	// refKey is a path in the watched object. It defaults to key, and goes only with Equals and NotEquals.
	// +optional
	RefKey string `json:"refKey,omitempty"`

	// operator is Equals (the default), NotEquals, EqualsWatchUID, EqualsWatchName or EqualsWatchNamespace.
	// +optional
	Operator ReferenceOperator `json:"operator,omitempty"`
}
