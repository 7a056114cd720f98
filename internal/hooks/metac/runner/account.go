package runner

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"golang.org/x/sync/singleflight"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"

	metacv1alpha1 "kazk.dev/cnat/api/metac/v1alpha1"
	"kazk.dev/cnat/internal/hooks/engine"
)

const (
	requestTimeout = 20 * time.Second
	defaultAccount = "default"
)

// account holds one controller's own clients. Sharing none means that the API server checks all that it reads and
// writes.
type account struct {
	*engine.Discovery
	// config is the account's identity, and runner that of cnat-hooks itself.
	config, runner *rest.Config
	metadata       metadata.Interface
	core           corev1client.CoreV1Interface
	namespace      string
}

// newAccount impersonates the controller's ServiceAccount. A controller from a file may name none, and act as the
// runner.
func newAccount(runner *rest.Config, gctl *metacv1alpha1.GenericController, fromFile bool) (*account, error) {
	a := &account{config: rest.CopyConfig(runner), runner: runner, namespace: gctl.Namespace}
	if gctl.Spec.ServiceAccountName != "" || !fromFile {
		a.config.Impersonate = rest.ImpersonationConfig{UserName: userOf(gctl)} // The API server adds the account's groups.
	}
	var errs [3]error
	a.Discovery, errs[0] = engine.NewDiscovery(a.config)
	a.metadata, errs[1] = metadata.NewForConfig(a.config)
	a.core, errs[2] = corev1client.NewForConfig(a.config)
	return a, cmp.Or(errs[:]...)
}

func userOf(gctl *metacv1alpha1.GenericController) string {
	return "system:serviceaccount:" + gctl.Namespace + ":" + cmp.Or(gctl.Spec.ServiceAccountName, defaultAccount)
}

// questions has those that are on their way to the API server. Hundreds of UberLoops that start together ask the same few.
var questions singleflight.Group

// ask lets the controllers that have the same identity, and the same question at the same time, share one answer.
func ask[Answer any](ctx context.Context, a *account, question string, find func(context.Context) (Answer, error)) (none Answer, _ error) {
	answered := questions.DoChan(fmt.Sprintf("%p %q %s", a.runner, a.config.Impersonate.UserName, question), func() (any, error) {
		// The controller that asked first may be stopped while the others still wait.
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), requestTimeout)
		defer cancel()
		return find(ctx)
	})
	select {
	case result := <-answered:
		return result.Val.(Answer), result.Err
	case <-ctx.Done():
		return none, context.Cause(ctx)
	}
}

// Resolve implements engine.Resolver.
func (a *account) Resolve(ctx context.Context, q engine.Query) (engine.Resource, error) {
	return ask(ctx, a, fmt.Sprintf("%#v", q), func(ctx context.Context) (engine.Resource, error) { return a.Discovery.Resolve(ctx, q) })
}

// Namespaces returns all namespaces if the account may watch the resource in all, and otherwise the controller's own.
func (a *account) Namespaces(ctx context.Context, resource engine.Resource) ([]string, error) {
	return ask(ctx, a, fmt.Sprintf("%#v %s", resource, a.namespace), func(ctx context.Context) ([]string, error) { return a.watchable(ctx, resource) })
}

func (a *account) watchable(ctx context.Context, resource engine.Resource) ([]string, error) {
	namespace := metav1.NamespaceAll
	err := a.tryToWatch(ctx, resource, namespace)
	if apierrors.IsForbidden(err) && resource.Namespaced && a.namespace != "" {
		namespace = a.namespace
		err = a.tryToWatch(ctx, resource, namespace)
	}
	if apierrors.IsNotFound(err) {
		err = fmt.Errorf("%w %s", engine.ErrUnknownResource, resource)
	}
	return []string{namespace}, err
}

// tryToWatch lists and watches briefly. An open watch survives the loss of the right, so only this check notices that.
func (a *account) tryToWatch(ctx context.Context, resource engine.Resource, namespace string) error {
	api := a.metadata.Resource(resource.GroupVersionResource()).Namespace(namespace)
	list, err := api.List(ctx, metav1.ListOptions{Limit: 1})
	if err != nil {
		return err
	}
	w, err := api.Watch(ctx, metav1.ListOptions{ResourceVersion: list.ResourceVersion})
	if err == nil {
		w.Stop()
	}
	return err
}
