package at

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"kazk.dev/cnat/api/example/v1alpha1"
)

// observation is all that analyze knows.
type observation struct {
	// at is nil if it is gone.
	at *v1alpha1.At
	// pods name the At as their owner. Some may belong to an earlier At of that name.
	pods []corev1.Pod
	// caughtUp is true if at includes whatever earlier leaders wrote.
	caughtUp bool
	// refusal is why the API server has just refused the next Pod.
	refusal string
}

// observe reads the cache. The order matters: a Pod can vanish only after the
// At records it, so the At, read last, explains every Pod that is missing.
func (r *Reconciler) observe(ctx context.Context, key client.ObjectKey) (observation, error) {
	seen := observation{caughtUp: r.fence.Passed()}

	var pods corev1.PodList
	if err := r.Client.List(ctx, &pods, client.InNamespace(key.Namespace), client.MatchingFields{podsByAt: key.Name}); err != nil {
		return seen, fmt.Errorf("list Pods: %w", err)
	}
	seen.pods = pods.Items

	at := new(v1alpha1.At)
	switch err := r.Client.Get(ctx, key, at); {
	case apierrors.IsNotFound(err):
		r.writes.Forget(key)
	case err != nil:
		return seen, fmt.Errorf("get At: %w", err)
	default:
		seen.at = at
		return seen, unpack(at)
	}
	return seen, nil
}
