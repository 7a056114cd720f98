package v1alpha1

import "kazk.dev/cnat/api/lenient"

// These have the same fields and none of the methods, which would recurse.
type (
	plainAtSpec   AtSpec
	plainAtStatus AtStatus
)

// UnmarshalJSON sets aside, in Unreadable, the fields that it cannot decode.
func (s *AtSpec) UnmarshalJSON(data []byte) error {
	unreadable, err := lenient.Unmarshal(data, (*plainAtSpec)(s))
	s.Unreadable = unreadable
	return err
}

// MarshalJSON writes Unreadable back as it was stored.
func (s AtSpec) MarshalJSON() ([]byte, error) {
	return lenient.Marshal(plainAtSpec(s), s.Unreadable)
}

// UnmarshalJSON drops the fields that it cannot decode.
func (s *AtStatus) UnmarshalJSON(data []byte) error {
	_, err := lenient.Unmarshal(data, (*plainAtStatus)(s))
	return err
}
