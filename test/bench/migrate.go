package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os/exec"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"

	"kazk.dev/cnat/hack/checkout"
)

func init() { register(measure{name: "migrate", order: 910, run: measureMigration}) }

// measureMigration begins the move just after a slot, while batch/v1's controller is still making that slot's Jobs.
func measureMigration(ctx context.Context, b *bench) error {
	took := b.row(seconds, "`migrate --all`: %s CronJobs that fire every minute", thousands(b.moving))
	took.setGoal("under 60 s", func() bool { return took.worst(cnat) < 60 })
	wrong := b.row(count, "`migrate --all`: slots doubled or lost")
	wrong.setGoal("none", func() bool { return wrong.worst(cnat) == 0 })
	plugin, err := checkout.Build(ctx, "kubectl-at", checkout.Host)
	for i := 0; i < b.burstRuns && err == nil; i++ {
		err = b.withRig(ctx, cnat, func(r *rig) error {
			ctx, cancel := context.WithCancel(ctx)
			defer cancel()
			// Both controllers name a Job for its CronJob and its slot.
			jobs, err := watchFor(ctx, r.metadata.Resource(jobResource).Namespace(namespace), metav1.ListOptions{},
				func(change watch.EventType, job metav1.Object) (string, bool) {
					return job.GetName(), change == watch.Added
				})
			if err := errors.Join(err, r.createEveryMinute(ctx, b.moving)); err != nil {
				return err
			}
			first := time.Now().Truncate(time.Minute).Add(time.Minute)
			if err := sleepUntil(ctx, first.Add(time.Second)); err != nil {
				return err
			}
			start := time.Now()
			if output, err := exec.CommandContext(ctx, plugin, "migrate", "--all", "--timeout=0s").CombinedOutput(); err != nil {
				return fmt.Errorf("migrate: %w: %s", err, output[max(0, len(output)-1000):])
			}
			took.addTime(cnat, time.Since(start))
			// cnat has one slot to itself, and half a minute in which to start it.
			last := time.Now().Truncate(time.Minute).Add(time.Minute)
			err = sleepUntil(ctx, last.Add(30*time.Second))
			wrong.add(cnat, float64(slotsWithoutOne(jobs.snapshot(), b.moving, first, last)))
			return err
		})
	}
	return err
}

// createEveryMinute makes CronJobs whose Jobs succeed without a Pod, since one node cannot run so many a minute.
func (r *rig) createEveryMinute(ctx context.Context, n int) error {
	return inParallel(ctx, n, func(ctx context.Context, i int) error {
		cronJob := task{namespace: namespace, name: runName(i)}.daily()
		cronJob.Spec.Schedule, cronJob.Spec.JobTemplate.Spec.Completions = "* * * * *", new(int32(0))
		return r.client.Create(ctx, cronJob)
	})
}

func slotsWithoutOne(jobs map[string]arrival, cronJobs int, first, last time.Time) (wrong int) {
	for i := range cronJobs {
		for slot := first; !slot.After(last); slot = slot.Add(time.Minute) {
			if name := fmt.Sprint(runName(i), "-", slot.Unix()/60); jobs[name].count != 1 {
				log.Printf("The Job %s was created %d times", name, jobs[name].count)
				wrong++
			}
		}
	}
	return wrong
}
