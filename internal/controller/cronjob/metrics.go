package cronjob

import (
	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/metrics"

	"kazk.dev/cnat/api/example/v1alpha1"
)

var (
	lateness = prometheus.NewHistogram(prometheus.HistogramOpts{
		Name:    "cnat_cronjob_lateness_seconds",
		Help:    "Time from when a slot was due, jitter included, until its Job existed.",
		Buckets: []float64{.005, .01, .025, .05, .1, .25, .5, 1, 2.5, 5, 10, 30, 60, 300, 3600},
	})
	runs = prometheus.NewCounterVec(prometheus.CounterOpts{
		Name: "cnat_cronjob_runs_total",
		Help: "Jobs of CronJobs that finished, by result.",
	}, []string{"result"})
	skippedSlots = prometheus.NewCounterVec(prometheus.CounterOpts{
		Name: "cnat_cronjob_skipped_slots_total",
		Help: "Slots that got no Job, by reason.",
	}, []string{"reason"})

	// An alert must name the CronJob. These have a series only while one is in trouble, so healthy ones cost nothing.
	consecutiveFailures = prometheus.NewGaugeVec(prometheus.GaugeOpts{
		Name: "cnat_cronjob_consecutive_failures",
		Help: "Jobs that have failed since one last succeeded. A CronJob with none has no series.",
	}, []string{"namespace", "cronjob"})
	stalled = prometheus.NewGaugeVec(prometheus.GaugeOpts{
		Name: "cnat_cronjob_stalled",
		Help: "1 for a CronJob that is Stalled. Any other has no series.",
	}, []string{"namespace", "cronjob"})
)

func init() {
	metrics.Registry.MustRegister(lateness, runs, skippedSlots, consecutiveFailures, stalled)
	// Series start at zero, so that increase() sees their first step.
	for _, r := range []result{succeeded, failed} {
		runs.WithLabelValues(string(r))
	}
	for _, reason := range []skipReason{
		skipSuspended, skipJobAlreadyActive, skipJobRefused, skipStartingDeadline, skipCatchUpLimit, skipScheduleChanged, skipJobExists,
	} {
		skippedSlots.WithLabelValues(string(reason))
	}
}

func publishHealth(key client.ObjectKey, status *v1alpha1.CronJobStatus) {
	if status.ConsecutiveFailures > 0 {
		consecutiveFailures.WithLabelValues(key.Namespace, key.Name).Set(float64(status.ConsecutiveFailures))
	} else {
		consecutiveFailures.DeleteLabelValues(key.Namespace, key.Name)
	}
	if meta.IsStatusConditionTrue(status.Conditions, v1alpha1.ConditionStalled) {
		stalled.WithLabelValues(key.Namespace, key.Name).Set(1)
	} else {
		stalled.DeleteLabelValues(key.Namespace, key.Name)
	}
}

func forgetHealth(key client.ObjectKey) {
	publishHealth(key, &v1alpha1.CronJobStatus{})
}
