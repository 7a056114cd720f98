package cronspec

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"
	batchv1 "k8s.io/api/batch/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"kazk.dev/cnat/api/example/v1alpha1"
)

func report(schedule string) *v1alpha1.CronJob {
	cronJob := &v1alpha1.CronJob{
		ObjectMeta: metav1.ObjectMeta{Name: "report"},
		Spec:       v1alpha1.CronJobSpec{Schedule: schedule, TimeZone: new("America/New_York")},
	}
	// A template that was copied from a Job has that Job's slot.
	cronJob.Spec.JobTemplate.Annotations = map[string]string{batchv1.CronJobScheduledTimestampAnnotation: "2030-01-01T00:00:00Z"}
	return cronJob
}

func TestAJobIsNamedForItsSlot(t *testing.T) {
	g := NewWithT(t)
	now := time.Date(2027, time.March, 14, 6, 59, 30, 0, time.UTC)
	for schedule, want := range map[string]struct{ name, annotation string }{
		"30 2 * * *":     {"report-30083460", "2027-03-14T03:00:00-04:00"},
		"0 30 2 * * *":   {"report-30083460", "2027-03-14T03:00:00-04:00"},
		"@every 1m":      {"report-30083460", "2027-03-14T03:00:30-04:00"},
		"*/20 * * * * *": {"report-1805007580", "2027-03-14T01:59:40-05:00"},
	} {
		cronJob := report(schedule)
		timetable, problems := NewTimetable(cronJob, now)
		g.Expect(problems).To(BeEmpty())
		slot, _ := timetable.Next(now)
		job := timetable.Job(cronJob, slot)
		g.Expect(job.Name).To(Equal(want.name), schedule)
		g.Expect(job.Annotations).To(Equal(map[string]string{batchv1.CronJobScheduledTimestampAnnotation: want.annotation}))
		g.Expect(cronJob).To(Equal(report(schedule)), "the template is left alone")
	}
}

func TestAManualJobHasAnOwnerAndNoSlot(t *testing.T) {
	g := NewWithT(t)
	job := ManualJob(report("@daily"), "now")
	_, scheduled := Slot(job)
	g.Expect(scheduled).To(BeFalse())
	g.Expect(Owner(job)).To(Equal("report"))

	job.OwnerReferences[0].APIVersion = "batch/v1"
	g.Expect(Owner(job)).To(BeEmpty())
}
