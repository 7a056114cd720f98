// Package cronjob reconciles CronJobs.
//
// A pass has three stages, each in the files that are named for it: the ledger says what has happened to each slot, the
// timetable which slots there are, and admit which runs may start. analyze.go puts them together.
//
// A slot runs once because of three rules. Its Job or At has a fixed name, so it cannot be created twice while it
// exists. A finalizer makes it exist until the status records the slot, and no slot at or before a recorded one is
// looked at again. And a pass never rests on a view that is older than what was done: this process remembers its own
// writes, and a pass asks the API server first if another leader may have done what the cache does not show yet. That
// is so just after the election, and when a slot is more than ten seconds late.
package cronjob

import (
	"cmp"
	"context"
	"errors"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/clock"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"kazk.dev/cnat/api/example/v1alpha1"
	"kazk.dev/cnat/internal/controller/admission"
	"kazk.dev/cnat/internal/controller/calendar"
	"kazk.dev/cnat/internal/controller/handshake"
	"kazk.dev/cnat/internal/controller/policies"
	"kazk.dev/cnat/internal/machinery/alarm"
	"kazk.dev/cnat/internal/machinery/cache"
	"kazk.dev/cnat/internal/machinery/events"
	"kazk.dev/cnat/internal/machinery/staleness"
)

// Recorder sends Events.
type Recorder interface {
	Record(ctx context.Context, about client.Object, event events.Event)
}

// Reconciler creates a run for each slot of each CronJob.
type Reconciler struct {
	// Client talks to the API server. It has no cache.
	Client   client.WithWatch
	Recorder Recorder
	Clock    clock.PassiveClock
	// Clearances tells the At controller which Ats of CronJobs may start.
	Clearances *handshake.Board
	Calendars  *calendar.Store
	// Policies has the Pauses and the RunLimits, and gives out places.
	Policies *policies.Store
	// Namespaces confines the reconciler. Empty means all.
	Namespaces []string

	cronJobs *cache.Cache[v1alpha1.CronJob, cronJobSummary]
	twins    *cache.Cache[batchv1.CronJob, twinSummary]
	jobs     *cache.Cache[batchv1.Job, struct{}]
	ats      *cache.Cache[v1alpha1.At, struct{}]
	pods     *cache.Cache[corev1.Pod, podNews]
	alarm    *alarm.Alarm
	writes   staleness.Writes
	memory   memory
	warnings warningsReader
}

// +kubebuilder:rbac:groups=example.kazk.dev,resources=cronjobs,verbs=get;list;watch
// +kubebuilder:rbac:groups=example.kazk.dev,resources=cronjobs/status,verbs=patch
// +kubebuilder:rbac:groups=example.kazk.dev,resources=cronjobs/finalizers,verbs=update
// +kubebuilder:rbac:groups=example.kazk.dev,resources=ats,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups=batch,resources=jobs,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups=batch,resources=cronjobs,verbs=list;watch
// +kubebuilder:rbac:groups="",resources=pods,verbs=get;list;watch
// +kubebuilder:rbac:groups=events.k8s.io,resources=events,verbs=list;create;patch

// Reconcile observes, analyzes and acts.
func (r *Reconciler) Reconcile(ctx context.Context, req ctrl.Request) (ctrl.Result, error) {
	seen, err := r.observe(ctx, req.NamespacedName)
	if err == nil {
		err = r.carryOut(ctx, req, seen)
	}
	if errors.Is(err, staleness.ErrStale) {
		r.alarm.Advance(req, r.Clock.Now().Add(time.Second), alarm.Urgent) // podChanged may drop the event that is to come.
	}
	return ctrl.Result{}, staleness.IgnoreStale(err)
}

// carryOut analyzes and acts. A run that could not be created is one more thing observed, so it does both again.
func (r *Reconciler) carryOut(ctx context.Context, req ctrl.Request, seen observation) error {
	now := r.Clock.Now()
	p := r.decide(&seen, now)
	if seen.mayPredateElection && p.touchesRuns() {
		gone := &v1alpha1.CronJob{ObjectMeta: metav1.ObjectMeta{Namespace: req.Namespace, Name: req.Name}}
		if err := staleness.Confirm(ctx, r.Client, cmp.Or(seen.cronJob, gone)); err != nil {
			return err
		}
		if p.start != nil {
			p.start.confirm = false // One read is enough.
		}
	}
	err := r.act(ctx, req, seen.cronJob, p)
	refused, ok := errors.AsType[*admission.Refusal](err)
	if !ok {
		return err
	}
	seen.refusal = refused
	again := r.decide(&seen, now)
	if err := r.act(ctx, req, seen.cronJob, again); err != nil || refused.NameTaken || again.start != nil {
		return err
	}
	if apierrors.HasStatusCause(refused.Cause, corev1.NamespaceTerminatingCause) {
		return nil // The CronJob is about to go with its namespace.
	}
	return refused // The error brings a retry, with back-off.
}
