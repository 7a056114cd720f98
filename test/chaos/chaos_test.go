//go:build e2e

// Package chaos runs workloads on the local cluster while it breaks things, and
// checks them against a count of executions that the manager has no part in.
package chaos

import (
	"context"
	"flag"
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	logf "sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/log/zap"

	"kazk.dev/cnat/hack/cluster"
	"kazk.dev/cnat/hack/deploy"
	"kazk.dev/cnat/internal/controller"
)

var (
	seed     = flag.Uint64("seed", 1, "the seed of the workloads and the faults")
	atCount  = flag.Int("ats", 300, "how many Ats run; with -short, a fifth of that")
	sabotage = flag.String("sabotage", "", "build the manager without its `finalizer` or its stale-cache `guard`, to see the test fail")
)

// Two cores start about this many Pods a second, with room to spare.
const atsPerSecond = 1.25

// workload is something that must come through the faults.
type workload interface {
	// drive creates and disturbs objects until the storm is over.
	drive(ctx context.Context)
	// unsettled lists what has yet to end.
	unsettled(ctx context.Context) []string
	// violations lists every broken promise.
	violations(ctx context.Context) []string
}

// workloads holds a constructor for each kind.
var workloads []func(*lab) workload

// lab is what workloads and faults share.
type lab struct {
	t         *testing.T
	cluster   *cluster.Cluster
	client    client.Client
	namespace string
	ledger    *ledger
	// The storm lasts from start to end.
	start, end time.Time
}

func TestChaos(t *testing.T) {
	g, ctx := NewWithT(t), t.Context()
	if testing.Short() {
		*atCount /= 5
	}
	l := newLab(t)
	managers := startManagers(l, buildManager(t))
	l.start = time.Now()
	l.end = l.start.Add(time.Duration(float64(*atCount)/atsPerSecond) * time.Second)
	t.Logf("seed %d: %d Ats in %s", *seed, *atCount, l.end.Sub(l.start))

	var running []workload
	var storm sync.WaitGroup
	for _, construct := range workloads {
		w := construct(l)
		running = append(running, w)
		storm.Go(func() { w.drive(ctx) })
	}
	storm.Go(func() { l.breakThings(ctx, managers) })
	storm.Wait()

	for _, w := range running {
		for deadline := time.Now().Add(3 * time.Minute); len(w.unsettled(ctx)) > 0 && time.Now().Before(deadline); {
			time.Sleep(time.Second)
		}
	}
	for _, w := range running {
		for _, problem := range append(w.unsettled(ctx), w.violations(ctx)...) {
			t.Error(problem)
		}
	}
	g.Expect(managers.droppedReplies()).To(BeNumerically(">", 0), "the faults must have had an effect")
	t.Logf("%d replies were dropped", managers.droppedReplies())
}

func newLab(t *testing.T) *lab {
	g, ctx := NewWithT(t), t.Context()
	logf.SetLogger(zap.New())
	local, err := cluster.Open(ctx)
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(local.Use()).To(Succeed())
	g.Expect(deploy.Kubectl(ctx, "get", "deployments", "--namespace", deploy.Namespace, "--output", "name")).
		To(BeEmpty(), "the test runs its own managers: run `make cluster-down` first")
	g.Expect(deploy.LoadImage(ctx, local)).To(Succeed())
	g.Expect(deploy.Kubectl(ctx, "apply", "--kustomize", "config/crd")).Error().NotTo(HaveOccurred())

	config, err := local.Config()
	g.Expect(err).NotTo(HaveOccurred())
	c, err := client.New(config, client.Options{Scheme: controller.NewScheme()})
	g.Expect(err).NotTo(HaveOccurred())
	namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{GenerateName: "chaos-"}}
	g.Expect(c.Create(ctx, namespace)).To(Succeed())
	return &lab{t: t, cluster: local, client: c, namespace: namespace.Name, ledger: newLedger(t, local.HostIP())}
}

// random returns one of the seed's independent streams.
func random(stream uint64) *rand.Rand { return rand.New(rand.NewPCG(*seed, stream)) }

// between returns a duration from low up to high.
func between(r *rand.Rand, low, high time.Duration) time.Duration {
	return low + time.Duration(r.Int64N(int64(high-low)))
}

// retry carries a call of the test's own across a restart of the API server.
func (l *lab) retry(ctx context.Context, call func() error) {
	err := call()
	for deadline := time.Now().Add(2 * time.Minute); err != nil && ctx.Err() == nil && time.Now().Before(deadline); err = call() {
		time.Sleep(200 * time.Millisecond)
	}
	if err != nil {
		l.t.Errorf("gave up on a call to the API server: %v", err)
	}
}
