package cronjob

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"kazk.dev/cnat/api/example/v1alpha1"
	"kazk.dev/cnat/internal/controller/admission"
	"kazk.dev/cnat/internal/controller/policies"
	"kazk.dev/cnat/internal/machinery/cache"
	"kazk.dev/cnat/internal/machinery/child"
	"kazk.dev/cnat/internal/machinery/metadata"
	"kazk.dev/cnat/internal/machinery/staleness"
	"kazk.dev/cnat/internal/run/chain"
	"kazk.dev/cnat/internal/run/cronspec"
)

// observation is all that analyze knows.
type observation struct {
	// cronJob is nil if it is gone. It has its managedFields only after an edit of when it runs.
	cronJob *v1alpha1.CronJob
	// mayPredateElection is true if cronJob may lack what an earlier leader wrote.
	mayPredateElection bool
	// calendars are those that the CronJob names and that exist.
	calendars []*cronspec.Calendar
	upstream  chain.Upstream
	// parentsPods has, by name, the Pods of each parent that has one which outlives its Job.
	parentsPods map[string][]corev1.Pod
	policies    policies.View
	// twin is nil unless a batch/v1 CronJob has the same name, or has just been deleted. twinJobs has its Jobs, by name.
	twin     *twinSummary
	twinJobs map[string]twinJobState
	// These are filed under the CronJob's name. Some may have no owner, or an earlier CronJob of that name.
	jobs []batchv1.Job
	ats  []v1alpha1.At
	pods []corev1.Pod
	// failures has the last failed container of each Job, whose Pod may be gone.
	failures map[types.UID]containerFailure
	// warnings is read only if a run needs explaining.
	warnings warnings

	// lastStarted is the latest slot for which this process created a Job, which may be gone.
	lastStarted time.Time
	// createMayLand is until when a run whose create got no answer may still appear.
	createMayLand time.Time
	// refusal is why the next run has just not been created.
	refusal *admission.Refusal
}

func (seen observation) inService() bool {
	return seen.cronJob != nil && seen.cronJob.DeletionTimestamp == nil
}

// observe reads the caches. The order matters: a run can vanish only after the
// CronJob records it, so the CronJob, read last, explains every run that is missing.
func (r *Reconciler) observe(ctx context.Context, key client.ObjectKey) (seen observation, err error) {
	seen.mayPredateElection = !r.cronJobs.CaughtUp(key.Namespace)
	var jobsErr, atsErr, podsErr error
	seen.jobs, jobsErr = r.jobs.List(ctx, key)
	seen.ats, atsErr = r.ats.List(ctx, key)
	seen.pods, podsErr = r.pods.List(ctx, key)
	if err := cmp.Or(jobsErr, atsErr, podsErr); err != nil {
		return seen, err
	}
	if seen.cronJob, err = r.readCronJob(ctx, key); err != nil {
		return seen, fmt.Errorf("get CronJob: %w", err)
	}
	if err := r.observePolicies(ctx, key, &seen); err != nil {
		return seen, err
	}
	if seen.cronJob == nil {
		r.writes.Forget(key)
		r.memory.forget(key)
		health.forget(key)
		return seen, nil
	}

	if seen.calendars, err = r.readCalendars(ctx, seen.cronJob); err != nil {
		return seen, err
	}
	if err := cmp.Or(r.observeUpstream(ctx, &seen), r.observeTwin(ctx, key, &seen)); err != nil {
		return seen, err
	}

	started := r.memory.startsOf(seen.cronJob)
	showAdmitted(seen.jobs, started)
	seen.lastStarted, seen.createMayLand, seen.failures = started.lastSlot, started.mayLand, r.memory.failuresOf(key, seen.jobs)
	if now := r.Clock.Now(); needsWarnings(seen, now) {
		seen.warnings = r.warnings.in(ctx, r.Client, key.Namespace, now)
	}
	return seen, r.addUncachedRuns(ctx, &seen, started)
}

func (r *Reconciler) readCronJob(ctx context.Context, key client.ObjectKey) (*v1alpha1.CronJob, error) {
	cronJob, err := r.cronJobs.Get(ctx, key)
	if cronJob == nil {
		return nil, err
	}
	if err := r.writes.Check(cronJob); err != nil {
		return nil, err
	}
	calendarsMayBeNew := len(cronJob.Spec.Calendars) > 0 && cronJob.Status.ObservedGeneration != cronJob.Generation
	if cronJob.Generation > 1 && (len(editedFields(cronJob)) > 0 || calendarsMayBeNew) {
		// The cache drops managedFields, which tell when the edit was made.
		cronJob = new(v1alpha1.CronJob)
		return cronJob, staleness.StaleIfChanged(r.Client.Get(ctx, key, cronJob))
	}
	return cronJob, nil
}

// readCalendars returns those of the CronJob's Calendars that exist.
func (r *Reconciler) readCalendars(ctx context.Context, cronJob *v1alpha1.CronJob) ([]*cronspec.Calendar, error) {
	stalled := meta.FindStatusCondition(cronJob.Status.Conditions, v1alpha1.ConditionStalled)
	knownMissing := stalled != nil && stalled.Reason == v1alpha1.ReasonCalendarMissing && stalled.ObservedGeneration == cronJob.Generation
	var calendars []*cronspec.Calendar
	for _, name := range cronJob.Spec.Calendars {
		key := client.ObjectKey{Namespace: cronJob.Namespace, Name: name}
		calendar, err := r.Calendars.Get(ctx, key)
		if calendar != nil {
			calendars = append(calendars, calendar)
		} else if err == nil && !knownMissing {
			// A Calendar and its CronJob are often applied together. To be Stalled for a moment would fail that rollout.
			err = r.Calendars.ConfirmMissing(ctx, key)
		}
		if err != nil {
			return nil, err
		}
	}
	return calendars, nil
}

// observeUpstream reads the CronJobs that this one runs after, their Calendars, and the Pods that outlive a parent's Job.
func (r *Reconciler) observeUpstream(ctx context.Context, seen *observation) (err error) {
	key := func(name string) client.ObjectKey {
		return client.ObjectKey{Namespace: seen.cronJob.Namespace, Name: name}
	}
	seen.upstream, err = chain.Gather(seen.cronJob, func(name string) (*v1alpha1.CronJob, error) { return r.cronJobs.Get(ctx, key(name)) })
	if err != nil {
		return err
	}
	for _, name := range seen.upstream.CalendarNames() {
		calendar, err := r.Calendars.Get(ctx, key(name))
		if err != nil {
			return err
		}
		if calendar != nil {
			seen.upstream.Calendars = append(seen.upstream.Calendars, calendar)
		}
	}
	seen.parentsPods = map[string][]corev1.Pod{}
	for _, entry := range seen.cronJob.Spec.After {
		if slices.ContainsFunc(r.pods.Filed(key(entry.Name)), func(pod *cache.Entry[podNews]) bool {
			return pod.Summary.job != "" && !pod.Summary.ended && isOver(pod.Summary.job, seen.upstream.Get(entry.Name))
		}) {
			if seen.parentsPods[entry.Name], err = r.pods.List(ctx, key(entry.Name)); err != nil {
				return err
			}
		}
	}
	return nil
}

// addUncachedRuns asks the API server for the runs that may exist and that the caches do not show.
func (r *Reconciler) addUncachedRuns(ctx context.Context, seen *observation, started *starts) error {
	var uncached []runKey
	for key := range missingRuns(seen, started) {
		name := metav1.ObjectMeta{Namespace: seen.cronJob.Namespace, Name: key.name}
		var wanted client.Object = &batchv1.Job{ObjectMeta: name}
		if key.kind == atKind.Kind {
			wanted = &v1alpha1.At{ObjectMeta: name}
		}
		live, err := metadata.Get(ctx, r.Client, wanted)
		if err != nil {
			return err
		}
		if !metav1.IsControlledBy(live, seen.cronJob) {
			if live.UID == "" && r.Clock.Now().Before(started.mayLand) {
				uncached = append(uncached, key)
			}
			continue
		}
		// Its status waits for the cache, or the cache would later show it unfinished and it would count twice.
		cache.TrimMetadata(live)
		uncached = append(uncached, key)
		if key.kind == jobKind.Kind {
			seen.jobs = append(seen.jobs, batchv1.Job{ObjectMeta: live.ObjectMeta})
		} else {
			seen.ats = append(seen.ats, v1alpha1.At{ObjectMeta: live.ObjectMeta})
		}
		if _, watched := live.Labels[v1alpha1.CronJobLabel]; !watched {
			if err := child.Label(ctx, r.Client, live, v1alpha1.CronJobLabel, seen.cronJob.Name); err != nil {
				return err
			}
		}
	}
	started.uncached = uncached
	return nil
}

func missingRuns(seen *observation, started *starts) sets.Set[runKey] {
	missing := sets.New(started.uncached...)
	for _, ref := range seen.cronJob.Status.Active {
		missing.Insert(runKey{ref.Kind, ref.Name})
	}
	for i := range seen.jobs {
		if metav1.IsControlledBy(&seen.jobs[i], seen.cronJob) {
			missing.Delete(runKey{jobKind.Kind, seen.jobs[i].Name})
		}
	}
	for i := range seen.ats {
		if metav1.IsControlledBy(&seen.ats[i], seen.cronJob) {
			missing.Delete(runKey{atKind.Kind, seen.ats[i].Name})
		}
	}
	return missing
}
