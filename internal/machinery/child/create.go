package child

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"kazk.dev/cnat/internal/machinery/metadata"
)

// Refusal is a create that will keep failing until a person acts.
type Refusal struct {
	// NameTaken is true if an object that is not the owner's has the name.
	NameTaken bool
	Cause     error
}

func (r *Refusal) Error() string { return r.Cause.Error() }

// Create creates a child that has a fixed name, and may safely be repeated. If the owner has that child already,
// from an earlier call or an earlier leader, Create returns its metadata.
//
// The error is a *Refusal unless a retry may succeed. It is AlreadyExists if the name was taken and is free again.
func Create(ctx context.Context, c client.Client, owner, object client.Object, options ...client.CreateOption) (*metav1.PartialObjectMetadata, error) {
	err := c.Create(ctx, object, options...)
	if !apierrors.IsAlreadyExists(err) && !IsRefusal(err) {
		return nil, err
	}
	// Admission comes before the name is checked, so a full quota may be refusing our own second create.
	switch existing, readErr := metadata.Get(ctx, c, object); {
	case readErr != nil:
		return nil, readErr
	case metav1.IsControlledBy(existing, owner):
		return existing, nil
	case existing.UID == "" && apierrors.IsAlreadyExists(err):
		return nil, err
	default:
		return nil, &Refusal{NameTaken: existing.UID != "", Cause: err}
	}
}

// IsRefusal reports whether the API server rejected a write for a reason that a retry will not change.
func IsRefusal(err error) bool {
	status, ok := errors.AsType[*apierrors.StatusError](err)
	if !ok {
		return false
	}
	switch code := status.Status().Code; code {
	case http.StatusUnauthorized, http.StatusRequestTimeout, http.StatusTooManyRequests:
		return false
	case http.StatusConflict:
		return strings.Contains(status.Error(), "admission webhook")
	default:
		return code < http.StatusInternalServerError || strings.Contains(status.Error(), "webhook")
	}
}

// Label gives this object, and never a later one of the same name, the label by which a cache selects it.
func Label(ctx context.Context, c client.Client, object client.Object, key, value string) error {
	patch := fmt.Appendf(nil, `{"metadata":{"uid":%q,"labels":{%q:%q}}}`, object.GetUID(), key, value)
	if err := c.Patch(ctx, metadata.Of(c, object), client.RawPatch(types.MergePatchType, patch)); err != nil {
		return fmt.Errorf("put the label %s on %s: %w", key, object.GetName(), err)
	}
	return nil
}
