//go:build e2e

// Package e2e holds the helpers of the end-to-end suite, whose specs are in package e2e_test.
//
// Specs run in parallel processes against one cluster and one manager, each in a namespace of its own. A spec that
// stops, moves or removes the manager must be marked Serial. Helpers fail the spec when they meet an error.
package e2e

import (
	"cmp"
	"context"
	"os"
	"slices"
	"strings"

	"github.com/go-logr/logr"
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/config"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"kazk.dev/cnat/api/example/v1alpha1"
	"kazk.dev/cnat/hack/cluster"
	"kazk.dev/cnat/hack/deploy"
)

// These are set before the first spec runs.
var (
	// Config is an administrator's.
	Config *rest.Config
	// Client has no cache. It knows Kubernetes' own kinds and api/example; add others to Client.Scheme().
	Client client.Client
	// Clientset is for what Client cannot do, such as logs.
	Clientset kubernetes.Interface
	// Manager stops, starts and finds the deployed manager.
	Manager deploy.Manager
	// Local is this checkout's cluster, or nil if the suite runs on another.
	Local *cluster.Cluster
	// Image is the name under which the cluster has cnat's image.
	Image = deploy.Image
)

// Connect sets the package's variables. Every process of the suite calls it.
func Connect(ctx context.Context) {
	log.SetLogger(logr.Discard())
	var err error
	if cluster.Chosen() {
		Local, err = cluster.Open(ctx)
		Expect(err).NotTo(HaveOccurred())
		Expect(Local.Use()).To(Succeed())
	} else {
		Image = cmp.Or(os.Getenv("IMG"), Image)
	}
	Config, err = config.GetConfig()
	Expect(err).NotTo(HaveOccurred())
	Config.WarningHandler = rest.NewWarningWriter(GinkgoWriter, rest.WarningWriterOptions{})

	kinds := runtime.NewScheme()
	Expect(scheme.AddToScheme(kinds)).To(Succeed())
	Expect(v1alpha1.AddToScheme(kinds)).To(Succeed())
	Client, err = client.New(Config, client.Options{Scheme: kinds})
	Expect(err).NotTo(HaveOccurred())
	Clientset, err = kubernetes.NewForConfig(Config)
	Expect(err).NotTo(HaveOccurred())
	Manager = deploy.Manager{Clientset: Clientset}
}

// Prepare gives the cluster the checkout's cnat. One process of the suite calls it.
func Prepare(ctx context.Context) {
	if Local != nil {
		Expect(deploy.LoadImage(ctx, Local)).To(Succeed())
	} else {
		refuseClusterInUse(ctx)
	}
	Install(ctx)
}

// Install deploys config/default and waits for its manager to lead.
func Install(ctx context.Context) {
	GinkgoHelper()
	if Local != nil {
		Expect(Manager.Install(ctx)).To(Succeed())
		return
	}
	Expect(deploy.Make(ctx, "deploy", "IMG="+Image)).To(Succeed())
	Expect(Manager.Scale(ctx, 1)).To(Succeed())
}

// refuseClusterInUse protects someone whose KUBECONFIG happens to name a cluster that matters.
func refuseClusterInUse(ctx context.Context) {
	for _, kind := range []string{"AtList", "CronJobList"} {
		list := &metav1.PartialObjectMetadataList{}
		list.SetGroupVersionKind(v1alpha1.GroupVersion.WithKind(kind))
		err := Client.List(ctx, list)
		if meta.IsNoMatchError(err) {
			continue
		}
		Expect(err).NotTo(HaveOccurred())
		if i := slices.IndexFunc(list.Items, func(object metav1.PartialObjectMetadata) bool {
			return !strings.HasPrefix(object.Namespace, namespacePrefix)
		}); i >= 0 {
			Fail("the suite removes cnat and all its objects, but this cluster uses it, as in " +
				client.ObjectKeyFromObject(&list.Items[i]).String() + ": unset KUBECONFIG to test on a local cluster")
		}
	}
}

// StopManager stops the manager until the spec ends or calls StartManager. The spec must be Serial.
func StopManager(ctx context.Context) {
	GinkgoHelper()
	Expect(CurrentSpecReport().IsSerial).To(BeTrue(), "only a Serial spec may stop the manager")
	DeferCleanup(StartManager)
	Expect(Manager.Scale(ctx, 0)).To(Succeed())
}

// StartManager waits until one manager runs and leads.
func StartManager(ctx context.Context) {
	GinkgoHelper()
	Expect(Manager.Scale(ctx, 1)).To(Succeed())
}
