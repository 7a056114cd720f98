package controller

import (
	"cmp"
	"errors"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/client-go/util/workqueue"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	crcontroller "sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/metrics"

	"kazk.dev/cnat/internal/controller/at"
	"kazk.dev/cnat/internal/controller/calendar"
	"kazk.dev/cnat/internal/controller/cronjob"
	"kazk.dev/cnat/internal/controller/handshake"
	"kazk.dev/cnat/internal/controller/policies"
	"kazk.dev/cnat/internal/machinery/events"
	"kazk.dev/cnat/internal/machinery/fairqueue"
)

// setUpControllers connects the four reconcilers through what they share, and adds it all to the manager.
func setUpControllers(mgr ctrl.Manager, c client.WithWatch, opts Options) error {
	calendars, calendarsErr := calendar.NewStore(c, opts.Namespaces)
	limits, limitsErr := policies.NewStore(c, opts.Namespaces, opts.Clock)
	if err := cmp.Or(calendarsErr, limitsErr); err != nil {
		return err
	}
	clearances, migrated, rush := new(handshake.Board), newMigration(c, opts.Namespaces), new(fairqueue.Rush)
	atEvents := events.NewRecorder(c, "example.kazk.dev/at-controller", "Run")
	cronJobEvents := events.NewRecorder(c, "example.kazk.dev/cronjob-controller", "Schedule")
	calendarEvents := events.NewRecorder(c, "example.kazk.dev/calendar-controller", "Check")
	ats := &at.Reconciler{
		Client: c, Recorder: atEvents, Clock: opts.Clock, Namespaces: opts.Namespaces,
		Clearances: clearances, Policies: limits, Images: opts.Images, AllowEviction: opts.AllowEviction,
	}
	cronJobs := &cronjob.Reconciler{
		Client: migrated, Recorder: cronJobEvents, Clock: opts.Clock, Namespaces: opts.Namespaces,
		Clearances: clearances, Policies: limits, Calendars: calendars,
	}
	// No run waits for the status of a Calendar or a policy, so those do without the hundreds of spare workers.
	forCalendars, forPolicies := controllerOptions(1, rush), controllerOptions(1, rush)
	forCalendars.MaxConcurrentReconciles, forPolicies.MaxConcurrentReconciles = 4, 2
	if err := cmp.Or(
		ats.SetupWithManager(mgr, controllerOptions(opts.Workers, rush)),
		cronJobs.SetupWithManager(mgr, controllerOptions(opts.Workers, rush)),
		(&calendar.Reconciler{Store: calendars, Recorder: calendarEvents, Clock: opts.Clock}).SetupWithManager(mgr, forCalendars),
		(&policies.Reconciler{Store: limits}).SetupWithManager(mgr, forPolicies),
	); err != nil {
		return err
	}
	return errors.Join(
		mgr.Add(calendars), mgr.Add(limits), mgr.Add(migrated), mgr.Add(atEvents), mgr.Add(cronJobEvents), mgr.Add(calendarEvents),
		register(ats.Census()), register(limits),
	)
}

// register replaces the collector of an earlier manager, since tests start one after another in a process.
func register(collector prometheus.Collector) error {
	metrics.Registry.Unregister(collector)
	return metrics.Registry.Register(collector)
}

// controllerOptions returns fresh options, since a rate limiter serves one controller.
func controllerOptions(workers int, rush *fairqueue.Rush) crcontroller.Options {
	return fairqueue.Use(crcontroller.Options{
		MaxConcurrentReconciles: workers,
		// The default backs off to 1000 s, which is too late for a run that is due.
		RateLimiter:           workqueue.NewTypedItemExponentialFailureRateLimiter[ctrl.Request](20*time.Millisecond, 5*time.Second),
		ReconciliationTimeout: time.Minute,
		CacheSyncTimeout:      10 * time.Minute,
	}, rush)
}
