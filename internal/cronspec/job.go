package cronspec

import (
	"fmt"
	"maps"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"kazk.dev/cnat/api/example/v1alpha1"
)

// instantiateAnnotation is how `kubectl create job --from` marks a Job that a person started.
const instantiateAnnotation = "cronjob.kubernetes.io/instantiate"

// Kind identifies cnat's CronJob, as against batch/v1's.
var Kind = v1alpha1.GroupVersion.WithKind("CronJob")

// Job returns the CronJob's Job for one of its slots, named and annotated as batch/v1 would.
func (t Timetable) Job(cronJob *v1alpha1.CronJob, slot time.Time) *batchv1.Job {
	number := slot.Unix()
	if !t.Schedule.SubMinute() {
		number /= 60
	}
	job := newJob(cronJob, fmt.Sprintf("%s-%d", cronJob.Name, number))
	metav1.SetMetaDataAnnotation(&job.ObjectMeta,
		batchv1.CronJobScheduledTimestampAnnotation, slot.In(t.Schedule.Zone()).Format(time.RFC3339))
	return job
}

// ManualJob returns a Job that runs the CronJob's template outside its schedule.
// It counts as active and in the history, and uses up no slot.
func ManualJob(cronJob *v1alpha1.CronJob, name string) *batchv1.Job {
	job := newJob(cronJob, name)
	delete(job.Annotations, batchv1.CronJobScheduledTimestampAnnotation)
	metav1.SetMetaDataAnnotation(&job.ObjectMeta, instantiateAnnotation, "manual")
	return job
}

func newJob(cronJob *v1alpha1.CronJob, name string) *batchv1.Job {
	template := &cronJob.Spec.JobTemplate
	return &batchv1.Job{
		ObjectMeta: metav1.ObjectMeta{
			Namespace:       cronJob.Namespace,
			Name:            name,
			Labels:          maps.Clone(template.Labels),
			Annotations:     maps.Clone(template.Annotations),
			Finalizers:      []string{v1alpha1.OutcomeFinalizer},
			OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(cronJob, Kind)},
		},
		Spec: *template.Spec.DeepCopy(),
	}
}

// Slot returns the slot that a Job was made for. It is false for a Job that was started by hand.
func Slot(job metav1.Object) (time.Time, bool) {
	slot, err := time.Parse(time.RFC3339, job.GetAnnotations()[batchv1.CronJobScheduledTimestampAnnotation])
	return slot, err == nil
}

// Owner returns the name of the cnat CronJob that controls a Job, or "" if none does.
func Owner(job metav1.Object) string {
	owner := metav1.GetControllerOfNoCopy(job)
	if owner == nil || schema.FromAPIVersionAndKind(owner.APIVersion, owner.Kind).GroupKind() != Kind.GroupKind() {
		return ""
	}
	return owner.Name
}
