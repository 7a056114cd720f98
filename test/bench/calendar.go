package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"kazk.dev/cnat/api/example/v1alpha1"
)

func init() { register(measure{name: "calendar", order: 120, run: measureCalendarEdit}) }

const (
	calendarNamespace = "calendar-users"
	// editLead is how long before another run is due the Calendar is edited, so that the run meets the full queue.
	editLead = 300 * time.Millisecond
)

// measureCalendarEdit closes one more day in each run, which moves the next run of every CronJob that names the Calendar.
func measureCalendarEdit(ctx context.Context, b *bench) error {
	followed := b.row(seconds, "One edit of a Calendar that %s CronJobs use → the last has its new status", thousands(b.burstSize))
	followed.setGoal("10 s at worst", func() bool { return followed.worst(cnat) <= 10 })
	late := b.row(milliseconds, "During that edit: another CronJob of the namespace is due → Job exists")
	late.setGoal("1 s at worst", func() bool { return late.worst(cnat) <= 1000 })
	return b.withRig(ctx, cnat, func(r *rig) error {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		users := calendarUsers{rig: r, size: b.burstSize, firstSlot: dueIn(day / 2).UTC()}
		if err := users.create(ctx); err != nil {
			return err
		}
		jobs, err := r.watchArrivals(ctx, jobResource, calendarNamespace)
		if err != nil {
			return err
		}
		for i := range b.burstRuns {
			other := task{namespace: calendarNamespace, name: runName(i), due: dueIn(neighbourLead), unschedulable: true}
			if _, err := r.createAndAwaitStatus(ctx, other.cronJob()); err != nil {
				return err
			}
			if err := sleepUntil(ctx, other.due.Add(-editLead)); err != nil {
				return err
			}
			took, err := users.timeWrites(ctx, func() error { return users.closeDays(ctx, i+1) })
			if err := errors.Join(err, users.confirmClosed(ctx, i+1)); err != nil {
				return err
			}
			followed.addTime(cnat, took)
			created, err := jobs.awaitRun(ctx, other.name)
			if err != nil {
				return err
			}
			late.addTime(cnat, created.Sub(other.due))

			if took, err = users.timeWrites(ctx, func() error { return users.writeStatuses(ctx, i) }); err != nil {
				return err
			}
			followed.addTime(limit, took)
		}
		return nil
	})
}

// calendarUsers are daily CronJobs that all name one Calendar, and that never fall due during the measure.
type calendarUsers struct {
	*rig
	size      int
	firstSlot time.Time
}

const usersLabel = "bench.kazk.dev/calendar-user"

func (u calendarUsers) calendar() *v1alpha1.Calendar {
	return &v1alpha1.Calendar{ObjectMeta: metav1.ObjectMeta{Namespace: calendarNamespace, Name: "bank"}}
}

func (u calendarUsers) user(i int) *v1alpha1.CronJob {
	cronJob := task{namespace: calendarNamespace, name: fmt.Sprint("user-", i), due: u.firstSlot}.cronJob()
	cronJob.Labels = map[string]string{usersLabel: ""}
	cronJob.Spec.Calendars, cronJob.Spec.WhenClosed = []string{u.calendar().Name}, v1alpha1.WhenClosedLater
	return cronJob
}

func (u calendarUsers) create(ctx context.Context) error {
	if err := errors.Join(u.createNamespace(ctx, calendarNamespace), u.client.Create(ctx, u.calendar())); err != nil {
		return err
	}
	if err := inParallel(ctx, u.size, func(ctx context.Context, i int) error { return u.client.Create(ctx, u.user(i)) }); err != nil {
		return err
	}
	return poll(ctx, func(ctx context.Context) (bool, error) { return u.confirmClosed(ctx, 0) == nil, nil })
}

// closeDays closes that many days, from the first slot on.
func (u calendarUsers) closeDays(ctx context.Context, days int) error {
	patch := fmt.Appendf(nil, `{"spec":{"closed":[{"date":%q,"through":%q}]}}`,
		u.firstSlot.Format(time.DateOnly), u.firstSlot.AddDate(0, 0, days-1).Format(time.DateOnly))
	return u.client.Patch(ctx, u.calendar(), client.RawPatch(types.MergePatchType, patch))
}

// confirmClosed fails unless every CronJob's next run comes after that many closed days.
func (u calendarUsers) confirmClosed(ctx context.Context, days int) error {
	var list v1alpha1.CronJobList
	if err := u.client.List(ctx, &list, client.InNamespace(calendarNamespace), client.HasLabels{usersLabel}); err != nil {
		return err
	}
	want := metav1.NewTime(u.firstSlot.AddDate(0, 0, days))
	for _, cronJob := range list.Items {
		if next := cronJob.Status.NextScheduleTime; !want.Equal(next) {
			return fmt.Errorf("%s runs next at %v, and not at %s", cronJob.Name, next, want)
		}
	}
	return nil
}

// writeStatuses is the limit: one patch of each status, with a change that the manager leaves as it is.
func (u calendarUsers) writeStatuses(ctx context.Context, run int) error {
	patch := client.RawPatch(types.MergePatchType, fmt.Appendf(nil, `{"status":{"lastFailedTime":"%d-01-01T00:00:00Z"}}`, 2000+run))
	return inParallel(ctx, u.size, func(ctx context.Context, i int) error { return u.client.Status().Patch(ctx, u.user(i), patch) })
}

// timeWrites calls cause, and returns how long it took from then until a watch had shown a change of every CronJob.
func (u calendarUsers) timeWrites(ctx context.Context, cause func() error) (time.Duration, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	cronJobs := u.metadata.Resource(v1alpha1.GroupVersion.WithResource("cronjobs")).Namespace(calendarNamespace)
	changed, err := watchFor(ctx, cronJobs, metav1.ListOptions{LabelSelector: usersLabel},
		func(change watch.EventType, cronJob metav1.Object) (string, bool) {
			return cronJob.GetName(), change == watch.Modified
		})
	start := time.Now()
	if err := errors.Join(err, cause()); err != nil {
		return 0, err
	}
	return changed.awaitLast(ctx, u.size, start)
}
