package main

import (
	"context"
	"errors"
	"time"

	batchv1 "k8s.io/api/batch/v1"
)

const aheadOfTuned = "ahead of tuned batch/v1"

func init() {
	register(measure{name: "cronjob-lateness", order: 100, run: measureCronJobLateness})
	register(measure{name: "cronjob-burst", order: 110, run: measureCronJobBurst})
}

func measureCronJobLateness(ctx context.Context, b *bench) error {
	created := b.row(milliseconds, "CronJob: due → Job exists")
	created.setGoal(aheadOfTuned, func() bool { return created.median(cnat) < created.median(tuned) })
	record := func(who column, run single) { created.addTime(who, run.job) }
	err := b.withRig(ctx, cnat, func(r *rig) error {
		return errors.Join(b.recordSingles(ctx, r, cnat, cronJobKind.submit, record), b.recordSingles(ctx, r, limit, createJobWhenDue, record))
	})
	return errors.Join(err, b.recordNativeSingles(ctx, record))
}

func measureCronJobBurst(ctx context.Context, b *bench) error {
	last := b.row(seconds, "CronJob: %s due together → last Job exists", thousands(b.burstSize))
	last.setGoal("1.3 × the limit", func() bool { return last.median(cnat) <= 1.3*last.median(limit) })
	plan := burstPlan{who: cnat, submit: cronJobKind.submit, slowToSubmit: true, jobsOnly: true}
	if err := b.burstsBesideLimit(ctx, last, plan); err != nil {
		return err
	}
	if err := b.profileBurst(ctx, "cronjob-burst", plan, last); err != nil {
		return err
	}
	return b.addNativeBursts(ctx, last, func(result burst) time.Duration { return result.lastJob })
}

func createJobWhenDue(ctx context.Context, r *rig, t task) error {
	if err := sleepUntil(ctx, t.due); err != nil {
		return err
	}
	job := &batchv1.Job{ObjectMeta: t.meta(), Spec: t.jobTemplate().Spec}
	job.Labels = job.Spec.Template.Labels
	return r.client.Create(ctx, job)
}
