package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	// singleLead lets the first warm Pod start, and singleGap lets one run end before the next.
	singleLead = 6 * time.Second
	singleGap  = 3 * time.Second

	warmUpNamespace = "warm-up"
)

// single is how late each step of one run was. job is zero where there is no Job.
type single struct{ job, pod, output time.Duration }

// child is how late the first object of the run was.
func (s single) child() time.Duration { return cmp.Or(s.job, s.pod) }

// singles measures runs that fall due one at a time. submit may return at once or, for a limit, act when it is due.
func (b *bench) singles(ctx context.Context, r *rig, submit submitter) ([]single, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	jobs, pods, err := r.watchRuns(ctx)
	if err != nil {
		return nil, err
	}
	// Names are unique, so that series can follow each other on one rig.
	first, tasks := dueIn(singleLead), make([]task, b.runs)
	for i := range tasks {
		due := first.Add(time.Duration(i) * singleGap)
		tasks[i] = task{namespace: namespace, name: runName(int(due.Unix())), due: due}
	}
	if err := inParallel(ctx, b.runs, func(ctx context.Context, i int) error { return submit(ctx, r, tasks[i]) }); err != nil {
		return nil, err
	}
	// Asking for results any earlier would disturb the runs.
	if err := sleepUntil(ctx, tasks[b.runs-1].due.Add(time.Second)); err != nil {
		return nil, err
	}
	created, err := pods.await(ctx, b.runs)
	if err != nil {
		return nil, err
	}
	results := make([]single, b.runs)
	for i, t := range tasks {
		output, err := r.firstOutput(ctx, t.namespace, created[t.name].name)
		if err != nil {
			return nil, err
		}
		if output.Before(t.due) {
			return nil, fmt.Errorf("%s ran %s early", t.name, t.due.Sub(output))
		}
		results[i] = single{pod: created[t.name].time.Sub(t.due), output: output.Sub(t.due)}
		if job, ok := jobs.snapshot()[t.name]; ok {
			results[i].job = job.time.Sub(t.due)
		}
	}
	return results, nil
}

// recordSingles measures single runs, and hands each to record.
func (b *bench) recordSingles(ctx context.Context, r *rig, who column, submit submitter, record func(column, single)) error {
	runs, err := b.singles(ctx, r, submit)
	for _, run := range runs {
		record(who, run)
	}
	return err
}

// recordNativeSingles is recordSingles for both columns of batch/v1.
func (b *bench) recordNativeSingles(ctx context.Context, record func(column, single)) error {
	for _, who := range []column{native, tuned} {
		runs, err := b.singlesOfNative(ctx, who)
		if err != nil {
			return err
		}
		for _, run := range runs {
			record(who, run)
		}
	}
	return nil
}

func (r *rig) watchRuns(ctx context.Context) (jobs, pods *arrivals, err error) {
	if jobs, err = r.watchArrivals(ctx, jobResource, namespace); err == nil {
		pods, err = r.watchArrivals(ctx, podResource, namespace)
	}
	return jobs, pods, err
}

// singlesOfNative is singles for native or tuned, measured once for all who ask.
func (b *bench) singlesOfNative(ctx context.Context, who column) (results []single, err error) {
	if results, ok := b.nativeSingles[who]; ok || b.skipNative {
		return results, nil
	}
	err = b.withRig(ctx, who, func(r *rig) error {
		results, err = b.singles(ctx, r, submitNative)
		return err
	})
	if err == nil {
		b.nativeSingles[who] = results
	}
	return results, err
}

// burst is how long after their common second the last Job and the last Pod of many runs existed.
type burst struct{ lastJob, lastPod time.Duration }

var errNotReady = errors.New("the machine was too slow to set the burst up before it was due")

// burstPlan says how to measure one burst.
type burstPlan struct {
	who    column
	submit submitter
	// jobsOnly ends the burst with the last Job, and does not wait for Pods.
	jobsOnly bool
	// slowToSubmit is for cnat's CronJobs. The webhook tries the run of each, so they take twice as long to create.
	slowToSubmit bool
	// createsAts is true if the At of each run is part of the burst, and so also of its limit.
	createsAts bool
	// ahead is how long before due the manager begins to prepare the runs. Everything must be submitted by then.
	ahead time.Duration
	// trigger, if set, arranges an event that comes after due and starts the runs. The burst then counts from that event.
	trigger func(ctx context.Context, r *rig, due time.Time) (*arrivals, error)
	// before, if set, runs once everything is submitted, shortly before due. after runs when the burst is over.
	before func(r *rig, due time.Time) error
	after  func(r *rig) error
}

// burst measures one burst on a new rig. On a slow machine it starts over, with more time to set up.
func (b *bench) burst(ctx context.Context, plan burstPlan) (result burst, err error) {
	lead := 5*time.Second + time.Duration(b.burstSize)*12*time.Millisecond
	if plan.slowToSubmit {
		lead *= 2
	}
	for range 3 {
		err = b.withRig(ctx, plan.who, func(r *rig) error {
			if err := b.settleForBurst(ctx, r, plan.who); err != nil {
				return err
			}
			result, err = b.burstOn(ctx, r, plan, dueIn(lead+plan.ahead))
			return err
		})
		if !errors.Is(err, errNotReady) {
			break
		}
		lead *= 2
		log.Printf("Starting the burst over, with %s to set it up", lead)
	}
	return result, err
}

// settleForBurst does ahead of a burst what a new cluster does only once, and what the limit, which comes second, is
// spared. The API server creates its first Pods, and the garbage collector and the quota controller learn of cnat's
// kinds, which otherwise takes them about as long as the burst takes to fall due.
func (b *bench) settleForBurst(ctx context.Context, r *rig, who column) error {
	if who == cnat {
		if err := r.cluster.RestartControllerManager(ctx); err != nil {
			return err
		}
	}
	if err := r.createNamespace(ctx, warmUpNamespace); err != nil {
		return err
	}
	return inParallel(ctx, b.burstSize, func(ctx context.Context, i int) error {
		return r.client.Create(ctx, task{namespace: warmUpNamespace, name: runName(i), unschedulable: true}.pod())
	})
}

func (b *bench) burstOn(ctx context.Context, r *rig, plan burstPlan, due time.Time) (burst, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	jobs, pods, err := r.watchRuns(ctx)
	if err != nil {
		return burst{}, err
	}
	var trigger *arrivals
	if plan.trigger != nil {
		if trigger, err = plan.trigger(ctx, r, due); err != nil {
			return burst{}, err
		}
	}
	start := time.Now()
	if err := inParallel(ctx, b.burstSize, func(ctx context.Context, i int) error {
		return plan.submit(ctx, r, task{namespace: namespace, name: runName(i), due: due, unschedulable: true})
	}); err != nil {
		return burst{}, err
	}
	// The controller needs about as long to read the objects as it took to create them. The burst must begin after that.
	if time.Until(due) < plan.ahead+time.Since(start)+time.Second {
		return burst{}, errNotReady
	}
	if err := sleepUntil(ctx, due.Add(-500*time.Millisecond)); err != nil {
		return burst{}, err
	}
	if plan.before != nil {
		if err := plan.before(r, due); err != nil {
			return burst{}, err
		}
	}
	awaited := pods
	if plan.jobsOnly {
		awaited = jobs
	}
	if _, err := awaited.await(ctx, b.burstSize); err != nil {
		return burst{}, err
	}
	triggered, triggerErr := untilTriggered(ctx, due, trigger)
	lastJob, jobErr := lastAfter(due, jobs.snapshot())
	lastPod, podErr := lastAfter(due, pods.snapshot())
	if err = errors.Join(triggerErr, jobErr, podErr); err == nil && plan.after != nil {
		err = plan.after(r)
	}
	return burst{lastJob: lastJob - triggered, lastPod: lastPod - triggered}, err
}

// untilTriggered is how long after due the trigger of a burst came, or 0 for a burst without one.
func untilTriggered(ctx context.Context, due time.Time, trigger *arrivals) (time.Duration, error) {
	if trigger == nil {
		return 0, nil
	}
	return trigger.awaitLast(ctx, 1, due)
}

// burstsOfNative is every burst of native or tuned, measured once for all who ask.
func (b *bench) burstsOfNative(ctx context.Context, who column) ([]burst, error) {
	if results, ok := b.nativeBursts[who]; ok || b.skipNative {
		return results, nil
	}
	results := make([]burst, b.burstRuns)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(1)
	// With default flags a burst is minutes of waiting for a rate limiter and next to no work, so several run
	// at once, each on its own cluster. They are staggered, so that they do not all set up together.
	var stagger time.Duration
	if who == native {
		group.SetLimit(rigsAtOnce)
		stagger = 5*time.Second + time.Duration(b.burstSize)*10*time.Millisecond
	}
	for i := range results {
		group.Go(func() (err error) {
			if err = sleep(ctx, time.Duration(i%rigsAtOnce)*stagger); err == nil {
				results[i], err = b.burst(ctx, burstPlan{who: who, submit: submitNative})
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	b.nativeBursts[who] = results
	return results, nil
}

// addNativeBursts fills a row's columns for batch/v1 with one figure of each burst.
func (b *bench) addNativeBursts(ctx context.Context, last *row, figure func(burst) time.Duration) error {
	for _, who := range []column{tuned, native} {
		results, err := b.burstsOfNative(ctx, who)
		if err != nil {
			return err
		}
		for _, result := range results {
			last.addTime(who, figure(result))
		}
	}
	return nil
}
