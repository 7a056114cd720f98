package cli

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	batchv1 "k8s.io/api/batch/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/client-go/gentype"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"

	"kazk.dev/cnat/api/example/v1alpha1"
	"kazk.dev/cnat/internal/cli/console"
	"kazk.dev/cnat/internal/version"
)

const (
	fieldManager     = "kubectl-at"
	atsResource      = "ats"
	cronJobsResource = "cronjobs"
)

var scheme = func() *runtime.Scheme {
	s := runtime.NewScheme()
	utilruntime.Must(v1alpha1.AddToScheme(s))
	utilruntime.Must(batchv1.AddToScheme(s))
	return s
}()

// cluster is the API server as seen from one namespace, or from all if that is empty.
// Nothing here needs a right outside that namespace.
type cluster struct {
	kubernetes.Interface
	namespace string
	cnat      rest.Interface
	ats       *gentype.ClientWithList[*v1alpha1.At, *v1alpha1.AtList]
	cronJobs  *gentype.ClientWithList[*v1alpha1.CronJob, *v1alpha1.CronJobList]
}

func (a *app) connect() (*cluster, error) { return a.connectTo(scope{}) }

func (a *app) connectTo(s scope) (*cluster, error) {
	config, err := a.config.ToRESTConfig()
	if err != nil {
		return nil, err
	}
	c := &cluster{}
	if !s.allNamespaces {
		if c.namespace, _, err = a.config.ToRawKubeConfigLoader().Namespace(); err != nil {
			return nil, err
		}
	}
	config.UserAgent = fieldManager + "/" + version.String()
	config.QPS = -1 // The API server's own fairness is the limit.
	config.WarningHandler = serverWarnings{a.console}
	if c.Interface, err = kubernetes.NewForConfig(config); err != nil {
		return nil, err
	}
	config.APIPath, config.GroupVersion = "/apis", &v1alpha1.GroupVersion
	config.NegotiatedSerializer = serializer.NewCodecFactory(scheme).WithoutConversion()
	if c.cnat, err = rest.RESTClientFor(config); err != nil {
		return nil, err
	}
	parameters := runtime.NewParameterCodec(scheme)
	c.ats = gentype.NewClientWithList(atsResource, c.cnat, parameters, c.namespace, empty[v1alpha1.At], empty[v1alpha1.AtList])
	c.cronJobs = gentype.NewClientWithList(cronJobsResource, c.cnat, parameters, c.namespace,
		empty[v1alpha1.CronJob], empty[v1alpha1.CronJobList])
	return c, nil
}

func empty[T any]() *T { return new(T) }

type serverWarnings struct{ console *console.Console }

func (w serverWarnings) HandleWarningHeader(_ int, _, text string) { w.console.Warn("%s", text) }

// getAt takes NAME or at/NAME, so also what -o name prints.
func (c *cluster) getAt(ctx context.Context, argument string) (*v1alpha1.At, error) {
	target, err := parseReference(argument, atKind)
	if err != nil {
		return nil, err
	}
	at, err := c.ats.Get(ctx, target.name, metav1.GetOptions{})
	return at, c.explain(ctx, atsResource, err)
}

// getCronJob returns one of cnat's CronJobs.
func (c *cluster) getCronJob(ctx context.Context, name string) (*v1alpha1.CronJob, error) {
	cronJob, err := c.cronJobs.Get(ctx, name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		if _, builtInErr := c.BatchV1().CronJobs(c.namespace).Get(ctx, name, metav1.GetOptions{}); builtInErr == nil {
			return nil, fmt.Errorf("cronjob/%s is a batch/v1 CronJob, not one of cnat's. "+
				"To run its Pod once: kubectl at now --from cronjob/%[1]s", name)
		}
	}
	return cronJob, c.explain(ctx, cronJobsResource, err)
}

// explain replaces the error of a request for one of cnat's resources if there is a plainer cause.
func (c *cluster) explain(ctx context.Context, resource string, err error) error {
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return fmt.Errorf("cannot reach the cluster at %s: %w", c.cnat.Get().URL().Host, failed.Err)
	}
	// Someone with rights in one namespace is refused before the server notices that the kind is unknown.
	if (apierrors.IsNotFound(err) || apierrors.IsForbidden(err)) && c.lacks(ctx, resource) {
		return fmt.Errorf("cnat is not installed in this cluster: it has no %s.%s.\n"+
			"Check the context with 'kubectl config current-context', or have an administrator run 'make deploy' in cnat's source",
			resource, v1alpha1.GroupVersion.Group)
	}
	return err
}

// lacks reports whether discovery, which every user may read, shows that the resource is not served.
func (c *cluster) lacks(ctx context.Context, resource string) bool {
	var served metav1.APIResourceList
	if err := c.cnat.Get().Do(ctx).Into(&served); err != nil {
		return apierrors.IsNotFound(err)
	}
	return !slices.ContainsFunc(served.APIResources, func(r metav1.APIResource) bool { return r.Name == resource })
}

// where ends a sentence about what was found.
func (c *cluster) where() string {
	if c.namespace == "" {
		return "in any namespace"
	}
	return "in namespace " + c.namespace
}

// suggest returns a command line of this plugin that reaches the same cluster and namespace as the present one.
func (a *app) suggest(args ...string) string {
	for _, flag := range [][2]string{{"--kubeconfig", *a.config.KubeConfig}, {"--context", *a.config.Context}, {"-n", *a.config.Namespace}} {
		if flag[1] != "" {
			args = append(args, flag[:]...)
		}
	}
	return strings.TrimSpace("kubectl at " + console.ShellWords(args))
}
