package cronjob

import (
	"context"
	"testing"

	. "github.com/onsi/gomega"
	batchv1 "k8s.io/api/batch/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	toolscache "k8s.io/client-go/tools/cache"

	"kazk.dev/cnat/api/example/v1alpha1"
	"kazk.dev/cnat/internal/cronspec"
)

func TestTheCacheHoldsOnlyOurJobs(t *testing.T) {
	g := NewWithT(t)
	job := func(name, ownerVersion string, finalizers ...string) *batchv1.Job {
		j := cronspec.ManualJob(&v1alpha1.CronJob{ObjectMeta: metav1.ObjectMeta{Name: "report"}}, name)
		j.ResourceVersion, j.Finalizers, j.OwnerReferences[0].APIVersion, j.Spec.Parallelism = "1", finalizers, ownerVersion, new(int32(1))
		return j
	}
	ours, theirs := v1alpha1.GroupVersion.String(), "batch/v1"

	events := watch.NewFakeWithChanSize(10, false)
	listedAt := make(chan string, 1)
	source := sift(&toolscache.ListWatch{
		ListWithContextFunc: func(_ context.Context, options metav1.ListOptions) (runtime.Object, error) {
			listedAt <- options.ResourceVersion
			return &batchv1.JobList{Items: []batchv1.Job{*job("listed", ours), *job("foreign", theirs), *job("disowned", ours)}}, nil
		},
		WatchFuncWithContext: func(context.Context, metav1.ListOptions) (watch.Interface, error) { return events, nil },
	})
	informer := toolscache.NewSharedIndexInformer(toolscache.ToListWatcherWithWatchListSemantics(source, listsFirst{}), &batchv1.Job{}, 0, nil)
	go informer.RunWithContext(t.Context())

	events.Add(job("foreign too", theirs))
	events.Modify(job("disowned", theirs))
	events.Add(job("still held", theirs, v1alpha1.OutcomeFinalizer))
	g.Eventually(informer.GetStore().ListKeys, "1m").Should(ConsistOf("listed", "still held"))
	g.Expect(informer.GetStore().List()).To(HaveEach(HaveField("Spec", BeZero())))
	g.Expect(listedAt).To(Receive(BeEmpty()), "the first list must be a consistent read")
}

// listsFirst makes an informer begin with a list, as it does on an API server that cannot stream one.
type listsFirst struct{}

func (listsFirst) IsWatchListSemanticsUnSupported() bool { return true }
