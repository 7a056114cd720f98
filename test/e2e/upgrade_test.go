//go:build e2e

package e2e_test

import (
	"context"
	"fmt"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"kazk.dev/cnat/api/example/v1alpha1"
	"kazk.dev/cnat/hack/checkout"
	"kazk.dev/cnat/hack/deploy"
	"kazk.dev/cnat/hack/image"
	"kazk.dev/cnat/test/e2e"
)

var _ = It("A rolling upgrade loses and repeats nothing", Label("upgrade"), Serial, func(ctx context.Context) {
	if e2e.Local == nil {
		Skip("only the local cluster can be given the image under another name")
	}
	const nextImage = "e2e.invalid/cnat:next"
	img, err := image.Cnat(ctx, checkout.Host)
	Expect(err).NotTo(HaveOccurred())
	Expect(e2e.Local.ImportImage(ctx, img, nextImage)).To(Succeed())
	DeferCleanup(e2e.Install)

	ns, w := e2e.Namespace(ctx), newWitness()
	var ats []*v1alpha1.At
	add := func(at *v1alpha1.At) *v1alpha1.At {
		ats = append(ats, e2e.Create(ctx, at))
		return at
	}
	due := func(name string, instant time.Time) *v1alpha1.At {
		at := newAt(ns, name, w.command(name, "true")...)
		at.Spec.Schedule = instant.Format(time.RFC3339Nano)
		return at
	}

	By("starting with an At in each state, and a CronJob")
	later := time.Now().Add(25 * time.Second)
	add(due("waiting", later))
	warmPod := awaitPodOfAt(ctx, add(warmAt(ns, "warm", later, w.command("warm", "true")...)), corev1.PodRunning)
	running := add(newAt(ns, "running", w.command("running", "until [ -e /dev/shm/done ]; do sleep 0.2; done")...))
	runningPod := awaitPodOfAt(ctx, running, corev1.PodRunning)
	cronJob := cronJobOf(ns, "* * * * * *", "true")
	cronJob.Spec.CatchUpLimit, cronJob.Spec.JobTemplate.Spec.Suspend = new(int32(1000)), new(true)
	e2e.Create(ctx, cronJob)

	By("upgrading, while an At falls due every second")
	upgraded := make(chan error, 1)
	go func() {
		err := deploy.Make(ctx, "deploy", "IMG="+nextImage)
		if err == nil {
			err = e2e.Manager.Await(ctx)
		}
		upgraded <- err
	}()
	for i := 0; len(upgraded) == 0; i++ {
		add(due(fmt.Sprint("meanwhile-", i), time.Now().Add(time.Second)))
		time.Sleep(time.Second)
	}
	Expect(<-upgraded).To(Succeed())
	Expect(e2e.Manager.Leader(ctx)).To(HaveField("Spec.Containers", ConsistOf(HaveField("Image", nextImage))))
	handedOver := time.Now()
	e2e.Kubectl(ctx, "exec", "--namespace", ns, runningPod.Name, "--", "sh", "-c", "(sleep 1; touch /dev/shm/done) >/dev/null 2>&1 &")

	var names []string
	for _, at := range ats {
		Expect(awaitDone(ctx, at)).To(And(haveSucceeded(), HaveField("Status.Attempts", BeEquivalentTo(1))))
		names = append(names, at.Name)
	}
	Expect(w.runs()).To(ConsistOf(names))
	Expect(e2e.Pods(ctx, ns)).To(ContainElement(HaveField("UID", warmPod.UID)), "the warm Pod was replaced")

	Eventually(e2e.Latest(ctx, cronJob)).Should(HaveField("Status.LastScheduleTime.Time", BeTemporally(">", handedOver)))
	jobs := cronJobsJobs(ctx, ns)
	for slot := cronJob.CreationTimestamp.Unix() + 1; slot <= handedOver.Unix(); slot++ {
		Expect(jobs).To(ContainElement(HaveField("Name", fmt.Sprint(cronJob.Name, "-", slot))))
	}
})
