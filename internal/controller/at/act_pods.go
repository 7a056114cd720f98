package at

import (
	"context"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"kazk.dev/cnat/api/example/v1alpha1"
	"kazk.dev/cnat/internal/machinery/child"
	"kazk.dev/cnat/internal/machinery/metadata"
	"kazk.dev/cnat/internal/machinery/staleness"
	"kazk.dev/cnat/internal/run/attempt"
)

// createPod returns a *child.Refusal if the create will keep failing until a person acts.
func (r *Reconciler) createPod(ctx context.Context, at *v1alpha1.At, p plan) error {
	if !p.createBy.IsZero() {
		// Otherwise a slow webhook, or the client's own retries while the API server restarts, would start the command late.
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, p.createBy.Sub(r.Clock.Now()))
		defer cancel()
	}
	began := r.Clock.Now()
	existing, err := child.Create(ctx, r.Client, at, p.create)
	r.creates.note(client.ObjectKeyFromObject(at), began, r.Clock.Now(), err)
	if refused, ok := errors.AsType[*child.Refusal](err); ok && refused.NameTaken {
		refused.Cause = fmt.Errorf("the name %s is taken by a Pod that does not belong to this At", p.create.Name)
	}
	if existing != nil {
		return r.awaitPod(ctx, at, existing)
	}
	if err == nil && !p.due.IsZero() {
		lateness.Observe(r.Clock.Since(p.due).Seconds())
	}
	return err
}

// confirmNoPod asks the API server for a Pod that the cache lacks, and returns staleness.ErrStale if the At has it.
func (r *Reconciler) confirmNoPod(ctx context.Context, at *v1alpha1.At, name string) error {
	pod, err := metadata.Get(ctx, r.Client, &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: at.Namespace, Name: name}})
	if err != nil || !metav1.IsControlledBy(pod, at) {
		return err
	}
	return r.awaitPod(ctx, at, pod)
}

// awaitPod ends the pass until the cache shows the Pod. That needs the Pod's label, which someone may have removed.
func (r *Reconciler) awaitPod(ctx context.Context, at *v1alpha1.At, pod *metav1.PartialObjectMetadata) error {
	if _, watched := pod.Labels[v1alpha1.AtLabel]; !watched {
		if err := child.Label(ctx, r.Client, pod, v1alpha1.AtLabel, labelValue(at.Name)); err != nil {
			return err
		}
	}
	return staleness.ErrStale
}

func (r *Reconciler) stopPods(ctx context.Context, orders []stopOrder) error {
	for _, order := range orders {
		if err := r.stopPod(ctx, order); client.IgnoreNotFound(err) != nil {
			return fmt.Errorf("stop Pod %s: %w", order.pod.Name, staleness.StaleIfChanged(err))
		}
	}
	return nil
}

type stopPatch struct {
	Metadata metav1.ObjectMeta `json:"metadata"`
	Spec     struct {
		ActiveDeadlineSeconds int64 `json:"activeDeadlineSeconds,omitzero"`
	} `json:"spec,omitzero"`
}

func (r *Reconciler) stopPod(ctx context.Context, order stopOrder) error {
	pod, uid := metadata.Of(r.Client, order.pod), order.pod.UID
	var patch stopPatch
	patch.Metadata.UID = uid
	if order.note != nil {
		// The lock spares a command that has just been reported as started, or as done.
		patch.Metadata.ResourceVersion = order.pod.ResourceVersion
		patch.Metadata.Annotations = map[string]string{attempt.StopAnnotation: mustJSON(order.note)}
	}
	if !order.delete {
		patch.Spec.ActiveDeadlineSeconds = attempt.StopDeadlineSeconds
		if err := r.Client.Patch(ctx, pod, mergePatch(patch)); !apierrors.IsForbidden(err) {
			return err
		}
		// A deadline moves the Pod into a quota's Terminating scope, which may be full. Stopping matters more than the logs.
		patch.Spec.ActiveDeadlineSeconds = 0
	}
	if order.note != nil {
		if err := r.Client.Patch(ctx, pod, mergePatch(patch)); err != nil {
			return err
		}
	}
	return r.Client.Delete(ctx, pod, client.Preconditions{UID: &uid})
}

func (r *Reconciler) releasePods(ctx context.Context, pods []*corev1.Pod) error {
	for _, pod := range pods {
		if err := r.writes.Once("release", pod, func() error { return child.RemoveFinalizer(ctx, r.Client, pod) }); err != nil {
			return fmt.Errorf("release Pod %s: %w", pod.Name, err)
		}
	}
	return nil
}
