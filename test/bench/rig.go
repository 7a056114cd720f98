package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"kazk.dev/cnat/api/example/v1alpha1"
	"kazk.dev/cnat/hack/cluster"
	"kazk.dev/cnat/hack/deploy"
)

const (
	// namespace is where objects go unless their writes are to be counted.
	namespace = metav1.NamespaceDefault
	// workers is how many requests the benchmark has in flight: as many as the manager and tuned batch/v1.
	workers    = 32
	rigsAtOnce = 3
)

// patience bounds any one wait.
var patience = 10 * time.Minute

var tunedFlags = []string{
	"--kube-api-qps=5000", "--kube-api-burst=10000", "--concurrent-cron-job-syncs=32", "--concurrent-job-syncs=32",
}

// rig is a cluster that was started for one series.
type rig struct {
	cluster   *cluster.Cluster
	config    *rest.Config
	client    client.Client
	clientset kubernetes.Interface
	dynamic   dynamic.Interface
	metadata  metadata.Interface
	manager   deploy.Manager
}

// rigNames holds the names that no rig is using. Reusing them lets a run clear up after one that was killed.
var rigNames = make(chan string, rigsAtOnce)

func init() {
	for i := range rigsAtOnce {
		rigNames <- fmt.Sprint("bench-", i)
	}
}

// withRig runs series on a new cluster, set up for who is measured: with cnat deployed, with the controller manager
// tuned, or else as it comes. KUBECONFIG points at it. Nothing needs cleaning up, since the cluster is thrown away.
func (b *bench) withRig(ctx context.Context, who column, series func(*rig) error) (err error) {
	name := <-rigNames
	defer func() { rigNames <- name }()
	r := &rig{}
	if r.cluster, err = cluster.Scratch(ctx, name); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, r.cluster.Down()) }()
	if err := r.connect(); err != nil {
		return err
	}
	switch who {
	case cnat:
		if err = deploy.InstallOn(ctx, r.cluster); err == nil {
			err = r.addManagerArgs(ctx, b.managerArgs...)
		}
	case tuned:
		err = r.cluster.RestartControllerManager(ctx, tunedFlags...)
	}
	if err != nil {
		return err
	}
	return series(r)
}

func (r *rig) connect() (err error) {
	kinds := runtime.NewScheme()
	if err := errors.Join(r.cluster.Use(), scheme.AddToScheme(kinds), v1alpha1.AddToScheme(kinds)); err != nil {
		return err
	}
	if r.config, err = r.cluster.Config(); err != nil {
		return err
	}
	if r.client, err = client.New(r.config, client.Options{Scheme: kinds}); err != nil {
		return err
	}
	// These cannot fail with a configuration that has just worked.
	r.clientset, r.dynamic, r.metadata = kubernetes.NewForConfigOrDie(r.config), dynamic.NewForConfigOrDie(r.config), metadata.NewForConfigOrDie(r.config)
	r.manager = deploy.Manager{Clientset: r.clientset}
	return nil
}

func (r *rig) addManagerArgs(ctx context.Context, args ...string) error {
	if len(args) == 0 {
		return nil
	}
	var operations []string
	for _, arg := range args {
		value, err := json.Marshal(arg)
		if err != nil {
			return err
		}
		operations = append(operations, fmt.Sprintf(`{"op":"add","path":"/spec/template/spec/containers/0/args/-","value":%s}`, value))
	}
	_, err := deploy.Kubectl(ctx, "patch", "deployment", deploy.Deployment, "--namespace", deploy.Namespace,
		"--type=json", "--patch=["+strings.Join(operations, ",")+"]")
	if err != nil {
		return err
	}
	return r.manager.Await(ctx)
}

// createNamespace makes a namespace that is ready for Pods.
func (r *rig) createNamespace(ctx context.Context, name string) error {
	if err := r.client.Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}); err != nil {
		return err
	}
	account := &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: name, Name: "default"}}
	return client.IgnoreAlreadyExists(r.client.Create(ctx, account))
}

// inParallel calls do for 0 to n-1, on as many goroutines as there are workers.
func inParallel(ctx context.Context, n int, do func(ctx context.Context, i int) error) error {
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(workers)
	for i := 0; i < n && groupCtx.Err() == nil; i++ {
		group.Go(func() error { return do(groupCtx, i) })
	}
	return errors.Join(group.Wait(), ctx.Err())
}

// poll waits until done is true. It checks too seldom to be used for timing.
func poll(ctx context.Context, done func(context.Context) (bool, error)) error {
	return wait.PollUntilContextTimeout(ctx, 250*time.Millisecond, patience, true, done)
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// sleepUntil ends on a short sleep, since the kernel lets a long one overrun.
func sleepUntil(ctx context.Context, instant time.Time) error {
	if err := sleep(ctx, time.Until(instant)-50*time.Millisecond); err != nil {
		return err
	}
	return sleep(ctx, time.Until(instant))
}
