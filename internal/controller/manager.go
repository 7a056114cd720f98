// Package controller assembles the manager from the reconcilers in its subpackages.
package controller

import (
	"fmt"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	"k8s.io/utils/clock"
	ctrl "sigs.k8s.io/controller-runtime"

	"kazk.dev/cnat/api/example/v1alpha1"
	"kazk.dev/cnat/internal/controller/at"
	"kazk.dev/cnat/internal/machinery/process"
)

// Options configure the controllers.
type Options struct {
	// Manager holds the addresses and the leader-election switch. NewManager fills in the rest.
	Manager ctrl.Options
	// Namespaces confines the manager. Empty means all.
	Namespaces []string
	Images     at.Images
	// AllowEviction lets autoscalers evict the Pods of Ats.
	AllowEviction bool
	// Workers is how many objects of each kind are reconciled at once. Namespaces share them; see package fairqueue.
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
func NewManager(config *rest.Config, opts Options) (ctrl.Manager, error) {
	opts.Manager.Scheme = NewScheme()
	mgr, c, err := process.NewManager(config, "cnat.kazk.dev", opts.Manager)
	if err != nil {
		return nil, err
	}
	switch err := setUpControllers(mgr, c, opts); {
	case meta.IsNoMatchError(err):
		return nil, fmt.Errorf("one of cnat's CRDs is not installed; run `manager crds | kubectl apply -f -`: %w", err)
	case err != nil:
		return nil, fmt.Errorf("set up the controllers: %w", err)
	}
	return mgr, nil
}
