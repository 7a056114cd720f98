package controller_test

import (
	"net/http"
	"strings"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"kazk.dev/cnat/api/example/v1alpha1"
	"kazk.dev/cnat/internal/controller"
)

var _ = Describe("An At", func() {
	var m *manager
	BeforeEach(func() {
		newNamespace()
		m = startManager()
	})
	enforceRestricted := func() {
		label := `{"metadata":{"labels":{"pod-security.kubernetes.io/enforce":"restricted"}}}`
		ns := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: namespace}}
		Expect(k8s.Patch(ctx, ns, client.RawPatch(types.MergePatchType, []byte(label)))).To(Succeed())
		Eventually(func() error {
			return k8s.Create(ctx, strangersPod("probe"), client.DryRunAll)
		}).Should(MatchError(ContainSubstring("violates PodSecurity")))
	}

	It("waits, runs and finishes with the fewest writes, each in its turn", func() {
		schedule := time.Now().Add(time.Hour).In(time.FixedZone("", 9*3600))
		createAt("at", "{"+dueAt(schedule)+"}")
		Eventually(statusOf("at")).Should(beScheduled())
		Consistently(pods).Should(BeEmpty())

		m.stepClock(time.Hour)
		exit(runningPod("at", 1), 0)
		Eventually(statusOf("at")).Should(SatisfyAll(beDone(v1alpha1.AtSucceeded, 0), haveCondition("Complete", "Succeeded", Not(BeEmpty()))))
		Eventually(onlyPod).Should(HaveField("Finalizers", BeEmpty()))

		Expect(m.written()).To(Equal([]string{
			"PATCH ats/status", "POST pods", "PATCH ats", "PATCH ats/status", "PATCH ats", "PATCH ats/status", "PATCH pods",
		}))
		Eventually(eventReasons).Should(ConsistOf("Succeeded"))
		Expect(getAt("at")).To(SatisfyAll(
			HaveField("Spec.Schedule", schedule.Format(time.RFC3339Nano)),
			HaveField("Generation", int64(1)), HaveField("Status.ObservedGeneration", int64(1))))
	})

	It("releases its Pod once, however late the watch shows that", func() {
		m.intercept(func(req *http.Request) {
			if req.Method == http.MethodPatch && strings.Contains(req.URL.Path, "/pods/") {
				m.freeze("pods")
			}
		})
		DeferCleanup(m.thaw)
		createAt("at", "{"+dueNow+"}")
		exit(runningPod("at", 1), 0)
		Eventually(onlyPod).Should(HaveField("Finalizers", BeEmpty()))
		written := m.written()

		merge(getAt("at"), "metadata: {labels: {looked-at: again}}")
		Consistently(m.written).Should(Equal(written))
	})

	It("runs its attempts one after another", func() {
		createAt("at", "{"+dueNow+"backoffLimit: 2}")
		for attempt := range int32(2) {
			exit(runningPod("at", attempt+1), 3)
			Eventually(statusOf("at")).Should(HaveField("NextAttemptTime", Not(BeNil())))
			m.stepClock(time.Minute)
		}
		exit(runningPod("at", 3), 3)
		Eventually(statusOf("at")).Should(beDone(v1alpha1.AtFailed, 3))
		Eventually(pods).Should(SatisfyAll(HaveLen(3), HaveEach(HaveField("Finalizers", BeEmpty()))))
	})

	It("is missed without a Pod", func() {
		createAt("at", "{"+dueNow+"startingDeadlineSeconds: 60}")
		Eventually(statusOf("at")).Should(haveCondition("Failed", "Missed", ContainSubstring("within 60s")))
		Expect(pods()).To(BeEmpty())
	})

	It("removes a Pod that does not start in time", func() {
		createAt("at", "{"+dueNow+"}")
		runningPod("at", 1)
		m.stepClock(901 * time.Second)
		Eventually(statusOf("at")).Should(haveCondition("Failed", "NeverStarted", ContainSubstring("within 900s")))
		Eventually(pods).Should(BeEmpty())
	})

	It("fails when its Pod is deleted, and makes no other", func() {
		createAt("at", "{"+dueNow+"}")
		Expect(k8s.Delete(ctx, runningPod("at", 1))).To(Succeed())
		Eventually(statusOf("at")).Should(haveCondition("Failed", "PodLost", Not(BeEmpty())))
		Eventually(pods).Should(BeEmpty())
		Consistently(pods).Should(BeEmpty())
	})

	It("is lost although its command exits with 0, after the kubelet's final delete has hidden the first", func() {
		createAt("at", "{"+dueNow+"template: {spec: {nodeName: node}}}")
		pod := runningPod("at", 1)
		before := pod.DeepCopy()
		Expect(k8s.Delete(ctx, pod)).To(Succeed())
		finished := metav1.Now()
		// A kubelet sends these two the other way round, but so close together that a pass may see only the result.
		Expect(k8s.Delete(ctx, pod, client.GracePeriodSeconds(0))).To(Succeed())
		pod.Status.Phase, pod.Status.ContainerStatuses = corev1.PodSucceeded, []corev1.ContainerStatus{{
			Name: pod.Spec.Containers[0].Name, State: corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{FinishedAt: finished}},
		}}
		Expect(k8s.Status().Patch(ctx, pod, client.MergeFrom(before))).To(Succeed())
		Eventually(statusOf("at")).Should(And(beDone(v1alpha1.AtFailed, 0), haveCondition("Failed", "PodLost", ContainSubstring("deleted while it ran"))))
	})

	It("keeps track of a Pod whose label is removed", func() {
		createAt("at", "{"+dueNow+"}")
		pod := runningPod("at", 1)
		Expect(k8s.Patch(ctx, pod, client.RawPatch(types.MergePatchType, []byte(`{"metadata":{"labels":null}}`)))).To(Succeed())
		Eventually(onlyPod).Should(HaveField("Labels", HaveKeyWithValue(v1alpha1.AtLabel, "at")))
		exit(pod, 0)
		Eventually(statusOf("at")).Should(beDone(v1alpha1.AtSucceeded, 0))
	})

	It("never adopts a stranger's Pod, even one with the very name that it needs", func() {
		createAt("at", "{"+dueNow+"backoffLimit: 1}")
		first := runningPod("at", 1)
		stranger := strangersPod(strings.TrimSuffix(first.Name, "1") + "2")
		stranger.Labels = first.Labels
		Expect(k8s.Create(ctx, stranger)).To(Succeed())
		exit(first, 1)
		Eventually(statusOf("at")).Should(HaveField("NextAttemptTime", Not(BeNil())))
		m.stepClock(time.Minute)
		Eventually(statusOf("at")).Should(haveCondition("Stalled", "PodRefused", ContainSubstring("does not belong to this At")))
		Expect(pods()).To(ContainElement(HaveField("ResourceVersion", stranger.ResourceVersion)))

		Expect(k8s.Delete(ctx, stranger)).To(Succeed())
		runningPod("at", 2)
	})

	It("is Stalled in the server's words until its Pod is accepted", func() {
		enforceRestricted()
		createAt("at", "{"+dueNow+"image: alpine}")
		Eventually(statusOf("at")).Should(SatisfyAll(
			haveCondition("Stalled", "PodRefused", ContainSubstring("violates PodSecurity")), HaveField("Phase", BeEmpty())))
		Expect(patchSpec("at", `{"image":null}`)).To(Succeed())
		runningPod("at", 1)
		Expect(getAt("at").Status.Conditions).NotTo(ContainElement(HaveField("Type", "Stalled")))
	})

	It("warms up under the restricted level, and replaces a withdrawn Pod", func() {
		enforceRestricted()
		createAt("at", "{"+dueAt(time.Now().Add(time.Hour))+"warmupSeconds: 7200}")
		Expect(onlyPod().Spec.Containers[0].Command).To(ContainElement("true"))
		Expect(patchSpec("at", `{"command":["false"]}`)).To(Succeed())
		Eventually(pods).Should(ConsistOf(HaveField("Spec.Containers", ConsistOf(HaveField("Command", ContainElement("false"))))))
		Expect(getAt("at").Status.Phase).To(BeEmpty())

		Expect(k8s.Delete(ctx, getAt("at"))).To(Succeed())
		Eventually(pods).Should(BeEmpty())
	})

	It("takes the longest name, and passes on the template's metadata", func() {
		name := strings.Repeat("n", 253)
		createAt(name, "{"+dueNow+"template: {metadata: {labels: {team: db}, annotations: {note: hello}}}}")
		Expect(runningPod(name, 1)).To(SatisfyAll(
			HaveField("Labels", HaveKeyWithValue("team", "db")), HaveField("Annotations", HaveKeyWithValue("note", "hello"))))
		exit(onlyPod(), 0)
		Eventually(eventReasons).Should(ContainElement("Succeeded"))
	})

	It("that Go cannot decode is Stalled and harms no other, also after a restart", func() {
		createAt("bad", "{"+dueNow+`template: {spec: {containers: [{name: c, resources: {limits: {cpu: "1e1.5"}}}]}}}`)
		Eventually(statusOf("bad")).Should(haveCondition("Stalled", "InvalidSpec", ContainSubstring("spec.template")))
		m.stop()
		startManager()
		createAt("good", "{"+dueNow+"}")
		runningPod("good", 1)

		Expect(patchSpec("bad", `{"template":null}`)).To(Succeed())
		runningPod("bad", 1)
	})

	It("is deleted when its time to live is up", func() {
		createAt("at", "{"+dueNow+"ttlSecondsAfterFinished: 3600}")
		exit(runningPod("at", 1), 0)
		Eventually(statusOf("at")).Should(beDone(v1alpha1.AtSucceeded, 0))
		at := getAt("at")
		m.stepClock(time.Hour)
		Eventually(func() error { return k8s.Get(ctx, client.ObjectKeyFromObject(at), at) }).Should(MatchError(apierrors.IsNotFound, "is not found"))
	})

	It("leaves its finalizers to cleanup once the manager has stopped", func() {
		createAt("at", "{"+dueNow+"template: {metadata: {finalizers: [example.com/other]}}}")
		runningPod("at", 1)
		m.stop()
		var report strings.Builder
		Expect(controller.Cleanup(ctx, env.Config, []string{namespace}, &report)).To(Succeed())
		Expect(report.String()).To(Equal("Pods released: 1\nJobs released: 0\n"))
		Expect(onlyPod().Finalizers).To(ConsistOf("example.com/other"))
	})
})

func strangersPod(name string) *corev1.Pod {
	return &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name},
		Spec:       corev1.PodSpec{Containers: []corev1.Container{{Name: "c", Image: "alpine"}}},
	}
}
