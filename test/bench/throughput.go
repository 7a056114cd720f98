package main

import (
	"context"
	"errors"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"

	"kazk.dev/cnat/api/example/v1alpha1"
	"kazk.dev/cnat/internal/timing/instants"
)

func init() { register(measure{name: "throughput", order: 135, run: measureThroughput}) }

// measureThroughput has more CronJobs fall due than the cluster can serve at once, and counts from the first Pod until
// each CronJob's status has its success.
func measureThroughput(ctx context.Context, b *bench) error {
	rate := b.row(perSecond, "%s CronJobs whose Pods end at once: runs from schedule to recorded outcome", thousands(b.burstSize))
	rate.setGoal("2 × tuned batch/v1", func() bool { return rate.median(cnat) >= 2*rate.median(tuned) })
	for range b.burstRuns {
		if err := errors.Join(
			b.sustain(ctx, rate, cnat, recurringKind.submit, v1alpha1.GroupVersion),
			b.sustain(ctx, rate, tuned, submitNative, batchv1.SchemeGroupVersion),
		); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) sustain(ctx context.Context, rate *row, who column, submit submitter, version schema.GroupVersion) error {
	return b.withRig(ctx, who, func(r *rig) error {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		// The manager is away until the slot has come, or it would do a part of each run's work ahead of the count.
		scale := func(replicas int) error {
			if who != cnat {
				return nil
			}
			return r.manager.Scale(ctx, replicas)
		}
		pods, podsErr := r.watchArrivals(ctx, podResource, namespace)
		recorded, err := r.watchSuccesses(ctx, version.WithResource("cronjobs"), fields.Everything())
		if err := errors.Join(podsErr, err, r.endPodsAtOnce(ctx), scale(0)); err != nil {
			return err
		}
		due := dueIn(3*time.Second + time.Duration(b.burstSize)*8*time.Millisecond)
		if err := inParallel(ctx, b.burstSize, func(ctx context.Context, i int) error {
			return submit(ctx, r, task{namespace: namespace, name: runName(i), due: due, unschedulable: true})
		}); err != nil {
			return err
		}
		if time.Now().After(due) {
			return errNotReady
		}
		if err := errors.Join(sleepUntil(ctx, due), scale(1)); err != nil {
			return err
		}
		profiled := func() error { return nil }
		if who == cnat {
			profiled = b.startProfiles(ctx, r, "throughput", 10*time.Second)
		}
		outcomes, err := recorded.await(ctx, b.burstSize)
		if err := errors.Join(err, profiled()); err != nil {
			return err
		}
		first := time.Now()
		for _, pod := range pods.snapshot() {
			first = instants.Earliest(first, pod.time)
		}
		took, err := lastAfter(first, outcomes)
		rate.add(who, float64(b.burstSize)/took.Seconds())
		return err
	})
}

// watchSuccesses notes when the status of each CronJob, of either kind, first has a success.
func (r *rig) watchSuccesses(ctx context.Context, resource schema.GroupVersionResource, selector fields.Selector) (*arrivals, error) {
	return watchFor(ctx, r.dynamic.Resource(resource).Namespace(namespace), metav1.ListOptions{FieldSelector: selector.String()},
		func(_ watch.EventType, cronJob *unstructured.Unstructured) (string, bool) {
			_, has, _ := unstructured.NestedString(cronJob.Object, "status", "lastSuccessfulTime")
			return cronJob.GetName(), has
		})
}
