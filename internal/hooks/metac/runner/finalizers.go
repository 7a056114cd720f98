package runner

import (
	"context"
	"errors"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	metacv1alpha1 "kazk.dev/cnat/api/metac/v1alpha1"
	"kazk.dev/cnat/internal/hooks/engine"
	"kazk.dev/cnat/internal/hooks/metac"
)

// protect records where a loop will put its finalizer, before it does. So those objects can be
// released whatever happens next: an edit, a deletion, or either while the runner is down.
func protect(ctx context.Context, in *instance, stored *storedController, c *metac.Controller) error {
	var next *metacv1alpha1.ProtectedResource
	change := controllerutil.RemoveFinalizer
	if c.Finalizer.Enabled {
		next, change = watchedBy(c), controllerutil.AddFinalizer
	}
	if last := stored.status.Protected; last != nil && next != nil && resourceOf(last).String() == c.Parent.String() {
		if last.Namespace == metav1.NamespaceAll {
			next.Namespace = metav1.NamespaceAll // Objects that it can no longer see may still be held.
		}
	} else if err := release(ctx, in, stored); err != nil {
		return err
	}
	if err := stored.setFinalizer(ctx, change); err != nil {
		return err
	}
	return stored.setStatus(ctx, func(status *metacv1alpha1.GenericControllerStatus) { status.Protected = next })
}

// release frees the objects that the controller holds, with the rights of its account.
func release(ctx context.Context, in *instance, stored *storedController) error {
	if stored.status.Protected == nil {
		return nil
	}
	claim := claimOf(stored.gctl, stored.status.Protected)
	_, err := engine.Release(ctx, in.config, claim)
	// Deleting a namespace takes the account's rights along, and must not hang for nothing.
	if err == nil || (apierrors.IsForbidden(err) && ptr.Equal(in.unheld, stored.status.Protected)) {
		return nil
	}
	return fmt.Errorf("cannot take the finalizer %s off the %s; give the account the right to list and update them again, "+
		"or run cnat-hooks cleanup and then remove this controller's own finalizer: %w", claim.Finalizer, claim.Resource, err)
}

func watchedBy(c *metac.Controller) *metacv1alpha1.ProtectedResource {
	return &metacv1alpha1.ProtectedResource{APIVersion: c.Parent.APIVersion(), Resource: c.Parent.Plural, Namespace: c.Namespaces[0]}
}

func resourceOf(p *metacv1alpha1.ProtectedResource) engine.Resource {
	return engine.Resource{
		GroupVersionKind: schema.FromAPIVersionAndKind(p.APIVersion, ""),
		Plural:           p.Resource,
		Namespaced:       p.Namespace != metav1.NamespaceAll,
	}
}

func claimOf(gctl *metacv1alpha1.GenericController, p *metacv1alpha1.ProtectedResource) engine.Claim {
	return engine.Claim{Resource: resourceOf(p), Finalizer: metac.FinalizerName(gctl), Namespaces: []string{p.Namespace}}
}

// Claims returns the finalizers of the named controllers, each as NAME or NAMESPACE/NAME, or of all if none is named.
func Claims(ctx context.Context, config *rest.Config, options Options, names []string) ([]engine.Claim, error) {
	controllers, err := allControllers(ctx, config, options)
	if err != nil {
		return nil, err
	}
	var chosen []*metacv1alpha1.GenericController
	for _, name := range names {
		matches := slices.DeleteFunc(slices.Clone(controllers), func(gctl *metacv1alpha1.GenericController) bool {
			return name != gctl.Name && name != cache.MetaObjectToName(gctl).String()
		})
		if len(matches) != 1 {
			return nil, fmt.Errorf("%d GenericControllers are named %q: give NAMESPACE/NAME of one in the API, "+
				"or its file with -run-as-local -metac-config-path", len(matches), name)
		}
		chosen = append(chosen, matches[0])
	}
	if len(names) == 0 {
		chosen = controllers
	}

	discovery, err := engine.NewDiscovery(config)
	if err != nil {
		return nil, err
	}
	var claims []engine.Claim
	for _, gctl := range chosen {
		if p := gctl.Status.Protected; p != nil {
			claims = append(claims, claimOf(gctl, p))
		} else if resource, err := discovery.Resolve(ctx, metac.QueryFor(&gctl.Spec.Watch)); err == nil {
			claims = append(claims, engine.Claim{Resource: resource, Finalizer: metac.FinalizerName(gctl)})
		} else if !errors.Is(err, engine.ErrUnknownResource) && !errors.Is(err, engine.ErrAmbiguousResource) {
			return nil, err
		}
	}
	return claims, nil
}

func allControllers(ctx context.Context, config *rest.Config, options Options) ([]*metacv1alpha1.GenericController, error) {
	if options.Local {
		return ReadDir(options.ConfigDir)
	}
	c, err := client.New(config, client.Options{})
	if err != nil {
		return nil, err
	}
	list := &unstructured.UnstructuredList{}
	list.SetGroupVersionKind(genericControllerKind)
	if err := c.List(ctx, list); err != nil {
		return nil, fmt.Errorf("list GenericControllers: %w", err)
	}
	var controllers []*metacv1alpha1.GenericController
	for i := range list.Items {
		if stored := (storedController{obj: &list.Items[i]}); stored.decode() == nil {
			stored.gctl.Status = stored.status
			controllers = append(controllers, stored.gctl)
		}
	}
	return controllers, nil
}
