package controller

import (
	"context"
	"errors"
	"sync"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"kazk.dev/cnat/api/example/v1alpha1"
	"kazk.dev/cnat/internal/machinery/child"
	"kazk.dev/cnat/internal/machinery/metadata"
	"kazk.dev/cnat/internal/run/cronspec"
)

// This file is all that the manager knows of the first release, whose Jobs and Pods lack the CronJob's label.

// patchPatience is how long a Job that cannot be labelled, as behind a webhook that hangs, holds up every CronJob.
const patchPatience = 10 * time.Second

// migration labels those Jobs and Pods. It starts once the manager leads, when no earlier release creates any more.
//
// It is also the CronJob controller's client, and shows it no Jobs until then, or it would take them for lost.
type migration struct {
	client.WithWatch
	namespaces []string
	tried      chan struct{}
}

func newMigration(c client.WithWatch, namespaces []string) *migration {
	return &migration{WithWatch: c, namespaces: namespaces, tried: make(chan struct{})}
}

// Start implements manager.Runnable. It ends once every Job has its label.
func (m *migration) Start(ctx context.Context) error {
	markTried := sync.OnceFunc(func() { close(m.tried) })
	retries := wait.Backoff{Duration: time.Second, Factor: 2, Cap: time.Minute, Steps: 10}
	// The only error is that of the context, at shutdown.
	_ = retries.DelayFunc().Until(ctx, true, true, func(ctx context.Context) (bool, error) {
		jobs, err := m.unlabelledJobs(ctx)
		if err == nil {
			patience := time.AfterFunc(patchPatience, markTried)
			defer patience.Stop()
			err = forEach(jobs, func(job client.Object) error { return m.migrate(ctx, job) })
			markTried()
		}
		if err != nil && ctx.Err() == nil {
			ctrl.Log.Error(err, "Cannot label the Jobs of an earlier release yet")
		}
		return err == nil, nil
	})
	return nil
}

func (m *migration) unlabelledJobs(ctx context.Context) (all []client.Object, err error) {
	unlabelled, err := labels.Parse("!" + v1alpha1.CronJobLabel)
	if err != nil {
		return nil, err
	}
	isOurs := func(job client.Object) bool { return cronspec.Owner(job) != "" || child.IsHeld(job) }
	for _, namespace := range orAll(m.namespaces) {
		jobs, err := metadata.List(ctx, m.WithWatch, jobKind, isOurs, client.InNamespace(namespace), client.MatchingLabelsSelector{Selector: unlabelled})
		if err != nil {
			return nil, err
		}
		all = append(all, jobs...)
	}
	return all, nil
}

// migrate labels the Job after its Pods, so that a manager that is stopped in between finds it again.
func (m *migration) migrate(ctx context.Context, job client.Object) error {
	cronJob := cronspec.Owner(job)
	if cronJob == "" {
		return release(ctx, m.WithWatch, job) // Nobody is left to record it.
	}
	pods, err := metadata.List(ctx, m.WithWatch, podKind, func(client.Object) bool { return true },
		client.InNamespace(job.GetNamespace()), client.MatchingLabels{batchv1.ControllerUidLabel: string(job.GetUID())})
	if err != nil {
		return err
	}
	for _, object := range append(pods, job) {
		err = errors.Join(err, client.IgnoreNotFound(child.Label(ctx, m.WithWatch, object, v1alpha1.CronJobLabel, cronJob)))
	}
	return err
}

// List implements client.Reader.
func (m *migration) List(ctx context.Context, list client.ObjectList, options ...client.ListOption) error {
	if err := m.await(ctx, list); err != nil {
		return err
	}
	return m.WithWatch.List(ctx, list, options...)
}

// Watch implements client.WithWatch.
func (m *migration) Watch(ctx context.Context, list client.ObjectList, options ...client.ListOption) (watch.Interface, error) {
	if err := m.await(ctx, list); err != nil {
		return nil, err
	}
	return m.WithWatch.Watch(ctx, list, options...)
}

func (m *migration) await(ctx context.Context, list client.ObjectList) error {
	if _, ofJobs := list.(*batchv1.JobList); !ofJobs {
		return nil
	}
	select {
	case <-m.tried:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
