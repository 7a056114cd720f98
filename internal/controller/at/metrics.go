package at

import (
	"context"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/metrics"

	"kazk.dev/cnat/api/example/v1alpha1"
)

// An At that has not begun this long after its time is overdue.
const overdueAfter = 10 * time.Second

var (
	lateness = prometheus.NewHistogram(prometheus.HistogramOpts{
		Name:    "cnat_at_lateness_seconds",
		Help:    "Time from when an At was due until its first Pod existed. Warm Pods are not counted.",
		Buckets: []float64{.005, .01, .025, .05, .1, .25, .5, 1, 2.5, 5, 10, 30, 60, 300},
	})
	runs = prometheus.NewCounterVec(prometheus.CounterOpts{
		Name: "cnat_at_runs_total",
		Help: "Ats that became Done, by result.",
	}, []string{"result"})

	waitingDesc = prometheus.NewDesc("cnat_ats_waiting", "Ats whose run has not begun.", nil, nil)
	overdueDesc = prometheus.NewDesc("cnat_ats_overdue", "Waiting Ats, not suspended, that are more than 10 seconds past their time.", nil, nil)
)

func init() {
	metrics.Registry.MustRegister(lateness, runs)
	for _, result := range []v1alpha1.AtResult{v1alpha1.AtSucceeded, v1alpha1.AtFailed, v1alpha1.AtMissed} {
		runs.WithLabelValues(string(result)) // so that increase() sees the first run
	}
}

// Census counts waiting Ats in the cache at each scrape, so that it costs nothing in between.
func (r *Reconciler) Census() prometheus.Collector { return census{r} }

type census struct{ *Reconciler }

func (census) Describe(descs chan<- *prometheus.Desc) {
	descs <- waitingDesc
	descs <- overdueDesc
}

func (c census) Collect(samples chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	var list v1alpha1.AtList
	if c.Client.List(ctx, &list, client.UnsafeDisableDeepCopy) != nil {
		return // the cache has not synced, and no number is better than a wrong one
	}
	waiting, overdue := countWaiting(list.Items, c.Clock.Now())
	samples <- prometheus.MustNewConstMetric(waitingDesc, prometheus.GaugeValue, float64(waiting))
	samples <- prometheus.MustNewConstMetric(overdueDesc, prometheus.GaugeValue, float64(overdue))
}

func countWaiting(ats []v1alpha1.At, now time.Time) (waiting, overdue int) {
	for i := range ats {
		at := &ats[i]
		if at.Status.Phase != "" || at.DeletionTimestamp != nil {
			continue
		}
		waiting++
		schedule, err := at.Spec.ScheduleTime()
		if err == nil && !ptr.Deref(at.Spec.Suspend, false) && now.Sub(later(schedule, at.CreationTimestamp.Time)) > overdueAfter {
			overdue++
		}
	}
	return waiting, overdue
}
