package at

import (
	"cmp"
	"context"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"kazk.dev/cnat/api/example/v1alpha1"
	"kazk.dev/cnat/internal/machinery/metadata"
	"kazk.dev/cnat/internal/machinery/staleness"
	"kazk.dev/cnat/internal/machinery/status"
)

// act carries out the plan. at is nil if it is gone.
func (r *Reconciler) act(ctx context.Context, req ctrl.Request, at *v1alpha1.At, p plan) error {
	r.alarm.Set(req, p.wake, p.priority) // This comes first, so that no failure below loses it.

	if err := r.confirm(ctx, req.NamespacedName, at, p.premises); err != nil {
		return err
	}
	if p.create != nil {
		if err := r.createPod(ctx, at, p); err != nil {
			return fmt.Errorf("create Pod %s: %w", p.create.Name, err)
		}
	}
	// A Pod that will not be stopped must not keep the status from saying so.
	stopErr := r.stopPods(ctx, p.stop)
	if err := r.store(ctx, at, p); err != nil {
		return cmp.Or(stopErr, err)
	}
	if stopErr != nil {
		return stopErr
	}
	if err := r.releasePods(ctx, p.release); err != nil {
		return err
	}
	if p.expire {
		return r.deleteAt(ctx, at)
	}
	return nil
}

func (r *Reconciler) confirm(ctx context.Context, key client.ObjectKey, at *v1alpha1.At, assumed premises) error {
	if assumed.noPod != "" {
		if err := r.confirmNoPod(ctx, at, assumed.noPod); err != nil {
			return err
		}
	}
	if !assumed.atIsCurrent {
		return nil
	}
	return staleness.Confirm(ctx, r.Client, cmp.Or(at, &v1alpha1.At{ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name}}))
}

// store writes the record before the status, so that no backup has a result that a restore would lose.
func (r *Reconciler) store(ctx context.Context, at *v1alpha1.At, p plan) error {
	if p.record != "" || p.finalizers != nil {
		written := metadata.Of(r.Client, at)
		var patch recordPatch
		patch.Metadata.ResourceVersion, patch.Metadata.Finalizers = at.ResourceVersion, p.finalizers
		if p.record != "" {
			patch.Metadata.Annotations = map[string]string{v1alpha1.RunAnnotation: p.record}
		}
		if err := r.Client.Patch(ctx, written, mergePatch(patch)); err != nil {
			return fmt.Errorf("record the run: %w", staleness.StaleIfChanged(err))
		}
		at.ResourceVersion = written.ResourceVersion
		r.writes.Note(at)
	}
	if p.status == nil {
		return nil
	}
	if err := status.Write(ctx, r.Client, at, p.status); err != nil {
		return err
	}
	r.writes.Note(at)

	for _, e := range p.events {
		r.Recorder.Record(ctx, at, e)
	}
	if p.status.Result != at.Status.Result && at.DeletionTimestamp == nil {
		runs.WithLabelValues(string(p.status.Result)).Inc()
		ctrl.LoggerFrom(ctx).Info("Run finished", "result", p.status.Result, "attempts", p.status.Attempts)
	}
	return nil
}

func (r *Reconciler) deleteAt(ctx context.Context, at *v1alpha1.At) error {
	unchanged := client.Preconditions{UID: &at.UID, ResourceVersion: &at.ResourceVersion} // The TTL may have been raised.
	if err := r.Client.Delete(ctx, at, unchanged, client.PropagationPolicy(metav1.DeletePropagationBackground)); err != nil {
		return fmt.Errorf("delete At: %w", staleness.StaleIfChanged(err))
	}
	return nil
}

// recordPatch can empty the list of finalizers, which an ObjectMeta would leave out.
type recordPatch struct {
	Metadata struct {
		ResourceVersion string            `json:"resourceVersion"`
		Annotations     map[string]string `json:"annotations,omitempty"`
		Finalizers      *[]string         `json:"finalizers,omitempty"`
	} `json:"metadata"`
}

func mergePatch[T any](body T) client.Patch {
	return client.RawPatch(types.MergePatchType, []byte(mustJSON(body)))
}
