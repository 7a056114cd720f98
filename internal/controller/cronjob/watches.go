package cronjob

import (
	"cmp"
	"context"
	"fmt"

	batchv1 "k8s.io/api/batch/v1"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"kazk.dev/cnat/api/example/v1alpha1"
	"kazk.dev/cnat/internal/controller/alarm"
	"kazk.dev/cnat/internal/cronspec"
)

const jobsByCronJob = "cronjob"

// SetupWithManager watches CronJobs and their Jobs, from when the manager leads.
func (r *Reconciler) SetupWithManager(ctx context.Context, mgr ctrl.Manager, options controller.Options) error {
	informers, err := newCache(mgr, r.Namespaces)
	if err != nil {
		return fmt.Errorf("create cache: %w", err)
	}
	err = informers.IndexField(ctx, &batchv1.Job{}, jobsByCronJob, func(job client.Object) []string {
		return []string{filedUnder(job).Name}
	})
	if err != nil {
		return fmt.Errorf("index Jobs: %w", err)
	}
	if _, err := informers.GetInformer(ctx, &v1alpha1.CronJob{}); err != nil {
		return err
	}
	// The manager starts a plain function only once it leads, so there is nothing for a standby to warm up.
	if err := mgr.Add(manager.RunnableFunc(informers.Start)); err != nil {
		return err
	}
	options.EnableWarmup = new(false)

	r.cache, r.alarm = informers, alarm.New(r.Clock)
	return ctrl.NewControllerManagedBy(mgr).
		Named("cronjob").
		WithOptions(options).
		WatchesRawSource(source.Kind(informers, &v1alpha1.CronJob{}, &handler.TypedEnqueueRequestForObject[*v1alpha1.CronJob]{})).
		WatchesRawSource(source.Kind(informers, &batchv1.Job{}, handler.TypedEnqueueRequestsFromMapFunc(
			func(_ context.Context, job *batchv1.Job) []ctrl.Request {
				return []ctrl.Request{{NamespacedName: filedUnder(job)}}
			}))).
		WatchesRawSource(r.alarm).
		Complete(r)
}

// filedUnder is the key under which a Job is reconciled. One that lost its owner needs any key, to be released.
func filedUnder(job client.Object) client.ObjectKey {
	return client.ObjectKey{Namespace: job.GetNamespace(), Name: cmp.Or(cronspec.Owner(job), job.GetName())}
}
