package cronjob

import (
	"context"
	"errors"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"kazk.dev/cnat/api/example/v1alpha1"
	"kazk.dev/cnat/internal/controller/handshake"
	"kazk.dev/cnat/internal/machinery/alarm"
	"kazk.dev/cnat/internal/machinery/child"
	"kazk.dev/cnat/internal/machinery/staleness"
	"kazk.dev/cnat/internal/machinery/status"
)

// act carries out the plan. cronJob is nil if it is gone.
func (r *Reconciler) act(ctx context.Context, req ctrl.Request, cronJob *v1alpha1.CronJob, p plan) error {
	// These come first, so that no failure below loses them.
	priority := alarm.Urgent
	if p.paused {
		priority = alarm.Routine
	}
	r.alarm.Set(req, p.wake, priority)
	if cronJob == nil {
		r.Clearances.Set(req.NamespacedName, "", nil)
		return r.tidy(ctx, p)
	}
	r.Clearances.Set(req.NamespacedName, cronJob.UID, p.cleared)

	stopErr := errors.Join(r.stopRuns(ctx, p.stop), r.markOutdated(ctx, p.outdated))
	storeErr := r.store(ctx, cronJob, p)
	health.publish(req.NamespacedName, &cronJob.Status)
	// A status that cannot be written must not cost a run, but one that has changed may say that it has happened.
	if p.start != nil && !errors.Is(storeErr, staleness.ErrStale) {
		if p.status != nil && storeErr == nil {
			p.start.confirm = false // The write's lock has done that.
		}
		if err := r.startRun(ctx, cronJob, p.start); err != nil {
			return err
		}
	}
	if storeErr != nil {
		return storeErr
	}
	return errors.Join(stopErr, staleness.IgnoreStale(r.admitJobs(ctx, cronJob, p.admit)), r.tidy(ctx, p))
}

// store writes the status, also into cronJob, and only then tells of what it records.
func (r *Reconciler) store(ctx context.Context, cronJob *v1alpha1.CronJob, p plan) error {
	if p.status == nil {
		return nil
	}
	if err := status.Write(ctx, r.Client, cronJob, p.status); err != nil {
		return err
	}
	cronJob.Status = *p.status
	r.writes.Note(cronJob)

	for _, e := range p.events {
		r.Recorder.Record(ctx, cronJob, e)
	}
	for _, s := range p.skipped {
		skippedSlots.WithLabelValues(s.reason).Add(float64(s.count))
	}
	for _, result := range p.outcomes {
		finishedRuns.WithLabelValues(string(result)).Inc()
	}
	return nil
}

// stopRuns carries on past a run that it cannot stop. One that has changed meanwhile is left to the pass that this brings.
func (r *Reconciler) stopRuns(ctx context.Context, stops []stop) error {
	var errs []error
	for _, s := range stops {
		if err := staleness.IgnoreStale(handshake.Stop(ctx, r.Client, s.run.Object, s.reason)); err != nil {
			errs = append(errs, fmt.Errorf("stop %s: %w", s.run, err))
		}
	}
	return errors.Join(errs...)
}

func (r *Reconciler) markOutdated(ctx context.Context, ats []*run) error {
	for _, at := range ats {
		if err := staleness.IgnoreStale(handshake.MarkOutdated(ctx, r.Client, at.Object)); err != nil {
			return fmt.Errorf("mark %s as outdated: %w", at, err)
		}
	}
	return nil
}

// tidy carries on past a run that it cannot change, so that the others are still dealt with.
func (r *Reconciler) tidy(ctx context.Context, p plan) error {
	var errs []error
	for _, object := range p.release {
		if err := r.writes.Once("release", object, func() error { return child.RemoveFinalizer(ctx, r.Client, object) }); err != nil {
			errs = append(errs, fmt.Errorf("remove the finalizer of %s: %w", object.GetName(), err))
		}
	}
	for _, old := range p.prune {
		err := r.writes.Once("prune", old, func() error {
			// The default for a Job is to leave its Pods behind.
			return r.Client.Delete(ctx, old.Object, client.Preconditions{UID: &old.ref.UID}, client.PropagationPolicy(metav1.DeletePropagationBackground))
		})
		if staleness.IgnoreStale(staleness.StaleIfChanged(err)) != nil {
			errs = append(errs, fmt.Errorf("delete %s: %w", old, err))
		}
	}
	return errors.Join(errs...)
}
