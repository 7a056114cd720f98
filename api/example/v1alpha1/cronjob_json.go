package v1alpha1

import "kazk.dev/cnat/api/lenient"

// These have the same fields and none of the methods, which would recurse.
type (
	plainCronJobSpec   CronJobSpec
	plainCronJobStatus CronJobStatus
)

// UnmarshalJSON sets aside, in Unreadable, the fields that it cannot decode.
func (s *CronJobSpec) UnmarshalJSON(data []byte) error {
	unreadable, err := lenient.Unmarshal(data, (*plainCronJobSpec)(s))
	s.Unreadable = unreadable
	return err
}

// MarshalJSON writes Unreadable back as it was stored.
func (s CronJobSpec) MarshalJSON() ([]byte, error) {
	return lenient.Marshal(plainCronJobSpec(s), s.Unreadable)
}

// UnmarshalJSON drops the fields that it cannot decode.
func (s *CronJobStatus) UnmarshalJSON(data []byte) error {
	_, err := lenient.Unmarshal(data, (*plainCronJobStatus)(s))
	return err
}
