package at

import (
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/utils/ptr"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/controller/priorityqueue"
	ctrlevent "sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"

	"kazk.dev/cnat/api/example/v1alpha1"
	"kazk.dev/cnat/internal/controller/alarm"
)

const podsByAt = "at"

type queue = workqueue.TypedRateLimitingInterface[ctrl.Request]

// SetupWithManager starts watching Ats and their Pods.
func (r *Reconciler) SetupWithManager(ctx context.Context, mgr ctrl.Manager, options controller.Options) error {
	r.alarm, r.acknowledging = alarm.New(r.Clock), make(chan struct{}, maxAcknowledging)
	err := mgr.GetFieldIndexer().IndexField(ctx, &corev1.Pod{}, podsByAt, func(pod client.Object) []string {
		return []string{atNameOf(pod)}
	})
	if err != nil {
		return fmt.Errorf("index Pods: %w", err)
	}
	if err := mgr.Add(r.raiseFence(mgr)); err != nil {
		return err
	}
	return ctrl.NewControllerManagedBy(mgr).
		Named("at").
		WithOptions(options).
		For(&v1alpha1.At{}, builder.WithPredicates(predicate.Funcs{UpdateFunc: isNews})).
		Watches(&v1alpha1.At{}, handler.Funcs{
			CreateFunc: func(_ context.Context, e ctrlevent.CreateEvent, q queue) { r.hurry(e.Object, q) },
			UpdateFunc: func(_ context.Context, e ctrlevent.UpdateEvent, q queue) {
				if e.ObjectOld.GetGeneration() != e.ObjectNew.GetGeneration() {
					r.hurry(e.ObjectNew, q)
				}
			},
		}).
		Watches(&corev1.Pod{}, handler.EnqueueRequestsFromMapFunc(func(_ context.Context, pod client.Object) []ctrl.Request {
			return []ctrl.Request{{NamespacedName: client.ObjectKey{Namespace: pod.GetNamespace(), Name: atNameOf(pod)}}}
		})).
		WatchesRawSource(r.alarm).
		Complete(r)
}

// atNameOf is the name under which a Pod is reconciled. One that lost its owner needs any name, to be released.
func atNameOf(pod client.Object) string {
	owner := metav1.GetControllerOfNoCopy(pod)
	if owner != nil && schema.FromAPIVersionAndKind(owner.APIVersion, owner.Kind).GroupKind() == atKind.GroupKind() {
		return owner.Name
	}
	return pod.GetName()
}

// hurry gets a new or edited At started or withdrawn on time, however long the queue that it joins.
func (r *Reconciler) hurry(object client.Object, q queue) {
	at := object.(*v1alpha1.At)
	schedule, err := at.Spec.ScheduleTime()
	if err != nil || at.Status.Phase != "" {
		return
	}
	req := ctrl.Request{NamespacedName: client.ObjectKeyFromObject(at)}
	due := schedule.Add(-seconds(ptr.Deref(at.Spec.WarmupSeconds, 0)))
	hasWarmPod := meta.FindStatusCondition(at.Status.Conditions, v1alpha1.ConditionComplete) != nil
	if hasWarmPod || !r.Clock.Now().Before(due) {
		q.(priorityqueue.PriorityQueue[ctrl.Request]).AddWithOpts(priorityqueue.AddOpts{Priority: new(int(alarm.Urgent))}, req)
		return
	}
	r.alarm.Advance(req, due, alarm.Urgent)
}

// isNews drops the echo of a stored refusal. Words that differ each time would make a tight loop of it.
func isNews(e ctrlevent.UpdateEvent) bool {
	old, at := e.ObjectOld.(*v1alpha1.At), e.ObjectNew.(*v1alpha1.At)
	before := meta.FindStatusCondition(old.Status.Conditions, v1alpha1.ConditionStalled)
	after := meta.FindStatusCondition(at.Status.Conditions, v1alpha1.ConditionStalled)
	reworded := before != nil && after != nil && after.Reason == v1alpha1.ReasonPodRefused && before.Message != after.Message
	return !reworded || old.Generation != at.Generation || at.DeletionTimestamp != nil
}

// raiseFence runs once this manager leads.
func (r *Reconciler) raiseFence(mgr ctrl.Manager) manager.RunnableFunc {
	return func(ctx context.Context) error {
		// The only error is that of the context, at shutdown.
		_ = wait.PollUntilContextCancel(ctx, 5*time.Second, true, func(ctx context.Context) (bool, error) {
			err := r.fence.Raise(ctx, mgr.GetCache(), r.Live, &v1alpha1.At{}, &v1alpha1.AtList{})
			if err != nil && ctx.Err() == nil {
				mgr.GetLogger().Error(err, "Cannot tell yet whether the cache of Ats is current")
			}
			return err == nil, nil
		})
		return nil
	}
}
