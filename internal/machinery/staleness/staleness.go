// Package staleness is how a reconciler deals with a cache that is behind the API server.
//
// There is one answer: the pass ends with ErrStale, and the watch event that is still to come brings the next pass.
// A reconciler finds out in three ways. Writes knows of its own writes that the cache does not show yet. A write under
// an optimistic lock fails. And before a step that no lock protects, Confirm asks the API server.
package staleness

import (
	"context"
	"errors"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"k8s.io/utils/lru"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"kazk.dev/cnat/internal/machinery/metadata"
)

// TrustFor is how late a pass may be and still start a run without asking the API server. A later one may belong to a
// leader that was frozen and replaced. A read for each run would make every burst half as long again.
const TrustFor = 10 * time.Second

// ErrStale ends a pass that rests on an old view.
var ErrStale = errors.New("the cache is behind")

// IgnoreStale returns err, unless that is ErrStale.
func IgnoreStale(err error) error {
	if errors.Is(err, ErrStale) {
		return nil
	}
	return err
}

// StaleIfChanged turns the error of a write whose object has changed or gone since it was read into ErrStale.
func StaleIfChanged(err error) error {
	if apierrors.IsConflict(err) || apierrors.IsNotFound(err) {
		return ErrStale
	}
	return err
}

// Confirm returns ErrStale unless the API server has the observed version. An object with no version must be gone.
func Confirm(ctx context.Context, c client.Client, observed client.Object) error {
	live, err := metadata.Get(ctx, c, observed)
	if err == nil && live.ResourceVersion != observed.GetResourceVersion() {
		return ErrStale
	}
	return err
}

// Writes remembers this process's last write to each object until the cache shows it. The zero value is ready to use.
type Writes struct {
	versions   sync.Map
	firstUse   sync.Once
	toChildren *lru.Cache
}

// Note records a write, given the object with the version that the write gave it.
func (w *Writes) Note(written client.Object) {
	w.versions.Store(client.ObjectKeyFromObject(written), written.GetResourceVersion())
}

// Check returns ErrStale if the cached object is older than the last write.
func (w *Writes) Check(cached client.Object) error {
	key := client.ObjectKeyFromObject(cached)
	if written, ok := w.versions.Load(key); ok {
		if order, err := resourceversion.CompareResourceVersion(cached.GetResourceVersion(), written.(string)); err == nil && order < 0 {
			return ErrStale
		}
	}
	w.Forget(key)
	return nil
}

// Forget drops what is known of an object that is gone.
func (w *Writes) Forget(key client.ObjectKey) { w.versions.Delete(key) }

// Once makes a write to a child, unless it has been made already and the cache still shows the same version of that.
func (w *Writes) Once(what string, child client.Object, write func() error) error {
	// A watch that is further behind than this costs a needless write, and no harm.
	w.firstUse.Do(func() { w.toChildren = lru.New(1024) })
	id := what + " " + string(child.GetUID()) + " " + child.GetResourceVersion()
	if _, done := w.toChildren.Get(id); done {
		return nil
	}
	err := write()
	if err == nil {
		w.toChildren.Add(id, nil)
	}
	return err
}
