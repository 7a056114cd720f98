package main

import (
	"context"
	"errors"
	"time"
)

func init() { register(measure{name: "burst", order: 20, run: measureBurst}) }

func measureBurst(ctx context.Context, b *bench) error {
	last := b.row(seconds, "At: %s due together → last Pod exists", thousands(b.burstSize))
	last.setGoal("1.5 × the limit", func() bool { return last.median(cnat) <= 1.5*last.median(limit) })
	cpu := b.row(seconds, "At: that burst, manager's CPU time")
	peak := b.row(mebibytes, "At: that burst, manager's peak memory")
	throttled := b.row(count, "At: that burst, periods throttled by a CPU limit")
	throttled.setGoal("none", func() bool { return throttled.worst(cnat) == 0 })

	var before usage
	plan := burstPlan{
		who:    cnat,
		submit: submitAt,
		before: func(r *rig, _ time.Time) (err error) {
			before, err = r.usage(ctx, cnat)
			return err
		},
		after: func(r *rig) error {
			after, usageErr := r.usage(ctx, cnat)
			container, containerErr := r.managerContainer(ctx)
			periods, err := container.ThrottledPeriods()
			if err = errors.Join(usageErr, containerErr, err); err == nil {
				cpu.addTime(cnat, after.cpu-before.cpu)
				peak.add(cnat, after.peakMiB)
				throttled.add(cnat, float64(periods))
			}
			return err
		},
	}
	// In turns, so that a change in the machine's load meets both.
	for range b.burstRuns {
		result, err := b.burst(ctx, plan)
		if err != nil {
			return err
		}
		last.addTime(cnat, result.lastPod)
		took, err := b.bareBurst(ctx, podResource, func(ctx context.Context, r *rig, t task) error { return r.client.Create(ctx, t.pod()) })
		if err != nil {
			return err
		}
		last.addTime(limit, took)
	}
	if b.profileDir != "" {
		if err := b.profileBurst(ctx, submitAt, time.Duration(last.median(cnat)*float64(time.Second))); err != nil {
			return err
		}
	}
	for _, who := range []column{tuned, native} {
		results, err := b.burstsOfNative(ctx, who)
		if err != nil {
			return err
		}
		for _, result := range results {
			last.addTime(who, result.lastPod)
		}
	}
	return nil
}
