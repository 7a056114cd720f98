package cli

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"kazk.dev/cnat/api/example/v1alpha1"
)

// submit creates the At and confirms it.
func (a *app) submit(ctx context.Context, at *v1alpha1.At, flags *writeFlags, wait bool) (err error) {
	var c *cluster
	if flags.dryRun != dryRunClient {
		if c, err = a.connect(); err != nil {
			return err
		}
		options := metav1.CreateOptions{DryRun: flags.dryRun.option(), FieldManager: fieldManager}
		if at, err = c.ats.Create(ctx, at, options); err != nil {
			return c.explain(ctx, atsResource, err)
		}
	}
	return a.confirm(ctx, c, at, "scheduled", flags, wait)
}

// confirm says when an At that was just written will run, then waits for the run or just for the manager.
func (a *app) confirm(ctx context.Context, c *cluster, at *v1alpha1.At, verb string, flags *writeFlags, wait bool) error {
	now, err := a.now()
	if err != nil {
		return err
	}
	due, err := at.Spec.ScheduleTime()
	if err != nil {
		return err
	}
	if due.Before(now) && now.Sub(due) < managerPatience {
		now = due.In(now.Location()) // What was asked for "now" is not "1 second ago".
	}
	a.console.Say("at/%s %s for %s%s", at.Name, verb, inWords(due, now), flags.dryRun.suffix())
	if err := flags.output.print(a.Out, at); err != nil {
		return err
	}
	switch {
	case wait:
		return a.waitForExit(ctx, c, at, waitOptions{logs: true})
	case flags.dryRun == dryRunNone:
		a.expectManager(ctx, c, at)
	}
	return nil
}
