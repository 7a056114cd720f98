// Package controller assembles the manager from the reconcilers in its subpackages.
package controller

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/utils/clock"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	crcontroller "sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/healthz"

	"kazk.dev/cnat/api/example/v1alpha1"
	"kazk.dev/cnat/internal/controller/at"
)

// Options configure the controllers.
type Options struct {
	// Manager holds the addresses and the leader-election switch. NewManager fills in the rest.
	Manager ctrl.Options
	// Namespaces confines the manager. Empty means all.
	Namespaces []string
	Images     at.Images
	// Workers is how many objects of each kind are reconciled at once.
	Workers int
	Clock   clock.PassiveClock
}

// NewScheme returns the kinds that the manager reads and writes.
func NewScheme() *runtime.Scheme {
	scheme := runtime.NewScheme()
	utilruntime.Must(clientgoscheme.AddToScheme(scheme))
	utilruntime.Must(v1alpha1.AddToScheme(scheme))
	return scheme
}

// NewManager returns a manager with every controller, ready to start.
func NewManager(ctx context.Context, config *rest.Config, opts Options) (ctrl.Manager, error) {
	mgr, err := ctrl.NewManager(config, managerOptions(opts))
	if meta.IsNoMatchError(err) {
		return nil, notInstalled(err)
	}
	if err != nil {
		return nil, fmt.Errorf("create manager: %w", err)
	}
	if err := setUpAt(ctx, mgr, opts); err != nil {
		return nil, fmt.Errorf("set up the At controller: %w", err)
	}
	if err := setUpCronJob(ctx, mgr, opts); meta.IsNoMatchError(err) {
		return nil, notInstalled(err)
	} else if err != nil {
		return nil, fmt.Errorf("set up the CronJob controller: %w", err)
	}
	return mgr, errors.Join(mgr.AddHealthzCheck("ping", healthz.Ping), mgr.AddReadyzCheck("cache", cacheIsWarm(mgr.GetCache())))
}

func notInstalled(err error) error {
	return fmt.Errorf("cnat's CRDs are not installed; run `manager crds | kubectl apply -f -`: %w", err)
}

func managerOptions(opts Options) ctrl.Options {
	o := opts.Manager
	o.Scheme = NewScheme()
	o.Cache = cache.Options{
		DefaultTransform: shrink,
		ByObject: map[client.Object]cache.ByObject{
			&v1alpha1.At{}: {},
			&corev1.Pod{}:  at.PodCache(),
		},
		SyncPeriod: new(time.Duration(0)), // alarms and watches bring every pass
	}
	if len(opts.Namespaces) > 0 {
		o.Cache.DefaultNamespaces = map[string]cache.Config{}
		for _, namespace := range opts.Namespaces {
			o.Cache.DefaultNamespaces[namespace] = cache.Config{}
		}
	}

	o.LeaderElectionID = "cnat.kazk.dev"
	// A standby asks every 1 to 2.2 retry periods, so a leader that steps down is replaced within 2.2 s.
	o.LeaderElectionReleaseOnCancel = true
	o.RetryPeriod = new(time.Second)
	return o
}

// controllerOptions returns fresh options, since a rate limiter serves one controller.
func controllerOptions(opts Options) crcontroller.Options {
	return crcontroller.Options{
		MaxConcurrentReconciles: opts.Workers,
		// The default backs off to 1000 s, which is too late for a run that is due.
		RateLimiter:           workqueue.NewTypedItemExponentialFailureRateLimiter[ctrl.Request](20*time.Millisecond, 5*time.Second),
		ReconciliationTimeout: time.Minute,
		CacheSyncTimeout:      10 * time.Minute,
		EnableWarmup:          new(true), // a standby is ready to take over
	}
}

// shrink readies an object for the cache. It is safe because the controllers only ever patch.
func shrink(object any) (any, error) {
	if a, ok := object.(*v1alpha1.At); ok {
		at.Pack(a)
	}
	if o, ok := object.(metav1.Object); ok {
		o.SetManagedFields(nil)
		annotations := o.GetAnnotations()
		if delete(annotations, corev1.LastAppliedConfigAnnotation); len(annotations) == 0 {
			o.SetAnnotations(nil)
		}
	}
	return object, nil
}

// cacheIsWarm keeps a rolling update from stopping the old manager before the new one can take over.
func cacheIsWarm(informers cache.Informers) healthz.Checker {
	return func(req *http.Request) error {
		ctx, cancel := context.WithTimeout(req.Context(), 500*time.Millisecond)
		defer cancel()
		if !informers.WaitForCacheSync(ctx) {
			return errors.New("the cache is still loading")
		}
		return nil
	}
}
