package main

import (
	"context"

	batchv1 "k8s.io/api/batch/v1"

	"kazk.dev/cnat/api/example/v1alpha1"
)

const aheadOfTuned = "ahead of tuned batch/v1"

func init() {
	register(measure{name: "cronjob-lateness", order: 100, run: measureCronJobLateness})
	register(measure{name: "cronjob-burst", order: 110, run: measureCronJobBurst})
}

func measureCronJobLateness(ctx context.Context, b *bench) error {
	created := b.row(milliseconds, "CronJob: due → Job exists")
	created.setGoal(aheadOfTuned, func() bool { return created.median(cnat) < created.median(tuned) })
	record := func(who column, runs []single, err error) error {
		for _, run := range runs {
			created.addTime(who, run.job)
		}
		return err
	}
	for who, submit := range map[column]submitter{cnat: submitCronJob, limit: createJobWhenDue} {
		err := b.withRig(ctx, who, func(r *rig) error {
			runs, err := b.singles(ctx, r, submit)
			return record(who, runs, err)
		})
		if err != nil {
			return err
		}
	}
	for _, who := range []column{native, tuned} {
		runs, err := b.singlesOfNative(ctx, who)
		if err := record(who, runs, err); err != nil {
			return err
		}
	}
	return nil
}

func measureCronJobBurst(ctx context.Context, b *bench) error {
	last := b.row(seconds, "CronJob: %s due together → last Job exists", thousands(b.burstSize))
	last.setGoal(aheadOfTuned, func() bool { return last.median(cnat) < last.median(tuned) })
	for range b.burstRuns {
		result, err := b.burst(ctx, burstPlan{who: cnat, submit: submitCronJob, jobsOnly: true})
		if err != nil {
			return err
		}
		last.addTime(cnat, result.lastJob)
		took, err := b.bareBurst(ctx, jobResource, createJob)
		if err != nil {
			return err
		}
		last.addTime(limit, took)
	}
	for _, who := range []column{tuned, native} {
		results, err := b.burstsOfNative(ctx, who)
		if err != nil {
			return err
		}
		for _, result := range results {
			last.addTime(who, result.lastJob)
		}
	}
	return nil
}

// submitCronJob makes a CronJob that runs daily, at the second at which the task is due.
func submitCronJob(ctx context.Context, r *rig, t task) error {
	return r.client.Create(ctx, &v1alpha1.CronJob{
		ObjectMeta: t.meta(),
		Spec:       v1alpha1.CronJobSpec{Schedule: t.due.UTC().Format("05 04 15 * * *"), JobTemplate: t.jobTemplate()},
	})
}

func createJob(ctx context.Context, r *rig, t task) error {
	template := t.jobTemplate()
	job := &batchv1.Job{ObjectMeta: t.meta(), Spec: template.Spec}
	job.Labels = template.Labels
	return r.client.Create(ctx, job)
}

func createJobWhenDue(ctx context.Context, r *rig, t task) error {
	if err := sleepUntil(ctx, t.due); err != nil {
		return err
	}
	return createJob(ctx, r, t)
}
