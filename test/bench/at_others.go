package main

import (
	"context"
	"errors"
	"time"
)

func init() { register(measure{name: "others", order: 40, run: measureOthers}) }

// measureOthers shows whether the manager pays for Pods that are not its own.
func measureOthers(ctx context.Context, b *bench) error {
	empty := b.row(mebibytes, "Empty cluster: resident memory")
	beside := b.row(mebibytes, "%s Pods that are not ours: resident memory", thousands(b.others))
	beside.setGoal("no growth (2 MiB is noise)", func() bool { return beside.median(cnat) <= empty.median(cnat)+2 })
	return b.withRig(ctx, cnat, func(r *rig) error {
		if err := b.sampleMemory(ctx, r, empty); err != nil {
			return err
		}
		if err := inParallel(ctx, b.others, func(ctx context.Context, i int) error {
			return r.client.Create(ctx, task{namespace: namespace, name: runName(i), unschedulable: true}.pod())
		}); err != nil {
			return err
		}
		return b.sampleMemory(ctx, r, beside)
	})
}

// sampleMemory reads the running manager's memory, and then that of a new one for each further run.
func (b *bench) sampleMemory(ctx context.Context, r *rig, memory *row) error {
	for run := range b.runs {
		if run > 0 {
			if err := errors.Join(r.manager.Scale(ctx, 0), r.manager.Scale(ctx, 1)); err != nil {
				return err
			}
		}
		sleepErr := sleep(ctx, time.Second)
		used, err := r.usage(ctx, cnat)
		if err := errors.Join(sleepErr, err); err != nil {
			return err
		}
		memory.add(cnat, used.residentMiB)
	}
	return nil
}
